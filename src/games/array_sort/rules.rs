use super::{ArraySort, Event, Puzzle};
use crate::game::{Bounds, Cell, Emit, Flow, Grid, Simulation};

pub const LAST_SECOND: i32 = 100;
const LONGEST_LINE: usize = 100;

pub struct State {
    pub array: Grid<u8>,
    pub second: i32,
    pub answer: Option<i32>,
}

/// A value, and how often it occurs in a line.
#[derive(Clone, Copy)]
pub struct Tally {
    pub value: u8,
    pub count: u8,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub first_second: i32,
    pub last_second: i32,
    pub look: fn(&Puzzle, &Grid<u8>) -> Flow,
    pub sorts_rows: fn(Bounds) -> bool,
    pub sort: fn(&mut [Tally]),
    pub rewrite: fn(&mut Vec<u8>, &[Tally]),
}

impl Simulation for ArraySort {
    type Input = Puzzle;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = i32;

    const OFFICIAL: Rules = Rules {
        // From second 0 to second 100,
        first_second: 0,
        last_second: LAST_SECOND,
        // the game ends once the cell exists and holds k.
        look: |puzzle, array| Flow::over_if(array.get(puzzle.target) == Some(puzzle.wanted)),
        sorts_rows: |bounds| bounds.rows >= bounds.cols,
        sort: |tallies| tallies.sort_unstable_by_key(|tally| u16::from_be_bytes([tally.count, tally.value])),
        rewrite: |line, tallies| {
            line.clear();
            line.extend(tallies.iter().flat_map(|tally| [tally.value, tally.count]));
        },
    };

    fn start(puzzle: &Puzzle, _: &Rules) -> State {
        State { array: puzzle.array.clone(), second: 0, answer: None }
    }

    fn step(puzzle: &Puzzle, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        if state.second == 0 {
            let flow = look(puzzle, rules, state, emit);
            if flow != Flow::Continue {
                return flow;
            }
        }
        state.second += 1;
        let before = state.array.bounds();
        state.array = sorted(rules, &state.array);
        let Bounds { rows, cols, .. } = state.array.bounds();
        if (rules.sorts_rows)(before) {
            emit(Event::SortedRows { rows, cols_before: before.cols, cols });
        } else {
            emit(Event::SortedColumns { cols, rows_before: before.rows, rows });
        }
        look(puzzle, rules, state, emit)
    }

    fn answer(_: &Puzzle, _: &Rules, state: &State) -> i32 {
        state.answer.unwrap_or(-1)
    }
}

fn look(puzzle: &Puzzle, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
    let second = state.second;
    if second < rules.first_second {
        return Flow::Continue;
    }
    let flow = (rules.look)(puzzle, &state.array);
    if flow == Flow::Over {
        state.answer = Some(second);
        emit(Event::Found { second });
    } else if flow == Flow::Continue && second == rules.last_second {
        emit(Event::GaveUp { second });
        return Flow::Over;
    }
    flow
}

/// The array a second later.
pub fn sorted(rules: &Rules, array: &Grid<u8>) -> Grid<u8> {
    if (rules.sorts_rows)(array.bounds()) {
        with_sorted_rows(rules, array)
    } else {
        with_sorted_rows(rules, &array.transposed()).transposed()
    }
}

fn with_sorted_rows(rules: &Rules, array: &Grid<u8>) -> Grid<u8> {
    let mut tallies = Vec::new();
    let mut lines = Vec::new();
    for row in array.rows() {
        count(row, &mut tallies);
        (rules.sort)(&mut tallies);
        let mut line = Vec::with_capacity(LONGEST_LINE);
        line.extend(row);
        (rules.rewrite)(&mut line, &tallies);
        line.truncate(LONGEST_LINE);
        lines.push(line);
    }
    let longest = lines.iter().map(Vec::len).max().unwrap_or(0);
    let padded = |cell: Cell| lines[cell.row as usize - 1].get(cell.col as usize - 1).copied().unwrap_or(0);
    Grid::new(Bounds { cols: longest as i32, ..array.bounds() }, padded)
}

/// Fills `tallies` for all but 0, in the order in which the values first occur.
fn count(line: &[u8], tallies: &mut Vec<Tally>) {
    let mut counts = [0; 256];
    tallies.clear();
    for &value in line.iter().filter(|&&value| value != 0) {
        if counts[usize::from(value)] == 0 {
            tallies.push(Tally { value, count: 0 });
        }
        counts[usize::from(value)] += 1;
    }
    for tally in tallies {
        tally.count = counts[usize::from(tally.value)];
    }
}
