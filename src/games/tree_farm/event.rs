use serde::Serialize;

use crate::game::Cell;

/// What happens in a season.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// Some of a cell's trees eat and grow.
    #[non_exhaustive]
    Grew { cell: Cell, trees: usize, food_left: usize },
    /// Some of a cell's trees die.
    #[non_exhaustive]
    Starved { cell: Cell, trees: usize },
    /// A cell's dead trees become food.
    #[non_exhaustive]
    Rotted { cell: Cell, food: usize },
    /// Some of a cell's trees breed.
    #[non_exhaustive]
    Bred { cell: Cell, trees: usize },
    /// Every cell gains its yearly food.
    Supplied,
}
