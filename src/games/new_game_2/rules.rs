use super::input::Colour;
use super::state::State;
use super::{Edition, Event, Setup, Stacking, fast};
use crate::game::{Cell, Emit, Flow, Play, Simulation};

/// The rest of a move from some point on. It returns the cell that the load lands on, if it goes anywhere.
type Move = fn(&Rules, &mut State, Emit<Event>) -> Option<Cell>;

#[derive(Clone, Copy)]
pub struct Rules {
    pub may_move: fn(&State) -> bool,
    pub sit_out: fn(&mut State, Emit<Event>),
    pub take_move: Move,
    pub look_ahead: fn(&State) -> Option<Colour>,

    pub advance: fn(&Rules, &mut State, Colour, Emit<Event>) -> Option<Cell>,
    pub flips: fn(Colour) -> bool,
    pub flip: fn(&mut [usize], usize),
    pub carry: fn(&mut State, Cell),

    pub at_blue: Move,
    pub at_edge: Move,
    pub bounce: Move,
    pub turn_round: fn(&mut State, Emit<Event>),
    pub go_back: fn(&Rules, &mut State, Colour, Emit<Event>) -> Option<Cell>,
    pub is_stuck: fn(Option<Colour>) -> bool,
    pub stay: fn(&Rules, &mut State, Emit<Event>),
    pub put_back: fn(&mut State),

    pub final_pile: fn(&Rules, &State, Option<Cell>) -> Option<Cell>,
    pub is_high_enough: fn(usize) -> bool,
    pub last_turn: usize,
}

impl<E: Edition> Simulation for Stacking<E> {
    type Input = Setup;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = i32;

    const OFFICIAL: Rules = Rules {
        // Every piece takes its move in New Game 2, and only the lowest of a pile in New Game.
        may_move: if E::ONLY_THE_LOWEST_MOVES { is_lowest } else { |_| true },
        sit_out,
        take_move,
        look_ahead: State::colour_ahead,

        // On white the load goes on top of the pile, and on red it lands upside down.
        advance,
        flips: |colour| colour == Colour::Red,
        flip: |pile, load_level| pile[load_level..].reverse(),
        carry,

        // At blue, and at the edge alike, the mover turns round and goes back one cell,
        at_blue: |rules, state, emit| (rules.bounce)(rules, state, emit),
        at_edge: |rules, state, emit| (rules.bounce)(rules, state, emit),
        bounce,
        turn_round,
        go_back: |rules, state, colour, emit| (rules.advance)(rules, state, colour, emit),
        // unless that cell is blue or off the board too. Then it stays, with its load.
        is_stuck: |colour| matches!(colour, Some(Colour::Blue) | None),
        stay,
        put_back: |state| state.put_load_on(state.mover().cell),

        // The game ends as soon as a move makes a pile of four or more, or else after turn 1000.
        final_pile,
        is_high_enough: |height| height >= 4,
        last_turn: 1000,
    };

    fn start(setup: &Setup, _: &Rules) -> State {
        State::new(setup)
    }

    /// In each turn, pieces 1 to K move in order. A step is one piece's move.
    fn step(_: &Setup, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        if state.turn_is_over() {
            state.turn += 1;
            state.mover = 0;
        } else {
            state.mover += 1;
        }

        let landing = if (rules.may_move)(state) {
            (rules.take_move)(rules, state, emit)
        } else {
            (rules.sit_out)(state, emit);
            None
        };

        if let Some(cell) = (rules.final_pile)(rules, state, landing) {
            state.has_ended = true;
            emit(Event::Ended { turn: state.turn, cell, height: state.piles[cell].len() });
            return Flow::Over;
        }
        if state.turn == rules.last_turn && state.turn_is_over() {
            emit(Event::GaveUp { turn: state.turn });
            return Flow::Over;
        }
        Flow::Continue
    }

    fn answer(_: &Setup, _: &Rules, state: &State) -> i32 {
        if state.has_ended { state.turn as i32 } else { -1 }
    }

    fn fast_forward(play: &mut Play<Self>, cap: u64) {
        fast::skip_repeats(play, cap, play.rules.last_turn);
    }
}

pub fn is_lowest(state: &State) -> bool {
    let pile = &state.piles[state.mover().cell];
    !pile.iter().skip(1).any(|&piece| piece == state.mover)
}

pub fn sit_out(state: &mut State, emit: Emit<Event>) {
    emit(Event::Skipped { piece: state.mover_number() });
}

/// A mover carries the pieces above it, and leaves those below.
pub fn take_move(rules: &Rules, state: &mut State, emit: Emit<Event>) -> Option<Cell> {
    state.lift_from(state.mover);
    set_out(rules, state, emit)
}

/// What happens depends on the cell ahead.
pub fn set_out(rules: &Rules, state: &mut State, emit: Emit<Event>) -> Option<Cell> {
    match (rules.look_ahead)(state) {
        Some(colour @ (Colour::White | Colour::Red)) => (rules.advance)(rules, state, colour, emit),
        Some(Colour::Blue) => (rules.at_blue)(rules, state, emit),
        None => (rules.at_edge)(rules, state, emit),
    }
}

/// Puts the load on the cell ahead, which has this `colour`.
pub fn advance(rules: &Rules, state: &mut State, colour: Colour, emit: Emit<Event>) -> Option<Cell> {
    let from = state.mover().cell;
    let to = state.cell_ahead();
    let load_level = state.piles[to].len();
    state.put_load_on(to);
    let flipped = (rules.flips)(colour);
    if flipped {
        (rules.flip)(&mut state.piles[to], load_level);
    }
    (rules.carry)(state, to);

    let riders = state.load.len() - 1;
    let height = state.piles[to].len();
    emit(Event::Moved { piece: state.mover_number(), riders, from, to, flipped, height });
    Some(to)
}

/// Every piece of the load is now on the new cell.
fn carry(state: &mut State, to: Cell) {
    for level in 0..state.load.len() {
        state.set_cell(state.load[level], to);
    }
}

pub fn bounce(rules: &Rules, state: &mut State, emit: Emit<Event>) -> Option<Cell> {
    (rules.turn_round)(state, emit);
    let colour = (rules.look_ahead)(state);
    if (rules.is_stuck)(colour) {
        (rules.stay)(rules, state, emit);
        return None;
    }
    (rules.go_back)(rules, state, colour?, emit)
}

/// Only the mover turns round, and for good.
pub fn turn_round(state: &mut State, emit: Emit<Event>) {
    let at_edge = state.colour_ahead().is_none();
    state.reverse(state.mover);
    let mover = state.mover();
    emit(Event::Turned { piece: state.mover_number(), cell: mover.cell, at_edge, heading: mover.heading });
}

pub fn stay(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    (rules.put_back)(state);
    emit(Event::Stayed { piece: state.mover_number() });
}

/// The cell just landed on, if its pile ends the game.
fn final_pile(rules: &Rules, state: &State, landing: Option<Cell>) -> Option<Cell> {
    landing.filter(|&cell| (rules.is_high_enough)(state.piles[cell].len()))
}
