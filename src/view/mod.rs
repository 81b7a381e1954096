//! Draws results for the terminal, as JSON and as a page. Nothing here decides anything.

mod catalogue;
mod cells;
mod diagnosis;
mod difference;
mod docket;
mod fault;
mod first_difference;
pub mod json;
mod lockstep;
mod output;
pub mod page;
mod picture;
mod replay;
mod replay_json;
mod report;
mod sheet;
mod symptom;

pub use catalogue::{game_list, game_manual};
pub use docket::Docket;
pub use fault::{fault, input_error, input_note, note};
pub use first_difference::FirstDifference;
pub use replay::Replay;
pub use report::{Checked, heading, not_built};
#[cfg(test)]
pub use sheet::Sheet;
pub use sheet::Style;
