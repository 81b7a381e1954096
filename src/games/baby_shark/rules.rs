use serde::Serialize;

use super::{BabyShark, Tank};
use crate::game::{Cell, Flow, Grid, Heading, Simulation};

/// What happens in one search for food.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The shark swims `distance` cells and eats a fish. `rivals` others were as near.
    #[non_exhaustive]
    Ate { from: Cell, to: Cell, size: u32, distance: u32, rivals: usize },
    /// The shark grows to this size.
    #[non_exhaustive]
    Grew { size: u32 },
    /// No food is in reach. `walled_off` fish are small enough, but cannot be reached.
    #[non_exhaustive]
    Stopped { walled_off: usize },
    /// The shark has had as many meals as there were fish. Only mistaken rules end this way.
    CountedOut,
}

pub struct State {
    pub(super) fish: Grid<u32>,
    pub(super) cell: Cell,
    pub(super) size: u32,
    /// Since the shark last grew.
    pub(super) meals: u32,
    pub(super) clock: u64,
    pub(super) searches: u32,
    /// The fish at the start, less the meals so far.
    uneaten: usize,
    /// The last search that reached each cell, so that a short search costs little on a large board.
    reached_in: Grid<u32>,
}

/// A fish that the shark can reach and eat.
#[derive(Clone, Copy)]
pub(super) struct Prey {
    pub cell: Cell,
    pub size: u32,
    /// In moves, and as if nothing were in the way.
    pub distance: u32,
    pub straight: u32,
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// What the start cell holds, and what the search finds under the shark.
    pub(super) start_cell: u32,
    pub(super) own_cell: u32,
    /// Whether the game also ends when a count of the fish runs out.
    pub(super) counts_fish: bool,
    /// Whether the game also ends when any food is out of reach. This needs a search past the nearest.
    pub(super) needs_all_food: bool,
    /// Both take the fish's size, then the shark's.
    pub(super) can_pass: fn(u32, u32) -> bool,
    pub(super) can_eat: fn(u32, u32) -> bool,
    /// The order in which the search tries a cell's neighbours.
    pub(super) order: [Heading; 4],
    pub(super) looks_past_the_nearest: bool,
    /// The prey that is least in these three, in turn, is eaten; of equals, the first found.
    pub(super) priority: fn(Prey) -> u32,
    pub(super) nearness: fn(Prey) -> u32,
    pub(super) tie_break: fn(Cell) -> Cell,
    pub(super) seconds: fn(Prey) -> u32,
    pub(super) meals_after_growing: fn(u32) -> u32,
}

impl Simulation for BabyShark {
    type Input = Tank;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u64;

    const OFFICIAL: Rules = Rules {
        start_cell: 0,
        own_cell: 0,
        counts_fish: false,
        needs_all_food: false,
        can_pass: |fish, shark| fish <= shark,
        can_eat: |fish, shark| fish < shark,
        order: [Heading::Up, Heading::Left, Heading::Right, Heading::Down],
        looks_past_the_nearest: false,
        priority: |_| 0,
        nearness: |prey| prey.distance,
        tie_break: |cell| cell,
        seconds: |prey| prey.distance,
        meals_after_growing: |_| 0,
    };

    fn start(tank: &Tank, rules: &Rules) -> State {
        let (mut fish, reached_in) = (tank.fish.clone(), Grid::new(tank.fish.bounds(), |_| 0));
        fish[tank.start] = rules.start_cell;
        let uneaten = tank.fish.values().iter().filter(|&&size| size != 0).count();
        State { fish, uneaten, cell: tank.start, size: 2, meals: 0, clock: 0, searches: 0, reached_in }
    }

    fn step(_: &Tank, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Flow {
        let found = search(rules, state);
        let rank = |prey: &&Prey| ((rules.priority)(**prey), (rules.nearness)(**prey), (rules.tie_break)(prey.cell));
        let walled_off = || {
            let food = state.fish.values().iter().filter(|&&fish| is_food(rules, fish, state.size));
            food.count().saturating_sub(found.len())
        };
        let Some(&prey) = found.iter().min_by_key(rank).filter(|_| !rules.needs_all_food || walled_off() == 0) else {
            emit(Event::Stopped { walled_off: walled_off() });
            return Flow::Over;
        };
        if rules.counts_fish && state.uneaten == 0 {
            emit(Event::CountedOut);
            return Flow::Over;
        }
        state.uneaten = state.uneaten.saturating_sub(1);
        let Prey { cell, size, distance, .. } = prey;
        let rivals = found.iter().filter(|other| other.distance == distance).count() - 1;
        emit(Event::Ate { from: state.cell, to: cell, size, distance, rivals });
        (state.cell, state.fish[cell]) = (cell, 0);
        state.clock += u64::from((rules.seconds)(prey));
        state.meals += 1;
        if state.meals == state.size {
            (state.size, state.meals) = (state.size + 1, (rules.meals_after_growing)(state.meals));
            emit(Event::Grew { size: state.size });
        }
        Flow::Continue
    }

    fn answer(_: &Tank, _: &Rules, state: &State) -> u64 {
        state.clock
    }
}

fn is_food(rules: &Rules, fish: u32, shark: u32) -> bool {
    fish != 0 && (rules.can_eat)(fish, shark)
}

/// Searches breadth first, and returns the nearest prey in the order found.
fn search(rules: &Rules, state: &mut State) -> Vec<Prey> {
    state.searches += 1;
    state.reached_in[state.cell] = state.searches;
    let (mut queue, mut found, mut at) = (vec![(state.cell, 0)], Vec::<Prey>::new(), 0);
    while let Some(&(cell, distance)) = queue.get(at) {
        at += 1;
        if !rules.looks_past_the_nearest && found.first().is_some_and(|nearest| nearest.distance < distance) {
            break;
        }
        let size = if distance == 0 { rules.own_cell } else { state.fish[cell] };
        if is_food(rules, size, state.size) {
            found.push(Prey { cell, size, distance, straight: cell.steps_to(state.cell) });
        }
        for next in rules.order.map(|heading| cell.next(heading)) {
            let is_new = state.reached_in.get(next).is_some_and(|search| search != state.searches);
            if is_new && (rules.can_pass)(state.fish[next], state.size) {
                state.reached_in[next] = state.searches;
                queue.push((next, distance + 1));
            }
        }
    }
    found
}
