//! The wrong versions of the steps that the catalogue of mistakes uses.

use super::Event;
use super::input::Ground;
use super::rules::{Rules, State, back_up_or_stop, clean, stop};
use crate::game::{Cell, Emit, Flow};

pub fn count_even_if_clean(state: &mut State) {
    if state.ground[state.cell] == Ground::Dirty {
        clean(state);
    } else {
        state.cleaned += 1;
    }
}

pub fn turn_left_and_back_up(rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
    state.heading = state.heading.turned_left();
    back_up_or_stop(rules, state, emit)
}

pub fn turn_right_and_back_up(rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
    state.heading = state.heading.turned_right();
    back_up_or_stop(rules, state, emit)
}

pub fn back_up_and_turn_round(state: &mut State, behind: Cell) {
    state.cell = behind;
    state.heading = state.heading.reversed();
}

/// The robot starts again from the first cleaned cell that has dirt beside it.
pub fn stop_and_resume(state: &mut State, behind: Cell, emit: Emit<Event>) -> Flow {
    stop(state, behind, emit);
    let is_dirty = |cell: Cell| state.ground[cell] == Ground::Dirty;
    let can_resume = |cell: Cell| state.ground[cell] == Ground::Clean && cell.neighbours().into_iter().any(is_dirty);
    let Some(cell) = state.ground.bounds().cells().find(|&cell| can_resume(cell)) else {
        return Flow::Over;
    };
    state.cell = cell;
    emit(Event::Resumed { cell });
    Flow::Continue
}
