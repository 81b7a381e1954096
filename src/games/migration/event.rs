use serde::Serialize;

use crate::game::Cell;

/// What happens on a day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// A union shares out its people. A day's unions count from 1, in the reading order of their `first` countries.
    #[non_exhaustive]
    Shared { union: u32, first: Cell, countries: usize, people: i64, each: i32 },
    /// No border opens.
    Settled,
}
