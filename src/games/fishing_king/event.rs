use serde::Serialize;

use crate::game::{Cell, Heading};

/// What happens in a second. Sharks are numbered from 1, in input order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The fisher catches a shark.
    #[non_exhaustive]
    Caught { shark: u32, cell: Cell, size: u32 },
    /// The fisher's column is empty.
    #[non_exhaustive]
    Missed { col: i32 },
    /// The fisher does not see a shark of his column. Only mistaken rules do this.
    #[non_exhaustive]
    Overlooked { shark: u32, cell: Cell },
    /// A shark swims; `heading` is the one that it ends with.
    #[non_exhaustive]
    Swam { shark: u32, from: Cell, to: Cell, speed: u32, heading: Heading },
    /// One shark eats another.
    #[non_exhaustive]
    Ate { eater: u32, eaten: u32, cell: Cell },
    /// A shark drops out of the game uncaught and uneaten. Only mistaken rules do this.
    #[non_exhaustive]
    Vanished { shark: u32 },
}
