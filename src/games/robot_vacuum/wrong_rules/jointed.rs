//! The game again, with a joint wherever a mistake needs one.

use crate::game::{Cell, Emit, Flow, Heading, Simulation};
use crate::games::robot_vacuum::input::Ground;
use crate::games::robot_vacuum::rules::{State, enter_the_first_dirty_cell};
use crate::games::robot_vacuum::{Event, Room};

pub struct Jointed;

#[derive(Clone, Copy)]
pub struct Rules {
    pub turn: fn(Heading) -> Heading,
    pub search_order: fn(&Rules, Heading) -> [Heading; 4],
    pub without_dirt: fn(&Rules, &mut State, Emit<Event>) -> Flow,
    pub back_up: fn(&mut State, Cell),
    pub counts_again: bool,
    pub blocks: fn(&State, Cell) -> bool,
    pub stop: fn(&mut State, Cell, Emit<Event>) -> Flow,
}

impl Simulation for Jointed {
    type Input = Room;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u64;

    const OFFICIAL: Rules = Rules {
        // The robot turns left,
        turn: Heading::turned_left,
        // and only then looks ahead, up to four times.
        search_order: |rules, heading| rules.circle_from((rules.turn)(heading)),
        // With no dirt beside it, it backs up if it can,
        without_dirt: back_up_or_stop,
        // one cell, without turning.
        back_up: |state, behind| state.cell = behind,
        // That cell is clean, and counted already.
        counts_again: false,
        // With a wall behind it,
        blocks: |state, behind| state.ground[behind] == Ground::Wall,
        // it stops for good.
        stop,
    };

    fn start(room: &Room, _: &Rules) -> State {
        State::new(room)
    }

    fn step(_: &Room, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        state.moves += 1;
        let order = (rules.search_order)(rules, state.heading);
        if enter_the_first_dirty_cell(state, order, emit) {
            return Flow::Continue;
        }
        (rules.without_dirt)(rules, state, emit)
    }

    fn answer(_: &Room, _: &Rules, state: &State) -> u64 {
        state.cleaned
    }
}

impl Rules {
    /// `first`, and the headings that three more turns give.
    pub fn circle_from(&self, first: Heading) -> [Heading; 4] {
        let second = (self.turn)(first);
        [first, second, first.reversed(), second.reversed()]
    }
}

pub fn back_up_or_stop(rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
    let behind = state.cell.next(state.heading.reversed());
    if (rules.blocks)(state, behind) {
        return (rules.stop)(state, behind, emit);
    }
    (rules.back_up)(state, behind);
    emit(Event::Reversed { to: behind, heading: state.heading });
    if rules.counts_again {
        state.cleaned += 1;
    }
    Flow::Continue
}

pub fn stop(state: &mut State, behind: Cell, emit: Emit<Event>) -> Flow {
    emit(Event::Blocked { behind, is_wall: state.ground[behind] == Ground::Wall });
    Flow::Over
}
