//! Learns the problem's limits from its validator. Where that sets none, the statement's are unknown, so nothing
//! is pushed there.

use crate::fault::Fault;
use crate::folder::lines::{Lines, Place, SHORT_LINE};

/// A limit of this size is more likely that of the validator's `int` than the statement's.
const GREATEST_INT: i64 = i32::MAX as i64;
/// No statement allows more.
const BEYOND_ANY_LIMIT: i64 = 4_000_000_000_000_000_000;

/// Gives the validator's words, if it rejects an input.
pub type Validate<'a> = &'a dyn Fn(&str) -> Result<Option<String>, Fault>;

pub struct Gauge<'a> {
    pub validate: Validate<'a>,
}

impl Gauge<'_> {
    pub fn accepts(&self, input: &Lines) -> Result<bool, Fault> {
        Ok((self.validate)(&input.to_string())?.is_none())
    }

    /// How far the numbers at `places` may go: up if `sign` is 1, and down if it is -1.
    pub fn value_limit(&self, input: &Lines, places: &[Place], sign: i64) -> Result<Option<i64>, Fault> {
        let reach = |place: Place| sign * input.number(place).unwrap_or(0);
        let Some(&leader) = places.iter().max_by_key(|&&place| reach(place)) else { return Ok(None) };
        let accepts = |place: Place, reach: i64| self.accepts(&with_number(input, place, sign * reach));
        let Some(limit) = furthest(reach(leader), BEYOND_ANY_LIMIT, &|reach| accepts(leader, reach))? else {
            return Ok(None);
        };
        if limit == GREATEST_INT || limit == GREATEST_INT + 1 {
            return Ok(None);
        }
        // The numbers of a short line may be of several kinds, of which the validator bounds only some.
        for &place in places.iter().take(SHORT_LINE) {
            if limit < GREATEST_INT && place != leader && accepts(place, GREATEST_INT)? {
                return Ok(None);
            }
        }
        Ok(Some(sign * limit))
    }

    /// The greatest value of `count`, if the validator names it as testlib does: "violates the range [1, 100]".
    pub fn stated_limit(&self, input: &Lines, count: Place) -> Result<Option<i64>, Fault> {
        let words = (self.validate)(&with_number(input, count, GREATEST_INT).to_string())?;
        Ok(words.as_deref().and_then(end_of_range))
    }
}

fn end_of_range(words: &str) -> Option<i64> {
    let (_, range) = words.split_once(&format!("{GREATEST_INT}, violates the range ["))?;
    let (range, _) = range.split_once(']')?;
    let (_, end) = range.split_once(", ")?;
    end.parse().ok()
}

fn with_number(input: &Lines, place: Place, number: i64) -> Lines {
    let mut changed = input.clone();
    changed.change(&[place], |_| number);
    changed
}

/// The greatest number that is accepted, given that `start` is. `None` if even `top` is.
pub fn furthest(start: i64, top: i64, accepts: &dyn Fn(i64) -> Result<bool, Fault>) -> Result<Option<i64>, Fault> {
    if start >= top || accepts(top)? {
        return Ok(None);
    }
    let mut good = start;
    let mut bad = top;
    let mut is_round = true;
    while good + 1 < bad {
        let round = round_numbers(good, bad);
        // Most limits are round, so the number after a round one usually ends the search.
        let next = match round.get(round.len() / 2) {
            Some(&middle) => middle,
            None if std::mem::take(&mut is_round) => good + 1,
            None => good.midpoint(bad),
        };
        if accepts(next)? {
            good = next;
        } else {
            bad = next;
        }
    }
    Ok(Some(good))
}

/// Those that lie strictly between the two, in order.
fn round_numbers(low: i64, high: i64) -> Vec<i64> {
    let mut numbers = vec![-1, 0, GREATEST_INT];
    for power in 0..=18 {
        numbers.extend([1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    }
    numbers.retain(|&number| low < number && number < high);
    numbers.sort_unstable();
    numbers
}
