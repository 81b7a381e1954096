use std::fmt::Display;

use super::{Cursor, Prediction};
use crate::text::Text;

/// A place in a game's list of every form of every mistake.
pub type FormId = usize;

/// A valid input of some game. No forms stand for the official rules, and the forms must not conflict.
pub trait ParsedInput: Display + Send + Sync {
    fn predict(&self, forms: &[FormId]) -> Prediction;
    /// Which of the game's situations occur.
    fn situations(&self) -> Vec<bool>;
    /// A digest of the kinds of event in each step of the official game, and of its answer. Mirror images and
    /// paddings of one input have the same story, and so do inputs that differ only in what the game never reaches.
    fn story(&self) -> u64;
    /// The length of the official game, counted no further than `most`.
    fn steps(&self, most: u64) -> u64;
    /// A replay that narrates at most `sentences` events a step.
    fn replay(&self, forms: &[FormId], sentences: usize) -> Box<dyn Cursor + '_>;
    fn extent(&self) -> Text;
}
