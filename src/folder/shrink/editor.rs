//! What every pass works with: the best input so far, and a sense of when a guess is hopeless.

use std::ops::Range;

use crate::folder::lines::Lines;
use crate::shrinker::{Offer, Shrinker};

/// An input with more bytes than this is large.
const LARGE_BYTES: usize = 300;
/// In a hasty round on a large input, a guess is dropped after this many invalid edits in a row.
const PATIENCE: usize = 24;

pub type Pass = fn(&mut Editor);

pub struct Editor<'a> {
    shrinker: &'a mut dyn Shrinker,
    is_plausible: &'a dyn Fn(&str) -> bool,
    pub best: Lines,
    is_hasty: bool,
    /// Invalid edits in a row.
    misses: usize,
}

impl<'a> Editor<'a> {
    pub fn new(shrinker: &'a mut dyn Shrinker, is_plausible: &'a dyn Fn(&str) -> bool) -> Self {
        let best = Lines::parse(shrinker.best());
        Self { shrinker, is_plausible, best, is_hasty: true, misses: 0 }
    }

    /// A hasty round, and a thorough one if that gained nothing.
    pub fn round(&mut self, passes: &[Pass]) {
        let before = self.shrinker.best().to_owned();
        self.is_hasty = true;
        self.run(passes);
        if self.shrinker.best() == before && self.is_large() {
            self.is_hasty = false;
            self.run(passes);
        }
    }

    fn run(&mut self, passes: &[Pass]) {
        for pass in passes {
            if self.start_guess() {
                pass(self);
            }
        }
    }

    pub fn is_large(&self) -> bool {
        self.shrinker.best().len() > LARGE_BYTES
    }

    pub fn is_in_a_hurry(&self) -> bool {
        self.is_hasty && self.is_large()
    }

    /// Starts on another guess at the structure, and tells whether any budget is left for it.
    pub fn start_guess(&mut self) -> bool {
        self.misses = 0;
        !self.shrinker.is_spent()
    }

    fn has_given_up(&self) -> bool {
        self.shrinker.is_spent() || (self.is_in_a_hurry() && self.misses >= PATIENCE)
    }

    /// Tries one of several forms of an edit. The caller counts their misses.
    pub fn offer(&mut self, edit: impl FnOnce(&mut Lines)) -> Offer {
        if self.has_given_up() {
            return Offer::Refused;
        }
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        let text = candidate.to_string();
        let offer = if (self.is_plausible)(&text) { self.shrinker.offer(text) } else { Offer::Invalid };
        if offer == Offer::Kept {
            self.best = candidate;
        }
        offer
    }

    pub fn count_misses(&mut self, misses: usize) {
        self.misses += misses;
    }

    /// A valid edit speaks for the guess.
    pub fn forget_misses(&mut self) {
        self.misses = 0;
    }

    /// Tries one edit, and tells whether it was kept.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Lines)) -> bool {
        if self.has_given_up() {
            return false;
        }
        let offer = self.offer(edit);
        if offer == Offer::Invalid {
            self.count_misses(1);
        } else {
            self.forget_misses();
        }
        offer == Offer::Kept
    }

    /// Offers runs of `count` things, ever shorter and from the back, to `delete`, which returns how
    /// many things are left if it succeeded.
    pub fn halve(&mut self, mut count: usize, mut delete: impl FnMut(&mut Self, Range<usize>) -> Option<usize>) {
        let mut run = count.div_ceil(2);
        while run > 0 {
            let mut end = count;
            while end > 0 && !self.has_given_up() {
                let start = end.saturating_sub(run);
                if let Some(left) = delete(self, start..end) {
                    count = left;
                }
                // A pair may have to go together, as brackets do, so short runs start at every place.
                let overlaps = run <= 2 && !self.is_large();
                let next_end = if overlaps { end - 1 } else { start };
                end = next_end.min(count);
            }
            run = if run == 1 { 0 } else { run.div_ceil(2) };
        }
    }
}
