use super::roads::Search;
use super::{City, Event, Taxi};
use crate::game::{Cell, Emit, Flow, Simulation};

pub const FAILED: i64 = -1;

pub struct State {
    pub taxi: Cell,
    /// Where the last drive began and ended.
    pub drive: Option<[Cell; 2]>,
    /// Below 0 once it has run out on the way.
    pub fuel: i64,
    pub waiting: Vec<Rider>,
    pub fare: Option<Fare>,
    pub drives: u32,
}

#[derive(Clone, Copy)]
pub struct Rider {
    pub number: u32,
    pub start: Cell,
    pub goal: Cell,
}

/// The rider who has been chosen, until they are at their goal.
#[derive(Clone, Copy)]
pub struct Fare {
    pub rider: Rider,
    pub approach: i64,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub distance_to_rider: fn(&Search, Rider) -> Option<i64>,
    pub choose: fn(&City, &State, &[Rider]) -> Option<Rider>,
    pub distance_to_goal: fn(&Search, Rider) -> Option<i64>,
    pub has_run_dry: fn(i64) -> bool,
    pub refill: fn(Fare, i64) -> i64,
    pub next_start: fn(&City, Rider) -> Cell,
    pub has_succeeded: fn(&State) -> bool,
}

impl Simulation for Taxi {
    type Input = City;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = i64;

    const OFFICIAL: Rules = Rules {
        distance_to_rider: |search, rider| search.distances[rider.start],
        // Of the nearest riders, the one in the smallest row, and then the smallest column.
        choose: |_, _, nearest| nearest.iter().copied().min_by_key(|rider| (rider.start.row, rider.start.col)),
        distance_to_goal: |search, rider| search.distances[rider.goal],
        // Arriving with an empty tank is no failure.
        has_run_dry: |fuel| fuel < 0,
        // The ride is paid twice over,
        refill: |_, ride| 2 * ride,
        // and the taxi goes on from its end.
        next_start: |_, rider| rider.goal,
        // Every rider must arrive.
        has_succeeded: |state| state.waiting.is_empty() && state.fare.is_none(),
    };

    fn start(city: &City, _: &Rules) -> State {
        let trips = (1..).zip(&city.trips);
        let waiting = trips.map(|(number, trip)| Rider { number, start: trip.start, goal: trip.goal }).collect();
        State { taxi: city.taxi, drive: None, fuel: city.fuel, waiting, fare: None, drives: 0 }
    }

    fn step(city: &City, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        state.drives += 1;
        state.drive = None;
        match state.fare {
            None => fetch(city, rules, state, emit),
            Some(fare) => carry(city, rules, state, fare, emit),
        }
    }

    fn answer(_: &City, rules: &Rules, state: &State) -> i64 {
        if (rules.has_succeeded)(state) { state.fuel } else { FAILED }
    }
}

fn fetch(city: &City, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
    let search = Search::new(&city.map, state.taxi);
    let distance_to = |rider: &Rider| (rules.distance_to_rider)(&search, *rider);
    let least = state.waiting.iter().filter_map(distance_to).min();
    let nearest: Vec<Rider> = state.waiting.iter().copied().filter(|rider| distance_to(rider) == least).collect();
    let (Some(distance), Some(rider)) = (least, (rules.choose)(city, state, &nearest)) else {
        emit(Event::NoRiderInReach);
        return Flow::Over;
    };

    state.waiting.retain(|other| other.number != rider.number);
    state.fare = Some(Fare { rider, approach: distance });
    state.drive_to(rider.start, distance);
    let rivals = nearest.len() - 1;
    emit(Event::Fetched { rider: rider.number, cell: rider.start, distance, rivals, fuel: state.fuel });
    if (rules.has_run_dry)(state.fuel) {
        emit(Event::RanDry);
        return Flow::Over;
    }
    Flow::Continue
}

fn carry(city: &City, rules: &Rules, state: &mut State, fare: Fare, emit: Emit<Event>) -> Flow {
    let rider = fare.rider;
    let search = Search::new(&city.map, state.taxi);
    let Some(distance) = (rules.distance_to_goal)(&search, rider) else {
        emit(Event::GoalOutOfReach { rider: rider.number, goal: rider.goal });
        return Flow::Over;
    };

    state.drive_to(rider.goal, distance);
    emit(Event::Carried { rider: rider.number, goal: rider.goal, distance, fuel: state.fuel });
    if (rules.has_run_dry)(state.fuel) {
        emit(Event::RanDry);
        return Flow::Over;
    }

    let amount = (rules.refill)(fare, distance);
    state.fuel += amount;
    emit(Event::Refilled { amount, fuel: state.fuel });
    state.fare = None;
    state.taxi = (rules.next_start)(city, rider);
    Flow::over_if(state.waiting.is_empty())
}

impl State {
    fn drive_to(&mut self, cell: Cell, distance: i64) {
        self.drive = Some([self.taxi, cell]);
        self.taxi = cell;
        self.fuel -= distance;
    }
}
