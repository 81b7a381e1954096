use serde::Serialize;

use crate::game::{Cell, Heading};

/// What happens in one piece's move. Pieces are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The piece does not take its move.
    #[non_exhaustive]
    Skipped { piece: usize },
    /// The piece meets the edge or, if not `at_edge`, a blue cell, and turns round.
    #[non_exhaustive]
    Turned { piece: usize, cell: Cell, at_edge: bool, heading: Heading },
    /// Having turned round, the piece stays where it is.
    #[non_exhaustive]
    Stayed { piece: usize },
    /// The piece carries `riders` others to a cell, whose pile is then `height` high.
    #[non_exhaustive]
    Moved { piece: usize, riders: usize, from: Cell, to: Cell, flipped: bool, height: usize },
    /// A pile is high enough to end the game.
    #[non_exhaustive]
    Ended { turn: usize, cell: Cell, height: usize },
    /// The last turn is over.
    #[non_exhaustive]
    GaveUp { turn: usize },
}
