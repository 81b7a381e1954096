//! Most games never end, and soon repeat. A position seen before sends the game to its last turn.

use super::input::Piece;
use super::state::State;
use crate::game::{Flow, Play, Simulation};

/// Games that end early are spared the copying.
const FIRST_TURN_KEPT: usize = 8;

pub fn skip_repeats<G: Simulation<State = State>>(play: &mut Play<G>, cap: u64, last_turn: usize) {
    // A position is kept at each power of two, which finds a cycle of any length.
    let mut kept_pieces: Vec<Piece> = Vec::new();
    let mut kept_piles: Vec<Vec<usize>> = Vec::new();
    while play.steps < cap && play.step(&mut |_| {}) {
        let state = &mut play.state;
        if play.flow != Flow::Continue || !state.turn_is_over() {
            continue;
        }
        if state.pieces == kept_pieces && state.piles.values() == kept_piles {
            state.turn = last_turn - 1;
        } else if state.turn >= FIRST_TURN_KEPT && state.turn.is_power_of_two() {
            kept_pieces = state.pieces.clone();
            kept_piles = state.piles.values().to_vec();
        }
    }
}
