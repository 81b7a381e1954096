//! The wrong versions of the steps, and the hooks, that the catalogue of mistakes uses.

use super::Garden;
use super::input::START;
use super::rules::{Rules, State};
use crate::game::{Cell, Heading};

pub fn bites_unless_the_tail_leaves(state: &State, cell: Cell) -> bool {
    let tail_leaves = state.body.front() == Some(&cell) && !state.has_apple[cell];
    state.is_taken[cell] && !tail_leaves
}

pub fn drop_the_whole_body(rules: &Rules, state: &mut State) {
    while let Some(tail) = state.body.pop_front() {
        (rules.free)(state, tail);
    }
}

/// For a snake that starts with two parts on one cell.
pub fn free_unless_still_on_it(state: &mut State, cell: Cell) {
    if state.body.front() != Some(&cell) {
        state.is_taken[cell] = false;
    }
}

pub fn enter_the_second_cell(garden: &Garden, state: &mut State) {
    let cell = START.next(Heading::Right);
    if garden.bounds.contains(cell) {
        state.enter(cell);
    }
}

pub fn turn_a_second_early(_: &Garden, state: &mut State) {
    for turn in &mut state.turns {
        turn.second -= 1;
    }
    state.turn_if_due(&mut |_| {});
}

pub fn add_up_turn_times(garden: &mut Garden) {
    for at in 1..garden.turns.len() {
        garden.turns[at].second += garden.turns[at - 1].second;
    }
}

/// Apples that end up off the board are lost.
pub fn move_apples(garden: &mut Garden, place: fn(Cell) -> Cell) {
    for apple in &mut garden.apples {
        *apple = place(*apple);
    }
    garden.apples.retain(|&apple| garden.bounds.contains(apple));
}

/// Whether so many seconds have passed since the last turn of all.
pub fn has_run_on(state: &State, seconds: u64) -> bool {
    let last_turn = state.turns.last().map_or(0, |turn| turn.second);
    state.second >= last_turn + seconds
}
