use serde::Serialize;

use crate::game::Cell;

/// What happens in a step. A second has two: the spreading, then the wind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// This many cells give dust to their neighbours.
    #[non_exhaustive]
    Spread { cells: usize },
    /// One of the two winds blows, and pushes `amount` off the `last` cell of its path.
    #[non_exhaustive]
    Blew { is_upper: bool, last: Cell, amount: i64 },
}
