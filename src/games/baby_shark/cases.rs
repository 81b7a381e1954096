use super::{BabyShark, Event, Tank};
use crate::game::{Bounds, Cases, Cell, Grid, Listing, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::{Text, text};

// Sizes to draw fish from.
const FRY: &[u32] = &[1];
const LADDER: &[u32] = &[1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6];
const REEF: &[u32] = &[1, 1, 1, 2, 2, 3, 6, 6];

impl Cases for BabyShark {
    const SITUATIONS: &'static [Situation<Tank, Event>] = &[
        Situation::new("two fish are equally near", "거리가 같은 먹이가 여럿임", |_, events| {
            events.iter().any(|event| matches!(event, Event::Ate { rivals: 1.., .. }))
        }),
        Situation::new("the shark makes a detour", "큰 물고기를 피해 돌아감", |_, events| {
            events
                .iter()
                .any(|event| matches!(*event, Event::Ate { from, to, distance, .. } if distance > from.steps_to(to)))
        }),
        Situation::new("one swim is over 40 moves long", "한 번에 40칸 넘게 헤엄침", |_, events| {
            events.iter().any(|event| matches!(event, Event::Ate { distance: 41.., .. }))
        }),
        Situation::new("food is walled off at the end", "먹이가 남았지만 닿을 수 없음", |_, events| {
            matches!(events.last(), Some(Event::Stopped { walled_off: 1.. }))
        }),
        Situation::new("the shark never eats", "한 마리도 먹지 못함", |_, events| events.len() == 1),
        Situation::new("the shark grows", "상어가 자람", |_, events| events.contains(&Event::Grew { size: 3 })),
        Situation::new("the shark reaches size 7", "크기 7까지 자람", |_, events| {
            events.contains(&Event::Grew { size: 7 })
        }),
        Situation::new("the shark reaches size 10", "크기 10까지 자람", |_, events| {
            events.contains(&Event::Grew { size: 10 })
        }),
    ];

    const BOUNDARIES: &'static [Shape<Tank>] = &[
        Shape::new("the smallest board", "가장 작은 판", |rng| stock(rng, 2, 70, LADDER)),
        Shape::new("no fish", "물고기가 없는 판", |rng| stock(rng, 3, 0, FRY)),
        Shape::new("a shark that outgrows 9", "9보다 커지는 상어", |rng| feast(rng, 8, 90, LADDER)),
        Shape::new("long swims on the largest board", "가장 큰 판에서 멀리 헤엄침", |rng| {
            stock(rng, 20, 1, FRY)
        }),
        Shape::new("two far fish, the lower a step nearer", "멀리 있는 두 먹이 중 아래쪽이 한 칸 더 가까움", far_apart),
        Shape::new("a maze of big fish", "큰 물고기로 된 미로", |rng| {
            feast(rng, 9, 45, &[1, 2, 6, 6, 6, 6, 6, 6])
        }),
        Shape::new("one long winding corridor", "길고 구불구불한 외길", |rng| corridor(rng.pick(&[5, 9, 11]))),
    ];

    const FULL_SIZE: &'static [Shape<Tank>] = &[
        Shape::new("the largest board, as one corridor", "외길로 된 가장 큰 판", |_| corridor(20)),
        Shape::new("the largest board, full of fish", "물고기로 가득한 가장 큰 판", |rng| {
            feast(rng, 20, 100, LADDER)
        }),
        Shape::new("the largest board, half empty", "절반이 빈 가장 큰 판", |rng| feast(rng, 20, 50, REEF)),
    ];

    fn random(rng: &mut Rng, size: Size) -> Tank {
        let side = rng.range(size.pick([2..=4, 4..=6, 6..=9, 16..=20]));
        let (filled, sizes) = (rng.pick(&[25, 45, 65, 90]), rng.pick(&[FRY, LADDER, LADDER, REEF, REEF]));
        if size == Size::Tiny { stock(rng, side, filled, sizes) } else { feast(rng, side, filled, sizes) }
    }

    fn shrink(shrink: &mut Shrink<Tank>) {
        shrink.cut_square(
            |tank| tank.fish.bounds(),
            |tank, cut| (tank.fish, tank.start) = (cut.grid(&tank.fish), cut.cell(tank.start)),
        );
        shrink.clear(0, |tank| &mut tank.fish, |_| false);
        shrink.lower_cells(1, |tank| &mut tank.fish);
    }

    fn extent(tank: &Tank) -> Text {
        let count = tank.fish.values().iter().filter(|&&size| size != 0).count();
        tank.fish.bounds().holding(text!("{count} fish", "물고기 {count}마리"))
    }
}

/// A board with a fish in `filled` of 100 cells.
fn stock(rng: &mut Rng, side: i32, filled: usize, sizes: &[u32]) -> Tank {
    let bounds = Bounds::from(1, side, side);
    let start = rng.cell(bounds);
    Tank {
        fish: Grid::new(bounds, |cell| if cell != start && rng.chance(filled) { rng.pick(sizes) } else { 0 }),
        start,
    }
}

/// The better of two boards, since a shark that starves at once shows no bug.
fn feast(rng: &mut Rng, side: i32, filled: usize, sizes: &[u32]) -> Tank {
    rng.best_of(2, |rng| stock(rng, side, filled, sizes), BabyShark::solve_input)
}

/// Every other row is a wall with a gap at one end, so the only food is about half the board's cells away.
fn corridor(side: i32) -> Tank {
    let bounds = Bounds::from(1, side, side);
    let gap = |row: i32| if row % 4 == 2 { side } else { 1 };
    let mut fish = Grid::new(bounds, |cell| if cell.row % 2 == 0 && cell.col != gap(cell.row) { 6 } else { 0 });
    fish[Cell::new(side, gap(side + side % 2))] = 1;
    Tank { fish, start: Cell::new(1, 1) }
}

/// Distance must outweigh any number of rows.
fn far_apart(rng: &mut Rng) -> Tank {
    let (start, reach, aside) = (Cell::new(11, rng.range(6..=15)), rng.range(6..=9), rng.range(-5..=5));
    let food = [Cell::new(start.row + reach, start.col + aside), Cell::new(start.row - reach - 1, start.col + aside)];
    Tank { fish: Grid::new(Bounds::from(1, 20, 20), |cell| u32::from(food.contains(&cell))), start }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Play, Simulation};
    use crate::games::baby_shark::rules::{Prey, Rules};

    #[test]
    fn far_fish_expose_a_sort_key_packed_in_tens() {
        let nearness = |prey: Prey| 100 * prey.distance + (10 * prey.cell.row + prey.cell.col) as u32;
        let packed = Rules { looks_past_the_nearest: true, nearness, ..BabyShark::OFFICIAL };
        let exposes = |tank: &Tank| Play::<BabyShark>::new(tank, packed).solve() != BabyShark::solve_input(tank);
        assert!((0..40).all(|seed| exposes(&far_apart(&mut Rng::new(seed, 0)))));
    }
}
