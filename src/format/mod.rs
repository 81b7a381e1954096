//! A few lines that describe an input, and the validator, generator and shrinker that follow from them.
//! A description is data: nothing in it runs.

mod atom;
mod description;
mod domain;
mod expression;
mod graph;
mod make;
mod parse;
mod read;
mod shrink;
#[cfg(test)]
mod tests;
mod value;
mod write;

pub use description::Description;
pub use make::{Aim, Unmade};
