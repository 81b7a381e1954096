//! Remembers the lines that may come to serve as evidence, and turns a cheat into a finding.

use std::hint::select_unpredictable as select;

use super::fast::Played;
use super::finding::{Cheat, Finding, MissingItem, Position};
use super::input::KINDS;
use super::ledger::Ledger;

/// Spendings land all over a large table. Filed this many at a time, their cache misses overlap.
const UNFILED: usize = 256;

/// Log numbers start at 1. An `Option` would double the size of the tables.
const NO_LINE: u64 = 0;

/// Its tables go by seat.
#[derive(Default)]
pub(super) struct Trail {
    /// Each player's last move.
    moves: Vec<u64>,
    /// The last craft that spent each item, for the players who have spent any.
    spendings: Vec<Option<Box<[u64; KINDS as usize + 1]>>>,
    unfiled: Vec<Spending>,
}

struct Spending {
    seat: usize,
    /// 0 in place of an item that was missing.
    items: [u8; 2],
    line: u64,
}

impl Trail {
    #[inline(always)]
    pub fn follow(&mut self, ledger: &Ledger, played: Played, place: u64, findings: &mut Vec<Finding>) {
        let Played { number, line, seat, ruling } = played;
        if seat >= self.moves.len() {
            self.moves.resize(seat + 1, NO_LINE);
        }
        self.moves[seat] = select(line.destination == 0, self.moves[seat], number);
        if ruling.is_cheat() {
            let cheat = self.prove(ledger, played);
            findings.push(Finding { line: number, place, player: line.player, cheat });
        }
        // Pushed and taken back, since a branch on the action would be mispredicted.
        let items = [0, 1].map(|at| select(ruling.is_missing[at], 0, line.crafted[at]));
        self.unfiled.push(Spending { seat, items, line: number });
        let spent_nothing = items == [0, 0];
        self.unfiled.truncate(self.unfiled.len() - usize::from(spent_nothing));
        if self.unfiled.len() == UNFILED {
            self.file();
        }
    }

    #[inline(never)]
    fn file(&mut self) {
        self.spendings.resize(self.moves.len(), None);
        for Spending { seat, items, line } in self.unfiled.drain(..) {
            let lines = self.spendings[seat].get_or_insert_with(|| Box::new([NO_LINE; _]));
            for item in items {
                lines[usize::from(item)] = line;
            }
        }
    }

    #[cold]
    fn prove(&mut self, ledger: &Ledger, played: Played) -> Cheat {
        let Played { line, ruling, .. } = played;
        if ruling.is_foreign {
            Cheat::ForeignItem { item: line.farmed, position: self.position(ledger, line.player) }
        } else if ruling.is_remote {
            Cheat::RemoteAttack {
                position: self.position(ledger, line.player),
                target: line.target,
                target_position: self.position(ledger, line.target),
            }
        } else {
            Cheat::MissingMaterial { items: line.crafted, missing: self.missing_items(played) }
        }
    }

    fn position(&self, ledger: &Ledger, player: u32) -> Position {
        let last_move = ledger.seat_of(player).and_then(|seat| self.moves.get(seat).copied());
        Position { area: ledger.area(player), since: last_move.filter(|&line| line != NO_LINE) }
    }

    fn missing_items(&mut self, played: Played) -> Vec<MissingItem> {
        self.file();
        let spendings = self.spendings[played.seat].as_ref();
        let mut missing = Vec::new();
        for (item, is_missing) in played.line.crafted.into_iter().zip(played.ruling.is_missing) {
            if is_missing {
                let spent = spendings.map(|lines| lines[usize::from(item)]);
                missing.push(MissingItem { item, spent: spent.filter(|&line| line != NO_LINE) });
            }
        }
        missing
    }
}
