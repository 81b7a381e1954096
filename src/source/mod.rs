//! A program's text as its author saved it, its syntax, and edits to it.

mod edit;
mod file;
mod language;
#[cfg(feature = "syntax")]
mod syntax;

pub use edit::{Edit, Splice};
pub use file::Source;
pub use language::Language;
#[cfg(feature = "syntax")]
pub use syntax::{Kind, Node, Operation, Syntax};
