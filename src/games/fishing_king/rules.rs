use serde::Serialize;

use super::input::Shark;
use super::{FishingKing, Sea};
use crate::game::{Bounds, Cell, Flow, Heading, Simulation};

/// What happens in a second. Sharks are numbered from 1, in input order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The fisher catches a shark.
    #[non_exhaustive]
    Caught { shark: u32, cell: Cell, size: u32 },
    /// The fisher's column is empty.
    #[non_exhaustive]
    Missed { col: i32 },
    /// The fisher does not see a shark of his column. Only mistaken rules do this.
    #[non_exhaustive]
    Overlooked { shark: u32, cell: Cell },
    /// A shark swims; `heading` is the one that it ends with.
    #[non_exhaustive]
    Swam { shark: u32, from: Cell, to: Cell, speed: u32, heading: Heading },
    /// One shark eats another.
    #[non_exhaustive]
    Ate { eater: u32, eaten: u32, cell: Cell },
    /// A shark drops out of the game uncaught and uneaten. Only mistaken rules do this.
    #[non_exhaustive]
    Vanished { shark: u32 },
}

pub(super) type Emit<'a> = &'a mut dyn FnMut(Event);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Swimming,
    Eaten,
    /// Eaten, but what the fisher finds in its cell until the sharks next move.
    Lingering,
    Gone,
}

#[derive(Clone, Copy)]
pub(super) struct Swimmer {
    pub id: u32,
    pub shark: Shark,
    pub fate: Fate,
}

pub struct State {
    pub(super) bounds: Bounds,
    pub(super) swimmers: Vec<Swimmer>,
    pub(super) second: i32,
    pub(super) total: u64,
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// What the input's direction codes mean.
    pub(super) vertical: fn(Heading) -> Heading,
    pub(super) horizontal: fn(Heading) -> Heading,
    pub(super) phases: [fn(&Rules, &mut State, Emit); 2],
    /// How many sharks the fisher takes in a second.
    pub(super) hooks: usize,
    /// Whether the fisher looks at a row, and at a column, given how many there are.
    pub(super) fishes_row: fn(i32, i32) -> bool,
    pub(super) fishes_col: fn(i32, i32) -> bool,
    /// Ranks the sharks of the fisher's column; the least is caught.
    pub(super) nearness: fn(&Swimmer) -> (i32, i64),
    /// The order in which sharks move.
    pub(super) line_up: fn(&mut [Swimmer]),
    pub(super) move_all: fn(&Rules, &mut State, Emit),
    /// The steps that come to the same as the shark's speed.
    pub(super) steps: fn(Bounds, &Shark) -> i32,
    pub(super) travel: fn(Bounds, Shark, i32) -> Option<Shark>,
    /// The heading for the next second, from those before and after a move.
    pub(super) next_heading: fn(Heading, Heading) -> Heading,
    /// Whether a shark is still there after a move between two cells.
    pub(super) arrives: fn(Cell, Cell) -> bool,
    /// Who takes part when sharks share a cell.
    pub(super) contends: fn(Fate) -> bool,
    /// Settles the fates of the sharks in one cell, listed in order of arrival.
    pub(super) fight: fn(&mut [Swimmer]),
}

impl Simulation for FishingKing {
    type Input = Sea;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u64;

    const OFFICIAL: Rules = Rules {
        vertical: |heading| heading,
        horizontal: |heading| heading,
        phases: [fish, swim_all],
        hooks: 1,
        fishes_row: |_, _| true,
        fishes_col: |_, _| true,
        nearness: |swimmer| (swimmer.shark.cell.row, -i64::from(swimmer.shark.size)),
        line_up: |swimmers| swimmers.sort_by_key(|swimmer| swimmer.id),
        move_all: move_then_fight,
        steps: |bounds, shark| shark.speed as i32 % (2 * (lane(bounds, shark) - 1)),
        travel: bounce_along,
        next_heading: |_, after| after,
        arrives: |_, _| true,
        contends: |fate| fate == Fate::Swimming,
        fight: biggest_eats_the_rest,
    };

    fn start(sea: &Sea, rules: &Rules) -> State {
        let swimmer = |(id, shark): (u32, &Shark)| {
            let meaning = if shark.heading.is_vertical() { rules.vertical } else { rules.horizontal };
            Swimmer { id, shark: Shark { heading: meaning(shark.heading), ..*shark }, fate: Fate::Swimming }
        };
        State { bounds: sea.bounds, swimmers: (1..).zip(&sea.sharks).map(swimmer).collect(), second: 0, total: 0 }
    }

    fn step(sea: &Sea, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Flow {
        state.second += 1;
        for phase in rules.phases {
            phase(rules, state, emit);
        }
        state.swimmers.retain(|swimmer| swimmer.fate == Fate::Lingering || (rules.contends)(swimmer.fate));
        Flow::over_if(state.second == sea.bounds.cols)
    }

    fn answer(_: &Sea, _: &Rules, state: &State) -> u64 {
        state.total
    }
}

fn fish(rules: &Rules, state: &mut State, emit: Emit) {
    let col = state.second;
    let is_below = |swimmer: &&mut Swimmer| {
        swimmer.shark.cell.col == col && matches!(swimmer.fate, Fate::Swimming | Fate::Lingering)
    };
    let mut below: Vec<_> = state.swimmers.iter_mut().filter(is_below).collect();
    if below.is_empty() {
        emit(Event::Missed { col });
    }
    below.sort_by_key(|swimmer| {
        let (depth, rank) = (rules.nearness)(swimmer);
        (depth, swimmer.fate != Fate::Lingering, rank)
    });
    for Swimmer { id, shark, fate } in below.into_iter().take(rules.hooks) {
        if !(rules.fishes_row)(shark.cell.row, state.bounds.rows) || !(rules.fishes_col)(col, state.bounds.cols) {
            emit(Event::Overlooked { shark: *id, cell: shark.cell });
            continue;
        }
        *fate = Fate::Gone;
        state.total += u64::from(shark.size);
        emit(Event::Caught { shark: *id, cell: shark.cell, size: shark.size });
    }
}

fn swim_all(rules: &Rules, state: &mut State, emit: Emit) {
    state.swimmers.retain(|swimmer| swimmer.fate != Fate::Lingering);
    (rules.line_up)(&mut state.swimmers);
    (rules.move_all)(rules, state, emit);
}

fn move_then_fight(rules: &Rules, state: &mut State, emit: Emit) {
    for swimmer in &mut state.swimmers {
        swim(rules, state.bounds, swimmer, emit);
    }
    fight_everywhere(rules, state, emit);
}

pub(super) fn fight_everywhere(rules: &Rules, state: &mut State, emit: Emit) {
    state.swimmers.retain(|swimmer| (rules.contends)(swimmer.fate));
    state.swimmers.sort_by_key(|swimmer| swimmer.shark.cell);
    for crowd in state.swimmers.chunk_by_mut(|a, b| a.shark.cell == b.shark.cell).filter(|crowd| crowd.len() > 1) {
        meet(rules, crowd, emit);
    }
}

pub(super) fn swim(rules: &Rules, bounds: Bounds, Swimmer { id, shark, fate }: &mut Swimmer, emit: Emit) {
    if *fate != Fate::Swimming {
        return;
    }
    let from = shark.cell;
    match (rules.travel)(bounds, *shark, (rules.steps)(bounds, shark)).filter(|moved| (rules.arrives)(from, moved.cell))
    {
        Some(moved) => {
            *shark = Shark { heading: (rules.next_heading)(shark.heading, moved.heading), ..moved };
            emit(Event::Swam { shark: *id, from, to: shark.cell, speed: shark.speed, heading: shark.heading });
        }
        None => {
            *fate = Fate::Gone;
            emit(Event::Vanished { shark: *id });
        }
    }
}

pub(super) fn meet(rules: &Rules, crowd: &mut [Swimmer], emit: Emit) {
    let before: Vec<Fate> = crowd.iter().map(|swimmer| swimmer.fate).collect();
    (rules.fight)(crowd);
    let (eaten, others): (Vec<_>, Vec<_>) = crowd.iter().zip(before).partition(|(swimmer, was)| swimmer.fate != *was);
    if let Some((eater, _)) = others.iter().max_by_key(|(swimmer, _)| swimmer.shark.size) {
        for (eaten, _) in eaten {
            emit(Event::Ate { eater: eater.id, eaten: eaten.id, cell: eaten.shark.cell });
        }
    }
}

/// How many cells long the shark's row or column is.
pub(super) fn lane(bounds: Bounds, shark: &Shark) -> i32 {
    if shark.heading.is_vertical() { bounds.rows } else { bounds.cols }
}

/// The cells between the shark and the wall that it faces.
pub(super) fn room_ahead(bounds: Bounds, shark: &Shark) -> i32 {
    match shark.heading {
        Heading::Up => shark.cell.row - 1,
        Heading::Down => bounds.rows - shark.cell.row,
        Heading::Left => shark.cell.col - 1,
        _ => bounds.cols - shark.cell.col,
    }
}

/// A shark turns round when its next step would leave the sea, so it may end a move facing the wall.
pub(super) fn bounce_along(bounds: Bounds, mut shark: Shark, mut steps: i32) -> Option<Shark> {
    while steps > 0 {
        if room_ahead(bounds, &shark) == 0 {
            shark.heading = shark.heading.reversed();
        }
        let stretch = steps.min(room_ahead(bounds, &shark));
        shark.cell = shark.cell.moved(shark.heading, stretch);
        steps -= stretch;
    }
    Some(shark)
}

pub(super) fn biggest_eats_the_rest(crowd: &mut [Swimmer]) {
    let biggest = crowd.iter().map(|swimmer| swimmer.shark.size).max();
    for swimmer in crowd.iter_mut().filter(|swimmer| Some(swimmer.shark.size) != biggest) {
        swimmer.fate = Fate::Eaten;
    }
}
