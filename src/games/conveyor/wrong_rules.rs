//! The wrong versions of the steps that the catalogue of mistakes uses.

use super::Event;
use super::rules::{Slot, State};
use crate::game::Emit;

/// The robots have a list of their own, of N places, whose last comes round to the first.
pub fn turn_robots_on_the_upper_side(slots: &mut [Slot]) {
    slots.rotate_right(1);
    slots[0].robot = slots[slots.len() / 2].robot.take();
}

pub fn turn_without_the_robots(slots: &mut [Slot]) {
    for place in (1..slots.len()).rev() {
        let strength = slots[place].strength;
        slots[place].strength = slots[place - 1].strength;
        slots[place - 1].strength = strength;
    }
}

pub fn walk_the_newest_first(state: &mut State, emit: Emit<Event>) {
    let mut place = 0;
    while place < state.exit() {
        place += if state.walk_from(place, emit) { 2 } else { 1 };
    }
}

/// The scan meets a robot again at the place to which it has walked.
pub fn walk_in_a_rising_scan(state: &mut State, emit: Emit<Event>) {
    for place in 0..state.exit() {
        state.walk_from(place, emit);
    }
}

/// For robots that can still be at place 1 after a turn.
pub fn load_on_top_of_a_robot(state: &mut State, emit: Emit<Event>) {
    if state.slots[0].strength > 0 {
        state.wear(0);
        state.put_a_robot(emit);
    }
}
