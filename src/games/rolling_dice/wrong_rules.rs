//! The wrong versions of the steps, and the hooks, that the catalogue of mistakes uses.

use super::die::{BOTTOM, Die, EAST, NORTH, SOUTH, TOP, WEST, side};
use super::rules::{Roll, State, skip};
use super::{Event, Trip};
use crate::game::Heading::{Down, Left, Right, Up};
use crate::game::{Bounds, Grid, Heading};

/// As in an array with room to spare, where a wrong range check lets the die roll past the map.
pub fn pad_the_map(trip: &Trip, state: &mut State) {
    let Bounds { rows, cols, .. } = trip.map.bounds();
    let side = rows.max(cols);
    state.map = Grid::new(Bounds::from(0, side, side), |cell| trip.map.get(cell).unwrap_or(0));
}

pub fn change_commands(trip: &mut Trip, meaning: fn(Heading) -> Heading) {
    for command in &mut trip.commands {
        *command = meaning(*command);
    }
}

pub fn number_the_faces(_: &Trip, state: &mut State) {
    for face in &mut state.die {
        face.number = face.home as u32 + 1;
    }
}

pub fn skip_all_the_rest(state: &mut State, roll: Roll) -> Event {
    state.commands_left = 0;
    skip(state, roll)
}

/// Brings down the face that lies this way from the bottom one in the drawing of the die's net.
pub fn tip_by_table(die: &mut Die, heading: Heading) {
    let next = match (die[BOTTOM].home, heading) {
        (TOP, Right | Left) => side(heading.reversed()),
        (EAST, Right) | (WEST, Left) | (NORTH, Up) | (SOUTH, Down) => TOP,
        (EAST, Left) | (WEST, Right) | (NORTH, Down) | (SOUTH, Up) => BOTTOM,
        _ => side(heading),
    };
    die.sort_by_key(|face| face.home);
    die.swap(next, BOTTOM);
    if next != TOP {
        die.swap(BOTTOM - next, TOP);
    }
}
