//! Edits that change the values of an input, and leave its shape.

use super::limits::Gauge;
use crate::fault::Fault;
use crate::folder::lines::{ALL_COLUMNS, Lines, Place, Token};
use crate::rng::Rng;

pub fn raise(input: &Lines, gauge: &Gauge, rng: &mut Rng) -> Result<Option<Lines>, Fault> {
    push(input, gauge, rng, 1)
}

/// The lower limit is often 0.
pub fn lower(input: &Lines, gauge: &Gauge, rng: &mut Rng) -> Result<Option<Lines>, Fault> {
    push(input, gauge, rng, -1)
}

/// Moves numbers of one kind to the limit that lies in the direction of `sign`.
fn push(input: &Lines, gauge: &Gauge, rng: &mut Rng, sign: i64) -> Result<Option<Lines>, Fault> {
    let places = some_kind(input, rng);
    let Some(limit) = gauge.value_limit(input, &places, sign)? else { return Ok(None) };
    let mut numbers = numbers_at(input, &places);
    let Some(leader) = numbers.iter().copied().max_by_key(|number| sign * number) else { return Ok(None) };
    let has_passed_zero = limit.signum() == sign && sign * leader <= 0;
    let target = if has_passed_zero && rng.chance(30) { 0 } else { limit };
    match rng.below(4) {
        0 => numbers.fill(target),
        // A shift keeps their order, and keeps them apart.
        1 => {
            for number in &mut numbers {
                *number = target.saturating_add(*number - leader);
            }
        }
        2 => {
            for number in &mut numbers {
                if rng.chance(50) {
                    *number = target;
                }
            }
        }
        _ => numbers[rng.below(places.len())] = target,
    }
    Ok(Some(with_numbers(input, &places, &numbers)))
}

/// Leaves one or two different values in a kind, or copies lines over their neighbours.
pub fn repeat(input: &Lines, _: &Gauge, rng: &mut Rng) -> Result<Option<Lines>, Fault> {
    if rng.chance(30) {
        let mut edited = input.clone();
        let block = input.some_block(rng);
        for line in block.clone().skip(1) {
            if rng.chance(50) {
                edited.rows[line] = edited.rows[line - 1].clone();
            }
        }
        return Ok(Some(edited));
    }
    let places = some_kind(input, rng);
    let numbers = numbers_at(input, &places);
    if numbers.is_empty() {
        return Ok(None);
    }
    let pair = [rng.pick(&numbers), rng.pick(&numbers)];
    let kept = &pair[..rng.range(1..=2)];
    let repeated: Vec<i64> = places.iter().map(|_| rng.pick(kept)).collect();
    Ok(Some(with_numbers(input, &places, &repeated)))
}

/// Sorts the numbers of a kind or the lines of a block, up or down.
pub fn sort(input: &Lines, _: &Gauge, rng: &mut Rng) -> Result<Option<Lines>, Fault> {
    let sign = rng.pick(&[1, -1]);
    if rng.chance(30) {
        let mut edited = input.clone();
        let key = |row: &Vec<Token>| -> Vec<i64> { row.iter().filter_map(Token::number).map(|n| sign * n).collect() };
        edited.rows[input.some_block(rng)].sort_by_cached_key(key);
        return Ok(Some(edited));
    }
    let places = some_kind(input, rng);
    let mut numbers = numbers_at(input, &places);
    numbers.sort_by_key(|number| sign * number);
    Ok(Some(with_numbers(input, &places, &numbers)))
}

/// Spreads one letter over the strings, or the grid of letters, of a block.
pub fn blur(input: &Lines, _: &Gauge, rng: &mut Rng) -> Result<Option<Lines>, Fault> {
    let mut edited = input.clone();
    let rows = &mut edited.rows[input.some_block(rng)];
    let is_word = |token: &&Token| token.number().is_none();
    let letters: Vec<char> = rows.iter().flatten().filter(is_word).flat_map(Token::letters).collect();
    if letters.is_empty() {
        return Ok(None);
    }
    let spread = rng.pick(&letters);
    let percent = rng.pick(&[50, 90, 100]);
    for word in rows.iter_mut().filter_map(|row| row.last_mut()) {
        let blurred = |letter: char| if rng.chance(percent) { spread } else { letter };
        let text: String = word.letters().into_iter().map(blurred).collect();
        *word = Token::new(&text);
    }
    Ok(Some(edited))
}

/// Numbers that are likely of one kind: those of a block, or of one of its columns.
fn some_kind(input: &Lines, rng: &mut Rng) -> Vec<Place> {
    let block = input.some_block(rng);
    let mut kinds = input.columns(block.clone());
    if block.start > 0 && rng.chance(50) || kinds.is_empty() {
        return input.numbers(block, ALL_COLUMNS);
    }
    kinds.swap_remove(rng.below(kinds.len()))
}

fn numbers_at(input: &Lines, places: &[Place]) -> Vec<i64> {
    places.iter().filter_map(|&place| input.number(place)).collect()
}

fn with_numbers(input: &Lines, places: &[Place], numbers: &[i64]) -> Lines {
    let mut changed = input.clone();
    for (place, number) in places.iter().zip(numbers) {
        changed.rows[place.line][place.column] = Token::new(&number.to_string());
    }
    changed
}
