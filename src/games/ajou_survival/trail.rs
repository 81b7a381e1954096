//! Remembers the lines that may come to serve as evidence, and turns a cheat into a finding.

use std::hint::select_unpredictable as select;

use super::fast::Played;
use super::finding::{Cheat, Finding, Position};
use super::input::KINDS;
use super::ledger::Ledger;

/// Spendings land all over a large table. Filed this many at a time, their cache misses overlap.
const UNFILED: usize = 256;

/// Its tables go by seat, and 0 stands for no line.
#[derive(Default)]
pub(super) struct Trail {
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
            self.moves.resize(seat + 1, 0);
        }
        self.moves[seat] = select(line.destination == 0, self.moves[seat], number);
        if ruling.is_cheat() {
            findings.push(Finding { line: number, place, player: line.player, cheat: self.prove(ledger, played) });
        }
        // Pushed and taken back, since a branch on the action would be mispredicted.
        let items = [0, 1].map(|at| select(ruling.is_missing[at], 0, line.crafted[at]));
        self.unfiled.push(Spending { seat, items, line: number });
        self.unfiled.truncate(self.unfiled.len() - usize::from(items == [0, 0]));
        if self.unfiled.len() == UNFILED {
            self.file();
        }
    }

    #[inline(never)]
    fn file(&mut self) {
        self.spendings.resize(self.moves.len(), None);
        for Spending { seat, items, line } in self.unfiled.drain(..) {
            let lines = self.spendings[seat].get_or_insert_with(|| Box::new([0; _]));
            items.into_iter().for_each(|item| lines[usize::from(item)] = line);
        }
    }

    #[cold]
    fn prove(&mut self, ledger: &Ledger, Played { line, seat, ruling, .. }: Played) -> Cheat {
        let known = |number: Option<u64>| number.filter(|&number| number != 0);
        let position = |player: u32| Position {
            area: ledger.area(player),
            since: known(ledger.seat_of(player).and_then(|seat| self.moves.get(seat).copied())),
        };
        if ruling.is_foreign {
            Cheat::ForeignItem { item: line.farmed, position: position(line.player) }
        } else if ruling.is_remote {
            Cheat::RemoteAttack {
                position: position(line.player),
                target: line.target,
                target_position: position(line.target),
            }
        } else {
            self.file();
            let spent = |item: u8| known(self.spendings[seat].as_ref().map(|lines| lines[usize::from(item)]));
            let missing = line.crafted.into_iter().zip(ruling.is_missing).filter(|&(_, is_missing)| is_missing);
            Cheat::MissingMaterial {
                items: line.crafted,
                missing: missing.map(|(item, _)| (item, spent(item))).collect(),
            }
        }
    }
}
