use std::ops::RangeInclusive;

use super::input::{TREES, Tree};
use super::{Event, Farm, TreeFarm};
use crate::game::{Bounds, Cases, Goal, Grid, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::{Text, counted};

impl Cases for TreeFarm {
    const SITUATIONS: &'static [Situation<Farm, Event>] = &[
        Situation::event("a tree breeds", "나무가 번식함", |event| matches!(event, Event::Bred { .. })),
        Situation::event("several trees of a cell breed", "한 칸의 나무 여러 그루가 번식함", |event| {
            matches!(event, Event::Bred { trees: 2.., .. })
        }),
        Situation::event("a tree dies", "나무가 죽음", |event| matches!(event, Event::Starved { .. })),
        Situation::event("several trees of a cell die", "한 칸의 나무 여러 그루가 죽음", |event| {
            matches!(event, Event::Starved { trees: 2.., .. })
        }),
        Situation::event("trees eat the last of a cell's food", "양분을 남김없이 먹음", |event| {
            matches!(event, Event::Grew { food_left: 0, .. })
        }),
    ];

    const BOUNDARIES: &'static [Shape<Farm>] = &[
        Shape::new("a single cell", "한 칸짜리 땅", |rng| {
            let years = rng.range(1..=120);
            random_farm(rng, 1, 1, years, 1..=100)
        }),
        Shape::new("a tree on every cell of the largest field", "가장 큰 땅의 모든 칸에 나무", |rng| {
            random_farm(rng, 10, 100, 2, 1..=9)
        }),
        Shape::new("the poorest soil", "가장 메마른 땅", |rng| random_farm(rng, 3, 5, 12, 1..=1)),
        Shape::new("the richest soil", "가장 기름진 땅", |rng| random_farm(rng, 2, 2, 30, 100..=100)),
    ];

    const FULL_SIZE: &'static [Shape<Farm>] = &[
        Shape::new("1000 years on a small field", "작은 땅에서 1000년", |rng| {
            random_farm(rng, 3, 9, 1000, 1..=100)
        }),
        Shape::new("1000 years of thriving trees", "나무가 번성하는 1000년", |rng| {
            random_farm(rng, 10, 100, 1000, 100..=100)
        }),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::list(
                "100 trees, the first and last of which count",
                "처음과 마지막 것까지 답을 바꾸는 나무 100그루",
                100,
                |farm: &mut Farm| &mut farm.trees,
            ),
            Goal::peak("the most trees fed in one cell", "한 칸에서 가장 많이 자라는 나무", |event| {
                match *event {
                    Event::Grew { trees, .. } => Some(trees as i64),
                    _ => None,
                }
            }),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> Farm {
        let side = rng.range(size.pick([2..=2, 2..=3, 3..=5, 8..=10]));
        let trees = rng.range(1..=side * side) as usize;
        let years = rng.range(size.pick([1..=8, 5..=16, 12..=25, 100..=200]));
        let richest = rng.pick(&size.pick([[3, 9, 9], [5, 9, 30], [9, 30, 100], [9, 30, 100]]));
        random_farm(rng, side, trees, years, 1..=richest)
    }

    fn shrink(shrink: &mut Shrink<Farm>) {
        shrink.lower(1, |farm| &mut farm.years);
        shrink.remove(|farm| &mut farm.trees);
        shrink.cut_square(
            |farm| farm.supply.bounds(),
            |farm, cut| {
                farm.supply = cut.grid(&farm.supply);
                cut.move_each(&mut farm.trees, |tree| &mut tree.cell);
            },
        );
        shrink.clear(1, |farm| &mut farm.supply, |_| false);
        shrink.lower_cells(1, |farm| &mut farm.supply);
        for at in 0..shrink.best().trees.len() {
            // An older tree breeds sooner.
            while shrink.edit(|farm| {
                farm.trees[at].age += 1;
                farm.years -= 1;
            }) {}
            shrink.lower(1, |farm| &mut farm.trees[at].age);
        }
    }

    fn extent(farm: &Farm) -> Text {
        let counts = [TREES.counted(farm.trees.len()), counted(farm.years as usize, "year", "#년")];
        farm.supply.bounds().holding(Text::join(&counts, ", "))
    }
}

/// Most trees are young enough to live through the first spring.
fn random_farm(rng: &mut Rng, side: i32, trees: usize, years: u32, supply: RangeInclusive<usize>) -> Farm {
    let bounds = Bounds::from(1, side, side);
    let supply = Grid::new(bounds, |_| rng.range(supply.clone()));
    let cells = rng.sample(bounds.cells(), trees);
    let mut age = || if rng.chance(85) { rng.range(1..=5) } else { rng.range(6..=10) };
    let trees = cells.into_iter().map(|cell| Tree { cell, age: age() }).collect();
    Farm { supply, trees, years }
}
