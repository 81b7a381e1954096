use std::collections::VecDeque;

use super::input::{START, Turn};
use super::{Event, Garden, Snake};
use crate::game::{Cell, Emit, Flow, Grid, Heading, Simulation};

pub struct State {
    /// From the tail to the head.
    pub body: VecDeque<Cell>,
    pub is_taken: Grid<bool>,
    pub has_apple: Grid<bool>,
    pub head: Cell,
    pub heading: Heading,
    pub second: u64,
    pub turns: Vec<Turn>,
    turns_made: usize,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub bites: fn(&State, Cell) -> bool,
    pub eat: fn(&mut State, Cell),
    pub follow: fn(&Rules, &mut State),
    pub free: fn(&mut State, Cell),
}

impl Simulation for Snake {
    type Input = Garden;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u64;

    const OFFICIAL: Rules = Rules {
        // The head crashes into any part of the snake, its tail included.
        bites: |state, cell| state.is_taken[cell],
        // An apple is eaten for good.
        eat: |state, cell| state.has_apple[cell] = false,
        // With no apple, the tail leaves its cell,
        follow: |rules, state| {
            if let Some(tail) = state.body.pop_front() {
                (rules.free)(state, tail);
            }
        },
        // which is then free.
        free: |state, cell| state.is_taken[cell] = false,
    };

    fn start(garden: &Garden, _: &Rules) -> State {
        let mut state = State {
            body: VecDeque::new(),
            is_taken: Grid::filled(garden.bounds, false),
            has_apple: Grid::filled(garden.bounds, false),
            head: START,
            heading: Heading::Right,
            second: 0,
            turns: garden.turns.clone(),
            turns_made: 0,
        };
        for &apple in &garden.apples {
            state.has_apple[apple] = true;
        }
        state.enter(START);
        state
    }

    fn step(garden: &Garden, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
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
            (rules.eat)(state, cell);
            emit(Event::Ate { cell, length: state.body.len() + 1 });
        } else {
            (rules.follow)(rules, state);
            emit(Event::Crawled { to: cell });
        }
        state.enter(cell);
        state.turn_if_due(emit);
        Flow::Continue
    }

    fn answer(_: &Garden, _: &Rules, state: &State) -> u64 {
        state.second
    }
}

impl State {
    pub fn enter(&mut self, cell: Cell) {
        self.head = cell;
        self.body.push_back(cell);
        self.is_taken[cell] = true;
    }

    pub fn next_turn(&self) -> Option<Turn> {
        self.turns.get(self.turns_made).copied()
    }

    pub fn turn_if_due(&mut self, emit: Emit<Event>) {
        if let Some(turn) = self.next_turn()
            && turn.second == self.second
        {
            self.turns_made += 1;
            self.heading = turn.of(self.heading);
            emit(Event::Turned { heading: self.heading });
        }
    }
}
