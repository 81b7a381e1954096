//! The wrong versions of the steps, and the hooks, that the catalogue of mistakes uses.

use super::input::Colour;
use super::rules::{self, Rules};
use super::state::State;
use super::{Event, Setup};
use crate::game::{Bounds, Cell, Emit, Grid};

pub fn transpose_headings(setup: &mut Setup) {
    for piece in &mut setup.pieces {
        piece.heading = piece.heading.transposed();
    }
}

/// The pieces that start there keep their cells, but no piece can enter one.
pub fn drop_the_last_row_and_column(setup: &Setup, state: &mut State) {
    let side = setup.colours.bounds().rows - 1;
    state.colours = Grid::new(Bounds::from(1, side, side), |cell| setup.colours[cell]);
}

pub fn turn_round_while_sitting_out(state: &mut State, emit: Emit<Event>) {
    if matches!(state.colour_ahead(), Some(Colour::Blue) | None) {
        rules::turn_round(state, emit);
    }
    rules::sit_out(state, emit);
}

pub fn take_move_unless_carried(rules: &Rules, state: &mut State, emit: Emit<Event>) -> Option<Cell> {
    if state.moved_in[state.mover] == state.turn {
        (rules.sit_out)(state, emit);
        return None;
    }
    rules::take_move(rules, state, emit)
}

pub fn take_the_whole_pile(rules: &Rules, state: &mut State, emit: Emit<Event>) -> Option<Cell> {
    let pile = &state.piles[state.mover().cell];
    let lowest = if pile.contains(&state.mover) { pile[0] } else { state.mover };
    state.lift_from(lowest);
    rules::set_out(rules, state, emit)
}

pub fn overlook_blue_under_a_high_pile(state: &State) -> Option<Colour> {
    let colour = state.colour_ahead()?;
    let height = state.piles[state.cell_ahead()].len() + state.load.len();
    if colour == Colour::Blue && height >= 4 { Some(Colour::White) } else { Some(colour) }
}

/// For mistakes that lose track of a piece: it is not in the pile where it is looked for, so nothing is lifted.
pub fn advance_unless_lost(rules: &Rules, state: &mut State, colour: Colour, emit: Emit<Event>) -> Option<Cell> {
    if state.load.is_empty() {
        rules::sit_out(state, emit);
        return None;
    }
    rules::advance(rules, state, colour, emit)
}

pub fn carry_only_the_mover(state: &mut State, to: Cell) {
    state.set_cell(state.mover, to);
}

/// The cell behind the mover passes for white while it bounces.
pub fn bounce_ignoring_red(rules: &Rules, state: &mut State, emit: Emit<Event>) -> Option<Cell> {
    let mover = state.mover();
    let behind = mover.cell.next(mover.heading.reversed());
    if state.colours.get(behind) != Some(Colour::Red) {
        return (rules.bounce)(rules, state, emit);
    }
    state.colours[behind] = Colour::White;
    let landing = (rules.bounce)(rules, state, emit);
    state.colours[behind] = Colour::Red;
    landing
}

pub fn bounce_without_measuring(rules: &Rules, state: &mut State, emit: Emit<Event>) -> Option<Cell> {
    rules::bounce(rules, state, emit);
    None
}

pub fn turn_riders_round_too(state: &mut State, emit: Emit<Event>) {
    rules::turn_round(state, emit);
    for &piece in &state.load {
        if piece != state.mover {
            state.pieces[piece].heading = state.pieces[piece].heading.reversed();
        }
    }
}

pub fn turn_riders_the_same_way(state: &mut State, emit: Emit<Event>) {
    rules::turn_round(state, emit);
    let heading = state.mover().heading;
    for &piece in &state.load {
        state.pieces[piece].heading = heading;
    }
}

pub fn go_back_and_forget_the_heading(
    rules: &Rules,
    state: &mut State,
    colour: Colour,
    emit: Emit<Event>,
) -> Option<Cell> {
    let landing = (rules.advance)(rules, state, colour, emit);
    state.reverse(state.mover);
    landing
}

pub fn stay_and_turn_back(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    rules::stay(rules, state, emit);
    state.reverse(state.mover);
}

pub fn any_pile_after_the_turn(rules: &Rules, state: &State, _: Option<Cell>) -> Option<Cell> {
    if !state.turn_is_over() {
        return None;
    }
    let mut cells = state.pieces.iter().map(|piece| piece.cell);
    cells.find(|&cell| (rules.is_high_enough)(state.piles[cell].len()))
}
