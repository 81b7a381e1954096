use serde::Serialize;

/// What a log line does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// A player changes area.
    #[non_exhaustive]
    Moved { player: u32, from: u8, to: u8 },
    /// A player, standing in `area`, farms an item.
    #[non_exhaustive]
    Farmed { player: u32, item: u8, area: u8 },
    /// A player crafts; `held` tells which of the two items the bag had.
    #[non_exhaustive]
    Crafted { player: u32, items: [u8; 2], held: [bool; 2] },
    /// A player attacks another.
    #[non_exhaustive]
    Attacked { player: u32, area: u8, target: u32, target_area: u8 },
    /// The line is recorded as a cheat.
    #[non_exhaustive]
    Recorded { line: u64 },
    /// A player is put on the ban list.
    #[non_exhaustive]
    Banned { player: u32 },
    /// The line is passed over. Only mistaken rules do this.
    #[non_exhaustive]
    Ignored { player: u32 },
}
