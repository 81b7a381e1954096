//! The wrong versions of the steps, and the hooks, that the catalogue of mistakes uses.

use super::rules::{Flying, State};
use super::{Event, Volley};
use crate::game::{Bounds, Cell, Emit, Flow};

/// Where a jump ends along one axis, counted from 0.
pub enum Landing {
    At(i64),
    Lost,
    Crash,
}

/// Takes where a jump would end on an endless board, and the board's side.
type Wrap = fn(i64, i64) -> Landing;

pub fn fly_with(bounds: Bounds, balls: &mut Vec<Flying>, emit: Emit<Event>, wrap: Wrap) -> Flow {
    let mut flow = Flow::Continue;
    balls.retain_mut(|ball| {
        let Flying { cell: from, speed, heading, .. } = *ball;
        let land = |line: i32, step: i32| {
            let unwrapped = (speed * i64::from(step)).saturating_add(i64::from(line - 1));
            wrap(unwrapped, bounds.rows.into())
        };
        let (down, right) = heading.delta();
        match (land(from.row, down), land(from.col, right)) {
            (Landing::At(row), Landing::At(col)) => {
                ball.cell = Cell::new(row as i32 + 1, col as i32 + 1);
                emit(Event::Flew { from, to: ball.cell, heading, speed });
                return true;
            }
            (Landing::Crash, _) | (_, Landing::Crash) => flow = Flow::Crashed,
            _ => {}
        }
        emit(Event::Strayed { from });
        false
    });
    flow
}

pub fn add_n_once(line: i64, side: i64) -> Landing {
    let line = line.saturating_add(side) % side;
    if line < 0 { Landing::Crash } else { Landing::At(line) }
}

pub fn never_wrap(line: i64, side: i64) -> Landing {
    if (0..side).contains(&line) { Landing::At(line) } else { Landing::Lost }
}

pub fn drop_the_sign(line: i64, side: i64) -> Landing {
    Landing::At((line % side).abs())
}

pub fn add_n_and_drop_the_sign(line: i64, side: i64) -> Landing {
    drop_the_sign(line.saturating_add(side), side)
}

pub fn stop_at_the_far_edge(line: i64, side: i64) -> Landing {
    Landing::At(line.clamp(-1, side).rem_euclid(side))
}

pub fn store_speeds_modulo_n(volley: &Volley, state: &mut State) {
    for ball in &mut state.balls {
        ball.speed %= i64::from(volley.bounds.rows);
    }
}
