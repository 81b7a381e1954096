//! Lowers numbers: many at once, which keeps their ties and their order, and then each alone.

use std::collections::BTreeSet;

use super::Editor;
use super::lines::{Lines, Place, SHORT_LINE};

const MOST_BLOCKS: usize = 12;

/// Maps each number at `places` to its rank among them, counted from `first`.
pub fn ranks(input: &Lines, places: &[Place], first: i64) -> impl Fn(i64) -> i64 + use<> {
    let sorted = Vec::from_iter(distinct(input, places));
    move |number| first + sorted.partition_point(|&other| other < number) as i64
}

fn distinct(input: &Lines, places: &[Place]) -> BTreeSet<i64> {
    places.iter().filter_map(|&place| input.number(place)).collect()
}

/// Numbers that are likely of one kind: all below the first line, and each block, column and pair of columns.
fn kinds(input: &Lines) -> Vec<Vec<Place>> {
    let mut kinds = vec![input.numbers(1..input.len(), 0..usize::MAX), input.numbers(0..input.len(), 0..usize::MAX)];
    for block in input.blocks().into_iter().take(MOST_BLOCKS) {
        kinds.push(input.numbers(block.clone(), 0..usize::MAX));
        let width = Some(input.width(block.start)).filter(|&width| width <= SHORT_LINE && block.len() > 1).unwrap_or(0);
        let spans = (0..width).flat_map(|column| [column..column + 2, column..column + 1]);
        kinds.extend(spans.map(|columns| input.numbers(block.clone(), columns)));
    }
    let mut seen = BTreeSet::new();
    kinds.retain(|kind| kind.len() > 1 && seen.insert(kind.clone()));
    kinds
}

pub fn lower_together(editor: &mut Editor) {
    for kind in kinds(&editor.best) {
        if !editor.new_guess() {
            return;
        }
        let partners = editor.best.header().into_iter().filter(|place| !kind.contains(place)).take(4).map(Some);
        for partner in [None].into_iter().chain(partners) {
            editor.new_guess();
            let both = [&kind, partner.as_slice()].concat();
            for first in [1, 0] {
                let (rank, count) = (ranks(&editor.best, &kind, first), distinct(&editor.best, &kind).len());
                editor.edit(|input| {
                    input.change(&kind, rank);
                    input.change(partner.as_slice(), |_| count as i64);
                });
            }
            for divisor in [10, 2] {
                while editor.edit(|input| {
                    input.change(&both, |number| (number / divisor).abs().max(number.abs().min(1)) * number.signum())
                }) {}
            }
            while editor.edit(|input| input.change(&both, |number| number - number.signum())) {}
        }
        editor.new_guess();
        for value in distinct(&editor.best, &kind).into_iter().take(if editor.is_large() { 10 } else { usize::MAX }) {
            let copies = Vec::from_iter(kind.iter().copied().filter(|&place| editor.best.number(place) == Some(value)));
            if copies.len() > 1 {
                lower(editor, &copies);
            }
        }
    }
}

pub fn lower_each(editor: &mut Editor) {
    // On a large input a round of structure gains more than a long round of this.
    let most = if editor.is_hasty && editor.is_large() { 30 } else { usize::MAX };
    for place in editor.best.numbers(0..editor.best.len(), 0..usize::MAX).into_iter().take(most) {
        if !editor.new_guess() {
            return;
        }
        lower(editor, &[place]);
    }
}

/// Lowers equal numbers as one, for as long as that works.
fn lower(editor: &mut Editor, places: &[Place]) {
    // Steps of one or two could go on for ever.
    for _ in 0..12 {
        let Some(value) = editor.best.number(places[0]) else { return };
        let size = value.abs();
        let sizes = [0, 1, 2, 3, size % 10, 9, size / 10, size / 2, size - size / 4, size - 2, size - 1];
        let lower = sizes.into_iter().filter(|lower| (0..size).contains(lower)).map(|lower| lower * value.signum());
        if !(value < 0)
            .then_some(size)
            .into_iter()
            .chain(lower)
            .any(|lower| editor.edit(|input| input.change(places, |_| lower)))
        {
            return;
        }
    }
}
