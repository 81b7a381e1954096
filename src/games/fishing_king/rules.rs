use super::input::Shark;
use super::state::{Fate, State, Swimmer};
use super::{Event, FishingKing, Sea};
use crate::game::{Bounds, Emit, Flow, Heading, Simulation};

type Phase = fn(&Rules, &mut State, Emit<Event>);

#[derive(Clone, Copy)]
pub struct Rules {
    pub play_second: Phase,

    pub fish: Phase,
    pub nearness: fn(&Swimmer) -> (i32, i64),
    pub catches_a_second: usize,
    pub catch: fn(&mut State, usize, Emit<Event>),

    pub move_sharks: Phase,
    pub line_up: fn(&mut [Swimmer]),
    pub swim_and_eat: Phase,
    pub swim: fn(&Rules, Bounds, &mut Swimmer, Emit<Event>),
    pub steps: fn(Bounds, &Shark) -> i32,
    pub arrive: fn(&Rules, &mut Swimmer, Shark, Emit<Event>),
    pub keep_heading: fn(&mut Shark, Heading),

    pub fight: fn(&mut [Swimmer], Emit<Event>),
    pub clear_away: fn(&mut Vec<Swimmer>),
}

impl Simulation for FishingKing {
    type Input = Sea;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u64;

    const OFFICIAL: Rules = Rules {
        play_second,

        // 1. The fisher catches one shark of his column: the first by row, and then by size.
        fish,
        nearness: |swimmer| (swimmer.shark.cell.row, -i64::from(swimmer.shark.size)),
        catches_a_second: 1,
        catch,

        // 2. Every other shark swims as many cells as its speed. Whole laps change nothing.
        move_sharks,
        line_up: |swimmers| swimmers.sort_by_key(|swimmer| swimmer.id),
        swim_and_eat,
        swim,
        steps: |bounds, shark| shark.speed as i32 % shark.lap(bounds),
        arrive,
        keep_heading: |shark, heading| shark.heading = heading,

        // 3. Only the biggest shark in each cell survives.
        fight,
        clear_away: |swimmers| swimmers.retain(Swimmer::is_in_the_sea),
    };

    fn start(sea: &Sea, _: &Rules) -> State {
        State::new(sea)
    }

    /// The game lasts a second for each column.
    fn step(sea: &Sea, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        state.second += 1;
        (rules.play_second)(rules, state, emit);
        (rules.clear_away)(&mut state.swimmers);
        Flow::over_if(state.second == sea.bounds.cols)
    }

    fn answer(_: &Sea, _: &Rules, state: &State) -> u64 {
        state.total
    }
}

/// The fisher catches first, and then the sharks move.
fn play_second(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    (rules.fish)(rules, state, emit);
    (rules.move_sharks)(rules, state, emit);
}

/// In second t the fisher stands over column t.
pub fn fish(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    let col = state.second;
    let swimmers = &state.swimmers;
    let is_below = |&at: &usize| swimmers[at].shark.cell.col == col && swimmers[at].is_in_the_sea();
    let mut below: Vec<usize> = (0..swimmers.len()).filter(is_below).collect();
    if below.is_empty() {
        emit(Event::Missed { col });
    }
    below.sort_by_key(|&at| (rules.nearness)(&swimmers[at]));
    for at in below.into_iter().take(rules.catches_a_second) {
        (rules.catch)(state, at, emit);
    }
}

pub fn catch(state: &mut State, at: usize, emit: Emit<Event>) {
    let swimmer = &mut state.swimmers[at];
    swimmer.fate = Fate::Gone;
    state.total += u64::from(swimmer.shark.size);
    emit(Event::Caught { shark: swimmer.id, cell: swimmer.shark.cell, size: swimmer.shark.size });
}

/// The sharks take their turns in the order of the input.
pub fn move_sharks(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    (rules.line_up)(&mut state.swimmers);
    (rules.swim_and_eat)(rules, state, emit);
}

/// All swim before any eats.
fn swim_and_eat(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    for swimmer in &mut state.swimmers {
        if swimmer.fate == Fate::Swimming {
            (rules.swim)(rules, state.bounds, swimmer, emit);
        }
    }
    fight_in_each_cell(rules, state, emit);
}

fn swim(rules: &Rules, bounds: Bounds, swimmer: &mut Swimmer, emit: Emit<Event>) {
    let steps = (rules.steps)(bounds, &swimmer.shark);
    let moved = bounce_along(bounds, swimmer.shark, steps);
    (rules.arrive)(rules, swimmer, moved, emit);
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

/// It starts the next second from its new cell, with its new heading.
pub fn arrive(rules: &Rules, swimmer: &mut Swimmer, moved: Shark, emit: Emit<Event>) {
    let shark = &mut swimmer.shark;
    let from = shark.cell;
    shark.cell = moved.cell;
    (rules.keep_heading)(shark, moved.heading);
    emit(Event::Swam { shark: swimmer.id, from, to: shark.cell, speed: shark.speed, heading: shark.heading });
}

pub fn fight_in_each_cell(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    (rules.clear_away)(&mut state.swimmers);
    state.swimmers.sort_by_key(|swimmer| swimmer.shark.cell);
    for crowd in state.swimmers.chunk_by_mut(|one, next| one.shark.cell == next.shark.cell) {
        if crowd.len() > 1 {
            (rules.fight)(crowd, emit);
        }
    }
}

/// The biggest eats the rest, and does not grow.
pub fn fight(crowd: &mut [Swimmer], emit: Emit<Event>) {
    let Some(&biggest) = crowd.iter().max_by_key(|swimmer| swimmer.shark.size) else { return };
    for prey in crowd {
        if prey.id != biggest.id && prey.is_in_the_sea() {
            prey.fate = Fate::Eaten;
            emit(Event::Ate { eater: biggest.id, eaten: prey.id, cell: prey.shark.cell });
        }
    }
}
