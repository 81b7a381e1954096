use std::array;

use super::input::{HEADINGS, Habits, SHARKS, is_hemmed_in};
use super::rules::LAST_SECOND;
use super::{AdultShark, Event, Reef};
use crate::game::{Bounds, Cases, Cell, Goal, Grid, Play, Shape, Shrink, Simulation, Situation, Size};
use crate::rng::Rng;
use crate::text::Text;

impl Cases for AdultShark {
    const SITUATIONS: &'static [Situation<Reef, Event>] = &[
        Situation::event("a shark returns to its own scent", "자기 냄새가 있는 칸으로 돌아감", |event| {
            matches!(event, Event::Retreated { .. })
        }),
        Situation::new(
            "the game goes on after a shark is driven out",
            "상어가 쫓겨난 뒤에도 계속됨",
            |_, events| events.windows(2).any(|pair| matches!(pair, [Event::Expelled { .. }, Event::Advanced { .. }])),
        ),
        Situation::new("three sharks meet", "상어 세 마리가 한 칸에서 만남", |_, events| {
            events.windows(2).any(|pair| {
                matches!(pair, [Event::Expelled { cell, .. }, Event::Expelled { cell: other, .. }] if cell == other)
            })
        }),
        Situation::ending("the answer is -1", "답이 -1임", |event| matches!(event, Event::GaveUp { .. })),
        Situation::input("k is 1", "k가 1임", |reef| reef.lifetime == 1),
    ];

    // The stored games come from a search that is far too slow for run time.
    const BOUNDARIES: &'static [Shape<Reef>] = &[
        Shape::new("an end at second 1000", "1000초에 끝나는 게임", |rng| {
            rng.stored(include_str!("late/1000.in"))
        }),
        Shape::new("an end at second 1001", "1001초에야 끝나는 게임", |rng| {
            rng.stored(include_str!("late/1001.in"))
        }),
        Shape::new("scents that never fade", "사라지지 않는 냄새", |rng| meeting_sharks(rng, 3, 3, 1000)),
        Shape::new("a crowded board", "상어로 가득한 격자", |rng| crowd(rng, 3, 2)),
        Shape::new("a corner of the largest board", "가장 큰 격자의 한 귀퉁이", |rng| {
            let mut reef = lively_reef(rng, 4, 3, 3);
            reef.bounds = Bounds::from(1, 20, 20);
            for shark in &mut reef.sharks {
                shark.start = Cell::new(shark.start.row + 16, shark.start.col + 16);
            }
            reef
        }),
    ];

    const FULL_SIZE: &'static [Shape<Reef>] = &[
        Shape::new("200 sharks that can all meet", "서로 만날 수 있는 상어 200마리", |rng| {
            meeting_sharks(rng, 20, 200, 4)
        }),
        Shape::new("the largest board, crowded for 1000 seconds", "1000초 동안 붐비는 가장 큰 격자", |rng| {
            crowd(rng, 20, 1000)
        }),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::new(
                "the most sharks in a game that ends",
                "끝나는 게임의 가장 많은 상어",
                |reef: &Reef, events| {
                    if has_a_winner(events) { reef.sharks.len() as i64 } else { 0 }
                },
            ),
            Goal::new(
                "the largest board with a long game that ends",
                "오래 걸려 끝나는 가장 큰 격자",
                |reef: &Reef, events| {
                    if has_a_winner(events) {
                        1000 * i64::from(reef.bounds.rows) + events.len().min(999) as i64
                    } else {
                        0
                    }
                },
            ),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> Reef {
        let side = rng.range(size.pick([3..=3, 3..=4, 5..=7, 12..=20]));
        let sharks = rng.range(size.pick([2..=3, 3..=5, 4..=10, 20..=70]));
        let lifetime = rng.range(size.pick([1..=5, 2..=9, 2..=20, 2..=40]));
        lively_reef(rng, side, sharks, lifetime)
    }

    fn shrink(shrink: &mut Shrink<Reef>) {
        shrink.remove(|reef| &mut reef.sharks);
        shrink.cut_square(
            |reef| reef.bounds,
            |reef, cut| {
                reef.bounds = cut.bounds();
                cut.move_each(&mut reef.sharks, |shark| &mut shark.start);
            },
        );
        shrink.lower(1, |reef| &mut reef.lifetime);
        for at in 0..shrink.best().sharks.len() {
            shrink.edit(|reef| reef.sharks[at].heading = HEADINGS[0]);
            for facing in 0..HEADINGS.len() {
                shrink.edit(|reef| reef.sharks[at].orders[facing] = HEADINGS);
            }
        }
    }

    fn extent(reef: &Reef) -> Text {
        reef.bounds.holding(SHARKS.counted(reef.sharks.len()))
    }
}

fn has_a_winner(events: &[Event]) -> bool {
    matches!(events.last(), Some(Event::Expelled { .. }))
}

/// Prefers a game that ends, and not at once: -1 hides every slip.
fn lively_reef(rng: &mut Rng, side: i32, sharks: usize, lifetime: i32) -> Reef {
    let patience = (8 * side * side).min(LAST_SECOND) as u64;
    let length = |reef: &Reef| {
        let mut play = Play::<AdultShark>::new(reef, AdultShark::OFFICIAL);
        play.step_until(patience);
        if play.state.sharks.len() == 1 { play.steps } else { 0 }
    };
    rng.best_of(4, |rng| meeting_sharks(rng, side, sharks, lifetime), length)
}

/// All move each second, so only sharks on one colour of a chessboard can ever meet.
fn meeting_sharks(rng: &mut Rng, side: i32, sharks: usize, lifetime: i32) -> Reef {
    let bounds = Bounds::from(1, side, side);
    let colour = rng.range(0..=1);
    let starts = rng.sample(bounds.cells().filter(|cell| (cell.row + cell.col) % 2 == colour), sharks);
    reef_of(rng, bounds, starts, lifetime)
}

/// Sharks wherever one more leaves each of them an empty neighbour.
fn crowd(rng: &mut Rng, side: i32, lifetime: i32) -> Reef {
    let bounds = Bounds::from(1, side, side);
    let mut taken = Grid::filled(bounds, 0);
    let mut starts = Vec::new();
    for cell in rng.sample(bounds.cells(), bounds.area()) {
        taken[cell] = 1;
        let mut affected = cell.neighbours().into_iter().chain([cell]);
        if affected.any(|other| taken.get(other) == Some(1) && is_hemmed_in(&taken, other)) {
            taken[cell] = 0;
        } else {
            starts.push(cell);
        }
    }
    reef_of(rng, bounds, starts, lifetime)
}

fn reef_of(rng: &mut Rng, bounds: Bounds, starts: Vec<Cell>, lifetime: i32) -> Reef {
    let mut sharks = Vec::new();
    for start in starts {
        let orders = array::from_fn(|_| {
            let order = rng.sample(HEADINGS, 4);
            array::from_fn(|nth| order[nth])
        });
        sharks.push(Habits { start, heading: rng.pick(&HEADINGS), orders });
    }
    Reef { bounds, lifetime, sharks }
}
