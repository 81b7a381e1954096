use serde::Serialize;

use crate::game::Cell;

/// What happens as a student chooses. The last student has no choice, and sits in the same step as the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// A student sits beside `liked` students whom they like, and `empty` seats.
    #[non_exhaustive]
    Sat { student: usize, seat: Cell, liked: usize, empty: usize },
    /// Everyone is seated, and a student beside someone they like scores.
    #[non_exhaustive]
    Scored { student: usize, liked: usize, points: u32 },
}
