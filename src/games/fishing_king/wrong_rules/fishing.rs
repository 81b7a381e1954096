//! Wrong ways to catch.

use crate::game::Emit;
use crate::games::fishing_king::Event;
use crate::games::fishing_king::rules::{self, Rules};
use crate::games::fishing_king::state::{Fate, State, Swimmer};

pub fn move_and_then_fish(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    (rules.move_sharks)(rules, state, emit);
    (rules.fish)(rules, state, emit);
}

pub fn by_row_then_id(swimmer: &Swimmer) -> (i32, i64) {
    (swimmer.shark.cell.row, swimmer.id.into())
}

/// By row and size as usual, but a dead shark hides the living ones of its cell.
pub fn lingering_first(swimmer: &Swimmer) -> (i32, i64) {
    let head_start = if swimmer.fate == Fate::Lingering { i64::from(u32::MAX) } else { 0 };
    (swimmer.shark.cell.row, -i64::from(swimmer.shark.size) - head_start)
}

pub fn overlook_the_last_column(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    if state.second < state.bounds.cols {
        rules::fish(rules, state, emit);
    } else {
        rules::fish(&Rules { catch: overlook, ..*rules }, state, emit);
    }
}

pub fn overlook_the_last_row(state: &mut State, at: usize, emit: Emit<Event>) {
    catch_above(state.bounds.rows, state, at, emit);
}

pub fn overlook_row_100(state: &mut State, at: usize, emit: Emit<Event>) {
    catch_above(100, state, at, emit);
}

fn catch_above(row: i32, state: &mut State, at: usize, emit: Emit<Event>) {
    if state.swimmers[at].shark.cell.row < row {
        rules::catch(state, at, emit);
    } else {
        overlook(state, at, emit);
    }
}

fn overlook(state: &mut State, at: usize, emit: Emit<Event>) {
    let swimmer = state.swimmers[at];
    emit(Event::Overlooked { shark: swimmer.id, cell: swimmer.shark.cell });
}
