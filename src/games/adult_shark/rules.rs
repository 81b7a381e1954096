use super::{AdultShark, Event, Reef};
use crate::game::{Cell, Emit, Flow, Grid, Heading, Simulation};

pub const LAST_SECOND: i32 = 1000;

pub struct State {
    pub sharks: Vec<Shark>,
    /// Those that were driven out in this second.
    pub expelled: Vec<Shark>,
    pub scents: Grid<Scent>,
    /// The last second in which a shark entered each cell.
    entered_at: Grid<i32>,
    pub second: i32,
}

#[derive(Clone, Copy)]
pub struct Shark {
    pub number: usize,
    pub cell: Cell,
    pub heading: Heading,
}

#[derive(Clone, Copy)]
pub struct Scent {
    pub owner: usize,
    /// The last second whose moves it affects.
    pub until: i32,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub way_back: fn(&State, Shark, [Heading; 4]) -> Option<Heading>,
    pub advance: fn(&mut Shark, Heading),
    pub retreat: fn(&mut Shark, Heading),
    pub rank: fn(&mut [Shark]),
    pub mark: fn(&Rules, &Reef, &mut State),
    pub renewed: fn(Scent, Scent, i32) -> Scent,
    pub last_second: i32,
}

impl Simulation for AdultShark {
    type Input = Reef;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = i32;

    const OFFICIAL: Rules = Rules {
        // 1. With no clean cell beside it, a shark takes the first way to its own scent.
        way_back: |state, shark, order| order.into_iter().find(|&heading| state.leads_home(shark, heading)),
        // Either way it faces where it went.
        advance: Shark::swim,
        retreat: Shark::swim,
        // 2. The smallest number keeps a cell.
        rank: |sharks| sharks.sort_unstable_by_key(|shark| shark.number),
        // 3. Those that remain leave their scent,
        mark: |rules, reef, state| leave_scents(rules, reef, &state.sharks, state.second, &mut state.scents),
        // which replaces the old one.
        renewed: |_, fresh, _| fresh,
        last_second: LAST_SECOND,
    };

    fn start(reef: &Reef, rules: &Rules) -> State {
        let habits = (1..).zip(&reef.sharks);
        let sharks = habits.map(|(number, habits)| Shark { number, cell: habits.start, heading: habits.heading });
        let mut state = State {
            sharks: sharks.collect(),
            expelled: Vec::new(),
            scents: Grid::filled(reef.bounds, Scent { owner: 0, until: 0 }),
            entered_at: Grid::filled(reef.bounds, 0),
            second: 0,
        };
        (rules.mark)(rules, reef, &mut state);
        state
    }

    fn step(reef: &Reef, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        state.second += 1;
        for at in 0..state.sharks.len() {
            state.sharks[at] = moved(reef, rules, state, state.sharks[at], emit);
        }
        (rules.rank)(&mut state.sharks);
        expel_the_weaker(state, emit);
        (rules.mark)(rules, reef, state);

        if state.sharks.len() > 1 && state.second == rules.last_second {
            emit(Event::GaveUp { second: state.second, sharks: state.sharks.len() });
            return Flow::Over;
        }
        Flow::over_if(state.sharks.len() == 1)
    }

    fn answer(_: &Reef, _: &Rules, state: &State) -> i32 {
        if state.sharks.len() == 1 { state.second } else { -1 }
    }
}

impl Shark {
    fn swim(&mut self, heading: Heading) {
        self.cell = self.cell.next(heading);
        self.heading = heading;
    }
}

impl State {
    fn is_clean(&self, cell: Cell) -> bool {
        self.scents.get(cell).is_some_and(|scent| scent.until < self.second)
    }

    pub fn leads_home(&self, shark: Shark, heading: Heading) -> bool {
        self.scents.get(shark.cell.next(heading)).is_some_and(|scent| scent.owner == shark.number)
    }
}

/// The cell that a shark came from is clean or its own, so it always has a move.
fn moved(reef: &Reef, rules: &Rules, state: &State, mut shark: Shark, emit: Emit<Event>) -> Shark {
    let order = reef.sharks[shark.number - 1].order_facing(shark.heading);
    if let Some(heading) = order.into_iter().find(|&heading| state.is_clean(shark.cell.next(heading))) {
        (rules.advance)(&mut shark, heading);
        emit(Event::Advanced { shark: shark.number, order, heading, to: shark.cell });
    } else if let Some(heading) = (rules.way_back)(state, shark, order) {
        (rules.retreat)(&mut shark, heading);
        emit(Event::Retreated { shark: shark.number, order, heading, to: shark.cell });
    }
    shark
}

/// The sharks stand from the strongest, so the first in each cell stays.
fn expel_the_weaker(state: &mut State, emit: Emit<Event>) {
    state.expelled.clear();
    state.sharks.retain(|&shark| {
        let is_first = state.entered_at[shark.cell] != state.second;
        state.entered_at[shark.cell] = state.second;
        if !is_first {
            state.expelled.push(shark);
            emit(Event::Expelled { shark: shark.number, cell: shark.cell });
        }
        is_first
    });
}

pub fn leave_scents(rules: &Rules, reef: &Reef, sharks: &[Shark], second: i32, scents: &mut Grid<Scent>) {
    for shark in sharks {
        let fresh = Scent { owner: shark.number, until: second + reef.lifetime };
        scents[shark.cell] = (rules.renewed)(scents[shark.cell], fresh, second);
    }
}
