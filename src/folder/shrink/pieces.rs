//! Cuts a large input down to ever shorter valid pieces, without asking how the user's program does on them.
//! Halving from above would cost many long runs before it reached a small input.

use super::editor::Editor;
use super::lists::{self, Side};
use crate::shrinker::{Offer, Shrinker};

/// The longest lists that a piece has.
const MOST_ITEMS: usize = 4096;
/// In runs of the validator, for the pieces of one side.
const BUDGET: usize = 400;
/// A run on this many bytes costs as much as one more run.
const BYTES_PER_RUN: usize = 50_000;

/// Keeps whatever is valid and shorter.
struct Cutter<'a> {
    best: String,
    is_valid: &'a dyn Fn(&str) -> bool,
    is_late: &'a dyn Fn() -> bool,
    spent: usize,
}

pub fn pieces(input: &str, is_valid: &dyn Fn(&str) -> bool, is_late: &dyn Fn() -> bool) -> Vec<String> {
    let mut pieces = Vec::new();
    for side in [Side::Front, Side::Back] {
        let mut cutter = Cutter { best: input.to_owned(), is_valid, is_late, spent: 0 };
        let mut items = MOST_ITEMS;
        while items > 0 && !cutter.is_spent() {
            lists::cut(&mut Editor::new(&mut cutter, &|_| true), items, side);
            if cutter.best != input && !pieces.contains(&cutter.best) {
                pieces.push(cutter.best.clone());
            }
            items /= 2;
        }
    }
    pieces
}

impl Shrinker for Cutter<'_> {
    fn best(&self) -> &str {
        &self.best
    }

    fn offer(&mut self, candidate: String) -> Offer {
        self.spent += 1 + self.best.len() / BYTES_PER_RUN / 4 + candidate.len() / BYTES_PER_RUN;
        if candidate.len() >= self.best.len() {
            return Offer::Refused;
        }
        if !(self.is_valid)(&candidate) {
            return Offer::Invalid;
        }
        self.best = candidate;
        Offer::Kept
    }

    fn is_spent(&self) -> bool {
        self.spent >= BUDGET || (self.is_late)()
    }
}
