//! A program's text, as its author saved it.

mod file;
mod language;

pub use file::Source;
pub use language::Language;
