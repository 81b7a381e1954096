use super::die::{BOTTOM, Die, TOP, blank_die, tip};
use super::{Event, RollingDice, Tops, Trip};
use crate::game::{Bounds, Cell, Emit, Flow, Grid, Heading, Simulation};

pub struct State {
    pub map: Grid<u32>,
    pub cell: Cell,
    pub die: Die,
    pub printed: Vec<u32>,
    pub commands_done: usize,
    pub commands_left: usize,
}

/// A command, and where it leads.
#[derive(Clone, Copy)]
pub struct Roll {
    pub heading: Heading,
    pub to: Cell,
    pub is_on_map: bool,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub is_on_map: fn(Bounds, Cell) -> bool,
    pub skip: fn(&mut State, Roll) -> Event,
    pub moves: fn(Roll) -> bool,
    pub tips: fn(Roll) -> bool,
    pub prints: fn(Roll) -> bool,
    pub tip: fn(&mut Die, Heading),
    pub trading_side: fn(Roll) -> usize,
    pub stamp: fn(&mut u32, &mut u32),
    pub lift: fn(&mut u32, &mut u32),
    pub printed_side: usize,
}

impl Simulation for RollingDice {
    type Input = Trip;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = Tops;

    const OFFICIAL: Rules = Rules {
        // A command that leads off the map
        is_on_map: Bounds::contains,
        // is skipped:
        skip,
        // the die stays where it is, does not turn, and nothing is printed.
        moves: |roll| roll.is_on_map,
        tips: |roll| roll.is_on_map,
        prints: |roll| roll.is_on_map,
        // Otherwise the die tips onto that cell,
        tip,
        // and its bottom face trades with it.
        trading_side: |_| BOTTOM,
        // A cell holding 0 gets a copy of the face.
        stamp: |cell, face| *cell = *face,
        // Any other cell gives its number to the face, and becomes 0.
        lift: |cell, face| {
            *face = *cell;
            *cell = 0;
        },
        // The top face is printed.
        printed_side: TOP,
    };

    fn start(trip: &Trip, _: &Rules) -> State {
        State {
            map: trip.map.clone(),
            cell: trip.start,
            die: blank_die(),
            printed: Vec::with_capacity(trip.commands.len()),
            commands_done: 0,
            commands_left: trip.commands.len(),
        }
    }

    fn step(trip: &Trip, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        let heading = trip.commands[state.commands_done];
        state.commands_done += 1;
        state.commands_left -= 1;
        let to = state.cell.next(heading);
        let roll = Roll { heading, to, is_on_map: (rules.is_on_map)(trip.map.bounds(), to) };

        if (rules.moves)(roll) {
            state.cell = to;
        }
        if (rules.tips)(roll) {
            (rules.tip)(&mut state.die, heading);
        }
        if roll.is_on_map {
            emit(Event::Rolled { heading, to });
            emit(trade(rules, state, roll));
        } else {
            emit((rules.skip)(state, roll));
        }
        if (rules.prints)(roll) {
            let number = state.die[rules.printed_side].number;
            state.printed.push(number);
            emit(Event::Printed { number });
        }
        Flow::over_if(state.commands_left == 0)
    }

    fn answer(_: &Trip, _: &Rules, state: &State) -> Tops {
        Tops(state.printed.clone())
    }
}

pub fn skip(_: &mut State, roll: Roll) -> Event {
    Event::Skipped { heading: roll.heading, cell: roll.to }
}

fn trade(rules: &Rules, state: &mut State, roll: Roll) -> Event {
    let cell = &mut state.map[roll.to];
    let face = &mut state.die[(rules.trading_side)(roll)].number;
    if *cell == 0 {
        (rules.stamp)(cell, face);
        Event::Stamped { cell: *cell, face: *face }
    } else {
        (rules.lift)(cell, face);
        Event::Lifted { cell: *cell, face: *face }
    }
}
