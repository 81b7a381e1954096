//! Remembers the lines that may come to serve as evidence, and turns a cheat into a finding.

use std::hint::select_unpredictable as select;

use super::fast::Played;
use super::finding::{Cheat, Finding, MissingItem, Position};
use super::input::KINDS;
use super::ledger::{Ledger, NO_LINE};

/// Spendings land all over a large table. Filed this many at a time, their cache misses overlap.
const UNFILED: usize = 256;

#[derive(Default)]
pub(super) struct Trail {
    /// By seat: the last craft that spent each item from 1 on, for the players who have spent any.
    spendings: Vec<Option<Box<[u64; KINDS as usize]>>>,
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
        for Spending { seat, items, line } in self.unfiled.drain(..) {
            if seat >= self.spendings.len() {
                self.spendings.resize(seat + 1, None);
            }
            let lines = self.spendings[seat].get_or_insert_with(|| Box::new([NO_LINE; _]));
            for item in items.into_iter().filter(|&item| item != 0) {
                lines[usize::from(item) - 1] = line;
            }
        }
    }

    #[cold]
    fn prove(&mut self, ledger: &Ledger, played: Played) -> Cheat {
        let Played { line, ruling, .. } = played;
        if ruling.is_foreign {
            Cheat::ForeignItem { item: line.farmed, position: position(ledger, line.player) }
        } else if ruling.is_remote {
            Cheat::RemoteAttack {
                position: position(ledger, line.player),
                target: line.target,
                target_position: position(ledger, line.target),
            }
        } else {
            Cheat::MissingMaterial { items: line.crafted, missing: self.missing_items(played) }
        }
    }

    fn missing_items(&mut self, played: Played) -> Vec<MissingItem> {
        self.file();
        let spendings = self.spendings.get(played.seat).and_then(Option::as_ref);
        let mut missing = Vec::new();
        for (item, is_missing) in played.line.crafted.into_iter().zip(played.ruling.is_missing) {
            if is_missing {
                let spent = spendings.map(|lines| lines[usize::from(item) - 1]);
                missing.push(MissingItem { item, spent: spent.filter(|&line| line != NO_LINE) });
            }
        }
        missing
    }
}

fn position(ledger: &Ledger, player: u32) -> Position {
    Position { area: ledger.area(player), since: ledger.last_move(player) }
}
