//! The wrong versions of the steps, and the hooks, that the catalogue of mistakes uses.

use super::input::Wind;
use super::rules::{Rules, STEPS_PER_MOVE, State, copy_water};
use super::{Event, Weather};
use crate::game::{Bounds, Cell, Emit};

/// `(line + step * distance + N) % N` with a remainder that keeps its sign, as in C and Java.
pub fn drift_adding_n_once(bounds: Bounds, cloud: Cell, wind: Wind) -> Option<Cell> {
    let unwrapped = cloud.moved(wind.heading, wind.distance);
    let wrap = |line: i32| (line - 1 + bounds.rows) % bounds.rows + 1;
    Some(Cell::new(wrap(unwrapped.row), wrap(unwrapped.col))).filter(|&cell| bounds.contains(cell))
}

pub fn rain_and_copy_cloud_by_cloud(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    for &cloud in &state.clouds {
        state.water[cloud] += 1;
        copy_water(rules, &mut state.water, cloud, emit);
    }
}

pub fn only_the_last_clouds_remain(weather: &Weather, state: &State) -> bool {
    state.steps + 1 == STEPS_PER_MOVE * weather.winds.len()
}

pub fn has_the_sky_cleared(_: &Weather, state: &State) -> bool {
    state.clouds.is_empty()
}
