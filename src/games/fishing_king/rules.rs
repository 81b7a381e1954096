use super::input::Shark;
use super::{Event, FishingKing, Sea};
use crate::game::{Bounds, Emit, Flow, PlainSimulation};

pub struct State {
    /// In the order of the input.
    pub swimmers: Vec<Swimmer>,
    pub second: i32,
    /// The sum of the sizes caught.
    pub total: u64,
}

/// A shark that is still in the sea.
#[derive(Clone, Copy)]
pub struct Swimmer {
    /// Its place in the input, from 1.
    pub id: u32,
    pub shark: Shark,
}

impl PlainSimulation for FishingKing {
    type Input = Sea;
    type State = State;
    type Event = Event;
    type Answer = u64;

    fn start(sea: &Sea) -> State {
        let swimmers = (1..).zip(&sea.sharks).map(|(id, &shark)| Swimmer { id, shark });
        State { swimmers: swimmers.collect(), second: 0, total: 0 }
    }

    /// The game lasts a second for each column.
    fn step(sea: &Sea, state: &mut State, emit: Emit<Event>) -> Flow {
        state.second += 1;
        fish(state, emit);
        for swimmer in &mut state.swimmers {
            swim(sea.bounds, swimmer, emit);
        }
        eat(state, emit);
        Flow::over_if(state.second == sea.bounds.cols)
    }

    fn answer(_: &Sea, state: &State) -> u64 {
        state.total
    }
}

/// 1. In second t, the fisher catches the topmost shark of column t, if there is one.
fn fish(state: &mut State, emit: Emit<Event>) {
    let col = state.second;
    let below = state.swimmers.iter().filter(|swimmer| swimmer.shark.cell.col == col);
    let Some(&Swimmer { id, shark }) = below.min_by_key(|swimmer| swimmer.shark.cell.row) else {
        emit(Event::Missed { col });
        return;
    };
    state.swimmers.retain(|swimmer| swimmer.id != id);
    state.total += u64::from(shark.size);
    emit(Event::Caught { shark: id, cell: shark.cell, size: shark.size });
}

/// 2. A shark swims as many cells as its speed, and keeps its new heading. Whole laps change nothing.
fn swim(bounds: Bounds, swimmer: &mut Swimmer, emit: Emit<Event>) {
    let from = swimmer.shark.cell;
    let steps = swimmer.shark.speed as i32 % swimmer.shark.lap(bounds);
    swimmer.shark = bounce_along(bounds, swimmer.shark, steps);
    let Shark { cell: to, speed, heading, .. } = swimmer.shark;
    emit(Event::Swam { shark: swimmer.id, from, to, speed, heading });
}

/// A shark turns round, at no cost, when its next step would leave the sea. So it may end facing the wall.
pub fn bounce_along(bounds: Bounds, mut shark: Shark, mut steps: i32) -> Shark {
    while steps > 0 {
        if shark.room_ahead(bounds) == 0 {
            shark.heading = shark.heading.reversed();
        }
        let stretch = steps.min(shark.room_ahead(bounds));
        shark.cell = shark.cell.moved(shark.heading, stretch);
        steps -= stretch;
    }
    shark
}

/// 3. Once all have moved, only the biggest shark in each cell survives. It does not grow.
fn eat(state: &mut State, emit: Emit<Event>) {
    state.swimmers.sort_by_key(|swimmer| swimmer.shark.cell);
    let mut survivors = Vec::with_capacity(state.swimmers.len());
    for crowd in state.swimmers.chunk_by(|one, next| one.shark.cell == next.shark.cell) {
        let Some(&biggest) = crowd.iter().max_by_key(|swimmer| swimmer.shark.size) else { continue };
        for prey in crowd {
            if prey.id != biggest.id {
                emit(Event::Ate { eater: biggest.id, eaten: prey.id, cell: prey.shark.cell });
            }
        }
        survivors.push(biggest);
    }
    survivors.sort_by_key(|swimmer| swimmer.id);
    state.swimmers = survivors;
}
