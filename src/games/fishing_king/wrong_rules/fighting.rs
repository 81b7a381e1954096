//! Wrong ways to settle a crowd: two or more sharks in one cell, listed in order of arrival.

use crate::game::Emit;
use crate::games::fishing_king::input::{CODES, Shark};
use crate::games::fishing_king::state::{Fate, Swimmer};
use crate::games::fishing_king::{Event, rules};

pub fn last_wins(crowd: &mut [Swimmer], emit: Emit<Event>) {
    spare_only(crowd, crowd.len() - 1, emit);
}

pub fn compare_with_the_first(crowd: &mut [Swimmer], emit: Emit<Event>) {
    let winner = crowd.iter().rposition(|swimmer| swimmer.shark.size > crowd[0].shark.size);
    spare_only(crowd, winner.unwrap_or(0), emit);
}

/// The shark with the greatest `key` survives; of equals, the first to arrive.
pub fn greatest_wins<K: Ord>(crowd: &mut [Swimmer], emit: Emit<Event>, key: fn(Shark) -> K) {
    let winner = (0..crowd.len()).rev().max_by_key(|&at| key(crowd[at].shark));
    spare_only(crowd, winner.unwrap_or(0), emit);
}

/// The direction as the input numbers it.
pub fn code(shark: Shark) -> usize {
    CODES.code(shark.heading)
}

pub fn resting_shark_overwrites(crowd: &mut [Swimmer], emit: Emit<Event>) {
    let resting = crowd.iter().rposition(|swimmer| swimmer.shark.speed == 0).unwrap_or(0);
    let winner = (resting..crowd.len()).max_by_key(|&at| crowd[at].shark.size);
    spare_only(crowd, winner.unwrap_or(0), emit);
}

pub fn skip_after_each_loser(crowd: &mut [Swimmer], emit: Emit<Event>) {
    narrate(crowd, emit, |crowd| {
        let biggest = crowd.iter().map(|swimmer| swimmer.shark.size).max();
        let mut walk = crowd.iter_mut();
        while let Some(swimmer) = walk.next() {
            if Some(swimmer.shark.size) != biggest {
                swimmer.fate = Fate::Eaten;
                walk.next();
            }
        }
    });
}

/// The cell goes on pointing at its first shark, dead or alive, and each arrival fights only that one.
pub fn first_keeps_the_cell(crowd: &mut [Swimmer], emit: Emit<Event>) {
    narrate(crowd, emit, |crowd| {
        let Some((first, later)) = crowd.split_first_mut() else { return };
        for swimmer in later {
            if swimmer.shark.size > first.shark.size {
                first.fate = Fate::Lingering;
            } else {
                swimmer.fate = Fate::Eaten;
            }
        }
    });
}

/// A shark that is pushed off the board by a bigger one stays in the list.
pub fn only_latecomers_die(crowd: &mut [Swimmer], emit: Emit<Event>) {
    narrate(crowd, emit, |crowd| {
        let mut biggest = 0;
        for swimmer in crowd {
            biggest = swimmer.shark.size.max(biggest);
            if swimmer.shark.size < biggest {
                swimmer.fate = Fate::Eaten;
            }
        }
    });
}

pub fn first_motion_wins(crowd: &mut [Swimmer], emit: Emit<Event>) {
    only_the_size_wins(crowd, crowd[0].shark, emit);
}

pub fn last_motion_wins(crowd: &mut [Swimmer], emit: Emit<Event>) {
    only_the_size_wins(crowd, crowd[crowd.len() - 1].shark, emit);
}

fn only_the_size_wins(crowd: &mut [Swimmer], motion: Shark, emit: Emit<Event>) {
    rules::fight(crowd, emit);
    for swimmer in crowd {
        swimmer.shark = Shark { size: swimmer.shark.size, ..motion };
    }
}

fn spare_only(crowd: &mut [Swimmer], winner: usize, emit: Emit<Event>) {
    narrate(crowd, emit, |crowd| {
        for (at, swimmer) in crowd.iter_mut().enumerate() {
            if at != winner {
                swimmer.fate = Fate::Eaten;
            }
        }
    });
}

/// Lets `fight` change fates, and tells it as the biggest shark that is untouched eating those that are not.
fn narrate(crowd: &mut [Swimmer], emit: Emit<Event>, fight: impl FnOnce(&mut [Swimmer])) {
    let fates_before: Vec<Fate> = crowd.iter().map(|swimmer| swimmer.fate).collect();
    fight(crowd);
    let is_untouched = |&at: &usize| crowd[at].fate == fates_before[at];
    let Some(eater) = (0..crowd.len()).filter(is_untouched).max_by_key(|&at| crowd[at].shark.size) else { return };
    for (at, prey) in crowd.iter().enumerate() {
        if !is_untouched(&at) {
            emit(Event::Ate { eater: crowd[eater].id, eaten: prey.id, cell: prey.shark.cell });
        }
    }
}
