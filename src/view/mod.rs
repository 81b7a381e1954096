//! Draws results for the terminal, as JSON and as a page. Nothing here decides anything.

mod catalogue;
mod diagnosis;
mod docket;
mod fault;
pub mod json;
pub mod page;
mod parting;
mod picture;
mod replay;
mod report;
mod writer;
mod symptom;

pub use catalogue::{game_list, game_manual};
pub use docket::Docket;
pub use fault::{fault, input_error, input_note, note};
pub use parting::Parting;
pub use replay::Replay;
pub use report::{Checked, heading, not_built};
#[cfg(test)]
pub use writer::TextWriter;
pub use writer::Style;
