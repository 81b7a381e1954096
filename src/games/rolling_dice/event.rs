use serde::Serialize;

use crate::game::{Cell, Heading};

/// What happens on a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The cell that way is off the map.
    #[non_exhaustive]
    Skipped { heading: Heading, cell: Cell },
    /// The die tips onto a cell.
    #[non_exhaustive]
    Rolled { heading: Heading, to: Cell },
    /// The cell held 0. It and the face are left with these numbers.
    #[non_exhaustive]
    Stamped { cell: u32, face: u32 },
    /// The cell held another number. It and the face are left with these.
    #[non_exhaustive]
    Lifted { cell: u32, face: u32 },
    /// A line of the answer.
    #[non_exhaustive]
    Printed { number: u32 },
}
