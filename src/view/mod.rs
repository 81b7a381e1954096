//! Draws results for the terminal, as JSON and as a page. Nothing here decides anything.

pub mod audit;
mod catalogue;
mod diagnosis;
mod difference;
mod fault;
pub mod json;
pub mod page;
mod parting;
mod picture;
mod replay;
mod report;
mod sheet;
mod symptom;

pub use catalogue::{game_list, game_manual};
pub use fault::{fault, input_error, input_note, note};
pub use parting::Parting;
pub use replay::Replay;
pub use report::{Checked, heading, not_built};
#[cfg(test)]
pub use sheet::Sheet;
pub use sheet::Style;
