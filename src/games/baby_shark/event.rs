use serde::Serialize;

use crate::game::Cell;

/// What happens in one search for food.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The shark swims `distance` cells and eats a fish. `rivals` others were as near.
    #[non_exhaustive]
    Ate { from: Cell, to: Cell, size: u32, distance: u32, rivals: usize },
    /// The shark grows to this size.
    #[non_exhaustive]
    Grew { size: u32 },
    /// No food is in reach. `walled_off` fish are small enough, but cannot be reached.
    #[non_exhaustive]
    Stopped { walled_off: usize },
    /// The shark has had as many meals as there were fish. Only mistaken rules end this way.
    CountedOut,
}
