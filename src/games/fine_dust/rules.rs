use super::input::PURIFIER;
use super::wind::Wind;
use super::{Air, Event, FineDust};
use crate::game::{Cell, Emit, Flow, Grid, Simulation};

pub type Dust = Grid<i64>;

pub struct State {
    /// With the purifier marked.
    pub dust: Dust,
    pub winds: [Wind; 2],
    pub half_seconds: u32,
}

#[derive(Clone, Copy)]
pub enum Phase {
    Spread,
    Wind,
}

/// The room while its dust spreads.
pub struct Spreading<'a> {
    pub before: Dust,
    pub now: &'a mut Dust,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub phases: [Phase; 2],
    pub amount: fn(&Spreading, Cell) -> i64,
    pub least_to_spread: i64,
    pub spread_from: fn(&Rules, &mut Spreading, Cell, i64),
    pub give: fn(&mut Spreading, Cell, i64),
    pub winds: fn(&Air) -> [Wind; 2],
    pub blow: fn(&Rules, &mut Dust, &Wind) -> i64,
    pub fresh_air: fn(&Dust, &Wind) -> i64,
    pub total: fn(&[i64]) -> i64,
}

impl Simulation for FineDust {
    type Input = Air;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = i64;

    const OFFICIAL: Rules = Rules {
        // In each second the dust spreads, and then the wind blows.
        phases: [Phase::Spread, Phase::Wind],
        // All cells spread at once,
        amount: |room, cell| room.before[cell],
        // if they have enough to give
        least_to_spread: 5,
        // a fifth of their dust, rounded down,
        spread_from: |rules, room, cell, amount| (rules.give)(room, cell, amount / 5),
        // to each side neighbour that is in the room and is not the purifier.
        give,
        // Wind leaves each half of the purifier.
        winds: |air| Wind::pair(air.dust.bounds(), air.purifier),
        // Dust on its path moves on one cell, and what reaches the purifier is gone.
        blow,
        // The air that leaves the purifier is clean.
        fresh_air: |_, _| 0,
        // The answer is the dust that is left.
        total: |cells| cells.iter().filter(|&&amount| amount > 0).sum(),
    };

    fn start(air: &Air, rules: &Rules) -> State {
        State { dust: air.marked(), winds: (rules.winds)(air), half_seconds: 0 }
    }

    fn step(air: &Air, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        match rules.phases[state.half_seconds as usize % 2] {
            Phase::Spread => {
                let cells = spread(rules, &mut state.dust);
                emit(Event::Spread { cells });
            }
            Phase::Wind => {
                for wind in &state.winds {
                    let amount = (rules.blow)(rules, &mut state.dust, wind);
                    emit(Event::Blew { is_upper: wind.is_upper, last: wind.last_cell(), amount });
                }
            }
        }
        state.half_seconds += 1;
        Flow::over_if(state.half_seconds == 2 * air.seconds)
    }

    fn answer(_: &Air, rules: &Rules, state: &State) -> i64 {
        (rules.total)(state.dust.values())
    }
}

/// Returns how many cells spread.
fn spread(rules: &Rules, dust: &mut Dust) -> usize {
    let bounds = dust.bounds();
    let mut room = Spreading { before: dust.clone(), now: dust };
    let mut cells = 0;
    for cell in bounds.cells() {
        let amount = (rules.amount)(&room, cell);
        if amount >= rules.least_to_spread {
            (rules.spread_from)(rules, &mut room, cell, amount);
            cells += 1;
        }
    }
    cells
}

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

/// Returns the dust that reaches the purifier.
pub fn blow(rules: &Rules, dust: &mut Dust, wind: &Wind) -> i64 {
    let mut carried = (rules.fresh_air)(dust, wind);
    for &cell in &wind.path {
        carried = std::mem::replace(&mut dust[cell], carried);
    }
    carried
}
