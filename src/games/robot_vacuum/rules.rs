use serde::Serialize;

use super::input::Ground;
use super::{RobotVacuum, Room};
use crate::game::{Cell, Flow, Grid, Heading, Simulation};

/// What happens in a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The robot, which `faced` some way, takes a `heading` and cleans the cell there. It had this many `choices`.
    #[non_exhaustive]
    Cleaned { cell: Cell, faced: Heading, heading: Heading, choices: usize },
    /// With no dirt beside it, the robot backs up.
    #[non_exhaustive]
    Reversed { to: Cell, heading: Heading },
    /// The robot cannot back onto the cell `behind` it.
    #[non_exhaustive]
    Blocked { behind: Cell, is_wall: bool },
    /// The robot carries on from another cell. The official rules never do this.
    #[non_exhaustive]
    Resumed { cell: Cell },
}

pub struct State {
    pub(super) ground: Grid<Ground>,
    pub(super) cell: Cell,
    pub(super) heading: Heading,
    pub(super) cleaned: u64,
    pub(super) moves: u64,
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// What the input's direction code means.
    pub(super) heading: fn(Heading) -> Heading,
    /// The start cell once the game has begun, and what it adds to the count.
    pub(super) start_cell: Ground,
    pub(super) start_count: u64,
    pub(super) turn: fn(Heading) -> Heading,
    /// The headings in the order in which they are tried.
    pub(super) order: fn(&Rules, Heading) -> [Heading; 4],
    /// The heading once all four have been tried in vain.
    pub(super) heading_when_stuck: fn(Heading) -> Heading,
    pub(super) blocks_reversing: fn(&Grid<Ground>, Cell) -> bool,
    pub(super) heading_after_reversing: fn(Heading) -> Heading,
    /// What a step back adds to the count.
    pub(super) reversing_count: u64,
    /// Where the robot carries on from, once it cannot back up.
    pub(super) resume: fn(&State) -> Option<Cell>,
}

impl Simulation for RobotVacuum {
    type Input = Room;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u64;

    const OFFICIAL: Rules = Rules {
        heading: |heading| heading,
        start_cell: Ground::Clean,
        start_count: 1,
        turn: Heading::turned_left,
        order: |rules, heading| rules.circle_from((rules.turn)(heading)),
        heading_when_stuck: |heading| heading,
        blocks_reversing: |ground, cell| ground[cell] == Ground::Wall,
        heading_after_reversing: |heading| heading,
        reversing_count: 0,
        resume: |_| None,
    };

    fn start(room: &Room, rules: &Rules) -> State {
        let mut ground = room.ground.clone();
        ground[room.start] = rules.start_cell;
        State { ground, cell: room.start, heading: (rules.heading)(room.heading), cleaned: rules.start_count, moves: 0 }
    }

    fn step(_: &Room, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Flow {
        state.moves += 1;
        let order = (rules.order)(rules, state.heading);
        let mut dirty = order.into_iter().filter(|&heading| state.ground[state.cell.next(heading)] == Ground::Dirty);
        let Some(heading) = dirty.next() else { return reverse(rules, state, emit) };
        let cell = state.cell.next(heading);
        emit(Event::Cleaned { cell, faced: state.heading, heading, choices: 1 + dirty.count() });
        (state.cell, state.heading, state.ground[cell]) = (cell, heading, Ground::Clean);
        state.cleaned += 1;
        Flow::Continue
    }

    fn answer(_: &Room, _: &Rules, state: &State) -> u64 {
        state.cleaned
    }
}

impl Rules {
    /// `first`, and the headings that three more turns give.
    pub(super) fn circle_from(&self, first: Heading) -> [Heading; 4] {
        [first, (self.turn)(first), first.reversed(), (self.turn)(first.reversed())]
    }
}

fn reverse(rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Flow {
    state.heading = (rules.heading_when_stuck)(state.heading);
    let behind = state.cell.next(state.heading.reversed());
    if (rules.blocks_reversing)(&state.ground, behind) {
        emit(Event::Blocked { behind, is_wall: state.ground[behind] == Ground::Wall });
        let Some(cell) = (rules.resume)(state) else { return Flow::Over };
        state.cell = cell;
        emit(Event::Resumed { cell });
    } else {
        (state.cell, state.heading) = (behind, (rules.heading_after_reversing)(state.heading));
        state.cleaned += rules.reversing_count;
        emit(Event::Reversed { to: behind, heading: state.heading });
    }
    Flow::Continue
}
