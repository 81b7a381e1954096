use serde::Serialize;

/// What happens at a command. Gears count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The gear that the command names turns.
    #[non_exhaustive]
    Commanded { gear: usize, is_clockwise: bool },
    /// Another gear turns with it.
    #[non_exhaustive]
    Driven { gear: usize, is_clockwise: bool },
}
