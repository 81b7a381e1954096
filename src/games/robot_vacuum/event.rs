use serde::Serialize;

use crate::game::{Cell, Heading};

/// What happens in a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The robot, which `faced` some way, takes a `heading` and cleans the cell there. It had this many `choices`.
    #[non_exhaustive]
    Cleaned { cell: Cell, faced: Heading, heading: Heading, choices: usize },
    /// With no dirt beside it, the robot backs up.
    #[non_exhaustive]
    Reversed { to: Cell, heading: Heading },
    /// The robot cannot back onto the cell `behind` it.
    #[non_exhaustive]
    Blocked { behind: Cell, is_wall: bool },
    /// The robot carries on from another cell. The official rules never do this.
    #[non_exhaustive]
    Resumed { cell: Cell },
}
