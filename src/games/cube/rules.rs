use super::input::Face::{self, Back, Down, Front, Left, Right, Up};
use super::input::Turn;
use super::{Cube, Event, Scrambles};
use crate::game::{Emit, Flow, Simulation};

/// A face's stickers row by row, as it lies in the unfolded cube. Each is named by the face that it starts on.
pub type Stickers = [Face; 9];
/// The stickers round a face, clockwise: a neighbour, and the edge with which it touches.
pub type Ring = [(Face, [usize; 3]); 4];

// Each edge is listed clockwise, so that one strip moves onto the next as it is.
const TOP: [usize; 3] = [0, 1, 2];
const RIGHT: [usize; 3] = [2, 5, 8];
const BOTTOM: [usize; 3] = [8, 7, 6];
const LEFT: [usize; 3] = [6, 3, 0];

pub struct State {
    pub faces: [Stickers; 6],
    /// The places of the next turn.
    pub test: usize,
    pub turn: usize,
    pub last_turn: Option<Turn>,
    pub printed: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub begin: fn(&mut [Stickers; 6]),
    pub is_clockwise: fn(Turn) -> bool,
    pub spin: fn(Stickers) -> Stickers,
    pub ring: fn(Face) -> Ring,
}

impl Simulation for Cube {
    type Input = Scrambles;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = String;

    const OFFICIAL: Rules = Rules {
        // Each test starts with a solved cube.
        begin: |faces| *faces = solved(),
        is_clockwise: |turn| turn.is_clockwise,
        // A clockwise quarter turn spins the face,
        spin: |stickers| [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|from| stickers[from]),
        // and moves each strip round it on to the next.
        ring,
    };

    fn start(_: &Scrambles, _: &Rules) -> State {
        State { faces: solved(), test: 0, turn: 0, last_turn: None, printed: Vec::new() }
    }

    fn step(scrambles: &Scrambles, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        if state.turn == 0 {
            (rules.begin)(&mut state.faces);
            emit(Event::Began { test: state.test + 1 });
        }
        let turns = &scrambles.tests[state.test];
        let turn = turns[state.turn];
        let is_clockwise = (rules.is_clockwise)(turn);
        let quarters = if is_clockwise { 1 } else { 3 };
        for _ in 0..quarters {
            turn_clockwise(rules, &mut state.faces, turn.face);
        }
        emit(Event::Turned { face: turn.face.letter(), is_clockwise });
        state.last_turn = Some(turn);
        state.turn += 1;

        if state.turn == turns.len() {
            let top = state.faces[Up as usize].map(Face::colour);
            let rows: Vec<String> = top.chunks(3).map(String::from_iter).collect();
            state.printed.extend(rows.iter().cloned());
            emit(Event::Printed { rows });
            state.test += 1;
            state.turn = 0;
        }
        Flow::over_if(state.test == scrambles.tests.len())
    }

    fn answer(_: &Scrambles, _: &Rules, state: &State) -> String {
        state.printed.join("\n")
    }
}

fn solved() -> [Stickers; 6] {
    Face::ALL.map(|face| [face; 9])
}

pub fn ring(face: Face) -> Ring {
    match face {
        Up => [(Back, TOP), (Right, TOP), (Front, TOP), (Left, TOP)],
        Down => [(Front, BOTTOM), (Right, BOTTOM), (Back, BOTTOM), (Left, BOTTOM)],
        Front => [(Up, BOTTOM), (Right, LEFT), (Down, TOP), (Left, RIGHT)],
        Back => [(Up, TOP), (Left, LEFT), (Down, BOTTOM), (Right, RIGHT)],
        Left => [(Up, LEFT), (Front, LEFT), (Down, LEFT), (Back, RIGHT)],
        Right => [(Up, RIGHT), (Back, LEFT), (Down, RIGHT), (Front, RIGHT)],
    }
}

fn turn_clockwise(rules: &Rules, faces: &mut [Stickers; 6], face: Face) {
    faces[face as usize] = (rules.spin)(faces[face as usize]);
    let ring = (rules.ring)(face);
    let mut strips = ring.map(|(neighbour, edge)| edge.map(|at| faces[neighbour as usize][at]));
    strips.rotate_right(1);
    for ((neighbour, edge), strip) in ring.into_iter().zip(strips) {
        for (at, sticker) in edge.into_iter().zip(strip) {
            faces[neighbour as usize][at] = sticker;
        }
    }
}
