//! A program's text: its syntax, and edits to it.

mod edit;
mod syntax;

pub use edit::{Edit, Splice};
pub use syntax::{Kind, Node, Syntax};

pub use crate::program::Language;
