//! Counts the days without looking at countries that cannot take part. The reader needs the count too.

use crate::game::Grid;

/// Differs from any population by more than any R.
const OUTSIDE: i32 = -1_000_000;

pub fn days(start: &Grid<i32>, least: i32, most: i32) -> u32 {
    // A border of outside cells saves testing the bounds.
    let width = start.bounds().cols as usize + 2;
    let mut people = vec![OUTSIDE; width * width];
    let mut stirred = Vec::new();
    for (cell, population) in start.iter() {
        let at = cell.row as usize * width + cell.col as usize;
        people[at] = population;
        stirred.push(at);
    }

    let mut seen_on = vec![0; people.len()];
    let mut members = Vec::new();
    let mut day = 0;
    while !stirred.is_empty() {
        day += 1;
        // A border between two countries that were in no union yesterday is still shut.
        for &first in &stirred {
            if seen_on[first] == day {
                continue;
            }
            seen_on[first] = day;
            let start = members.len();
            members.push(first);
            let mut next = start;
            let mut total = 0;
            while let Some(&at) = members.get(next) {
                next += 1;
                total += people[at];
                for other in [at - width, at - 1, at + 1, at + width] {
                    if seen_on[other] != day && (least..=most).contains(&(people[at] - people[other]).abs()) {
                        seen_on[other] = day;
                        members.push(other);
                    }
                }
            }
            if next - start == 1 {
                members.pop();
                continue;
            }
            let mean = total / (next - start) as i32;
            for &at in &members[start..] {
                people[at] = mean;
            }
        }
        std::mem::swap(&mut stirred, &mut members);
        members.clear();
    }
    day - 1
}
