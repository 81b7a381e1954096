use serde::Serialize;

use crate::game::{Cell, Heading};

/// What happens as the tornado moves a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The tornado enters a cell and scatters its `sand`, of which the `rest` goes one cell ahead.
    #[non_exhaustive]
    Scattered { cell: Cell, heading: Heading, sand: i64, rest: i64 },
    /// Some of that sand leaves the board.
    #[non_exhaustive]
    Lost { sand: i64 },
}
