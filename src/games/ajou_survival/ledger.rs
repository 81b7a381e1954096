//! The tuned state of a game, shared by `solve` and `audit`.
//!
//! Long logs are bound by cache misses and mispredicted branches. So areas, which every line reads, sit in
//! one small array; a bag is one cache line of byte counts; and a line is applied without a branch on its action.

use std::collections::{BTreeMap, HashMap};
use std::hint::select_unpredictable as select;

use super::input::{Action, Entry, KINDS, START_AREA};

/// An [`Entry`] with its action spread over fields, each 0 where it does not apply.
#[derive(Clone, Copy, Default)]
pub(super) struct Flat {
    pub player: u32,
    /// The player again, unless this is an attack.
    pub target: u32,
    pub destination: u8,
    pub farmed: u8,
    pub crafted: [u8; 2],
}

impl From<Entry> for Flat {
    fn from(Entry { player, action }: Entry) -> Self {
        let idle = Self { player, target: player, ..Self::default() };
        match action {
            Action::Move(destination) => Self { destination, ..idle },
            Action::Farm(farmed) => Self { farmed, ..idle },
            Action::Craft(crafted) => Self { crafted, ..idle },
            Action::Attack(target) => Self { target, ..idle },
        }
    }
}

/// Which rules a line broke.
#[derive(Clone, Copy)]
pub(super) struct Ruling {
    pub is_foreign: bool,
    pub is_missing: [bool; 2],
    pub is_remote: bool,
}

impl Ruling {
    pub fn is_cheat(self) -> bool {
        self.is_foreign | self.is_missing[0] | self.is_missing[1] | self.is_remote
    }
}

/// Log numbers start at 1. An `Option` would double the size of a table of them.
pub(super) const NO_LINE: u64 = 0;

#[repr(align(64))]
struct Bag {
    /// By item. The count of "item 0" absorbs the lines that farm or craft nothing.
    counts: [u8; KINDS as usize + 1],
    /// Only an audit reads it. Here it fills the cache line; in a table of its own, it would cost a miss for each line.
    last_move: u64,
}

#[derive(Default)]
pub(super) struct Ledger {
    /// By player id.
    areas: Vec<u8>,
    is_banned: Vec<bool>,
    /// By player id: the place of the player's bag, counting from 1. Ids may be sparse, and bags are large.
    seats: Vec<u32>,
    bags: Vec<Bag>,
    /// The part of a count, by player and item, that is over 255.
    surplus: HashMap<(u32, u8), u64>,
}

impl Ledger {
    pub fn area(&self, player: u32) -> u8 {
        self.areas.get(player as usize).copied().unwrap_or(START_AREA)
    }

    /// The count of each item that the player at this `seat` holds.
    pub fn bag(&self, player: u32, seat: usize) -> BTreeMap<u8, u64> {
        let mut bag = BTreeMap::new();
        for item in 1..=KINDS {
            let count = self.bags[seat].counts[usize::from(item)];
            if count > 0 {
                let surplus = self.surplus.get(&(player, item)).unwrap_or(&0);
                bag.insert(item, u64::from(count) + surplus);
            }
        }
        bag
    }

    pub fn banned(&self) -> Vec<u32> {
        (0..).zip(&self.is_banned).filter_map(|(player, &is_banned)| is_banned.then_some(player)).collect()
    }

    /// The number of the line.
    pub fn last_move(&self, player: u32) -> Option<u64> {
        let seat_from_1 = *self.seats.get(player as usize)? as usize;
        let line = self.bags[seat_from_1.checked_sub(1)?].last_move;
        (line != NO_LINE).then_some(line)
    }

    /// Makes room for a line's players. It returns the actor's seat: a number from 0, in order of appearance.
    #[inline]
    pub fn seat(&mut self, line: &Flat) -> usize {
        let highest = line.player.max(line.target) as usize;
        if highest >= self.seats.len() || self.seats[line.player as usize] == 0 {
            self.admit(line.player as usize, highest);
        }
        self.seats[line.player as usize] as usize - 1
    }

    #[cold]
    fn admit(&mut self, player: usize, highest: usize) {
        if highest >= self.seats.len() {
            self.areas.resize(highest + 1, START_AREA);
            self.is_banned.resize(highest + 1, false);
            self.seats.resize(highest + 1, 0);
        }
        if self.seats[player] == 0 {
            self.bags.push(Bag { counts: [0; _], last_move: NO_LINE });
            self.seats[player] = self.bags.len() as u32;
        }
    }

    /// Starts loading a bag that will be needed soon.
    #[inline]
    pub fn prefetch(&self, seat: usize) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch is only a hint, valid for any address, and every x86-64 processor has it.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T1>(self.bags.as_ptr().wrapping_add(seat).cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(self.bags[seat].counts[0]);
    }

    /// Applies a valid line, whose actor has this `seat`.
    #[inline(always)]
    pub fn apply(&mut self, number: u64, line: &Flat, seat: usize) -> Ruling {
        let player = line.player as usize;
        let area = self.areas[player];
        let is_remote = area != self.areas[line.target as usize];
        self.areas[player] = select(line.destination == 0, area, line.destination);
        if is_remote {
            self.is_banned[player] = true;
        }

        let Bag { counts, last_move } = &mut self.bags[seat];
        *last_move = select(line.destination == 0, *last_move, number);
        let farmed = usize::from(line.farmed);
        let [a, b] = line.crafted.map(usize::from);
        counts[0] = 1;
        let stock = counts[farmed];
        let held = [counts[a], counts[b]];
        counts[farmed] = stock.saturating_add(1);
        counts[a] = held[0].saturating_sub(1);
        counts[b] = held[1].saturating_sub(1);
        if stock.max(held[0]).max(held[1]) == u8::MAX {
            self.settle_surplus(line, seat, stock, held);
        }
        let is_foreign = (line.farmed != 0) & (line.farmed != area);
        Ruling { is_foreign, is_missing: held.map(|count| count == 0), is_remote }
    }

    #[cold]
    fn settle_surplus(&mut self, line: &Flat, seat: usize, stock: u8, held: [u8; 2]) {
        if stock == u8::MAX {
            *self.surplus.entry((line.player, line.farmed)).or_default() += 1;
        }
        for (item, count) in line.crafted.into_iter().zip(held) {
            if count == u8::MAX
                && let Some(surplus @ 1..) = self.surplus.get_mut(&(line.player, item))
            {
                *surplus -= 1;
                self.bags[seat].counts[usize::from(item)] = u8::MAX;
            }
        }
    }
}
