use serde::Serialize;

use super::input::{Colour, Piece};
use super::{Edition, Setup};
use crate::game::{Bounds, Cell, Flow, Grid, Heading, Play, Simulation};

/// What happens in one piece's move. Pieces are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The piece does not take its move.
    #[non_exhaustive]
    Skipped { piece: usize },
    /// The piece meets the edge or, if not `at_edge`, a blue cell, and turns round.
    #[non_exhaustive]
    Turned { piece: usize, cell: Cell, at_edge: bool, heading: Heading },
    /// Having turned round, the piece stays where it is.
    #[non_exhaustive]
    Stayed { piece: usize },
    /// The piece carries `riders` others to a cell, whose pile is then `height` high.
    #[non_exhaustive]
    Moved { piece: usize, riders: usize, from: Cell, to: Cell, flipped: bool, height: usize },
    /// A pile is high enough to end the game.
    #[non_exhaustive]
    Ended { turn: usize, cell: Cell, height: usize },
    /// The last turn is over.
    #[non_exhaustive]
    GaveUp { turn: usize },
}

pub struct State {
    /// Each cell's pieces, from the bottom up, as places in `pieces`.
    pub(super) piles: Grid<Vec<usize>>,
    pub(super) pieces: Vec<Piece>,
    /// The turn and the piece of the last move.
    pub(super) turn: usize,
    pub(super) mover: usize,
    has_ended: bool,
    /// The last turn in which each piece changed cell.
    moved_in: Vec<usize>,
    /// The pieces in the air. It is kept here to spare an allocation on each move.
    load: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// What the input's direction codes mean.
    pub(super) heading: fn(Heading) -> Heading,
    pub(in crate::games) may_move: fn(usize) -> bool,
    /// Whether a piece that has been carried in this turn still takes its own move.
    pub(super) moves_once_carried: bool,
    /// Whether a piece that may not move turns round all the same when it is blocked.
    pub(super) turns_when_skipped: bool,
    /// Whether a cell of the board passes the test for being on it.
    pub(super) is_inside: fn(Bounds, Cell) -> bool,
    /// Whether a load lands on a blue cell after all, given how high the pile there would then be.
    pub(super) ignores_blue: fn(usize) -> bool,
    /// A rider's heading once the mover has turned round, from its own and the mover's new one.
    pub(super) rider_heading: fn(Heading, Heading) -> Heading,
    /// The level at which the load begins, given the mover's.
    pub(super) load_from: fn(usize) -> usize,
    /// Whether the cell that the mover faces after turning round stops it; `None` is off the board.
    pub(super) blocks_again: fn(Option<Colour>) -> bool,
    /// The mover's heading after being blocked, from the one before: if it then moves, and if it stays.
    pub(super) heading_after_bounce: fn(Heading) -> Heading,
    pub(super) heading_when_stuck: fn(Heading) -> Heading,
    /// Puts the load back when the mover stays.
    pub(super) put_back: fn(&mut Vec<usize>, &[usize]),
    /// The colour that counts for a move made after turning round.
    pub(super) colour_after_edge: fn(Colour) -> Colour,
    pub(super) colour_after_blue: fn(Colour) -> Colour,
    pub(super) flips: fn(Colour) -> bool,
    /// The part of a pile to turn upside down, given the height before the load landed.
    pub(super) flip: fn(&mut [usize], usize),
    /// The pieces whose position changes, of the mover and the whole load.
    pub(super) travellers: for<'a> fn(&'a usize, &'a [usize]) -> &'a [usize],
    /// Whether a landing is looked at for the end, given whether the mover had turned round.
    pub(super) checks_landing: fn(bool) -> bool,
    /// The cell whose pile ends the game after a move, given the cell landed on.
    pub(super) final_pile: fn(&Rules, &State, Option<Cell>) -> Option<Cell>,
    pub(super) is_high_enough: fn(usize) -> bool,
    pub(super) last_turn: usize,
}

impl<E: Edition> Simulation for E {
    type Input = Setup;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = i32;

    const OFFICIAL: Rules = Rules {
        heading: |heading| heading,
        may_move: E::MAY_MOVE,
        moves_once_carried: true,
        turns_when_skipped: false,
        is_inside: |_, _| true,
        ignores_blue: |_| false,
        rider_heading: |own, _| own,
        load_from: |level| level,
        blocks_again: is_blocked,
        heading_after_bounce: Heading::reversed,
        heading_when_stuck: Heading::reversed,
        put_back: |pile, load| pile.extend(load),
        colour_after_edge: |colour| colour,
        colour_after_blue: |colour| colour,
        flips: |colour| colour == Colour::Red,
        flip: |pile, before| pile[before..].reverse(),
        travellers: |_, load| load,
        checks_landing: |_| true,
        final_pile: |rules, state, landing| landing.filter(|&cell| (rules.is_high_enough)(state.piles[cell].len())),
        is_high_enough: |height| height >= 4,
        last_turn: 1000,
    };

    fn start(setup: &Setup, rules: &Rules) -> State {
        let mut piles = Grid::new(setup.colours.bounds(), |_| Vec::new());
        for (at, piece) in setup.pieces.iter().enumerate() {
            piles[piece.cell].push(at);
        }
        let pieces: Vec<_> =
            setup.pieces.iter().map(|&piece| Piece { heading: (rules.heading)(piece.heading), ..piece }).collect();
        let moved_in = vec![0; pieces.len()];
        State { piles, moved_in, turn: 0, mover: pieces.len() - 1, pieces, has_ended: false, load: Vec::new() }
    }

    fn step(setup: &Setup, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Flow {
        (state.turn, state.mover) =
            if state.turn_is_over() { (state.turn + 1, 0) } else { (state.turn, state.mover + 1) };
        let landing = take_move(&setup.colours, rules, state, emit);
        if let Some(cell) = (rules.final_pile)(rules, state, landing) {
            state.has_ended = true;
            emit(Event::Ended { turn: state.turn, cell, height: state.piles[cell].len() });
        } else if state.turn == rules.last_turn && state.turn_is_over() {
            emit(Event::GaveUp { turn: state.turn });
        } else {
            return Flow::Continue;
        }
        Flow::Over
    }

    fn answer(_: &Setup, _: &Rules, state: &State) -> i32 {
        if state.has_ended { state.turn as i32 } else { -1 }
    }

    /// Most games never end, and soon repeat. A position seen before sends the game to its last turn.
    fn fast_forward(play: &mut Play<Self>, cap: u64) {
        let mut seen = (Vec::new(), Vec::new());
        while play.steps < cap && play.step(&mut |_| {}) {
            let state = &mut play.state;
            if play.flow != Flow::Continue || !state.turn_is_over() {
                continue;
            }
            if state.pieces == seen.0 && state.piles.values() == seen.1 {
                state.turn = play.rules.last_turn - 1;
            } else if state.turn >= 8 && state.turn.is_power_of_two() {
                seen = (state.pieces.clone(), state.piles.values().to_vec());
            }
        }
    }
}

impl State {
    pub(super) fn turn_is_over(&self) -> bool {
        self.mover + 1 == self.pieces.len()
    }
}

fn is_blocked(colour: Option<Colour>) -> bool {
    matches!(colour, None | Some(Colour::Blue))
}

/// Plays the mover's move, and returns the cell that it landed on if that is to be looked at.
fn take_move(colours: &Grid<Colour>, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Option<Cell> {
    let State { piles, pieces, mover, load, moved_in, turn, .. } = state;
    let look = |cell| colours.get(cell).filter(|_| (rules.is_inside)(colours.bounds(), cell));
    let (piece, Piece { cell: from, heading }) = (*mover + 1, pieces[*mover]);
    let level = piles[from].iter().position(|other| other == mover);
    if level.is_some_and(|level| !(rules.may_move)(level)) || (!rules.moves_once_carried && moved_in[*mover] == *turn) {
        if rules.turns_when_skipped && is_blocked(look(from.next(heading))) {
            let at_edge = look(from.next(heading)).is_none();
            pieces[*mover].heading = heading.reversed();
            emit(Event::Turned { piece, cell: from, at_edge, heading: heading.reversed() });
        }
        emit(Event::Skipped { piece });
        return None;
    }
    load.clear();
    if let Some(level) = level {
        load.extend(piles[from].drain((rules.load_from)(level)..));
    }

    let look = |cell| match look(cell) {
        Some(Colour::Blue) if (rules.ignores_blue)(piles[cell].len() + load.len()) => Some(Colour::White),
        colour => colour,
    };
    let mut to = from.next(heading);
    let mut colour = look(to);
    let has_turned = is_blocked(colour);
    if has_turned {
        let at_edge = colour.is_none();
        emit(Event::Turned { piece, cell: from, at_edge, heading: heading.reversed() });
        to = from.next(heading.reversed());
        for &rider in load.iter().filter(|&rider| rider != mover) {
            pieces[rider].heading = (rules.rider_heading)(pieces[rider].heading, heading.reversed());
        }
        if (rules.blocks_again)(look(to)) {
            pieces[*mover].heading = (rules.heading_when_stuck)(heading);
            (rules.put_back)(&mut piles[from], load);
            emit(Event::Stayed { piece });
            return None;
        }
        pieces[*mover].heading = (rules.heading_after_bounce)(heading);
        colour = look(to).map(if at_edge { rules.colour_after_edge } else { rules.colour_after_blue });
    }

    let Some(riders) = load.len().checked_sub(1) else {
        emit(Event::Skipped { piece });
        return None;
    };
    let (pile, flipped) = (&mut piles[to], colour.is_some_and(rules.flips));
    let before = pile.len();
    pile.extend(load.iter());
    if flipped {
        (rules.flip)(pile, before);
    }
    for &traveller in (rules.travellers)(mover, load) {
        (pieces[traveller].cell, moved_in[traveller]) = (to, *turn);
    }
    emit(Event::Moved { piece, riders, from, to, flipped, height: pile.len() });
    (rules.checks_landing)(has_turned).then_some(to)
}
