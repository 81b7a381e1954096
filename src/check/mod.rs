//! A check is a function from a [`Request`] to an [`Outcome`](crate::outcome::Outcome). It prints nothing, can be
//! cancelled, and can run many times in one process, side by side too.

mod follow_up;
pub mod guess;
pub mod ingredients;
mod latest;
mod lines;
pub mod lookup;
pub mod names;
pub mod one_input;
mod pypy;
mod request;
mod saved;
mod single;
mod statement;
mod steps;
pub mod suite;
#[cfg(test)]
mod tests;

pub use request::{GivenInput, Progress, Request, Subject, Submission};
pub use single::run_once;
pub use statement::statement;
pub use steps::check;
