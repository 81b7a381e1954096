use std::collections::HashSet;

use super::input::{BALLS, Ball};
use super::{Event, Fireballs, Volley};
use crate::game::{Bounds, Cases, Goal, Heading, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::{Text, counted};

impl Cases for Fireballs {
    const SITUATIONS: &'static [Situation<Volley, Event>] = &[
        Situation::event("three or more fireballs merge", "셋 이상이 합쳐짐", |event| {
            matches!(event, Event::Split { count: 3.., .. })
        }),
        Situation::event(
            "only odd directions merge",
            "홀수 방향끼리 합쳐짐",
            |event| matches!(event, Event::Split { odd, count, .. } if odd == count),
        ),
        Situation::event("only even directions merge", "짝수 방향끼리 합쳐짐", |event| {
            matches!(event, Event::Split { odd: 0, .. })
        }),
        Situation::event("odd and even directions merge", "홀수와 짝수 방향이 섞여 합쳐짐", |event| {
            matches!(event, Event::Split { is_diagonal: true, .. })
        }),
        Situation::event("a merge leaves no mass", "질량이 0이 되어 사라짐", |event| {
            matches!(event, Event::BurntOut { .. })
        }),
        Situation::event(
            "a fireball lands where it was",
            "제자리에 다시 떨어짐",
            |event| matches!(event, Event::Flew { from, to, .. } if from == to),
        ),
        Situation::input("a speed is greater than N", "속력이 N보다 큼", |volley| {
            volley.balls.iter().any(|ball| ball.speed > volley.bounds.rows.into())
        }),
        Situation::input("there are no fireballs", "파이어볼이 없음", |volley| volley.balls.is_empty()),
    ];

    const BOUNDARIES: &'static [Shape<Volley>] = &[
        Shape::new("no fireballs", "파이어볼이 없는 판", |rng| aim(rng, 4, 0, 2, 1, 1)),
        Shape::new("a fireball on every cell", "모든 칸에 파이어볼", |rng| fill(rng, 5, 4)),
        Shape::new("the largest board", "가장 큰 판", |rng| aim(rng, 50, 30, 4, 1000, 1000)),
        Shape::new("light fireballs", "가벼운 파이어볼", |rng| aim(rng, 4, 12, 4, 6, 5)),
        Shape::new("slow fireballs", "느린 파이어볼", |rng| aim(rng, 6, 36, 4, 4, 1)),
        Shape::new("1000 rounds", "이동 1000번", |rng| aim(rng, 7, 3, 1000, 1000, 1000)),
    ];

    const FULL_SIZE: &'static [Shape<Volley>] = &[
        Shape::new("the largest board, full", "가득 찬 가장 큰 판", |rng| fill(rng, 50, 1000)),
        Shape::new("2500 fast fireballs that never meet", "끝내 만나지 않는 빠른 파이어볼 2500개", fast_formation),
        Shape::new("every fireball that can reach one cell", "한 칸에 모일 수 있는 파이어볼 전부", crowd),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::list(
                "2500 fireballs, the first and last of which count",
                "처음과 마지막 것까지 답을 바꾸는 파이어볼 2500개",
                2500,
                |volley: &mut Volley| &mut volley.balls,
            ),
            Goal::peak("the most fireballs in one cell", "한 칸에 가장 많이 모이는 파이어볼", |event| {
                match *event {
                    Event::Split { count, .. } => Some(count as i64),
                    _ => None,
                }
            }),
            Goal::peak("the heaviest fireball", "가장 무거운 파이어볼", |event| match *event {
                Event::Split { mass, .. } => Some(mass),
                _ => None,
            }),
            Goal::peak(
                "the most odd directions in one cell",
                "한 칸에 가장 많이 모이는 홀수 방향",
                |event| match *event {
                    Event::Split { count, odd, .. } if odd == count => Some(count as i64),
                    _ => None,
                },
            ),
            Goal::new("the latest merge", "가장 늦게 합쳐지는 파이어볼", |_, events| {
                quiet_rounds_before_last_merge(events)
            }),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> Volley {
        let side = rng.range(size.pick([4..=4, 4..=6, 5..=10, 40..=50]));
        let count = rng.range(size.pick([1..=4, 4..=12, 15..=40, 500..=1500]));
        let rounds = rng.range(size.pick([1..=4, 2..=7, 4..=12, 50..=200]));
        let heaviest = rng.pick(&size.pick([[9, 9, 99], [9, 60, 1000], [30, 1000, 1000], [1000; 3]]));
        let fastest = rng.pick(&size.pick([[1, 3, 9], [1, 9, 1000], [2, 30, 1000], [1000; 3]]));
        aim(rng, side, count, rounds, heaviest, fastest)
    }

    fn shrink(shrink: &mut Shrink<Volley>) {
        shrink.lower(1, |volley| &mut volley.rounds);
        shrink.remove(|volley| &mut volley.balls);
        shrink.cut_square(
            |volley| volley.bounds,
            |volley, cut| {
                volley.bounds = cut.bounds();
                cut.move_each(&mut volley.balls, |ball| &mut ball.cell);
            },
        );
        let side = i64::from(shrink.best().bounds.rows);
        for at in 0..shrink.best().balls.len() {
            // Whole laps change no landing.
            shrink.edit(|volley| volley.balls[at].speed = (volley.balls[at].speed - 1) % side + 1);
            shrink.lower(1, |volley| &mut volley.balls[at].speed);
            shrink.lower(1, |volley| &mut volley.balls[at].mass);
        }
    }

    fn extent(volley: &Volley) -> Text {
        let counts = [BALLS.counted(volley.balls.len()), counted(volley.rounds as usize, "round", "이동 #번")];
        volley.bounds.holding(Text::join(&counts, ", "))
    }
}

fn quiet_rounds_before_last_merge(events: &[Event]) -> i64 {
    let last_merge = events.iter().rposition(|event| matches!(event, Event::Split { .. })).unwrap_or(0);
    events[..last_merge].iter().filter(|&event| *event == Event::Quiet).count() as i64
}

/// Up to `count` fireballs, most of them aimed to meet others: only a merge can change the answer.
fn aim(rng: &mut Rng, side: i32, count: usize, rounds: u32, heaviest: i64, fastest: i64) -> Volley {
    let bounds = Bounds::from(1, side, side);
    let mut balls = Vec::new();
    let mut taken = HashSet::new();
    let mut meeting_cell = rng.cell(bounds);
    let mut meeting_round = 1;
    for _ in 0..count {
        let mass = rng.range(1..=heaviest);
        let speed = rng.edgy(1..=fastest);
        let heading = rng.pick(&Heading::ALL);
        let cell = bounds.wrapped(meeting_cell, heading.reversed(), speed * meeting_round);
        if taken.insert(cell) {
            balls.push(Ball { cell, mass, speed, heading });
        }
        if rng.chance(30) {
            meeting_cell = rng.cell(bounds);
            meeting_round = rng.range(1..=i64::from(rounds).min(2));
        }
    }
    Volley { bounds, balls, rounds }
}

/// A fireball on every cell.
fn fill(rng: &mut Rng, side: i32, rounds: u32) -> Volley {
    let bounds = Bounds::from(1, side, side);
    let mut balls = Vec::new();
    for cell in bounds.cells() {
        let mass = rng.edgy(1..=1000);
        let speed = rng.range(1..=1000);
        let heading = rng.pick(&Heading::ALL);
        balls.push(Ball { cell, mass, speed, heading });
    }
    Volley { bounds, balls, rounds }
}

/// Fireballs on all eight rays from one cell of the largest board, each aimed at it.
fn crowd(rng: &mut Rng) -> Volley {
    let bounds = Bounds::from(1, 50, 50);
    let target = rng.cell(bounds);
    let mut balls = Vec::new();
    let mut taken = HashSet::new();
    for speed in 1..=50 {
        for heading in Heading::ALL {
            let cell = bounds.wrapped(target, heading.reversed(), speed);
            if taken.insert(cell) {
                balls.push(Ball { cell, mass: rng.range(900..=1000), speed, heading });
            }
        }
    }
    Volley { bounds, balls, rounds: 2 }
}

/// The largest board, full of fireballs that all fly alike.
fn fast_formation(_: &mut Rng) -> Volley {
    let bounds = Bounds::from(1, 50, 50);
    let ball = |cell| Ball { cell, mass: 1000, speed: 999, heading: Heading::UpLeft };
    Volley { bounds, balls: bounds.cells().map(ball).collect(), rounds: 1000 }
}
