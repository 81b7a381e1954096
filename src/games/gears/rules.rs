use super::input::{GEARS, Teeth, Turn};
use super::{Event, Gearbox, Gears};
use crate::game::{Emit, Flow, Simulation};

const TOP: usize = 0;
const RIGHT: usize = 2;
const LEFT: usize = 6;

pub struct State {
    pub gears: [Teeth; GEARS],
    pub commands_done: usize,
    /// Those of the last command.
    pub turns: Vec<Turn>,
    pub score: u32,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub grips: fn(&Teeth, &Teeth) -> bool,
    pub driven: fn(&Rules, &[Teeth; GEARS], Turn) -> Vec<Turn>,
    pub is_opposite: fn(usize) -> bool,
    pub turn: fn(&mut Teeth, bool),
    pub points: [u32; GEARS],
}

impl Simulation for Gears {
    type Input = Gearbox;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = u32;

    const OFFICIAL: Rules = Rules {
        // Two gears grip where unlike poles touch.
        grips: |left, right| left[RIGHT] != right[LEFT],
        // A turn passes outwards for as long as they do,
        driven: |rules, gears, command| {
            let sides = sides(command).into_iter();
            let gripped = sides.flat_map(|side| side.into_iter().take_while(|&gear| rules.holds(gears, command, gear)));
            gripped.map(|gear| rules.passed_on(command, gear)).collect()
        },
        // and changes its direction at each gear.
        is_opposite: |distance| distance % 2 == 1,
        turn: |teeth, is_clockwise| if is_clockwise { teeth.rotate_right(1) } else { teeth.rotate_left(1) },
        points: [1, 2, 4, 8],
    };

    fn start(gearbox: &Gearbox, rules: &Rules) -> State {
        State { gears: gearbox.gears, commands_done: 0, turns: Vec::new(), score: rules.score(&gearbox.gears) }
    }

    fn step(gearbox: &Gearbox, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        let command = gearbox.commands[state.commands_done];
        emit(Event::Commanded { gear: command.gear + 1, is_clockwise: command.is_clockwise });
        state.turns = (rules.driven)(rules, &state.gears, command);
        for turn in &state.turns {
            emit(Event::Driven { gear: turn.gear + 1, is_clockwise: turn.is_clockwise });
        }
        state.turns.push(command);
        for turn in &state.turns {
            (rules.turn)(&mut state.gears[turn.gear], turn.is_clockwise);
        }
        state.score = rules.score(&state.gears);
        state.commands_done += 1;
        Flow::over_if(state.commands_done == gearbox.commands.len())
    }

    fn answer(_: &Gearbox, _: &Rules, state: &State) -> u32 {
        state.score
    }
}

impl Rules {
    /// Whether `gear` grips its neighbour on the side of the commanded one.
    pub fn holds(&self, gears: &[Teeth; GEARS], command: Turn, gear: usize) -> bool {
        let left = if gear < command.gear { gear } else { gear - 1 };
        (self.grips)(&gears[left], &gears[left + 1])
    }

    /// How `gear` turns if the command reaches it.
    pub fn passed_on(&self, command: Turn, gear: usize) -> Turn {
        let is_opposite = (self.is_opposite)(gear.abs_diff(command.gear));
        Turn { gear, is_clockwise: command.is_clockwise != is_opposite }
    }

    fn score(&self, gears: &[Teeth; GEARS]) -> u32 {
        gears.iter().zip(self.points).filter(|(teeth, _)| teeth[TOP]).map(|(_, points)| points).sum()
    }
}

/// The gears to the left and to the right of the commanded one, each from the nearest.
pub fn sides(command: Turn) -> [Vec<usize>; 2] {
    [(0..command.gear).rev().collect(), (command.gear + 1..GEARS).collect()]
}
