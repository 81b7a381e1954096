//! The wrong versions of the steps, and the hooks, that the catalogue of mistakes uses.

use super::Air;
use super::input::PURIFIER;
use super::rules::{Dust, Rules, Spreading, State, blow, give};
use super::wind::Wind;
use crate::game::{Bounds, Cell};

pub fn spread_into_walls_too(rules: &Rules, room: &mut Spreading, cell: Cell, amount: i64) {
    let share = amount / 5;
    (rules.give)(room, cell, share);
    for next in cell.neighbours() {
        if !room.before.bounds().contains(next) {
            room.now[cell] -= share;
        }
    }
}

pub fn lose_a_share_to_the_purifier(room: &mut Spreading, cell: Cell, share: i64) {
    give(room, cell, share);
    for next in cell.neighbours() {
        if room.before.get(next) == Some(PURIFIER) {
            room.now[cell] -= share;
        }
    }
}

/// The share is added to the purifier's -1, which then marks it no longer.
pub fn give_to_the_purifier_too(room: &mut Spreading, cell: Cell, share: i64) {
    for next in cell.neighbours() {
        if room.before.bounds().contains(next) {
            room.now[next] += share;
            room.now[cell] -= share;
        }
    }
}

pub fn reverse_the_upper_wind(_: &Air, state: &mut State) {
    state.winds[0].path.reverse();
}

pub fn reverse_the_lower_wind(_: &Air, state: &mut State) {
    state.winds[1].path.reverse();
}

/// A straight stretch of a wind's path. A corner belongs to the stretch that leads to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leg {
    Outward,
    TopWall,
    BottomWall,
    UpperSideWall,
    LowerRightWall,
    LowerLeftWall,
}

fn leg(room: Bounds, wind: &Wind, cell: Cell) -> Leg {
    if cell.row == wind.row {
        Leg::Outward
    } else if cell.row == 1 && cell.col < room.cols {
        Leg::TopWall
    } else if wind.is_upper {
        Leg::UpperSideWall
    } else if cell.col == room.cols {
        Leg::LowerRightWall
    } else if cell.row == room.rows {
        Leg::BottomWall
    } else {
        Leg::LowerLeftWall
    }
}

/// Tells whether the loop that shifts a stretch stops short of a cell.
type Misses = fn(Bounds, Leg, Cell) -> bool;

/// Blows, but never writes to the cells that it `misses`.
pub fn blow_short(rules: &Rules, dust: &mut Dust, wind: &Wind, misses: Misses) -> i64 {
    let room = dust.bounds();
    let missed = wind.path.iter().filter(|&&cell| misses(room, leg(room, wind, cell), cell));
    let kept: Vec<_> = missed.map(|&cell| (cell, dust[cell])).collect();
    let removed = blow(rules, dust, wind);
    for (cell, amount) in kept {
        dust[cell] = amount;
    }
    removed
}

/// Every loop along a row has R in the place of C.
pub fn rows_end_at_r(room: Bounds, leg: Leg, cell: Cell) -> bool {
    match leg {
        Leg::Outward => cell.col > room.rows,
        Leg::TopWall | Leg::BottomWall => cell.col >= room.rows,
        _ => false,
    }
}

/// Every loop down a column has C in the place of R. Only the lower wind's have that bound.
pub fn columns_end_at_c(room: Bounds, leg: Leg, cell: Cell) -> bool {
    match leg {
        Leg::LowerRightWall => cell.row > room.cols,
        Leg::LowerLeftWall => cell.row >= room.cols,
        _ => false,
    }
}

pub fn bottom_ends_at_r(room: Bounds, leg: Leg, cell: Cell) -> bool {
    leg == Leg::BottomWall && cell.col >= room.rows
}

pub fn top_ends_at_r(room: Bounds, leg: Leg, cell: Cell) -> bool {
    leg == Leg::TopWall && cell.col >= room.rows
}

pub fn bottom_ends_past_r(room: Bounds, leg: Leg, cell: Cell) -> bool {
    leg == Leg::BottomWall && cell.col > room.rows
}

pub fn top_ends_past_r(room: Bounds, leg: Leg, cell: Cell) -> bool {
    leg == Leg::TopWall && cell.col > room.rows
}
