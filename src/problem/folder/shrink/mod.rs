//! Shrinks an input without knowing its format. A deletion alone breaks some count, so each brings its own repair;
//! the passes guess at the structure, and the validator says which guesses were right.

mod graphs;
mod lines;
mod lists;
mod multitest;
#[cfg(test)]
mod tests;
mod values;

use std::ops::Range;

use lines::Lines;

use crate::shrinker::{Offer, Shrinker};

/// While an input has more bytes than this, a guess is dropped after [`PATIENCE`] invalid edits in a row.
const LARGE: usize = 300;
const PATIENCE: usize = 24;

/// One round. Structure comes before values: the other order needs far more edits.
pub fn every_way(shrinker: &mut dyn Shrinker) {
    let passes = [
        multitest::delete,
        lists::delete,
        graphs::contract,
        lists::delete_uncounted,
        values::lower_together,
        values::lower_each,
    ];
    Editor::new(shrinker, &|_| true).round(&passes);
}

/// With no validator: only deletions that come with a count, and only to inputs that seem plausible.
pub fn cautiously(shrinker: &mut dyn Shrinker, is_plausible: &dyn Fn(&str) -> bool) {
    Editor::new(shrinker, is_plausible).round(&[multitest::delete, lists::delete_likeliest]);
}

struct Editor<'a> {
    shrinker: &'a mut dyn Shrinker,
    is_plausible: &'a dyn Fn(&str) -> bool,
    best: Lines,
    is_hasty: bool,
    /// Invalid edits in a row.
    misses: usize,
}

impl<'a> Editor<'a> {
    fn new(shrinker: &'a mut dyn Shrinker, is_plausible: &'a dyn Fn(&str) -> bool) -> Self {
        Self { best: Lines::parse(shrinker.best()), shrinker, is_plausible, is_hasty: true, misses: 0 }
    }

    /// A hasty round, and a thorough one if that gained nothing.
    fn round(&mut self, passes: &[fn(&mut Editor)]) {
        let before = self.shrinker.best().to_owned();
        for is_hasty in [true, false] {
            self.is_hasty = is_hasty;
            for pass in passes {
                if self.new_guess() {
                    pass(self);
                }
            }
            if self.shrinker.best() != before || !self.is_large() {
                break;
            }
        }
    }

    fn is_large(&self) -> bool {
        self.shrinker.best().len() > LARGE
    }

    /// Starts on another guess at the structure, and tells whether there is any budget left for it.
    fn new_guess(&mut self) -> bool {
        self.misses = 0;
        !self.shrinker.is_spent()
    }

    fn has_given_up(&self) -> bool {
        self.shrinker.is_spent() || self.is_hasty && self.is_large() && self.misses >= PATIENCE
    }

    /// Tries one edit, and tells what became of it.
    fn offer(&mut self, edit: impl FnOnce(&mut Lines)) -> Offer {
        if self.has_given_up() {
            return Offer::Refused;
        }
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        let text = candidate.to_string();
        let offer = if (self.is_plausible)(&text) { self.shrinker.offer(text) } else { Offer::Invalid };
        self.misses = if offer == Offer::Invalid { self.misses + 1 } else { 0 };
        if offer == Offer::Kept {
            self.best = candidate;
        }
        offer
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Lines)) -> bool {
        self.offer(edit) == Offer::Kept
    }

    /// Offers runs of `count` things, ever shorter and from the back, to `delete`. It returns how many things are
    /// left if it succeeded.
    fn halve(&mut self, mut count: usize, mut delete: impl FnMut(&mut Self, Range<usize>) -> Option<usize>) {
        let mut run = count.div_ceil(2);
        while run > 0 {
            let mut end = count;
            while end > 0 && !self.has_given_up() {
                let start = end.saturating_sub(run);
                count = delete(self, start..end).unwrap_or(count);
                // A pair may have to go together, as brackets do, so short runs start at every place.
                end = if run <= 2 && !self.is_large() { end - 1 } else { start }.min(count);
            }
            run = if run == 1 { 0 } else { run.div_ceil(2) };
        }
    }
}
