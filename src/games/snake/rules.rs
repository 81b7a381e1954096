use std::collections::VecDeque;

use serde::Serialize;

use super::input::{START, Turn};
use super::{Garden, Snake};
use crate::game::{Cell, Flow, Grid, Heading, Simulation};

/// What happens in a second.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The head enters a cell with no apple.
    #[non_exhaustive]
    Crawled { to: Cell },
    /// The head enters a cell with an apple.
    #[non_exhaustive]
    Ate { cell: Cell, length: usize },
    /// The snake turns.
    #[non_exhaustive]
    Turned { heading: Heading },
    /// The cell ahead is off the board.
    #[non_exhaustive]
    HitWall { cell: Cell },
    /// The cell ahead is part of the snake.
    #[non_exhaustive]
    HitItself { cell: Cell, is_tail: bool },
    /// The game stops with the snake unharmed. Only mistaken rules do this.
    Stopped,
}

pub struct State {
    /// From the tail to the head.
    pub(super) body: VecDeque<Cell>,
    pub(super) is_taken: Grid<bool>,
    pub(super) has_apple: Grid<bool>,
    pub(super) head: Cell,
    pub(super) heading: Heading,
    pub(super) second: u64,
    /// The turns still to come.
    pub(super) turns: VecDeque<Turn>,
    /// The second of the latest turn.
    turned_at: u64,
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// Where an apple lies, from its coordinates in the input.
    pub(super) apple_at: fn(Cell) -> Cell,
    /// The snake at the start, from the tail to the head.
    pub(super) newborn: &'static [Cell],
    /// Marks the cell on which the snake starts.
    pub(super) hatch: fn(&mut bool),
    /// What an input's X means, given the second of the turn before.
    pub(super) date: fn(u64, u64) -> u64,
    /// The last date whose turn has been made, once this many moves have.
    pub(super) due_after: fn(u64) -> u64,
    pub(super) bites: fn(&State, Cell) -> bool,
    pub(super) eat: fn(&mut bool),
    /// How many cells a snake of this length frees on a move with no apple.
    pub(super) frees: fn(usize) -> usize,
    /// The most seconds that are played after the last turn, given the board's side.
    pub(super) overtime: fn(u64) -> u64,
}

impl Simulation for Snake {
    type Input = Garden;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u64;

    const OFFICIAL: Rules = Rules {
        apple_at: |cell| cell,
        newborn: &[START],
        hatch: |is_taken| *is_taken = true,
        date: |second, _| second,
        due_after: |moves| moves,
        bites: |state, cell| state.is_taken[cell],
        eat: |has_apple| *has_apple = false,
        frees: |_| 1,
        overtime: |_| u64::MAX,
    };

    fn start(garden: &Garden, rules: &Rules) -> State {
        let mut is_taken = Grid::new(garden.bounds, |_| false);
        let mut has_apple = is_taken.clone();
        let body: VecDeque<_> = rules.newborn.iter().copied().filter(|&cell| garden.bounds.contains(cell)).collect();
        let head = body.back().copied().unwrap_or(START);
        is_taken[head] = head != START;
        (rules.hatch)(&mut is_taken[START]);
        for cell in
            garden.apples.iter().map(|&cell| (rules.apple_at)(cell)).filter(|&cell| garden.bounds.contains(cell))
        {
            has_apple[cell] = true;
        }
        let turns = garden.turns.iter().scan(0, |last, turn| {
            *last = (rules.date)(turn.second, *last);
            Some(Turn { second: *last, ..*turn })
        });
        let turns = turns.collect();
        let mut state =
            State { body, is_taken, has_apple, head, heading: Heading::Right, second: 0, turns, turned_at: 0 };
        turn_if_due(rules, &mut state, &mut |_| {});
        state
    }

    fn step(garden: &Garden, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Flow {
        state.second += 1;
        let cell = state.head.next(state.heading);
        if !garden.bounds.contains(cell) {
            emit(Event::HitWall { cell });
            return Flow::Over;
        }
        if (rules.bites)(state, cell) {
            emit(Event::HitItself { cell, is_tail: state.body.front() == Some(&cell) });
            return Flow::Over;
        }
        if state.has_apple[cell] {
            (rules.eat)(&mut state.has_apple[cell]);
            emit(Event::Ate { cell, length: state.body.len() + 1 });
        } else {
            for _ in 0..(rules.frees)(state.body.len()) {
                // A cell that is in the body twice stays taken.
                if let Some(freed) = state.body.pop_front().filter(|freed| state.body.front() != Some(freed)) {
                    state.is_taken[freed] = false;
                }
            }
            emit(Event::Crawled { to: cell });
        }
        state.body.push_back(cell);
        (state.head, state.is_taken[cell]) = (cell, true);
        turn_if_due(rules, state, emit);
        if state.turns.is_empty() && state.second - state.turned_at >= (rules.overtime)(garden.bounds.rows as u64) {
            emit(Event::Stopped);
            return Flow::Over;
        }
        Flow::Continue
    }

    fn answer(_: &Garden, _: &Rules, state: &State) -> u64 {
        state.second
    }
}

impl Turn {
    pub(super) fn of(self, heading: Heading) -> Heading {
        if self.is_left { heading.turned_left() } else { heading.turned_right() }
    }
}

fn turn_if_due(rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) {
    if let Some(&turn) = state.turns.front().filter(|turn| turn.second == (rules.due_after)(state.second)) {
        state.turns.pop_front();
        (state.heading, state.turned_at) = (turn.of(state.heading), state.second);
        emit(Event::Turned { heading: state.heading });
    }
}
