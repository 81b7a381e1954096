use serde::Serialize;

use crate::game::Cell;

/// What happens on a drive. Riders count from 1 in the input's order, and `fuel` is what is left afterwards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The taxi sets out for a rider, who is as near as `rivals` others.
    #[non_exhaustive]
    Fetched { rider: u32, cell: Cell, distance: i64, rivals: usize, fuel: i64 },
    /// It sets out for the rider's goal.
    #[non_exhaustive]
    Carried { rider: u32, goal: Cell, distance: i64, fuel: i64 },
    /// It is paid in fuel.
    #[non_exhaustive]
    Refilled { amount: i64, fuel: i64 },
    /// The fuel was not enough for that drive.
    RanDry,
    /// No waiting rider can be reached.
    NoRiderInReach,
    /// The rider's goal cannot be reached.
    #[non_exhaustive]
    GoalOutOfReach { rider: u32, goal: Cell },
}
