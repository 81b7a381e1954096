use super::{BabyShark, Event, Tank};
use crate::game::{Bounds, Cases, Cell, Goal, Grid, Listing, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::{Text, text};

// Sizes to draw fish from.
const ONES: &[u32] = &[1];
const EVERY_SIZE: &[u32] = &[1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6];
const WITH_WALLS: &[u32] = &[1, 1, 1, 2, 2, 3, 6, 6];

impl Cases for BabyShark {
    const SITUATIONS: &'static [Situation<Tank, Event>] = &[
        Situation::event("two fish are equally near", "거리가 같은 먹이가 여럿임", |event| {
            matches!(event, Event::Ate { rivals: 1.., .. })
        }),
        Situation::event(
            "the shark makes a detour",
            "큰 물고기를 피해 돌아감",
            |event| matches!(*event, Event::Ate { from, to, distance, .. } if distance > from.steps_to(to)),
        ),
        Situation::event("one swim is over 40 moves long", "한 번에 40칸 넘게 헤엄침", |event| {
            matches!(event, Event::Ate { distance: 41.., .. })
        }),
        Situation::ending("food is walled off at the end", "먹이가 남았지만 닿을 수 없음", |event| {
            matches!(event, Event::Stopped { walled_off: 1.. })
        }),
        Situation::new("the shark never eats", "한 마리도 먹지 못함", |_, events| events.len() == 1),
        Situation::event("the shark grows", "상어가 자람", |event| *event == Event::Grew { size: 3 }),
        Situation::event("the shark reaches size 7", "크기 7까지 자람", |event| {
            *event == Event::Grew { size: 7 }
        }),
        Situation::event("the shark reaches size 10", "크기 10까지 자람", |event| {
            *event == Event::Grew { size: 10 }
        }),
    ];

    const BOUNDARIES: &'static [Shape<Tank>] = &[
        Shape::new("the smallest board", "가장 작은 판", |rng| random_tank(rng, 2, 70, EVERY_SIZE)),
        Shape::new("no fish", "물고기가 없는 판", |rng| random_tank(rng, 3, 0, ONES)),
        Shape::new("a shark that outgrows 9", "9보다 커지는 상어", |rng| eventful_tank(rng, 8, 90, EVERY_SIZE)),
        Shape::new("long swims on the largest board", "가장 큰 판에서 멀리 헤엄침", |rng| {
            random_tank(rng, 20, 1, ONES)
        }),
        Shape::new("two far fish, the lower a step nearer", "멀리 있는 두 먹이 중 아래쪽이 한 칸 더 가까움", far_apart),
        Shape::new("a maze of big fish", "큰 물고기로 된 미로", |rng| {
            eventful_tank(rng, 9, 45, &[1, 2, 6, 6, 6, 6, 6, 6])
        }),
        Shape::new("one long winding corridor", "길고 구불구불한 외길", |rng| corridor(rng.pick(&[5, 9, 11]))),
    ];

    const FULL_SIZE: &'static [Shape<Tank>] = &[
        Shape::new("the largest board, as one corridor", "외길로 된 가장 큰 판", |_| corridor(20)),
        Shape::new("the largest board, full of fish", "물고기로 가득한 가장 큰 판", |rng| {
            eventful_tank(rng, 20, 100, EVERY_SIZE)
        }),
        Shape::new("the largest board, half empty", "절반이 빈 가장 큰 판", |rng| {
            eventful_tank(rng, 20, 50, WITH_WALLS)
        }),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::peak("the longest swim", "가장 멀리 헤엄치는 상어", |event| match *event {
                Event::Ate { distance, .. } => Some(distance.into()),
                _ => None,
            }),
            Goal::peak("the most fish equally near", "거리가 같은 먹이가 가장 많은 판", |event| {
                match *event {
                    Event::Ate { rivals, .. } => Some(rivals as i64),
                    _ => None,
                }
            }),
            Goal::peak("the biggest shark", "가장 크게 자라는 상어", |event| match *event {
                Event::Grew { size } => Some(size.into()),
                _ => None,
            }),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> Tank {
        let side = rng.range(size.pick([2..=4, 4..=6, 6..=9, 16..=20]));
        let filled = rng.pick(&[25, 45, 65, 90]);
        let sizes = rng.pick(&[ONES, EVERY_SIZE, EVERY_SIZE, WITH_WALLS, WITH_WALLS]);
        if size == Size::Tiny { random_tank(rng, side, filled, sizes) } else { eventful_tank(rng, side, filled, sizes) }
    }

    fn shrink(shrink: &mut Shrink<Tank>) {
        shrink.cut_square(
            |tank| tank.fish.bounds(),
            |tank, cut| {
                tank.fish = cut.grid(&tank.fish);
                tank.start = cut.cell(tank.start);
            },
        );
        shrink.clear(0, |tank| &mut tank.fish, |_| false);
        shrink.lower_cells(1, |tank| &mut tank.fish);
    }

    fn extent(tank: &Tank) -> Text {
        let count = tank.fish_count();
        tank.fish.bounds().holding(text!("{count} fish", "물고기 {count}마리"))
    }
}

/// A board with a fish in `filled` of 100 cells.
fn random_tank(rng: &mut Rng, side: i32, filled: usize, sizes: &[u32]) -> Tank {
    let bounds = Bounds::from(1, side, side);
    let start = rng.cell(bounds);
    let fish = Grid::new(bounds, |cell| {
        let has_fish = cell != start && rng.chance(filled);
        if has_fish { rng.pick(sizes) } else { 0 }
    });
    Tank { fish, start }
}

/// The better of two boards, since a shark that starves at once shows no bug.
fn eventful_tank(rng: &mut Rng, side: i32, filled: usize, sizes: &[u32]) -> Tank {
    rng.best_of(2, |rng| random_tank(rng, side, filled, sizes), BabyShark::solve_input)
}

/// Every other row is a wall with a gap at one end, so the only food is about half the board's cells away.
fn corridor(side: i32) -> Tank {
    let bounds = Bounds::from(1, side, side);
    let gap = |row: i32| if row % 4 == 2 { side } else { 1 };
    let is_wall = |cell: Cell| cell.row % 2 == 0 && cell.col != gap(cell.row);
    let mut fish = Grid::new(bounds, |cell| if is_wall(cell) { 6 } else { 0 });
    fish[Cell::new(side, gap(side + side % 2))] = 1;
    Tank { fish, start: Cell::new(1, 1) }
}

/// Distance must outweigh any number of rows.
fn far_apart(rng: &mut Rng) -> Tank {
    let start = Cell::new(11, rng.range(6..=15));
    let rows_away = rng.range(6..=9);
    let col = start.col + rng.range(-5..=5);
    let mut fish = Grid::filled(Bounds::from(1, 20, 20), 0);
    fish[Cell::new(start.row + rows_away, col)] = 1;
    fish[Cell::new(start.row - rows_away - 1, col)] = 1;
    Tank { fish, start }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Play, Simulation};
    use crate::games::baby_shark::wrong_rules::jointed::{Jointed, Prey, Range, Rules};

    #[test]
    fn far_fish_expose_a_sort_key_packed_in_tens() {
        let nearness = |prey: Prey| 100 * prey.distance + (10 * prey.cell.row + prey.cell.col) as u32;
        let packed = Rules { range: Range::All, nearness, ..Jointed::OFFICIAL };
        let exposes = |tank: &Tank| Play::<Jointed>::new(tank, packed).solve() != BabyShark::solve_input(tank);
        assert!((0..40).all(|seed| exposes(&far_apart(&mut Rng::new(seed, 0)))));
    }
}
