use serde::Serialize;

use crate::game::{Cell, Heading};

/// What happens in a second.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The head enters a cell with no apple.
    #[non_exhaustive]
    Crawled { to: Cell },
    /// The head enters a cell with an apple.
    #[non_exhaustive]
    Ate { cell: Cell, length: usize },
    /// The snake turns.
    #[non_exhaustive]
    Turned { heading: Heading },
    /// The cell ahead is off the board.
    #[non_exhaustive]
    HitWall { cell: Cell },
    /// The cell ahead is part of the snake.
    #[non_exhaustive]
    HitItself { cell: Cell, is_tail: bool },
    /// The game stops with the snake unharmed. Only mistaken rules do this.
    Stopped,
}
