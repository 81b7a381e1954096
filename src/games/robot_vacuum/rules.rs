use super::input::Ground;
use super::{Event, RobotVacuum, Room};
use crate::game::{Cell, Emit, Flow, Grid, Heading, Simulation};

pub struct State {
    pub ground: Grid<Ground>,
    pub cell: Cell,
    pub heading: Heading,
    pub cleaned: u64,
    pub moves: u64,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub clean: fn(&mut State),
    pub turn: fn(Heading) -> Heading,
    pub search_order: fn(&Rules, Heading) -> [Heading; 4],
    pub without_dirt: fn(&Rules, &mut State, Emit<Event>) -> Flow,
    pub back_up: fn(&mut State, Cell),
    pub blocks: fn(&State, Cell) -> bool,
    pub stop: fn(&mut State, Cell, Emit<Event>) -> Flow,
}

impl Simulation for RobotVacuum {
    type Input = Room;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u64;

    const OFFICIAL: Rules = Rules {
        // The robot cleans each dirty cell that it stands on.
        clean,
        // It turns left,
        turn: Heading::turned_left,
        // and only then looks ahead, up to four times.
        search_order: |rules, heading| rules.circle_from((rules.turn)(heading)),
        // With no dirt beside it, it backs up if it can,
        without_dirt: back_up_or_stop,
        // one cell, without turning.
        back_up: |state, behind| state.cell = behind,
        // With a wall behind it,
        blocks: |state, behind| state.ground[behind] == Ground::Wall,
        // it stops for good.
        stop,
    };

    fn start(room: &Room, _: &Rules) -> State {
        let ground = room.ground.clone();
        let mut state = State { ground, cell: room.start, heading: room.heading, cleaned: 0, moves: 0 };
        clean(&mut state);
        state
    }

    fn step(_: &Room, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        state.moves += 1;
        let order = (rules.search_order)(rules, state.heading);
        let mut ways_to_dirt = order.into_iter().filter(|&heading| state.has_dirt_towards(heading));
        let Some(heading) = ways_to_dirt.next() else {
            return (rules.without_dirt)(rules, state, emit);
        };
        let choices = 1 + ways_to_dirt.count();
        let cell = state.cell.next(heading);
        emit(Event::Cleaned { cell, faced: state.heading, heading, choices });
        state.heading = heading;
        state.cell = cell;
        (rules.clean)(state);
        Flow::Continue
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

impl State {
    fn has_dirt_towards(&self, heading: Heading) -> bool {
        self.ground[self.cell.next(heading)] == Ground::Dirty
    }
}

pub fn clean(state: &mut State) {
    if state.ground[state.cell] == Ground::Dirty {
        state.ground[state.cell] = Ground::Clean;
        state.cleaned += 1;
    }
}

pub fn back_up_or_stop(rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
    let behind = state.cell.next(state.heading.reversed());
    if (rules.blocks)(state, behind) {
        return (rules.stop)(state, behind, emit);
    }
    (rules.back_up)(state, behind);
    emit(Event::Reversed { to: behind, heading: state.heading });
    (rules.clean)(state);
    Flow::Continue
}

pub fn stop(state: &mut State, behind: Cell, emit: Emit<Event>) -> Flow {
    emit(Event::Blocked { behind, is_wall: state.ground[behind] == Ground::Wall });
    Flow::Over
}
