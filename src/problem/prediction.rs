//! How a game ends under some rules, as a judge would see it.

use std::fmt::Display;

use crate::game::{Flow, Play, Simulation};

/// What a program that follows some rules does on an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    Prints(String),
    Crashes,
    Hangs,
}

impl Prediction {
    /// How a game that will be played no further has ended.
    pub(super) fn of<G: Simulation>(play: &Play<G>) -> Self {
        match play.flow {
            Flow::Over => Self::Prints(printed(&play.answer())),
            Flow::Crashed => Self::Crashes,
            Flow::Continue => Self::Hangs,
        }
    }
}

/// An answer as the judge's output.
pub(super) fn printed(answer: &impl Display) -> String {
    let text = answer.to_string();
    if text.is_empty() { text } else { text + "\n" }
}
