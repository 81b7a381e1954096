use super::input::Ground;
use super::{Event, RobotVacuum, Room};
use crate::game::{Cell, Emit, Flow, Grid, Heading, PlainSimulation};

pub struct State {
    pub ground: Grid<Ground>,
    pub cell: Cell,
    pub heading: Heading,
    pub cleaned: u64,
    pub moves: u64,
}

impl PlainSimulation for RobotVacuum {
    type Input = Room;
    type State = State;
    type Event = Event;
    type Answer = u64;

    fn start(room: &Room) -> State {
        State::new(room)
    }

    fn step(_: &Room, state: &mut State, emit: Emit<Event>) -> Flow {
        state.moves += 1;

        // 1. The robot looks left, behind, right and ahead, and enters the first dirty cell.
        let ahead = state.heading;
        let order = [ahead.turned_left(), ahead.reversed(), ahead.turned_right(), ahead];
        if enter_the_first_dirty_cell(state, order, emit) {
            return Flow::Continue;
        }

        // 2. If there is none, it backs one cell without turning. With a wall behind it, it stops.
        let behind = state.cell.next(ahead.reversed());
        if state.ground[behind] == Ground::Wall {
            emit(Event::Blocked { behind, is_wall: true });
            return Flow::Over;
        }
        state.cell = behind;
        emit(Event::Reversed { to: behind, heading: ahead });
        Flow::Continue
    }

    fn answer(_: &Room, state: &State) -> u64 {
        state.cleaned
    }
}

impl State {
    /// The robot begins by cleaning the cell that it stands on.
    pub fn new(room: &Room) -> Self {
        let ground = room.ground.clone();
        let mut state = Self { ground, cell: room.start, heading: room.heading, cleaned: 0, moves: 0 };
        state.clean();
        state
    }

    fn has_dirt_towards(&self, heading: Heading) -> bool {
        self.ground[self.cell.next(heading)] == Ground::Dirty
    }

    fn clean(&mut self) {
        self.ground[self.cell] = Ground::Clean;
        self.cleaned += 1;
    }
}

/// The robot faces that cell, enters it and cleans it. Tells whether there was one.
pub fn enter_the_first_dirty_cell(state: &mut State, order: [Heading; 4], emit: Emit<Event>) -> bool {
    let mut ways_to_dirt = order.into_iter().filter(|&heading| state.has_dirt_towards(heading));
    let Some(heading) = ways_to_dirt.next() else {
        return false;
    };
    let choices = 1 + ways_to_dirt.count();
    let cell = state.cell.next(heading);
    emit(Event::Cleaned { cell, faced: state.heading, heading, choices });
    state.heading = heading;
    state.cell = cell;
    state.clean();
    true
}
