use super::input::PURIFIER;
use super::wind::Wind;
use super::{Air, Event, FineDust};
use crate::game::{Cell, Emit, Flow, Grid, PlainSimulation};

pub type Dust = Grid<i64>;

pub struct State {
    /// With the purifier marked.
    pub dust: Dust,
    pub winds: [Wind; 2],
    pub half_seconds: u32,
}

/// The room while its dust spreads.
pub struct Spreading<'a> {
    pub before: Dust,
    pub now: &'a mut Dust,
}

impl PlainSimulation for FineDust {
    type Input = Air;
    type State = State;
    type Event = Event;
    type Answer = i64;

    fn start(air: &Air) -> State {
        let winds = Wind::pair(air.dust.bounds(), air.purifier);
        State { dust: air.marked(), winds, half_seconds: 0 }
    }

    /// A second is two steps: the dust spreads, and then the winds blow.
    fn step(air: &Air, state: &mut State, emit: Emit<Event>) -> Flow {
        state.half_seconds += 1;
        if state.half_seconds % 2 == 1 {
            spread(&mut state.dust, emit);
        } else {
            for wind in &state.winds {
                blow(&mut state.dust, wind, emit);
            }
        }
        Flow::over_if(state.half_seconds == 2 * air.seconds)
    }

    fn answer(_: &Air, state: &State) -> i64 {
        dust_left(state.dust.values())
    }
}

/// 1. All cells at once give away shares: a fifth of their dust, rounded down.
fn spread(dust: &mut Dust, emit: Emit<Event>) {
    let bounds = dust.bounds();
    let mut room = Spreading { before: dust.clone(), now: dust };
    let mut cells = 0;
    for cell in bounds.cells() {
        let share = room.before[cell] / 5;
        if share > 0 {
            give(&mut room, cell, share);
            cells += 1;
        }
    }
    emit(Event::Spread { cells });
}

/// A share goes to each side neighbour that is in the room and is not the purifier.
pub fn give(room: &mut Spreading, cell: Cell, share: i64) {
    let mut given = 0;
    for next in cell.neighbours() {
        if room.before.get(next).is_some_and(|content| content != PURIFIER) {
            room.now[next] += share;
            given += share;
        }
    }
    room.now[cell] -= given;
}

/// 2. Dust on a wind's path moves on one cell, behind clean air. What reaches the purifier is gone.
fn blow(dust: &mut Dust, wind: &Wind, emit: Emit<Event>) {
    let mut carried = 0;
    for &cell in &wind.path {
        carried = std::mem::replace(&mut dust[cell], carried);
    }
    emit(Event::Blew { is_upper: wind.is_upper, last: wind.last_cell(), amount: carried });
}

pub fn dust_left(cells: &[i64]) -> i64 {
    cells.iter().filter(|&&amount| amount > 0).sum()
}
