//! A program's text: its syntax, and edits to it.

mod edit;
mod syntax;

pub use edit::{Edit, Splice};
pub use syntax::{Indexing, Kind, Node, Operation, Syntax};

pub use crate::program::Language;
