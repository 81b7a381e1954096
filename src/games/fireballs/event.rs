use serde::Serialize;

use crate::game::{Cell, Heading};

/// What happens in a step. A round has two: the flight, then the merging.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// A fireball jumps.
    #[non_exhaustive]
    Flew { from: Cell, to: Cell, heading: Heading, speed: i64 },
    /// A fireball finds no cell to land on. The official rules never do this.
    #[non_exhaustive]
    Strayed { from: Cell },
    /// `count` fireballs, `odd` of them with odd directions, become four with this mass and speed.
    #[non_exhaustive]
    Split { cell: Cell, count: usize, odd: usize, mass: i64, speed: i64, is_diagonal: bool },
    /// `count` fireballs merge, and are too light to leave any.
    #[non_exhaustive]
    BurntOut { cell: Cell, count: usize },
    /// No fireballs merge in this round.
    Quiet,
}
