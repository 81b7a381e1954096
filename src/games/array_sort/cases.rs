use super::input::FIRST_BOUNDS;
use super::rules::{LAST_SECOND, sorted};
use super::{ArraySort, Event, Puzzle};
use crate::game::{Cases, Cell, Goal, Grid, Shape, Shrink, Simulation, Situation, Size};
use crate::rng::Rng;
use crate::text::{Text, text};

impl Cases for ArraySort {
    const SITUATIONS: &'static [Situation<Puzzle, Event>] = &[
        Situation::ending("the answer is 0", "답이 0임", |event| *event == Event::Found { second: 0 }),
        Situation::ending("the answer is 100", "답이 100임", |event| *event == Event::Found { second: LAST_SECOND }),
        Situation::ending("the answer is -1", "답이 -1임", |event| matches!(event, Event::GaveUp { .. })),
        Situation::event("the columns are sorted", "C 연산을 함", |event| {
            matches!(event, Event::SortedColumns { .. })
        }),
        Situation::event("the array gets smaller", "배열이 작아짐", |event| match *event {
            Event::SortedRows { cols_before, cols, .. } => cols < cols_before,
            Event::SortedColumns { rows_before, rows, .. } => rows < rows_before,
            _ => false,
        }),
        Situation::input("the target starts outside the array", "처음 배열 밖에 있는 (r, c)", |puzzle| {
            !FIRST_BOUNDS.contains(puzzle.target)
        }),
    ];

    // The stored puzzles come from a search that is far too slow for run time.
    const BOUNDARIES: &'static [Shape<Puzzle>] = &[
        Shape::new("found at second 100", "100초에 찾는 값", |rng| rng.stored(include_str!("late/100.in"))),
        Shape::new("found at second 101", "101초에야 나오는 값", |rng| rng.stored(include_str!("late/101.in"))),
        Shape::new("a target at the limits", "제한의 끝에 있는 r, c, k", |rng| Puzzle {
            array: random_array(rng, 3),
            target: Cell::new(rng.pick(&[1, 100, 100]), rng.pick(&[1, 100, 100])),
            wanted: rng.pick(&[1, 100]),
        }),
        Shape::new("numbers near 100", "100에 가까운 수", |rng| {
            let array = Grid::new(FIRST_BOUNDS, |_| rng.range(98..=100));
            let second = rng.range(0..=4);
            aim(rng, array, second)
        }),
        Shape::new("one number nine times", "모두 같은 수", |rng| {
            let array = Grid::filled(FIRST_BOUNDS, rng.edgy(1..=100));
            let second = rng.range(0..=8);
            aim(rng, array, second)
        }),
    ];

    const FULL_SIZE: &'static [Shape<Puzzle>] =
        &[Shape::new("100 seconds of a large array", "크게 자란 배열의 100초", |rng| {
            let draw = |rng: &mut Rng| random_array(rng, 100);
            let array =
                rng.best_of(8, draw, |array| history(array, LAST_SECOND).map(|later| later.bounds().area()).max());
            Puzzle { array, target: Cell::new(100, 100), wanted: 100 }
        })];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![Goal::new(
            "the furthest target that is found",
            "답이 있는 가장 먼 (r, c)",
            |puzzle: &Puzzle, events| {
                let is_found = matches!(events.last(), Some(Event::Found { .. }));
                if is_found { puzzle.target.row.max(puzzle.target.col).into() } else { 0 }
            },
        )]
    }

    fn random(rng: &mut Rng, size: Size) -> Puzzle {
        let greatest = rng.pick(&size.pick([[2, 3, 5], [3, 5, 9], [5, 9, 100], [9, 100, 100]]));
        let array = random_array(rng, greatest);
        let second = rng.range(size.pick([0..=5, 2..=12, 10..=30, 60..=LAST_SECOND]));
        if rng.chance(80) { aim_near_the_corner(rng, array, second) } else { aim(rng, array, second) }
    }

    fn shrink(shrink: &mut Shrink<Puzzle>) {
        // A target is tied to its array, so an earlier one has to be looked for.
        let array = shrink.best().array.clone();
        for early in history(&array, 3) {
            for (target, wanted) in early.iter().filter(|&(_, value)| value > 0).take(12) {
                shrink.edit(|puzzle| *puzzle = Puzzle { array: array.clone(), target, wanted });
            }
        }
        shrink.clear(1, |puzzle| &mut puzzle.array, |_| false);
        shrink.lower_cells(1, |puzzle| &mut puzzle.array);
        shrink.lower(1, |puzzle| &mut puzzle.target.row);
        shrink.lower(1, |puzzle| &mut puzzle.target.col);
        shrink.lower(1, |puzzle| &mut puzzle.wanted);
    }

    fn extent(puzzle: &Puzzle) -> Text {
        let Puzzle { target, wanted, .. } = puzzle;
        text!("waiting for {wanted} at {target}", "{target}에서 {wanted} 찾기")
    }
}

fn random_array(rng: &mut Rng, greatest: u8) -> Grid<u8> {
    Grid::new(FIRST_BOUNDS, |_| rng.range(1..=greatest))
}

/// The array at each second from 0 to `last`.
fn history(array: &Grid<u8>, last: i32) -> impl Iterator<Item = Grid<u8>> {
    let next = |array: &Grid<u8>| Some(sorted(&ArraySort::OFFICIAL, array));
    std::iter::successors(Some(array.clone()), next).take(last as usize + 1)
}

/// A target that is first met at `second`, or else as late as can be. One picked blindly nearly always gives -1.
fn aim(rng: &mut Rng, array: Grid<u8>, second: i32) -> Puzzle {
    let arrays: Vec<Grid<u8>> = history(&array, second).collect();
    let mut choices: Vec<(Cell, u8)> = Vec::new();
    for (at, now) in arrays.iter().enumerate().rev() {
        let is_new = |&(cell, value): &(Cell, u8)| {
            value > 0 && arrays[..at].iter().all(|earlier| earlier.get(cell) != Some(value))
        };
        choices.extend(now.iter().filter(is_new));
        if !choices.is_empty() {
            break;
        }
    }
    let (target, wanted) = rng.pick(&choices);
    Puzzle { array, target, wanted }
}

/// Any slip makes a rare target give -1. A small number near the corner is met under wrong rules too, at a second
/// that tells them apart.
fn aim_near_the_corner(rng: &mut Rng, array: Grid<u8>, last: i32) -> Puzzle {
    let arrays: Vec<Grid<u8>> = history(&array, last).collect();
    let draw = |rng: &mut Rng| (Cell::new(rng.range(1..=6), rng.range(1..=6)), rng.range(1..=3));
    let first_met = |&(cell, value): &(Cell, u8)| arrays.iter().position(|later| later.get(cell) == Some(value));
    let (target, wanted) = rng.best_of(3, draw, first_met);
    Puzzle { array, target, wanted }
}
