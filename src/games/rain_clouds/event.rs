use serde::Serialize;

use crate::game::{Cell, Heading};

/// What happens in a move, which takes three steps: the rain, the copying, and the new clouds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The clouds drift, and rain.
    #[non_exhaustive]
    Drifted { clouds: usize, heading: Heading, distance: i32 },
    /// A cell that was rained on gains water for its diagonal neighbours.
    #[non_exhaustive]
    Copied { cell: Cell, gain: u32 },
    /// New clouds form.
    #[non_exhaustive]
    Formed { clouds: usize },
}
