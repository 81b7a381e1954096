use super::input::Colour;
use super::state::State;
use super::{Edition, Event, Setup, Stacking, fast};
use crate::game::{Cell, Emit, Flow, PlainSimulation, Play};

pub const LAST_TURN: usize = 1000;

impl<E: Edition> PlainSimulation for Stacking<E> {
    type Input = Setup;
    type State = State;
    type Event = Event;
    type Answer = i32;

    fn start(setup: &Setup) -> State {
        State::new(setup)
    }

    /// In each turn, pieces 1 to K move in order. A step is one piece's move.
    fn step(_: &Setup, state: &mut State, emit: Emit<Event>) -> Flow {
        state.pass_to_the_next_piece();
        if E::ONLY_THE_LOWEST_MOVES && !is_lowest(state) {
            emit(Event::Skipped { piece: state.mover_number() });
        } else {
            take_move(state, emit);
        }

        // 3. As soon as a pile has four pieces or more, the game ends.
        let cell = state.mover().cell;
        if state.piles[cell].len() >= 4 {
            return end(state, cell, emit);
        }
        if state.turn == LAST_TURN && state.turn_is_over() {
            emit(Event::GaveUp { turn: state.turn });
            return Flow::Over;
        }
        Flow::Continue
    }

    fn answer(_: &Setup, state: &State) -> i32 {
        if state.has_ended { state.turn as i32 } else { -1 }
    }

    fn fast_forward(play: &mut Play<Self>, cap: u64) {
        fast::skip_repeats(play, cap, LAST_TURN);
    }
}

fn is_lowest(state: &State) -> bool {
    state.piles[state.mover().cell][0] == state.mover
}

/// 1. A mover that is blocked turns round. If it is blocked that way too, it stays.
fn take_move(state: &mut State, emit: Emit<Event>) {
    if is_blocked(state) {
        turn_round(state, emit);
    }
    if is_blocked(state) {
        emit(Event::Stayed { piece: state.mover_number() });
    } else {
        advance(state, emit);
    }
}

/// Whether the cell ahead is blue or off the board.
fn is_blocked(state: &State) -> bool {
    matches!(state.colour_ahead(), Some(Colour::Blue) | None)
}

/// Only the mover turns round, and for good.
pub fn turn_round(state: &mut State, emit: Emit<Event>) {
    let at_edge = state.colour_ahead().is_none();
    state.reverse(state.mover);
    let mover = state.mover();
    emit(Event::Turned { piece: state.mover_number(), cell: mover.cell, at_edge, heading: mover.heading });
}

/// 2. The mover and the pieces above it go on top of the cell ahead, upside down if it is red.
fn advance(state: &mut State, emit: Emit<Event>) {
    let from = state.mover().cell;
    let to = state.cell_ahead();
    state.lift_from(state.mover);
    let flipped = state.colours[to] == Colour::Red;
    if flipped {
        state.load.reverse();
    }
    for &piece in &state.load {
        state.piles[to].push(piece);
        state.pieces[piece].cell = to;
    }

    let riders = state.load.len() - 1;
    let height = state.piles[to].len();
    emit(Event::Moved { piece: state.mover_number(), riders, from, to, flipped, height });
}

pub fn end(state: &mut State, cell: Cell, emit: Emit<Event>) -> Flow {
    state.has_ended = true;
    emit(Event::Ended { turn: state.turn, cell, height: state.piles[cell].len() });
    Flow::Over
}
