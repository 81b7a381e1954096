use serde::Serialize;

use super::input::{Ball, CODES};
use super::{Fireballs, Volley};
use crate::game::{Bounds, Cell, Flow, Heading, Simulation};

/// What happens in a step. A round has two: the flight, then the merging.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// A fireball jumps.
    #[non_exhaustive]
    Flew { from: Cell, to: Cell, heading: Heading, speed: i64 },
    /// A fireball finds no cell to land on. The official rules never do this.
    #[non_exhaustive]
    Strayed { from: Cell },
    /// `count` fireballs, `odd` of them with odd directions, become four with this mass and speed.
    #[non_exhaustive]
    Split { cell: Cell, count: usize, odd: usize, mass: i64, speed: i64, is_diagonal: bool },
    /// `count` fireballs merge, and are too light to leave any.
    #[non_exhaustive]
    BurntOut { cell: Cell, count: usize },
    /// No fireballs merge in this round.
    Quiet,
}

pub struct State {
    /// Each with an id that is never used again.
    pub(super) balls: Vec<(u64, Ball)>,
    /// Half rounds.
    pub(super) phases: u32,
    last_id: u64,
}

/// Where a jump ends along one axis, counted from 0.
pub(super) enum Landing {
    At(i64),
    Lost,
    Crash,
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// What the input's speed means, given the board's side.
    pub(super) speed: fn(i64, i64) -> i64,
    /// Takes where the jump would end on an endless board, and the side.
    pub(super) land: fn(i64, i64) -> Landing,
    pub(super) merges: fn(usize) -> bool,
    /// Both take the total and the number of fireballs.
    pub(super) new_mass: fn(i64, i64) -> i64,
    pub(super) new_speed: fn(i64, i64) -> i64,
    pub(super) burns_out: fn(i64) -> bool,
    /// Whether the new four fly diagonally, given how many old directions are odd, of how many.
    pub(super) is_diagonal: fn(usize, usize) -> bool,
    /// How far from the cell the new four appear, given their speed.
    pub(super) scatter: fn(i64) -> i64,
}

impl Simulation for Fireballs {
    type Input = Volley;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = i64;

    const OFFICIAL: Rules = Rules {
        speed: |speed, _| speed,
        land: |line, side| Landing::At(line.rem_euclid(side)),
        merges: |count| count >= 2,
        new_mass: |total, _| total / 5,
        new_speed: |total, count| total / count,
        burns_out: |mass| mass == 0,
        is_diagonal: |odd, count| odd != 0 && odd != count,
        scatter: |_| 0,
    };

    fn start(volley: &Volley, rules: &Rules) -> State {
        let read = |&ball: &Ball| Ball { speed: (rules.speed)(ball.speed, volley.bounds.rows.into()), ..ball };
        State {
            balls: (1..).zip(volley.balls.iter().map(read)).collect(),
            phases: 0,
            last_id: volley.balls.len() as u64,
        }
    }

    fn step(volley: &Volley, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Flow {
        state.phases += 1;
        if state.phases % 2 == 1 {
            return fly(volley.bounds, rules, state, emit);
        }
        merge(volley.bounds, rules, state, emit);
        // An empty board stays empty.
        Flow::over_if(state.phases == 2 * volley.rounds || state.balls.is_empty())
    }

    fn answer(_: &Volley, _: &Rules, state: &State) -> i64 {
        total(&state.balls, |ball| ball.mass)
    }
}

/// Wrong rules can make masses and speeds grow without end.
fn total(balls: &[(u64, Ball)], value: fn(&Ball) -> i64) -> i64 {
    balls.iter().fold(0, |total, (_, ball)| value(ball).saturating_add(total))
}

fn fly(bounds: Bounds, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Flow {
    let mut flow = Flow::Continue;
    state.balls.retain_mut(|(_, ball)| {
        let Ball { cell: from, speed, heading, .. } = *ball;
        let land = |line: i32, step: i32| {
            (rules.land)((speed * i64::from(step)).saturating_add((line - 1).into()), bounds.rows.into())
        };
        match (land(from.row, heading.delta().0), land(from.col, heading.delta().1)) {
            (Landing::At(row), Landing::At(col)) => {
                ball.cell = Cell::new(row as i32 + 1, col as i32 + 1);
                emit(Event::Flew { from, to: ball.cell, heading, speed });
                return true;
            }
            (Landing::Crash, _) | (_, Landing::Crash) => flow = Flow::Crashed,
            _ => {}
        }
        emit(Event::Strayed { from });
        false
    });
    flow
}

fn merge(bounds: Bounds, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) {
    state.balls.sort_unstable_by_key(|(_, ball)| bounds.index(ball.cell));
    let (mut next, mut is_quiet) = (Vec::with_capacity(state.balls.len()), true);
    for group in state.balls.chunk_by(|a, b| a.1.cell == b.1.cell) {
        let (cell, count) = (group[0].1.cell, group.len());
        if !(rules.merges)(count) {
            next.extend_from_slice(group);
            continue;
        }
        is_quiet = false;
        let mass = (rules.new_mass)(total(group, |ball| ball.mass), count as i64);
        if (rules.burns_out)(mass) {
            emit(Event::BurntOut { cell, count });
            continue;
        }
        let speed = (rules.new_speed)(total(group, |ball| ball.speed), count as i64);
        let odd = group.iter().filter(|(_, ball)| CODES.code(ball.heading) % 2 == 1).count();
        let is_diagonal = (rules.is_diagonal)(odd, count);
        emit(Event::Split { cell, count, odd, mass, speed, is_diagonal });
        for heading in Heading::ALL.into_iter().skip(is_diagonal.into()).step_by(2) {
            state.last_id += 1;
            next.push((
                state.last_id,
                Ball { cell: bounds.wrapped(cell, heading, (rules.scatter)(speed)), mass, speed, heading },
            ));
        }
    }
    if is_quiet {
        emit(Event::Quiet);
    }
    state.balls = next;
}
