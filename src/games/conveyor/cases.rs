use super::{Belt, Conveyor, Event};
use crate::game::{Cases, Goal, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::{Text, counted};

impl Cases for Conveyor {
    const SITUATIONS: &'static [Situation<Belt, Event>] = &[
        Situation::event("a robot walks", "로봇이 스스로 이동함", |event| {
            matches!(event, Event::Walked { .. })
        }),
        Situation::new("a robot walks to the exit", "로봇이 스스로 내리는 위치에 감", |belt, events| {
            events.iter().any(|event| matches!(event, Event::Walked { to, .. } if 2 * to == belt.strengths.len()))
        }),
        Situation::new(
            "the belt carries a robot to the exit",
            "로봇이 벨트에 실려 내리는 위치에 감",
            |_, events| events.windows(2).any(|pair| matches!(pair, [Event::Turned, Event::Unloaded { .. }])),
        ),
        Situation::new(
            "more than K cells wear out",
            "내구도가 0인 칸이 K개를 넘음",
            |belt, events| matches!(events.last(), Some(&Event::Ended { worn }) if worn > belt.enough),
        ),
        Situation::input("every cell must wear out", "모든 칸의 내구도가 0이 되어야 함", |belt| {
            belt.enough == belt.strengths.len()
        }),
    ];

    const BOUNDARIES: &'static [Shape<Belt>] = &[
        Shape::new("the shortest belt", "가장 짧은 벨트", |rng| random_belt(rng, 2, 9)),
        Shape::new("the longest belt", "가장 긴 벨트", |rng| random_belt(rng, 100, 2)),
        Shape::new("strength 1 everywhere", "내구도가 모두 1인 벨트", |rng| random_belt(rng, 6, 1)),
        Shape::new("a cell of strength 1000", "내구도가 1000인 칸", |rng| {
            let mut belt = random_belt(rng, 3, 20);
            belt.strengths[rng.below(6)] = 1000;
            Belt { enough: rng.range(3..=5), ..belt }
        }),
    ];

    const FULL_SIZE: &'static [Shape<Belt>] = &[
        Shape::new("strength 1000 on the shortest belt", "가장 짧은 벨트에 내구도 1000", |_| Belt {
            strengths: vec![1000; 4],
            enough: 4,
        }),
        Shape::new("strength 1000 on the longest belt", "가장 긴 벨트에 내구도 1000", |_| Belt {
            strengths: vec![1000; 200],
            enough: 200,
        }),
        Shape::new("strengths 1 and 1000 in turn", "1과 1000이 번갈아 나오는 내구도", |_| Belt {
            strengths: [1, 1000].repeat(100),
            enough: 200,
        }),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![Goal::new(
            "the most worn cells beyond K",
            "K개를 가장 많이 넘는 내구도 0인 칸",
            |belt: &Belt, events| match events.last() {
                Some(&Event::Ended { worn }) => (worn - belt.enough) as i64,
                _ => 0,
            },
        )]
    }

    fn random(rng: &mut Rng, size: Size) -> Belt {
        let length = rng.range(size.pick([2..=5, 4..=8, 8..=16, 80..=100]));
        let strongest = rng.pick(&size.pick([[2, 3, 5], [3, 6, 9], [4, 9, 15], [20, 50, 100]]));
        random_belt(rng, length, strongest)
    }

    fn shrink(shrink: &mut Shrink<Belt>) {
        shrink.lower(1, |belt| &mut belt.enough);
        shrink.remove_and_mend(
            |belt| &mut belt.strengths,
            |belt| {
                belt.strengths.truncate(belt.strengths.len() / 2 * 2);
                belt.enough = belt.enough.min(belt.strengths.len());
            },
        );
        while shrink.edit(halve_strengths) {}
        for at in 0..shrink.best().strengths.len() {
            shrink.lower(1, |belt| &mut belt.strengths[at]);
        }
    }

    fn extent(belt: &Belt) -> Text {
        counted(belt.strengths.len(), "cell", "벨트 #칸")
    }
}

fn halve_strengths(belt: &mut Belt) {
    for strength in &mut belt.strengths {
        *strength = strength.div_ceil(2);
    }
}

fn random_belt(rng: &mut Rng, length: usize, strongest: u32) -> Belt {
    let strengths = (0..2 * length).map(|_| rng.range(1..=strongest)).collect();
    let enough = if rng.chance(60) { rng.range(1..=2 * length) } else { rng.edgy(1..=2 * length) };
    Belt { strengths, enough }
}
