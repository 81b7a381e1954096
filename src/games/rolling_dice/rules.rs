use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::die::{BOTTOM, Die, Face, TOP, tip};
use super::{RollingDice, Trip};
use crate::game::{Bounds, Cell, Flow, Grid, Heading, Simulation};
use crate::text::joined;

/// What happens on a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The cell that way is off the map.
    #[non_exhaustive]
    Skipped { heading: Heading, cell: Cell },
    /// The die tips onto a cell.
    #[non_exhaustive]
    Rolled { heading: Heading, to: Cell },
    /// The cell held 0. It and the face are left with these numbers.
    #[non_exhaustive]
    Stamped { cell: u32, face: u32 },
    /// The cell held another number. It and the face are left with these.
    #[non_exhaustive]
    Lifted { cell: u32, face: u32 },
    /// A line of the answer.
    #[non_exhaustive]
    Printed { number: u32 },
}

/// The answer: the top face after each roll. It may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tops(Vec<u32>);

impl Tops {
    /// The numbers, in the order in which they are printed.
    pub fn numbers(&self) -> &[u32] {
        &self.0
    }
}

impl fmt::Display for Tops {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(&self.0, "\n"))
    }
}

pub struct State {
    pub(super) map: Grid<u32>,
    /// The cells beyond the map that wrong rules have rolled onto, as in an array with room to spare.
    margin: BTreeMap<Cell, u32>,
    pub(super) cell: Cell,
    pub(super) die: Die,
    pub(super) printed: Vec<u32>,
    /// How many commands have been dealt with.
    pub(super) done: usize,
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// What the input's x and y mean.
    pub(super) start: fn(Cell) -> Cell,
    /// The first number on each side.
    pub(super) numbers: [u32; 6],
    /// What the input's commands mean.
    pub(super) heading: fn(Heading) -> Heading,
    pub(super) tip: fn(&mut Die, Heading),
    /// The bounds that a roll is checked against, given the map's.
    pub(super) range: fn(Bounds) -> Bounds,
    /// What a command that leads off the map does.
    pub(super) skip_tips: bool,
    pub(super) skip_moves: bool,
    pub(super) skip_prints: bool,
    pub(super) skip_ends: bool,
    /// The side that trades with the cell, after a roll this way.
    pub(super) trading_side: fn(Heading) -> usize,
    /// A cell's and a face's numbers after a trade, from those before: if the cell held 0, and if not.
    pub(super) stamp: fn(u32) -> (u32, u32),
    pub(super) lift: fn(u32, u32) -> (u32, u32),
    pub(super) printed_side: usize,
}

impl Simulation for RollingDice {
    type Input = Trip;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = Tops;

    const OFFICIAL: Rules = Rules {
        start: |cell| cell,
        numbers: [0; 6],
        heading: |heading| heading,
        tip,
        range: |bounds| bounds,
        skip_tips: false,
        skip_moves: false,
        skip_prints: false,
        skip_ends: false,
        trading_side: |_| BOTTOM,
        stamp: |face| (face, face),
        lift: |cell, _| (0, cell),
        printed_side: TOP,
    };

    fn start(trip: &Trip, rules: &Rules) -> State {
        let die = std::array::from_fn(|home| Face { home, number: rules.numbers[home] });
        State {
            map: trip.map.clone(),
            margin: BTreeMap::new(),
            cell: (rules.start)(trip.start),
            die,
            printed: Vec::new(),
            done: 0,
        }
    }

    fn step(trip: &Trip, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Flow {
        let heading = (rules.heading)(trip.commands[state.done]);
        let to = state.cell.next(heading);
        let is_on_map = (rules.range)(state.map.bounds()).contains(to);
        state.done += 1;
        emit(if is_on_map { Event::Rolled { heading, to } } else { Event::Skipped { heading, cell: to } });
        if is_on_map || rules.skip_moves {
            state.cell = to;
        }
        if is_on_map || rules.skip_tips {
            (rules.tip)(&mut state.die, heading);
        }
        if is_on_map {
            let cell =
                if state.map.bounds().contains(to) { &mut state.map[to] } else { state.margin.entry(to).or_default() };
            emit(trade(rules, cell, &mut state.die[(rules.trading_side)(heading)].number));
        }
        if is_on_map || rules.skip_prints {
            let number = state.die[rules.printed_side].number;
            state.printed.push(number);
            emit(Event::Printed { number });
        }
        Flow::over_if(state.done == trip.commands.len() || (!is_on_map && rules.skip_ends))
    }

    fn answer(_: &Trip, _: &Rules, state: &State) -> Tops {
        Tops(state.printed.clone())
    }
}

fn trade(rules: &Rules, cell: &mut u32, face: &mut u32) -> Event {
    if *cell == 0 {
        (*cell, *face) = (rules.stamp)(*face);
        Event::Stamped { cell: *cell, face: *face }
    } else {
        (*cell, *face) = (rules.lift)(*cell, *face);
        Event::Lifted { cell: *cell, face: *face }
    }
}
