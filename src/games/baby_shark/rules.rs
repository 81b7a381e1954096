use std::collections::VecDeque;

use super::{BabyShark, Event, Tank};
use crate::game::{Cell, Emit, Flow, Grid, Heading, Simulation};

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
#[derive(Clone, Copy)]
pub struct Prey {
    /// The shark's cell.
    pub from: Cell,
    pub cell: Cell,
    pub size: u32,
    /// In moves.
    pub distance: u32,
}

/// Which of the food in reach a search returns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Range {
    Nearest,
    All,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub ways: [Heading; 4],
    pub fish_at: fn(&State, Cell) -> u32,
    pub can_pass: fn(u32, u32) -> bool,
    pub can_eat: fn(u32, u32) -> bool,
    pub range: Range,
    pub is_starved: fn(&Rules, &State, &[Prey]) -> bool,
    pub feed: fn(&Tank, &Rules, &mut State, &[Prey], Emit<Event>) -> Flow,
    pub choose: fn(&Rules, &[Prey]) -> Option<Prey>,
    pub nearness: fn(Prey) -> u32,
    pub tie_break: fn(Cell) -> [i32; 2],
    pub seconds: fn(Prey) -> u32,
    pub grow: fn(&mut State),
}

impl Simulation for BabyShark {
    type Input = Tank;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u64;

    const OFFICIAL: Rules = Rules {
        // The shark swims up, left, right or down,
        ways: [Heading::Up, Heading::Left, Heading::Right, Heading::Down],
        // among the fish on the board.
        fish_at: |state, cell| state.fish[cell],
        // It may pass fish no bigger than itself,
        can_pass: |fish, shark| fish <= shark,
        // and eats only smaller ones.
        can_eat: |fish, shark| fish < shark,
        // It looks for the nearest food.
        range: Range::Nearest,
        // If it can reach none, the game ends.
        is_starved: |_, _, found| found.is_empty(),
        // Otherwise it swims to a fish and eats it:
        feed,
        // the first
        choose: |rules, found| found.iter().copied().min_by_key(|&prey| rules.rank(prey)),
        // by the number of moves,
        nearness: |prey| prey.distance,
        // then from the top, then from the left.
        tie_break: |cell| [cell.row, cell.col],
        // Each move takes a second.
        seconds: |prey| prey.distance,
        // When it grows, it counts its meals from 0 again.
        grow: |state| {
            state.size += 1;
            state.meals = 0;
        },
    };

    fn start(tank: &Tank, _: &Rules) -> State {
        let mut fish = tank.fish.clone();
        fish[tank.start] = 0;
        let reached_in = Grid::filled(fish.bounds(), 0);
        State { fish, cell: tank.start, size: 2, meals: 0, clock: 0, searches: 0, reached_in }
    }

    fn step(tank: &Tank, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        let found = search(rules, state);
        if (rules.is_starved)(rules, state, &found) {
            emit(Event::Stopped { walled_off: food_not_found(rules, state, &found) });
            return Flow::Over;
        }
        (rules.feed)(tank, rules, state, &found, emit)
    }

    fn answer(_: &Tank, _: &Rules, state: &State) -> u64 {
        state.clock
    }
}

impl Rules {
    pub fn is_food(&self, fish: u32, shark: u32) -> bool {
        fish != 0 && (self.can_eat)(fish, shark)
    }

    /// The least is eaten first.
    pub fn rank(&self, prey: Prey) -> (u32, [i32; 2]) {
        ((self.nearness)(prey), (self.tie_break)(prey.cell))
    }
}

/// A breadth-first search. Returns the prey in the order found.
pub fn search(rules: &Rules, state: &mut State) -> Vec<Prey> {
    state.searches += 1;
    state.reached_in[state.cell] = state.searches;
    let mut queue = VecDeque::with_capacity(32);
    queue.push_back((state.cell, 0));
    let mut found: Vec<Prey> = Vec::new();
    while let Some((cell, distance)) = queue.pop_front() {
        let is_past_the_nearest = found.first().is_some_and(|nearest| nearest.distance < distance);
        if is_past_the_nearest && rules.range == Range::Nearest {
            break;
        }
        let size = (rules.fish_at)(state, cell);
        if rules.is_food(size, state.size) {
            found.push(Prey { from: state.cell, cell, size, distance });
        }
        for way in rules.ways {
            let next = cell.next(way);
            let is_new = state.reached_in.get(next).is_some_and(|search| search != state.searches);
            if is_new && (rules.can_pass)(state.fish[next], state.size) {
                state.reached_in[next] = state.searches;
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}

pub fn feed(_: &Tank, rules: &Rules, state: &mut State, found: &[Prey], emit: Emit<Event>) -> Flow {
    let Some(prey) = (rules.choose)(rules, found) else {
        return Flow::Over;
    };
    let Prey { from, cell, size, distance } = prey;
    let rivals = found.iter().filter(|other| other.distance == distance).count() - 1;
    emit(Event::Ate { from, to: cell, size, distance, rivals });
    state.clock += u64::from((rules.seconds)(prey));
    state.cell = cell;
    state.fish[cell] = 0;
    state.meals += 1;
    if state.meals == state.size {
        (rules.grow)(state);
        emit(Event::Grew { size: state.size });
    }
    Flow::Continue
}

pub fn food_not_found(rules: &Rules, state: &State, found: &[Prey]) -> usize {
    let food = state.fish.values().iter().filter(|&&fish| rules.is_food(fish, state.size));
    food.count().saturating_sub(found.len())
}
