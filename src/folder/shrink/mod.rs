//! Shrinks an input without knowing its format. A deletion alone breaks some count, so each brings
//! its own repair. The passes guess at the structure, and the validator says which guesses were right.

mod editor;
mod graphs;
mod lists;
mod multitest;
mod pieces;
#[cfg(test)]
mod tests;
mod values;

use editor::Editor;
pub use pieces::pieces;

use crate::shrinker::Shrinker;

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
