//! Wrong ways to go through the sharks as they move. A shark is known by its place in the list.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Bound;

use crate::game::{Cell, Emit};
use crate::games::fishing_king::Event;
use crate::games::fishing_king::rules::{self, Rules};
use crate::games::fishing_king::state::{Fate, State, Swimmer};

/// The order of a program that scans a board rather than a list.
pub fn by_cell(swimmers: &mut [Swimmer]) {
    swimmers.sort_by_key(|swimmer| swimmer.shark.cell);
}

pub fn biggest_first(swimmers: &mut [Swimmer]) {
    swimmers.sort_by_key(|swimmer| Reverse(swimmer.shark.size));
}

pub fn drop_lingering_and_move(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    state.swimmers.retain(|swimmer| swimmer.fate != Fate::Lingering);
    rules::move_sharks(rules, state, emit);
}

pub fn fight_on_arrival(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    let mut board: HashMap<Cell, usize> = occupants(state).collect();
    for at in 0..state.swimmers.len() {
        if state.swimmers[at].fate != Fate::Swimming {
            continue;
        }
        board.remove(&state.swimmers[at].shark.cell);
        if let Some(cell) = move_alone(rules, state, at, |cell| board.get(&cell).copied(), emit) {
            board.insert(cell, at);
        }
    }
}

/// Each fight takes a shark out of the list being walked, so the next one neither moves nor fights.
pub fn skip_after_each_fight(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    let mut arrived: HashMap<Cell, usize> = HashMap::new();
    let mut has_just_fought = false;
    for at in 0..state.swimmers.len() {
        if state.swimmers[at].fate != Fate::Swimming {
            continue;
        }
        if has_just_fought {
            has_just_fought = false;
            continue;
        }
        let held = move_alone(rules, state, at, |cell| arrived.get(&cell).copied(), emit);
        has_just_fought = arrived.contains_key(&state.swimmers[at].shark.cell);
        if let Some(cell) = held {
            arrived.insert(cell, at);
        }
    }
}

pub fn scan_one_board(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    let mut board: BTreeMap<Cell, usize> = occupants(state).collect();
    let mut scanned = Bound::Unbounded;
    while let Some((&from, &at)) = board.range((scanned, Bound::Unbounded)).next() {
        scanned = Bound::Excluded(from);
        board.remove(&from);
        if let Some(cell) = move_alone(rules, state, at, |cell| board.get(&cell).copied(), emit) {
            board.insert(cell, at);
        }
    }
}

pub fn scan_lists_moving_all(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    scan_lists(rules, state, emit, |_, _| {});
}

pub fn scan_lists_moving_the_first(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    scan_lists(rules, state, emit, |list, _| list.truncate(1));
}

pub fn scan_lists_moving_the_smallest(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    scan_lists(rules, state, emit, |list, swimmers| {
        list.sort_by_key(|&at| swimmers[at].shark.size);
        list.truncate(1);
    });
}

/// Scans a board of lists, and moves the sharks that `keep_movers` leaves in each. The fights come after the scan.
fn scan_lists(rules: &Rules, state: &mut State, emit: Emit<Event>, keep_movers: fn(&mut Vec<usize>, &[Swimmer])) {
    let mut board: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
    for (cell, at) in occupants(state) {
        board.entry(cell).or_default().push(at);
    }
    while let Some((cell, mut list)) = board.pop_first() {
        keep_movers(&mut list, &state.swimmers);
        for at in list {
            let swimmer = &mut state.swimmers[at];
            (rules.swim)(rules, state.bounds, swimmer, emit);
            if swimmer.fate == Fate::Swimming && swimmer.shark.cell > cell {
                board.entry(swimmer.shark.cell).or_default().push(at);
            }
        }
    }
    rules::fight_in_each_cell(rules, state, emit);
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
    emit: Emit<Event>,
) -> Option<Cell> {
    let swimmers = &mut state.swimmers;
    (rules.swim)(rules, state.bounds, &mut swimmers[at], emit);
    let cell = swimmers[at].shark.cell;
    if swimmers[at].fate == Fate::Swimming
        && let Some(other) = occupant(cell)
    {
        let mut pair = [swimmers[other], swimmers[at]];
        (rules.fight)(&mut pair, emit);
        swimmers[other] = pair[0];
        swimmers[at] = pair[1];
    }
    (swimmers[at].fate == Fate::Swimming).then_some(cell)
}
