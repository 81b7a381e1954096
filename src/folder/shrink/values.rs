//! Lowers numbers: many at once, which keeps their ties and their order, and then each alone.

use std::collections::BTreeSet;

use super::editor::Editor;
use crate::folder::lines::{ALL_COLUMNS, Lines, Place, SHORT_LINE};

const MOST_BLOCKS: usize = 12;
/// How many numbers of the header are tried as the bound of a kind.
const MOST_BOUNDS: usize = 4;
/// How often one number is lowered in a row. Steps of one or two could go on for ever.
const MOST_STEPS: usize = 12;

pub fn lower_together(editor: &mut Editor) {
    for kind in kinds(&editor.best) {
        if !editor.start_guess() {
            return;
        }
        let mut bounds = editor.best.header();
        bounds.retain(|place| !kind.contains(place));
        lower_kind(editor, &kind, None);
        for bound in bounds.into_iter().take(MOST_BOUNDS) {
            lower_kind(editor, &kind, Some(bound));
        }
        lower_ties(editor, &kind);
    }
}

pub fn lower_each(editor: &mut Editor) {
    // On a large input a round of structure gains more than a long round of this.
    let most = if editor.is_in_a_hurry() { 30 } else { usize::MAX };
    let places = editor.best.numbers(0..editor.best.len(), ALL_COLUMNS);
    for place in places.into_iter().take(most) {
        if !editor.start_guess() {
            return;
        }
        lower(editor, &[place]);
    }
}

/// Maps each number at `places` to its rank among them, counted from `first`.
pub fn ranks(input: &Lines, places: &[Place], first: i64) -> impl Fn(i64) -> i64 + use<> {
    let sorted: Vec<i64> = distinct(input, places).into_iter().collect();
    move |number| first + sorted.partition_point(|&other| other < number) as i64
}

fn distinct(input: &Lines, places: &[Place]) -> BTreeSet<i64> {
    places.iter().filter_map(|&place| input.number(place)).collect()
}

/// Numbers that are likely of one kind: all below the first line, all, and those of each block, each
/// pair of columns and each column.
fn kinds(input: &Lines) -> Vec<Vec<Place>> {
    let mut kinds = vec![input.numbers(1..input.len(), ALL_COLUMNS), input.numbers(0..input.len(), ALL_COLUMNS)];
    for block in input.blocks().into_iter().take(MOST_BLOCKS) {
        kinds.push(input.numbers(block.clone(), ALL_COLUMNS));
        let width = input.width(block.start);
        if width <= SHORT_LINE && block.len() > 1 {
            for column in 0..width {
                kinds.push(input.numbers(block.clone(), column..column + 2));
                kinds.push(input.numbers(block.clone(), column..column + 1));
            }
        }
    }
    let mut seen = BTreeSet::new();
    kinds.retain(|kind| kind.len() > 1 && seen.insert(kind.clone()));
    kinds
}

/// Ranks, divides and counts down all of a kind, along with a number of the header that may bound them.
fn lower_kind(editor: &mut Editor, kind: &[Place], bound: Option<Place>) {
    editor.start_guess();
    for first in [1, 0] {
        let rank = ranks(&editor.best, kind, first);
        let count = distinct(&editor.best, kind).len();
        editor.edit(|input| {
            input.change(kind, rank);
            input.change(bound.as_slice(), |_| count as i64);
        });
    }
    let both = [kind, bound.as_slice()].concat();
    for divisor in [10, 2] {
        while editor.edit(|input| input.change(&both, |number| divided(number, divisor))) {}
    }
    while editor.edit(|input| input.change(&both, |number| number - number.signum())) {}
}

/// Only 0 becomes 0.
fn divided(number: i64, divisor: i64) -> i64 {
    (number.abs() / divisor).max(1) * number.signum()
}

/// Lowers each value that a kind holds more than once.
fn lower_ties(editor: &mut Editor, kind: &[Place]) {
    editor.start_guess();
    let most = if editor.is_large() { 10 } else { usize::MAX };
    for value in distinct(&editor.best, kind).into_iter().take(most) {
        let mut copies = kind.to_vec();
        copies.retain(|&place| editor.best.number(place) == Some(value));
        if copies.len() > 1 {
            lower(editor, &copies);
        }
    }
}

/// Lowers equal numbers as one, for as long as that works.
fn lower(editor: &mut Editor, places: &[Place]) {
    for _ in 0..MOST_STEPS {
        let Some(value) = editor.best.number(places[0]) else { return };
        let set = |simpler: i64| editor.edit(|input| input.change(places, |_| simpler));
        if !simpler_values(value).into_iter().any(set) {
            return;
        }
    }
}

/// The value without its minus sign, then values nearer to 0, the boldest first.
fn simpler_values(value: i64) -> Vec<i64> {
    let size = value.abs();
    let mut values = Vec::new();
    if value < 0 {
        values.push(size);
    }
    for smaller in [0, 1, 2, 3, size % 10, 9, size / 10, size / 2, size - size / 4, size - 2, size - 1] {
        if (0..size).contains(&smaller) {
            values.push(smaller * value.signum());
        }
    }
    values
}
