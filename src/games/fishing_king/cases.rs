use std::ops::RangeInclusive;

use super::input::{SHARKS, Shark};
use super::{Event, FishingKing, Sea};
use crate::game::{Bounds, Cases, Cell, Goal, Heading, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::Text;

impl Cases for FishingKing {
    const SITUATIONS: &'static [Situation<Sea, Event>] = &[
        Situation::event("two sharks meet", "상어 두 마리가 만남", |event| matches!(event, Event::Ate { .. })),
        Situation::new("three sharks meet", "상어 세 마리가 만남", |_, events| {
            events.windows(2).any(|pair| have_one_eater(&pair[0], &pair[1]))
        }),
        Situation::input("a shark starts facing a wall", "벽을 보고 시작하는 상어", |sea| {
            sea.sharks.iter().any(|shark| shark.speed > 0 && shark.room_ahead(sea.bounds) == 0)
        }),
        Situation::input("a shark swims a lap or more in a second", "1초에 한 바퀴 이상 도는 상어", |sea| {
            sea.sharks.iter().any(|shark| shark.speed as i32 >= shark.lap(sea.bounds))
        }),
        Situation::input("a shark has speed 0", "속력이 0인 상어", |sea| {
            sea.sharks.iter().any(|shark| shark.speed == 0)
        }),
        Situation::input("a shark has size 10000", "크기가 10000인 상어", |sea| {
            sea.sharks.iter().any(|shark| shark.size == 10_000)
        }),
        Situation::event("the fisher's column is empty", "잡을 상어가 없는 열", |event| {
            matches!(event, Event::Missed { .. })
        }),
        Situation::ending("the sea is empty before the last second", "마지막 초 전에 바다가 빔", |event| {
            matches!(event, Event::Missed { .. })
        }),
        Situation::input("more rows than columns", "행이 열보다 많음", |sea| sea.bounds.rows > sea.bounds.cols),
        Situation::input("more columns than rows", "열이 행보다 많음", |sea| sea.bounds.rows < sea.bounds.cols),
    ];

    const BOUNDARIES: &'static [Shape<Sea>] = &[
        Shape::new("no sharks", "상어가 없음", |rng| sea(rng, 2..=100, 2..=100, 0, 0..=0)),
        Shape::new("the biggest sizes", "가장 큰 크기", |rng| biggest(sea(rng, 2..=4, 2..=4, 3, 0..=3))),
        Shape::new("the highest speeds", "가장 빠른 속력", |rng| sea(rng, 2..=7, 2..=7, 5, 998..=1000)),
        Shape::new("a full sea", "상어로 가득 찬 바다", |rng| {
            biggest(sea(rng, 2..=6, 2..=9, usize::MAX, 0..=1000))
        }),
        Shape::new("100 rows", "100행", |rng| in_the_far_corner(sea(rng, 100..=100, 2..=5, 30, 0..=1000))),
        Shape::new("sharks only in row 100", "100행에만 있는 상어", |rng| {
            let mut sea = sea(rng, 1..=1, 3..=6, 4, 0..=9);
            sea.bounds = Bounds::from(1, 100, sea.bounds.cols);
            for shark in &mut sea.sharks {
                shark.cell.row = 100;
            }
            sea
        }),
        Shape::new("100 columns", "100열", |rng| in_the_far_corner(sea(rng, 2..=4, 100..=100, 12, 0..=1000))),
        Shape::new("100 by 100, with few sharks", "상어가 적은 100×100", |rng| {
            in_the_far_corner(sea(rng, 100..=100, 100..=100, 8, 0..=1000))
        }),
    ];

    const FULL_SIZE: &'static [Shape<Sea>] = &[
        Shape::new("10,000 random sharks", "무작위 상어 10,000마리", |rng| full(rng, 0..=1000)),
        Shape::new("10,000 sharks at speeds near 1000", "속력이 1000에 가까운 상어 10,000마리", |rng| {
            full(rng, 980..=1000)
        }),
        Shape::new("10,000 sharks that never meet", "서로 만나지 않는 상어 10,000마리", |rng| {
            let mut sea = full(rng, 99..=99);
            for shark in &mut sea.sharks {
                shark.heading = Heading::Right;
            }
            sea
        }),
        Shape::new(
            "a whole row and column meet in one cell",
            "한 칸에 모이는 한 행과 한 열의 상어",
            |rng| {
                // The fisher comes to that column next, and catches the winner.
                let target = Cell::new(rng.range(1..=100), 2);
                let mut sea = full(rng, 0..=0);
                sea.sharks.retain(|shark| shark.cell.row == target.row || shark.cell.col == target.col);
                converge(&mut sea, target);
                sea
            },
        ),
        Shape::new("the largest possible catch", "가능한 가장 큰 답", |rng| {
            let mut sea = full(rng, 0..=0);
            sea.sharks.sort_by_key(|shark| shark.cell);
            let mut sea = biggest(sea);
            // The top row is caught. Half of it now starts the list, and half ends it.
            sea.sharks.rotate_left(50);
            sea
        }),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::list(
                "10,000 sharks, the first and last of which count",
                "처음과 마지막 것까지 답을 바꾸는 상어 10,000마리",
                10_000,
                |sea: &mut Sea| &mut sea.sharks,
            ),
            Goal::new("the most sharks in one cell", "한 칸에 가장 많이 모이는 상어", |_, events| {
                greatest_meal_of_a_catch(events)
            }),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> Sea {
        let sides = size.pick([2..=4, 2..=6, 5..=14, 60..=100]);
        let count = rng.range(size.pick([1..=4, 3..=12, 10..=60, 1000..=6000]));
        let fastest = rng.pick(&size.pick([[2, 4, 9], [3, 12, 30], [5, 40, 1000], [200, 1000, 1000]]));
        let mut sea = sea(rng, sides.clone(), sides, count, 0..=fastest);
        if rng.chance(35) {
            let target = Cell::new(rng.range(1..=sea.bounds.rows), rng.range(2..=sea.bounds.cols));
            converge(&mut sea, target);
        }
        sea
    }

    fn shrink(shrink: &mut Shrink<Sea>) {
        shrink.remove(|sea| &mut sea.sharks);
        shrink.edit(replace_sizes_by_ranks);
        shrink.edit(drop_whole_laps);
        shrink.cut(
            |sea| sea.bounds,
            |sea, cut| {
                sea.bounds = cut.bounds();
                cut.move_each(&mut sea.sharks, |shark| &mut shark.cell);
            },
        );
        for at in 0..shrink.best().sharks.len() {
            shrink.lower(0, |sea| &mut sea.sharks[at].speed);
            shrink.lower(1, |sea| &mut sea.sharks[at].size);
            shrink.lower(1, |sea| &mut sea.sharks[at].cell.row);
            shrink.lower(1, |sea| &mut sea.sharks[at].cell.col);
        }
    }

    fn extent(sea: &Sea) -> Text {
        sea.bounds.holding(SHARKS.counted(sea.sharks.len()))
    }
}

/// The most sharks that one eats at once. It must be caught, or the answer would not show who won.
fn greatest_meal_of_a_catch(events: &[Event]) -> i64 {
    let is_caught = |id: u32| events.iter().any(|event| matches!(*event, Event::Caught { shark, .. } if shark == id));
    let mut greatest = 0;
    for meal in events.chunk_by(have_one_eater) {
        if let Event::Ate { eater, .. } = meal[0]
            && meal.len() > greatest
            && is_caught(eater)
        {
            greatest = meal.len();
        }
    }
    greatest as i64
}

fn have_one_eater(one: &Event, other: &Event) -> bool {
    matches!((one, other), (Event::Ate { eater: first, .. }, Event::Ate { eater: second, .. }) if first == second)
}

fn replace_sizes_by_ranks(sea: &mut Sea) {
    let mut by_size: Vec<&mut Shark> = sea.sharks.iter_mut().collect();
    by_size.sort_by_key(|shark| shark.size);
    for (rank, shark) in (1..).zip(by_size) {
        shark.size = rank;
    }
}

fn drop_whole_laps(sea: &mut Sea) {
    for shark in &mut sea.sharks {
        shark.speed %= shark.lap(sea.bounds) as u32;
    }
}

/// Up to `count` sharks. Their sizes are spread out, so that different catches seldom have equal sums.
fn sea(
    rng: &mut Rng,
    rows: RangeInclusive<i32>,
    cols: RangeInclusive<i32>,
    count: usize,
    speeds: RangeInclusive<u32>,
) -> Sea {
    let bounds = Bounds::from(1, rng.range(rows), rng.range(cols));
    let cells = rng.sample(bounds.cells(), count);
    let largest = (cells.len().pow(2) as u32).clamp(9, 10_000);
    let sizes = rng.sample(1..=largest, cells.len());
    let mut sharks = Vec::with_capacity(cells.len());
    for (cell, size) in cells.into_iter().zip(sizes) {
        let speed = rng.range(speeds.clone());
        let heading = rng.pick(&Heading::SIDES);
        sharks.push(Shark { cell, speed, heading, size });
    }
    Sea { bounds, sharks }
}

fn full(rng: &mut Rng, speeds: RangeInclusive<u32>) -> Sea {
    sea(rng, 100..=100, 100..=100, usize::MAX, speeds)
}

fn biggest(mut sea: Sea) -> Sea {
    for (rank, shark) in (0..).zip(&mut sea.sharks) {
        shark.size = 10_000 - rank;
    }
    sea
}

/// Rests a shark in the last cell, where only a program with long enough arrays and loops catches it.
fn in_the_far_corner(mut sea: Sea) -> Sea {
    let corner = Cell::new(sea.bounds.rows, sea.bounds.cols);
    sea.sharks.retain(|shark| shark.cell != corner);
    sea.sharks.push(Shark { cell: corner, speed: 0, heading: Heading::Down, size: 10_000 });
    sea
}

/// Aims all the sharks in line with one cell at it, since three seldom meet by chance.
fn converge(sea: &mut Sea, target: Cell) {
    for shark in &mut sea.sharks {
        let distance = shark.cell.steps_to(target);
        let leads_there = |&heading: &Heading| shark.cell.moved(heading, distance as i32) == target;
        if let Some(heading) = Heading::SIDES.into_iter().find(leads_there) {
            shark.speed = distance;
            shark.heading = heading;
        }
    }
}
