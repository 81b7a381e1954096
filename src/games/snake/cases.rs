use std::collections::VecDeque;

use super::input::{APPLES, START, TURNS, Turn};
use super::{Event, Garden, Snake};
use crate::game::{Bounds, Cases, Cell, Goal, Heading, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::Text;

impl Cases for Snake {
    const SITUATIONS: &'static [Situation<Garden, Event>] = &[
        Situation::ending("the snake hits a wall", "벽에 부딪힘", |event| matches!(event, Event::HitWall { .. })),
        Situation::ending("the snake hits its body", "몸통에 부딪힘", |event| {
            matches!(event, Event::HitItself { is_tail: false, .. })
        }),
        Situation::ending("the snake hits its tail", "꼬리에 부딪힘", |event| {
            matches!(event, Event::HitItself { is_tail: true, .. })
        }),
        Situation::new(
            "the snake returns to an eaten apple's cell",
            "사과를 먹은 칸을 다시 지남",
            |garden, events| {
                events.iter().any(|event| matches!(event, Event::Crawled { to } if garden.apples.contains(to)))
            },
        ),
        Situation::new("the snake turns left", "왼쪽으로 돎", |garden, events| {
            turns_made(garden, events).any(|turn| turn.is_left)
        }),
        Situation::new(
            "the snake outlives its last turn",
            "마지막 방향 전환 뒤에도 살아 있음",
            |garden, events| turns_made(garden, events).count() == garden.turns.len(),
        ),
        Situation::input("there are no apples", "사과가 없음", |garden| garden.apples.is_empty()),
    ];

    const BOUNDARIES: &'static [Shape<Garden>] = &[
        Shape::new("the smallest board", "가장 작은 판", |rng| steer(rng, 2, 2, 12, 100)),
        Shape::new("the largest board", "가장 큰 판", |rng| steer(rng, 100, 100, 6, 2)),
        Shape::new("100 turns", "방향 전환 100번", |rng| steer(rng, 8, 5, 100, 40)),
        Shape::new("an apple on every cell", "모든 칸에 사과", |rng| steer(rng, 10, 99, 60, 20)),
        Shape::new("a turn at second 10000", "10000초의 방향 전환", |rng| {
            let mut garden = steer(rng, 5, 3, 4, 30);
            garden.turns.push(Turn { second: 10_000, is_left: true });
            garden
        }),
    ];

    const FULL_SIZE: &'static [Shape<Garden>] = &[Shape::new("the longest game", "가장 긴 게임", laps_of_the_edge)];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::list(
                "100 apples, the first and last of which count",
                "처음과 마지막 것까지 답을 바꾸는 사과 100개",
                100,
                |garden: &mut Garden| &mut garden.apples,
            ),
            Goal::list(
                "100 turns, the first and last of which count",
                "처음과 마지막 것까지 답을 바꾸는 방향 전환 100번",
                100,
                |garden: &mut Garden| &mut garden.turns,
            ),
            Goal::new(
                "the longest snake that bites itself",
                "자기 몸에 부딪히는 가장 긴 뱀",
                |_, events| length_at_bite(events),
            ),
            Goal::new("the latest bite", "가장 늦게 몸에 부딪히는 뱀", |_, events| {
                if ends_in_a_bite(events) { events.len() as i64 } else { 0 }
            }),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> Garden {
        let side = rng.range(size.pick([2..=4, 3..=6, 6..=20, 60..=100]));
        let apples = rng.range(size.pick([0..=4, 2..=10, 10..=60, 80..=100]));
        let turns = rng.range(size.pick([1..=7, 5..=20, 20..=60, 90..=100]));
        steer(rng, side, apples, turns, size.pick([60, 45, 30, 8]))
    }

    fn shrink(shrink: &mut Shrink<Garden>) {
        shrink.remove(|garden| &mut garden.turns);
        shrink.remove(|garden| &mut garden.apples);
        shrink.cut_square(
            |garden| garden.bounds,
            |garden, cut| {
                garden.bounds = cut.bounds();
                cut.move_each(&mut garden.apples, |apple| apple);
            },
        );
        for at in 0..shrink.best().turns.len() {
            while shrink.edit(|garden| bring_forward(&mut garden.turns[at..])) {}
            shrink.lower(1, |garden| &mut garden.turns[at].second);
        }
    }

    fn extent(garden: &Garden) -> Text {
        let counts = [APPLES.counted(garden.apples.len()), TURNS.counted(garden.turns.len())];
        garden.bounds.holding(Text::join(&counts, ", "))
    }
}

fn ends_in_a_bite(events: &[Event]) -> bool {
    matches!(events.last(), Some(Event::HitItself { .. }))
}

fn length_at_bite(events: &[Event]) -> i64 {
    let meals = events.iter().filter(|event| matches!(event, Event::Ate { .. })).count();
    if ends_in_a_bite(events) { 1 + meals as i64 } else { 0 }
}

fn turns_made<'a>(garden: &'a Garden, events: &[Event]) -> impl Iterator<Item = &'a Turn> {
    let count = events.iter().filter(|event| matches!(event, Event::Turned { .. })).count();
    garden.turns.iter().take(count)
}

fn bring_forward(turns: &mut [Turn]) {
    for turn in turns {
        turn.second -= 1;
    }
}

fn laps_of_the_edge(rng: &mut Rng) -> Garden {
    let bounds = Bounds::from(1, 100, 100);
    let edge = bounds.cells().filter(|&cell| cell != START && bounds.is_edge(cell));
    let apples = rng.sample(edge, 100);
    let turns = (1..=100).map(|nth| Turn { second: 99 * nth, is_left: false }).collect();
    Garden { bounds, apples, turns }
}

/// Plays the snake, writing down its turns, since random turns kill it before any bug can show.
/// It turns unprompted `restlessness` times in 100, and may bite its own tail on purpose.
fn steer(rng: &mut Rng, side: i32, apple_count: usize, most_turns: usize, restlessness: usize) -> Garden {
    let bounds = Bounds::from(1, side, side);
    let apples = rng.sample(bounds.cells().filter(|&cell| cell != START), apple_count);
    let mut turns = Vec::new();
    let mut uneaten = apples.clone();
    let mut body = VecDeque::from([START]);
    let mut head = START;
    let mut heading = Heading::Right;
    for second in 1.. {
        head = head.next(heading);
        if turns.len() == most_turns || !bounds.contains(head) || body.contains(&head) {
            break;
        }
        body.push_back(head);
        if let Some(at) = uneaten.iter().position(|&apple| apple == head) {
            uneaten.swap_remove(at);
        } else {
            body.pop_front();
        }

        let overlooks_tail = body.len() > 2 && rng.chance(40);
        let seen_parts = body.range(usize::from(overlooks_tail)..);
        let is_open = |cell: Cell| bounds.contains(cell) && !seen_parts.clone().any(|&part| part == cell);
        let mut choices = vec![Turn { second, is_left: true }, Turn { second, is_left: false }];
        choices.retain(|turn| is_open(head.next(turn.of(heading))));
        if !choices.is_empty() && (rng.chance(restlessness) || !is_open(head.next(heading))) {
            let turn = rng.pick(&choices);
            heading = turn.of(heading);
            turns.push(turn);
        }
    }
    Garden { bounds, apples, turns }
}
