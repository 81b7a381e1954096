//! Small random edits of an input's text. They know no format, so that every game has them: its reader drops
//! those that are not valid.

use crate::rng::Rng;

/// The tokens of each line.
type Lines = Vec<Vec<String>>;

/// `input` with one value changed, or with one record more or fewer.
pub(super) fn edited(input: &str, rng: &mut Rng) -> String {
    let split = |line: &str| line.split(' ').map(str::to_owned).collect();
    let mut lines: Lines = input.lines().map(split).collect();
    if lines.is_empty() {
        return String::new();
    }
    // The last record is where a list is most often mishandled, and most easily lengthened.
    let row = if rng.chance(30) { lines.len() - 1 } else { rng.below(lines.len()) };
    match rng.below(10) {
        0..5 => change_value(&mut lines, row, rng),
        5..8 => add_line(&mut lines, row, rng),
        8 => remove_line(&mut lines, row),
        _ => add_value(&mut lines, row, rng),
    }
    lines.iter().map(|line| line.join(" ") + "\n").collect()
}

/// Moves a number a little, or puts another line's value in its place.
fn change_value(lines: &mut Lines, row: usize, rng: &mut Rng) {
    let column = rng.below(lines[row].len());
    let borrowed = lines[rng.below(lines.len())].get(column).cloned();
    let token = &mut lines[row][column];
    match token.parse::<i64>() {
        Ok(number) if rng.chance(75) => {
            let change = rng.pick(&[-3, -2, -1, -1, 1, 1, 2, 3, 10]);
            *token = number.saturating_add(change).to_string();
        }
        _ => *token = borrowed.unwrap_or_else(|| token.clone()),
    }
}

/// Follows a line with a changed copy of it.
fn add_line(lines: &mut Lines, row: usize, rng: &mut Rng) {
    recount_lines(lines, row, 1);
    lines.insert(row + 1, lines[row].clone());
    let copy = &mut lines[row + 1];
    let column = rng.below(copy.len());
    match copy[column].parse::<i64>() {
        // Records often stand in rising order.
        Ok(number) if rng.chance(60) => copy[column] = number.saturating_add(rng.range(1..=8)).to_string(),
        _ => change_value(lines, row + 1, rng),
    }
}

fn remove_line(lines: &mut Lines, row: usize) {
    recount_lines(lines, row, -1);
    lines.remove(row);
}

/// Lengthens a list that stands on one line.
fn add_value(lines: &mut Lines, row: usize, rng: &mut Rng) {
    let length = lines[row].len();
    recount(&mut lines[..row], length, 1);
    let value = lines[row][rng.below(length)].clone();
    lines[row].push(value);
}

/// Changes the count of the list that holds a line: its neighbours of the same width, or all lines but the first.
fn recount_lines(lines: &mut Lines, row: usize, change: isize) {
    let is_alike = |line: &&Vec<String>| line.len() == lines[row].len();
    let above = lines[..row].iter().rev().take_while(is_alike).count();
    let from_here = lines[row..].iter().take_while(is_alike).count();
    if !recount(&mut lines[..row - above], above + from_here, change) {
        let all_but_first = lines.len() - 1;
        recount(&mut lines[..1], all_but_first, change);
    }
}

/// Changes the last token that reads as `count` on the line before a list, or else on the first line.
/// Tells whether there is one.
fn recount(before: &mut [Vec<String>], count: usize, change: isize) -> bool {
    let Some(last) = before.len().checked_sub(1) else { return false };
    let written = count.to_string();
    // A line of a board may hold the same number by chance, so only a count that stands alone is trusted there.
    let row = if before[last] == [written.as_str()] { last } else { 0 };
    let Some(token) = before[row].iter_mut().rfind(|token| **token == written) else { return false };
    *token = count.saturating_add_signed(change).to_string();
    true
}
