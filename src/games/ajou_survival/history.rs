//! The story of some players: each of their lines, and how it left them.

use std::collections::BTreeMap;

use super::fast::Played;
use super::ledger::{Flat, Ledger};

/// A line of the log, and its player after it.
pub struct Moment {
    /// The log's own number.
    pub line: u64,
    /// The line's number in its file.
    pub place: u64,
    pub player: u32,
    pub action: char,
    pub arguments: Vec<u32>,
    pub area: u8,
    /// Counts by item, with no 0 among them.
    pub bag: BTreeMap<u8, u64>,
}

#[derive(Default)]
pub struct History {
    pub players: Vec<u32>,
    /// The reader of the history takes them away as they come.
    pub moments: Vec<Moment>,
}

impl History {
    pub(super) fn follow(&mut self, ledger: &Ledger, played: Played, place: u64) {
        let player = played.line.player;
        if !self.players.contains(&player) {
            return;
        }
        let (action, arguments) = as_logged(played.line);
        self.moments.push(Moment {
            line: played.number,
            place,
            player,
            action,
            arguments,
            area: ledger.area(player),
            bag: ledger.bag(player, played.seat),
        });
    }
}

/// The action's letter, and the numbers after it.
fn as_logged(line: Flat) -> (char, Vec<u32>) {
    if line.destination != 0 {
        ('M', vec![line.destination.into()])
    } else if line.farmed != 0 {
        ('F', vec![line.farmed.into()])
    } else if line.target != line.player {
        ('A', vec![line.target])
    } else {
        ('C', line.crafted.map(u32::from).to_vec())
    }
}
