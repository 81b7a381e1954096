use serde::Serialize;

use super::input::PURIFIER;
use super::{Air, FineDust};
use crate::game::{Bounds, Cell, Flow, Grid, Simulation};

/// What happens in a step. A second has two: the spreading, then the wind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// This many cells give dust to their neighbours.
    #[non_exhaustive]
    Spread { cells: usize },
    /// One of the two winds blows, and pushes `amount` off the `last` cell of its path.
    #[non_exhaustive]
    Blew { is_upper: bool, last: Cell, amount: i64 },
}

pub struct State {
    /// With the purifier marked.
    pub(super) dust: Grid<i64>,
    /// Half seconds.
    pub(super) phases: u32,
    /// The upper wind's cells and the lower's, from the outlet on.
    paths: [Vec<Cell>; 2],
    /// The cells of those that the wind never writes to.
    missed: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Spread,
    Wind,
}

/// A straight stretch of a wind's path. A corner belongs to the stretch that leads to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leg {
    Outward,
    TopWall,
    BottomWall,
    UpperSideWall,
    LowerRightWall,
    LowerLeftWall,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub(super) phases: [Phase; 2],
    /// What a cell spreads from: its amount before the phase, or its amount by now.
    pub(super) source: fn(i64, i64) -> i64,
    pub(super) least_to_spread: i64,
    /// What a cell loses towards a wall, given its share.
    pub(super) give_to_wall: fn(i64) -> i64,
    /// The same towards the purifier, whose cell it is handed.
    pub(super) give_to_purifier: fn(i64, &mut i64) -> i64,
    /// The row along which the upper wind sets out, given the purifier's.
    pub(super) wind_row: fn(i32) -> i32,
    /// Whether the upper wind, and the lower, come back along the purifier's row rather than leave by it.
    pub(super) is_backwards: [bool; 2],
    /// Whether the loop that shifts a stretch stops short of this cell.
    pub(super) misses: fn(Bounds, Leg, Cell) -> bool,
    /// What a path's first cell gets, given what the first and the last held.
    pub(super) outlet: fn(i64, i64) -> i64,
    pub(super) total: fn(&[i64]) -> i64,
}

impl Simulation for FineDust {
    type Input = Air;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = i64;

    const OFFICIAL: Rules = Rules {
        phases: [Phase::Spread, Phase::Wind],
        source: |before, _| before,
        least_to_spread: 5,
        give_to_wall: |_| 0,
        give_to_purifier: |_, _| 0,
        wind_row: |row| row,
        is_backwards: [false; 2],
        misses: |_, _, _| false,
        outlet: |_, _| 0,
        total: |cells| cells.iter().filter(|&&amount| amount > 0).sum(),
    };

    fn start(air: &Air, rules: &Rules) -> State {
        let (bounds, row) = (air.dust.bounds(), (rules.wind_row)(air.purifier));
        let mut paths = [path(bounds, row, 1), path(bounds, row + 1, bounds.rows)];
        paths.iter_mut().zip(rules.is_backwards).filter(|pair| pair.1).for_each(|(path, _)| path.reverse());
        let is_missed = |&cell: &Cell| (rules.misses)(bounds, leg(bounds, row, cell), cell);
        let missed = paths.iter().flatten().copied().filter(is_missed).collect();
        State { dust: air.marked(), phases: 0, paths, missed }
    }

    fn step(air: &Air, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Flow {
        match rules.phases[state.phases as usize % 2] {
            Phase::Spread => emit(Event::Spread { cells: spread(rules, &mut state.dust) }),
            Phase::Wind => {
                let kept: Vec<_> = state.missed.iter().map(|&cell| (cell, state.dust[cell])).collect();
                for (path, is_upper) in state.paths.iter().zip([true, false]) {
                    let (first, last) = (path[0], path[path.len() - 1]);
                    let fresh = (rules.outlet)(state.dust[first], state.dust[last]);
                    let amount =
                        path.iter().fold(fresh, |carried, &cell| std::mem::replace(&mut state.dust[cell], carried));
                    emit(Event::Blew { is_upper, last, amount });
                }
                kept.into_iter().for_each(|(cell, amount)| state.dust[cell] = amount);
            }
        }
        state.phases += 1;
        Flow::over_if(state.phases == 2 * air.seconds)
    }

    fn answer(_: &Air, rules: &Rules, state: &State) -> i64 {
        (rules.total)(state.dust.values())
    }
}

/// Returns how many cells spread.
fn spread(rules: &Rules, dust: &mut Grid<i64>) -> usize {
    let (before, mut cells) = (dust.clone(), 0);
    before.iter().for_each(|(cell, amount)| {
        let amount = (rules.source)(amount, dust[cell]);
        if amount < rules.least_to_spread {
            return;
        }
        let share = amount / 5;
        for next in cell.neighbours() {
            dust[cell] -= match before.get(next) {
                None => (rules.give_to_wall)(share),
                Some(PURIFIER) => (rules.give_to_purifier)(share, &mut dust[next]),
                Some(_) => {
                    dust[next] += share;
                    share
                }
            };
        }
        cells += 1;
    });
    cells
}

/// Along `row`, by the right wall to the row at the `edge`, back along that, and by the left wall to the purifier.
fn path(bounds: Bounds, row: i32, edge: i32) -> Vec<Cell> {
    let between = (1..(edge - row).abs()).map(|steps| row + steps * (edge - row).signum());
    (2..=bounds.cols)
        .map(|col| Cell::new(row, col))
        .chain(between.clone().map(|row| Cell::new(row, bounds.cols)))
        .chain(bounds.col_range().rev().map(|col| Cell::new(edge, col)))
        .chain(between.rev().map(|row| Cell::new(row, 1)))
        .collect()
}

/// Where a cell of a path lies, if the upper wind sets out along `row`.
fn leg(bounds: Bounds, row: i32, cell: Cell) -> Leg {
    match cell {
        _ if cell.row == row || cell.row == row + 1 => Leg::Outward,
        _ if cell.row == 1 && cell.col < bounds.cols => Leg::TopWall,
        _ if cell.row < row => Leg::UpperSideWall,
        _ if cell.col == bounds.cols => Leg::LowerRightWall,
        _ if cell.row == bounds.rows => Leg::BottomWall,
        _ => Leg::LowerLeftWall,
    }
}
