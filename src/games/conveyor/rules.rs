use super::{Belt, Conveyor, Event};
use crate::game::{Emit, Flow, Simulation};

pub struct State {
    /// The cell at each place, from 0.
    pub slots: Vec<Slot>,
    pub worn: usize,
    pub robots_loaded: u32,
    pub steps: i64,
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub strength: u32,
    pub robot: Option<u32>,
}

type Action = fn(&mut State, Emit<Event>);

#[derive(Clone, Copy)]
pub struct Rules {
    pub turn: fn(&mut [Slot]),
    pub unload_carried: Action,
    pub walk: Action,
    pub unload_walker: Action,
    pub load: Action,
    pub is_over: fn(usize, usize) -> bool,
}

impl Simulation for Conveyor {
    type Input = Belt;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = i64;

    const OFFICIAL: Rules = Rules {
        // 1. The belt turns with its robots, which may bring one to the exit.
        turn: |slots| slots.rotate_right(1),
        unload_carried: State::unload,
        // 2. The robots walk, the oldest first, which is the furthest on. One may reach the exit.
        walk: |state, emit| {
            for place in (0..state.exit()).rev() {
                state.walk_from(place, emit);
            }
        },
        unload_walker: State::unload,
        // 3. A robot is loaded.
        load: |state, emit| {
            if state.slots[0].can_take_a_robot() {
                state.wear(0);
                state.put_a_robot(emit);
            }
        },
        // 4. K worn cells or more end it.
        is_over: |worn, enough| worn >= enough,
    };

    fn start(belt: &Belt, _: &Rules) -> State {
        let slots = belt.strengths.iter().map(|&strength| Slot { strength, robot: None }).collect();
        State { slots, worn: 0, robots_loaded: 0, steps: 0 }
    }

    fn step(belt: &Belt, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        state.steps += 1;
        (rules.turn)(&mut state.slots);
        emit(Event::Turned);
        (rules.unload_carried)(state, emit);
        (rules.walk)(state, emit);
        (rules.unload_walker)(state, emit);
        (rules.load)(state, emit);
        if (rules.is_over)(state.worn, belt.enough) {
            emit(Event::Ended { worn: state.worn });
            return Flow::Over;
        }
        Flow::Continue
    }

    fn answer(_: &Belt, _: &Rules, state: &State) -> i64 {
        state.steps
    }
}

impl Slot {
    pub fn can_take_a_robot(self) -> bool {
        self.robot.is_none() && self.strength > 0
    }
}

impl State {
    /// The place where robots get off.
    pub fn exit(&self) -> usize {
        self.slots.len() / 2 - 1
    }

    /// Moves the robot at `place` on, if there is one and it can; tells whether it did.
    #[inline]
    pub fn walk_from(&mut self, place: usize, emit: Emit<Event>) -> bool {
        let Some(robot) = self.slots[place].robot else { return false };
        let next = place + 1;
        if !self.slots[next].can_take_a_robot() {
            return false;
        }
        self.slots[next].robot = self.slots[place].robot.take();
        self.wear(next);
        emit(Event::Walked { robot, to: next + 1, strength: self.slots[next].strength });
        true
    }

    pub fn wear(&mut self, place: usize) {
        self.slots[place].strength -= 1;
        if self.slots[place].strength == 0 {
            self.worn += 1;
        }
    }

    pub fn put_a_robot(&mut self, emit: Emit<Event>) {
        self.robots_loaded += 1;
        self.slots[0].robot = Some(self.robots_loaded);
        emit(Event::Loaded { robot: self.robots_loaded, strength: self.slots[0].strength });
    }

    fn unload(&mut self, emit: Emit<Event>) {
        let exit = self.exit();
        if let Some(robot) = self.slots[exit].robot.take() {
            emit(Event::Unloaded { robot });
        }
    }
}
