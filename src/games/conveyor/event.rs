use serde::Serialize;

/// What happens in a step. Robots are numbered from 1 as they are loaded, and places from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The belt turns.
    Turned,
    /// A robot walks on, and leaves its new cell this `strength`.
    #[non_exhaustive]
    Walked { robot: u32, to: usize, strength: u32 },
    /// A robot gets off.
    #[non_exhaustive]
    Unloaded { robot: u32 },
    /// A robot is put on the belt, and leaves its cell this `strength`.
    #[non_exhaustive]
    Loaded { robot: u32, strength: u32 },
    /// The process ends.
    #[non_exhaustive]
    Ended { worn: usize },
}
