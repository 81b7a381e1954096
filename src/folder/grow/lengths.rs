//! Makes lists longer, along with the number that counts them.

use std::cmp::Reverse;

use super::limits::{Gauge, furthest};
use crate::fault::Fault;
use crate::folder::counted::{Items, List, groups_counted_by, possible_counts};
use crate::folder::lines::{Lines, Place, Token};
use crate::rng::Rng;

/// Most inputs stay below the first size, so that they are quick to run. One in ten may reach the second.
pub const USUAL_TOKENS: usize = 1000;
const MOST_TOKENS: usize = 300_000;
/// A validator that does not name a length's limit is tried on inputs of up to this size.
const PROBED_TOKENS: usize = 20_000;
/// How many of an input's first numbers may be taken for the count.
const MOST_COUNTS: usize = 4;

/// Lists that gain items together.
struct Growth<'a> {
    input: &'a Lines,
    count: Place,
    size: usize,
    /// Columns come before rows, and lower rows before higher ones, so that none is moved before its turn.
    lists: Vec<List>,
    /// Whether new items count on from the old, as those of a permutation or a path do. If not, they are copies.
    counts_on: bool,
    seed: u64,
}

pub fn lengthen(input: &Lines, gauge: &Gauge, rng: &mut Rng) -> Result<Option<Lines>, Fault> {
    let Some(growth) = Growth::guess(input, rng) else { return Ok(None) };
    if !gauge.accepts(&growth.to(growth.size + 1))? {
        return Ok(None);
    }
    let limit = match gauge.stated_limit(input, growth.count)? {
        Some(limit) => Some(limit),
        None => {
            let top = growth.longest_within(PROBED_TOKENS);
            furthest(growth.size as i64 + 1, top as i64, &|size| gauge.accepts(&growth.to(size as usize)))?
        }
    };
    let Some(Ok(limit)) = limit.map(usize::try_from) else { return Ok(None) };
    let tokens = if rng.chance(10) { MOST_TOKENS } else { USUAL_TOKENS };
    let size = limit.min(growth.longest_within(tokens));
    Ok((size > growth.size).then(|| growth.to(size)))
}

impl<'a> Growth<'a> {
    fn guess(input: &'a Lines, rng: &mut Rng) -> Option<Self> {
        let mut counts = possible_counts(input);
        counts.retain(|&count| !groups_counted_by(count, input).is_empty());
        if counts.is_empty() {
            return None;
        }
        counts.truncate(MOST_COUNTS);
        let count = rng.pick(&counts);
        let mut groups = groups_counted_by(count, input);
        let choice = if rng.chance(60) { 0 } else { rng.below(groups.len()) };
        let mut lists = groups.swap_remove(choice);
        lists.sort_by_key(|list| (list.is_rows(), Reverse(list.lines.start)));
        let size = input.count(count)?;
        Some(Self { input, count, size, lists, counts_on: rng.chance(30), seed: rng.below(1 << 30) as u64 })
    }

    /// The greatest size at which the lists hold about this many tokens or letters.
    fn longest_within(&self, tokens: usize) -> usize {
        let mut per_item = 0;
        for list in &self.lists {
            per_item += match list.items {
                Items::Rows { height } => height * self.row_weight(list.lines.start),
                Items::Tokens { .. } | Items::Letters => list.lines.len(),
            };
        }
        let longest = tokens / per_item.max(1);
        let is_square = self.lists.iter().any(List::is_rows) && !self.lists.iter().all(List::is_rows);
        if is_square { longest.min(tokens.isqrt()) } else { longest }
    }

    /// A word weighs as many tokens as it has letters.
    fn row_weight(&self, line: usize) -> usize {
        let weight = |token: &Token| if token.number().is_some() { 1 } else { token.letters().len() };
        self.input.rows[line].iter().map(weight).sum()
    }

    fn to(&self, size: usize) -> Lines {
        let rng = &mut Rng::new(self.seed, 0);
        let added = size - self.size;
        let mut input = self.input.clone();
        input.change(&[self.count], |_| size as i64);
        for list in &self.lists {
            let rows = &mut input.rows[list.lines.clone()];
            match list.items {
                Items::Tokens { skip } => {
                    for row in rows {
                        self.add_tokens(row, skip, added, rng);
                    }
                }
                Items::Letters => {
                    for word in rows.iter_mut().filter_map(|row| row.last_mut()) {
                        add_letters(word, added, rng);
                    }
                }
                Items::Rows { height } => {
                    let new_rows = self.new_rows(rows, height, added, rng);
                    input.rows.splice(list.lines.end..list.lines.end, new_rows);
                }
            }
        }
        input
    }

    fn add_tokens(&self, row: &mut Vec<Token>, skip: usize, added: usize, rng: &mut Rng) {
        let old = row.get(skip..).unwrap_or_default().to_vec();
        if old.is_empty() {
            return;
        }
        let greatest = old.iter().filter_map(Token::number).max();
        for step in 1..=added as i64 {
            row.push(match greatest {
                Some(greatest) if self.counts_on => Token::new(&(greatest + step).to_string()),
                _ => old[rng.below(old.len())].clone(),
            });
        }
    }

    fn new_rows(&self, old: &[Vec<Token>], height: usize, added: usize, rng: &mut Rng) -> Vec<Vec<Token>> {
        let records = old.len() / height;
        let mut rows = Vec::new();
        for position in records + 1..=records + added {
            let mut record = old[rng.below(records) * height..][..height].to_vec();
            if self.counts_on {
                for (token, number) in record[0].iter_mut().zip([position, position + 1]) {
                    *token = Token::Number(number as i64);
                }
            }
            rows.extend(record);
        }
        rows
    }
}

fn add_letters(word: &mut Token, added: usize, rng: &mut Rng) {
    let letters = word.letters();
    let mut text = word.to_string();
    for _ in 0..added {
        text.push(rng.pick(&letters));
    }
    *word = Token::new(&text);
}
