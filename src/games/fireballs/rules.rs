use super::input::{Ball, CODES};
use super::{Event, Fireballs, Volley};
use crate::game::Heading::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::game::{Bounds, Cell, Emit, Flow, Heading, Simulation};

const EVEN_HEADINGS: [Heading; 4] = [Up, Right, Down, Left];
const ODD_HEADINGS: [Heading; 4] = [UpRight, DownRight, DownLeft, UpLeft];

pub struct State {
    pub balls: Vec<Flying>,
    pub half_rounds: u32,
    last_id: u64,
}

/// A fireball, with an id that is never used again.
#[derive(Clone, Copy)]
pub struct Flying {
    pub id: u64,
    pub cell: Cell,
    pub mass: i64,
    pub speed: i64,
    pub heading: Heading,
}

/// What the fireballs in one cell give to each of the new four.
#[derive(Clone, Copy)]
pub struct Merged {
    pub cell: Cell,
    pub mass: i64,
    pub speed: i64,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub fly: fn(Bounds, &mut Vec<Flying>, Emit<Event>) -> Flow,
    pub merges: fn(usize) -> bool,
    pub new_mass: fn(i64, i64) -> i64,
    pub new_speed: fn(i64, i64) -> i64,
    pub burns_out: fn(i64) -> bool,
    pub is_diagonal: fn(usize, usize) -> bool,
    pub birthplace: fn(Bounds, Merged, Heading) -> Cell,
}

impl Simulation for Fireballs {
    type Input = Volley;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = i64;

    const OFFICIAL: Rules = Rules {
        // All jump as many cells as their speed, on a board whose opposite edges are joined.
        fly,
        // Those that share a cell are replaced by four,
        merges: |count| count >= 2,
        // in that cell.
        birthplace: |_, merged, _| merged.cell,
        // Each has a fifth of their total mass,
        new_mass: |total, _count| total / 5,
        // and their average speed.
        new_speed: |total, count| total / count,
        // If that mass is 0, none is left.
        burns_out: |mass| mass == 0,
        // The four fly diagonally, unless the old directions were all even or all odd.
        is_diagonal: |odd, count| odd != 0 && odd != count,
    };

    fn start(volley: &Volley, _: &Rules) -> State {
        let mut state = State { balls: Vec::with_capacity(volley.balls.len()), half_rounds: 0, last_id: 0 };
        for &ball in &volley.balls {
            state.launch(ball);
        }
        state
    }

    fn step(volley: &Volley, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        state.half_rounds += 1;
        if state.half_rounds % 2 == 1 {
            return (rules.fly)(volley.bounds, &mut state.balls, emit);
        }
        merge_everywhere(volley.bounds, rules, state, emit);
        // An empty board stays empty.
        Flow::over_if(state.half_rounds == 2 * volley.rounds || state.balls.is_empty())
    }

    fn answer(_: &Volley, _: &Rules, state: &State) -> i64 {
        total(&state.balls, |ball| ball.mass)
    }
}

impl State {
    fn launch(&mut self, Ball { cell, mass, speed, heading }: Ball) {
        self.last_id += 1;
        self.balls.push(Flying { id: self.last_id, cell, mass, speed, heading });
    }
}

#[allow(clippy::ptr_arg, reason = "the signature is that of an entry of the rules")]
fn fly(bounds: Bounds, balls: &mut Vec<Flying>, emit: Emit<Event>) -> Flow {
    for ball in balls {
        let Flying { cell: from, heading, speed, .. } = *ball;
        ball.cell = bounds.wrapped(from, heading, speed);
        emit(Event::Flew { from, to: ball.cell, heading, speed });
    }
    Flow::Continue
}

fn merge_everywhere(bounds: Bounds, rules: &Rules, state: &mut State, emit: Emit<Event>) {
    let room = Vec::with_capacity(state.balls.len());
    let mut landed = std::mem::replace(&mut state.balls, room);
    landed.sort_unstable_by_key(|ball| bounds.index(ball.cell));
    let mut is_quiet = true;
    for group in landed.chunk_by(|one, other| one.cell == other.cell) {
        if (rules.merges)(group.len()) {
            emit(merge(bounds, rules, state, group));
            is_quiet = false;
        } else {
            state.balls.extend_from_slice(group);
        }
    }
    if is_quiet {
        emit(Event::Quiet);
    }
}

/// Adds to the state what becomes of the `group` in one cell.
fn merge(bounds: Bounds, rules: &Rules, state: &mut State, group: &[Flying]) -> Event {
    let cell = group[0].cell;
    let count = group.len();
    let mass = (rules.new_mass)(total(group, |ball| ball.mass), count as i64);
    if (rules.burns_out)(mass) {
        return Event::BurntOut { cell, count };
    }
    let speed = (rules.new_speed)(total(group, |ball| ball.speed), count as i64);
    let odd = group.iter().filter(|ball| CODES.code(ball.heading) % 2 == 1).count();
    let is_diagonal = (rules.is_diagonal)(odd, count);
    let headings = if is_diagonal { ODD_HEADINGS } else { EVEN_HEADINGS };
    for heading in headings {
        let cell = (rules.birthplace)(bounds, Merged { cell, mass, speed }, heading);
        state.launch(Ball { cell, mass, speed, heading });
    }
    Event::Split { cell, count, odd, mass, speed, is_diagonal }
}

fn total(balls: &[Flying], value: impl Fn(&Flying) -> i64) -> i64 {
    balls.iter().map(value).fold(0, i64::saturating_add)
}
