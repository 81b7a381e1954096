use super::input::Wind;
use super::{Event, RainClouds, Weather};
use crate::game::{Bounds, Cell, Emit, Flow, Grid, Heading, Simulation};

pub const STEPS_PER_MOVE: usize = 3;

pub struct State {
    pub water: Grid<u32>,
    pub clouds: Vec<Cell>,
    /// Where no cloud may form.
    pub is_barred: Grid<bool>,
    pub steps: usize,
}

type Action = fn(&Rules, &mut State, Emit<Event>);

#[derive(Clone, Copy)]
pub struct Rules {
    pub drift: fn(Bounds, Cell, Wind) -> Option<Cell>,
    pub rain: Action,
    pub copy: Action,
    pub diagonal: fn(Bounds, Cell, Heading) -> Cell,
    pub bar: fn(&mut State),
    pub least_for_a_cloud: u32,
}

impl Simulation for RainClouds {
    type Input = Weather;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u64;

    const OFFICIAL: Rules = Rules {
        // 1. The clouds drift across joined edges,
        drift: |bounds, cloud, wind| Some(bounds.wrapped(cloud, wind.heading, wind.distance.into())),
        // 2. and rain.
        rain: |_, state, _| {
            for &cloud in &state.clouds {
                state.water[cloud] += 1;
            }
        },
        // 3. Those cells gain for their wet diagonal neighbours,
        copy: |rules, state, emit| {
            for &cloud in &state.clouds {
                copy_water(rules, &mut state.water, cloud, emit);
            }
        },
        // of which there are none beyond the edges.
        diagonal: |_, cell, heading| cell.next(heading),
        // 4. All but those cells make a cloud,
        bar: |state| {
            state.is_barred = Grid::filled(state.water.bounds(), false);
            state.bar_the_clouds();
        },
        // if they have 2 water.
        least_for_a_cloud: 2,
    };

    fn start(weather: &Weather, _: &Rules) -> State {
        let bounds = weather.water.bounds();
        let last = bounds.bottom();
        let clouds = vec![Cell::new(last, 1), Cell::new(last, 2), Cell::new(last - 1, 1), Cell::new(last - 1, 2)];
        State { water: weather.water.clone(), clouds, is_barred: Grid::filled(bounds, false), steps: 0 }
    }

    fn step(weather: &Weather, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        let wind = weather.winds[state.steps / STEPS_PER_MOVE];
        let phase = state.steps % STEPS_PER_MOVE;
        state.steps += 1;
        match phase {
            0 => {
                let drifted = state.clouds.iter().map(|&cloud| (rules.drift)(state.water.bounds(), cloud, wind));
                let Some(clouds) = drifted.collect() else { return Flow::Crashed };
                state.clouds = clouds;
                emit(Event::Drifted { clouds: state.clouds.len(), heading: wind.heading, distance: wind.distance });
                (rules.rain)(rules, state, emit);
            }
            1 => (rules.copy)(rules, state, emit),
            _ => form_clouds(rules, state, emit),
        }
        Flow::over_if(state.steps == STEPS_PER_MOVE * weather.winds.len())
    }

    fn answer(_: &Weather, _: &Rules, state: &State) -> u64 {
        state.total_water()
    }
}

impl State {
    pub fn total_water(&self) -> u64 {
        self.water.values().iter().map(|&amount| u64::from(amount)).sum()
    }

    pub fn bar_the_clouds(&mut self) {
        for &cloud in &self.clouds {
            self.is_barred[cloud] = true;
        }
    }
}

pub fn copy_water(rules: &Rules, water: &mut Grid<u32>, cell: Cell, emit: Emit<Event>) {
    let diagonals = Heading::DIAGONALS.map(|heading| (rules.diagonal)(water.bounds(), cell, heading));
    let gain = diagonals.into_iter().filter(|&other| water.get(other).is_some_and(|amount| amount > 0)).count() as u32;
    if gain > 0 {
        water[cell] += gain;
        emit(Event::Copied { cell, gain });
    }
}

fn form_clouds(rules: &Rules, state: &mut State, emit: Emit<Event>) {
    (rules.bar)(state);
    state.clouds.clear();
    for cell in state.water.bounds().cells() {
        if state.water[cell] >= rules.least_for_a_cloud && !state.is_barred[cell] {
            state.water[cell] -= 2;
            state.clouds.push(cell);
        }
    }
    emit(Event::Formed { clouds: state.clouds.len() });
}
