use serde::Serialize;

use crate::game::{Cell, Heading};

/// What happens in a second.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// A shark moves to a cell with no scent, by its `order` of directions.
    #[non_exhaustive]
    Advanced { shark: usize, order: [Heading; 4], heading: Heading, to: Cell },
    /// A shark finds no such cell, and moves to its own scent.
    #[non_exhaustive]
    Retreated { shark: usize, order: [Heading; 4], heading: Heading, to: Cell },
    /// A shark is driven out of the cell that it has entered.
    #[non_exhaustive]
    Expelled { shark: usize, cell: Cell },
    /// Time is up, with several sharks left.
    #[non_exhaustive]
    GaveUp { second: i32, sharks: usize },
}
