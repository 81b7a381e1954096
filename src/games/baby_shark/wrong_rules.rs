//! The wrong versions of the steps that the catalogue of mistakes uses.

use super::input::SHARK;
use super::rules::{Prey, Rules, State, feed, food_not_found};
use super::{Event, Tank};
use crate::game::{Cell, Emit, Flow};

/// Of equals, the first that the search found is chosen.
pub fn no_tie_break(_: Cell) -> [i32; 2] {
    [0, 0]
}

pub fn by_row_only(cell: Cell) -> [i32; 2] {
    [cell.row, 0]
}

pub fn choose_the_smallest(rules: &Rules, found: &[Prey]) -> Option<Prey> {
    found.iter().copied().min_by_key(|&prey| (prey.size, rules.rank(prey)))
}

pub fn distance_without_detours(prey: Prey) -> u32 {
    prey.from.steps_to(prey.cell)
}

pub fn lacks_any_food(rules: &Rules, state: &State, found: &[Prey]) -> bool {
    found.is_empty() || food_not_found(rules, state, found) > 0
}

pub fn fish_or_own_mark(state: &State, cell: Cell) -> u32 {
    if cell == state.cell { SHARK } else { state.fish[cell] }
}

/// The shark has no more meals than there were fish at the start.
pub fn feed_until_counted_out(
    tank: &Tank,
    rules: &Rules,
    state: &mut State,
    found: &[Prey],
    emit: Emit<Event>,
) -> Flow {
    if state.searches as usize > tank.fish_count() {
        emit(Event::CountedOut);
        return Flow::Over;
    }
    feed(tank, rules, state, found, emit)
}
