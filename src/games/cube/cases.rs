use super::input::{Face, TESTS, TURNS, Turn};
use super::{Cube, Event, Scrambles};
use crate::game::{Cases, Goal, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::Text;

impl Cases for Cube {
    const SITUATIONS: &'static [Situation<Scrambles, Event>] = &[
        Situation::input("U is turned", "윗면을 돌림", |scrambles| turns(scrambles, Face::Up)),
        Situation::input("D is turned", "아랫면을 돌림", |scrambles| turns(scrambles, Face::Down)),
        Situation::input("F is turned", "앞면을 돌림", |scrambles| turns(scrambles, Face::Front)),
        Situation::input("B is turned", "뒷면을 돌림", |scrambles| turns(scrambles, Face::Back)),
        Situation::input("L is turned", "왼쪽 면을 돌림", |scrambles| turns(scrambles, Face::Left)),
        Situation::input("R is turned", "오른쪽 면을 돌림", |scrambles| turns(scrambles, Face::Right)),
        Situation::input("there are several tests", "테스트 케이스가 여러 개임", |scrambles| {
            scrambles.tests.len() > 1
        }),
    ];

    const BOUNDARIES: &'static [Shape<Scrambles>] = &[
        Shape::new("100 tests", "테스트 케이스 100개", |rng| scrambles(rng, 100, 3)),
        Shape::new("1000 turns", "회전 1000번", |rng| scrambles(rng, 1, 1000)),
        Shape::new("one turn again and again", "같은 회전의 반복", |rng| {
            let mut scrambles = scrambles(rng, 1, 3);
            let again = vec![random_turn(rng); rng.range(2..=9)];
            scrambles.tests[0].extend(again);
            scrambles
        }),
    ];

    const FULL_SIZE: &'static [Shape<Scrambles>] =
        &[Shape::new("100 tests of 1000 turns", "회전 1000번짜리 테스트 케이스 100개", |rng| {
            scrambles(rng, 100, 1000)
        })];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![Goal::list(
            "1000 turns, the first and last of which count",
            "처음과 마지막 것까지 답을 바꾸는 회전 1000번",
            1000,
            |scrambles: &mut Scrambles| &mut scrambles.tests[0],
        )]
    }

    fn random(rng: &mut Rng, size: Size) -> Scrambles {
        let tests = rng.range(size.pick([1..=2, 1..=3, 2..=6, 50..=100]));
        let turns = rng.range(size.pick([1..=5, 4..=12, 15..=50, 500..=1000]));
        scrambles(rng, tests, turns)
    }

    fn shrink(shrink: &mut Shrink<Scrambles>) {
        shrink.remove(|scrambles| &mut scrambles.tests);
        for test in 0..shrink.best().tests.len() {
            shrink.remove(|scrambles| &mut scrambles.tests[test]);
            for at in 0..shrink.best().tests[test].len() {
                shrink.edit(|scrambles| scrambles.tests[test][at].is_clockwise = true);
            }
        }
    }

    fn extent(scrambles: &Scrambles) -> Text {
        let turns = scrambles.tests.iter().map(Vec::len).sum();
        Text::join(&[TESTS.counted(scrambles.tests.len()), TURNS.counted(turns)], ", ")
    }
}

fn turns(scrambles: &Scrambles, face: Face) -> bool {
    scrambles.tests.iter().flatten().any(|turn| turn.face == face)
}

fn random_turn(rng: &mut Rng) -> Turn {
    Turn { face: rng.pick(&Face::ALL), is_clockwise: rng.chance(50) }
}

fn scrambles(rng: &mut Rng, tests: usize, turns: usize) -> Scrambles {
    Scrambles { tests: (0..tests).map(|_| (0..turns).map(|_| random_turn(rng)).collect()).collect() }
}
