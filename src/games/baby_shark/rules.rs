use std::collections::VecDeque;

use super::{BabyShark, Event, Tank};
use crate::game::{Cell, Emit, Flow, Grid, PlainSimulation};

pub struct State {
    pub fish: Grid<u32>,
    pub cell: Cell,
    pub size: u32,
    /// Since the shark last grew.
    pub meals: u32,
    pub clock: u64,
    pub searches: u32,
    /// The last search that reached each cell, so that a short search costs little on a large board.
    pub reached_in: Grid<u32>,
}

/// A fish that the shark can reach and eat.
struct Prey {
    cell: Cell,
    /// In moves.
    distance: u32,
}

impl PlainSimulation for BabyShark {
    type Input = Tank;
    type State = State;
    type Event = Event;
    type Answer = u64;

    fn start(tank: &Tank) -> State {
        State::new(tank)
    }

    fn step(_: &Tank, state: &mut State, emit: Emit<Event>) -> Flow {
        // 1. The shark swims to the nearest food; of several, the topmost, and then the leftmost.
        let nearest = nearest_prey(state);
        let first = nearest.iter().min_by_key(|prey| (prey.cell.row, prey.cell.col));
        let Some(&Prey { cell, distance }) = first else {
            let food = state.fish.values().iter().filter(|&&fish| state.can_eat(fish));
            emit(Event::Stopped { walled_off: food.count() });
            return Flow::Over;
        };
        let rivals = nearest.len() - 1;
        emit(Event::Ate { from: state.cell, to: cell, size: state.fish[cell], distance, rivals });
        state.cell = cell;
        state.clock += u64::from(distance);

        // 2. It eats that fish, and leaves the cell empty.
        state.fish[cell] = 0;
        state.meals += 1;

        // 3. Once it has eaten as many fish as its size, it grows.
        if state.meals == state.size {
            grow(state);
            emit(Event::Grew { size: state.size });
        }
        Flow::Continue
    }

    fn answer(_: &Tank, state: &State) -> u64 {
        state.clock
    }
}

impl State {
    pub fn new(tank: &Tank) -> Self {
        let mut fish = tank.fish.clone();
        fish[tank.start] = 0;
        let reached_in = Grid::filled(fish.bounds(), 0);
        Self { fish, cell: tank.start, size: 2, meals: 0, clock: 0, searches: 0, reached_in }
    }

    fn can_pass(&self, fish: u32) -> bool {
        fish <= self.size
    }

    fn can_eat(&self, fish: u32) -> bool {
        fish != 0 && fish < self.size
    }
}

/// All the food that takes the fewest moves, by a breadth-first search.
fn nearest_prey(state: &mut State) -> Vec<Prey> {
    state.searches += 1;
    state.reached_in[state.cell] = state.searches;
    let mut queue = VecDeque::with_capacity(32);
    queue.push_back((state.cell, 0));
    let mut nearest: Vec<Prey> = Vec::new();
    while let Some((cell, distance)) = queue.pop_front() {
        if nearest.first().is_some_and(|prey| prey.distance < distance) {
            break;
        }
        if state.can_eat(state.fish[cell]) {
            nearest.push(Prey { cell, distance });
        }
        for next in cell.neighbours() {
            let is_new = state.reached_in.get(next).is_some_and(|search| search != state.searches);
            if is_new && state.can_pass(state.fish[next]) {
                state.reached_in[next] = state.searches;
                queue.push_back((next, distance + 1));
            }
        }
    }
    nearest
}

/// It counts its meals from 0 again.
pub fn grow(state: &mut State) {
    state.size += 1;
    state.meals = 0;
}
