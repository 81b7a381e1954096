//! The wrong ways to move and to fight, which the catalogue of mistakes swaps into the rules.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Bound;

use super::input::{CODES, Shark};
use super::rules::{
    Emit, Fate, Rules, State, Swimmer, biggest_eats_the_rest, bounce_along, fight_everywhere, lane, meet, room_ahead,
    swim,
};
use crate::game::{Bounds, Cell};

/// The order of a program that scans a board rather than a list.
pub(super) fn by_cell(swimmers: &mut [Swimmer]) {
    swimmers.sort_by_key(|swimmer| swimmer.shark.cell);
}

pub(super) fn biggest_first(swimmers: &mut [Swimmer]) {
    swimmers.sort_by_key(|swimmer| Reverse(swimmer.shark.size));
}

fn occupants(state: &State) -> impl Iterator<Item = (Cell, usize)> {
    let swimming = state.swimmers.iter().enumerate().filter(|(_, swimmer)| swimmer.fate == Fate::Swimming);
    swimming.map(|(at, swimmer)| (swimmer.shark.cell, at))
}

/// Moves the shark listed `at`, which fights the `occupant` of its new cell. Returns that cell if it holds it now.
fn move_alone(
    rules: &Rules,
    state: &mut State,
    at: usize,
    occupant: impl Fn(Cell) -> Option<usize>,
    emit: Emit,
) -> Option<Cell> {
    let swimmers = &mut state.swimmers;
    swim(rules, state.bounds, &mut swimmers[at], emit);
    let cell = swimmers[at].shark.cell;
    if let (Fate::Swimming, Some(other)) = (swimmers[at].fate, occupant(cell)) {
        let mut pair = [swimmers[other], swimmers[at]];
        meet(rules, &mut pair, emit);
        [swimmers[other], swimmers[at]] = pair;
    }
    (swimmers[at].fate == Fate::Swimming).then_some(cell)
}

pub(super) fn fight_on_arrival(rules: &Rules, state: &mut State, emit: Emit) {
    let mut board: HashMap<_, _> = occupants(state).collect();
    for at in 0..state.swimmers.len() {
        if state.swimmers[at].fate == Fate::Swimming {
            board.remove(&state.swimmers[at].shark.cell);
            let held = move_alone(rules, state, at, |cell| board.get(&cell).copied(), emit);
            board.extend(held.map(|cell| (cell, at)));
        }
    }
}

pub(super) fn scan_one_board(rules: &Rules, state: &mut State, emit: Emit) {
    let mut board: BTreeMap<_, _> = occupants(state).collect();
    let mut scanned = Bound::Unbounded;
    while let Some((&cell, &at)) = board.range((scanned, Bound::Unbounded)).next() {
        scanned = Bound::Excluded(cell);
        board.remove(&cell);
        let held = move_alone(rules, state, at, |cell| board.get(&cell).copied(), emit);
        board.extend(held.map(|cell| (cell, at)));
    }
}

/// Scans a board of lists, and moves the sharks that `take` draws from each. The fights come after the scan.
pub(super) fn scan_lists(rules: &Rules, state: &mut State, emit: Emit, take: fn(&[usize], &[Swimmer]) -> Vec<usize>) {
    let mut board = BTreeMap::<_, Vec<_>>::new();
    occupants(state).for_each(|(cell, at)| board.entry(cell).or_default().push(at));
    while let Some((cell, list)) = board.pop_first() {
        for at in take(&list, &state.swimmers) {
            let swimmer = &mut state.swimmers[at];
            swim(rules, state.bounds, swimmer, emit);
            if swimmer.fate == Fate::Swimming && swimmer.shark.cell > cell {
                board.entry(swimmer.shark.cell).or_default().push(at);
            }
        }
    }
    fight_everywhere(rules, state, emit);
}

pub(super) fn the_smallest(list: &[usize], swimmers: &[Swimmer]) -> Vec<usize> {
    Vec::from_iter(list.iter().copied().min_by_key(|&at| swimmers[at].shark.size))
}

/// Each fight takes a shark out of the list being walked, so the next one neither moves nor fights.
pub(super) fn skip_after_each_fight(rules: &Rules, state: &mut State, emit: Emit) {
    let (mut arrived, mut skips) = (HashMap::new(), false);
    for at in 0..state.swimmers.len() {
        if state.swimmers[at].fate == Fate::Swimming && !std::mem::take(&mut skips) {
            let held = move_alone(rules, state, at, |cell| arrived.get(&cell).copied(), emit);
            skips = arrived.contains_key(&state.swimmers[at].shark.cell);
            arrived.extend(held.map(|cell| (cell, at)));
        }
    }
}

pub(super) fn skip_after_each_loser(crowd: &mut [Swimmer]) {
    let biggest = crowd.iter().map(|swimmer| swimmer.shark.size).max();
    let mut walk = crowd.iter_mut();
    while let Some(swimmer) = walk.next() {
        if Some(swimmer.shark.size) != biggest {
            swimmer.fate = Fate::Eaten;
            walk.next();
        }
    }
}

fn spare_only(crowd: &mut [Swimmer], winner: usize) {
    for (_, swimmer) in crowd.iter_mut().enumerate().filter(|&(at, _)| at != winner) {
        swimmer.fate = Fate::Eaten;
    }
}

pub(super) fn compare_with_the_first(crowd: &mut [Swimmer]) {
    let winner = crowd.iter().rposition(|swimmer| swimmer.shark.size > crowd[0].shark.size);
    spare_only(crowd, winner.unwrap_or(0));
}

/// The shark with the greatest `key` survives; of equals, the first to arrive.
pub(super) fn greatest_wins<K: Ord>(crowd: &mut [Swimmer], key: fn(Shark) -> K) {
    let winner = (0..crowd.len()).rev().max_by_key(|&at| key(crowd[at].shark));
    spare_only(crowd, winner.unwrap_or(0));
}

pub(super) fn code(shark: Shark) -> usize {
    CODES.code(shark.heading)
}

/// The cell goes on pointing at its first shark, dead or alive, and each arrival fights only that one.
pub(super) fn first_keeps_the_cell(crowd: &mut [Swimmer]) {
    let Some((first, later)) = crowd.split_first_mut() else { return };
    for swimmer in later {
        match swimmer.shark.size > first.shark.size {
            true => first.fate = Fate::Lingering,
            false => swimmer.fate = Fate::Eaten,
        }
    }
}

pub(super) fn last_wins(crowd: &mut [Swimmer]) {
    spare_only(crowd, crowd.len() - 1);
}

/// A shark that is pushed off the board by a bigger one stays in the list.
pub(super) fn only_latecomers_die(crowd: &mut [Swimmer]) {
    let mut biggest = 0;
    for swimmer in crowd {
        biggest = swimmer.shark.size.max(biggest);
        if swimmer.shark.size < biggest {
            swimmer.fate = Fate::Eaten;
        }
    }
}

pub(super) fn resting_shark_overwrites(crowd: &mut [Swimmer]) {
    let resting = crowd.iter().rposition(|swimmer| swimmer.shark.speed == 0).unwrap_or(0);
    spare_only(crowd, (resting..crowd.len()).max_by_key(|&at| crowd[at].shark.size).unwrap_or(0));
}

pub(super) fn first_motion_wins(crowd: &mut [Swimmer]) {
    only_the_size_wins(crowd, crowd[0].shark);
}

pub(super) fn last_motion_wins(crowd: &mut [Swimmer]) {
    only_the_size_wins(crowd, crowd[crowd.len() - 1].shark);
}

fn only_the_size_wins(crowd: &mut [Swimmer], motion: Shark) {
    biggest_eats_the_rest(crowd);
    for swimmer in crowd {
        swimmer.shark = Shark { size: swimmer.shark.size, ..motion };
    }
}

pub(super) fn modulo_twice_the_lane(bounds: Bounds, shark: &Shark) -> i32 {
    shark.speed as i32 % (2 * lane(bounds, shark))
}

/// As a program that does not reduce speeds: a shark that swims whole laps still takes a first step.
pub(super) fn at_most_a_whole_lap(bounds: Bounds, shark: &Shark) -> i32 {
    (shark.speed as i32 - 1) % (2 * (lane(bounds, shark) - 1)) + 1
}

pub(super) fn turn_after_the_step(bounds: Bounds, shark: Shark, steps: i32) -> Option<Shark> {
    if steps == 0 {
        return Some(shark);
    }
    let mut shark = bounce_along(bounds, shark, steps).filter(|_| room_ahead(bounds, &shark) > 0)?;
    if room_ahead(bounds, &shark) == 0 {
        shark.heading = shark.heading.reversed();
    }
    Some(shark)
}

pub(super) fn pay_for_turns(bounds: Bounds, mut shark: Shark, mut steps: i32) -> Option<Shark> {
    while steps > 0 {
        let stretch = steps.min(room_ahead(bounds, &shark));
        shark.cell = shark.cell.moved(shark.heading, stretch);
        if stretch == 0 {
            shark.heading = shark.heading.reversed();
        }
        steps -= stretch.max(1);
    }
    Some(shark)
}
