//! The wrong versions of the steps that the catalogue of mistakes uses.

use super::rules::{Offset, State, placed};
use crate::game::{Cell, Heading};

pub fn place_reversed_when_vertical(cell: Cell, heading: Heading, offset: Offset) -> Cell {
    placed(cell, if heading.is_vertical() { heading.reversed() } else { heading }, offset)
}

pub fn drop_only_on_the_board(state: &mut State, cell: Cell, sand: i64) {
    if state.board.contains(cell) {
        state.sand[cell] += sand;
    }
}
