//! The seam between a problem, which proposes simpler inputs, and the hunt, which decides.

/// What became of a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// It is the new best.
    Kept,
    /// It is no simpler, or does not fail in the same way.
    Refused,
    /// It is no valid input.
    Invalid,
}

/// Owns the best input so far, and decides whether a candidate replaces it.
pub trait Shrinker {
    fn best(&self) -> &str;
    fn offer(&mut self, candidate: String) -> Offer;
    /// Whether the budget is gone, so that every offer will be refused.
    fn is_spent(&self) -> bool;
}
