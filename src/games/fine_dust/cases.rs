use super::{Air, Event, FineDust};
use crate::game::{Bounds, Cases, Cell, Goal, Grid, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::{Text, counted};

impl Cases for FineDust {
    const SITUATIONS: &'static [Situation<Air, Event>] = &[
        Situation::event("the upper wind removes dust", "위쪽 바람이 먼지를 없앰", |event| {
            matches!(event, Event::Blew { is_upper: true, amount: 1.., .. })
        }),
        Situation::event("the lower wind removes dust", "아래쪽 바람이 먼지를 없앰", |event| {
            matches!(event, Event::Blew { is_upper: false, amount: 1.., .. })
        }),
        Situation::event("dust spreads", "먼지가 퍼짐", |event| matches!(event, Event::Spread { cells: 1.. })),
        Situation::input("a cell starts with exactly 5", "먼지가 정확히 5인 칸", |air| {
            air.dust.values().contains(&5)
        }),
        Situation::input("the purifier is below row 3", "공기청정기가 3행보다 아래에 있음", |air| {
            air.purifier > 3
        }),
        Situation::input("the room is not square", "정사각형이 아닌 방", |air| !air.dust.bounds().is_square()),
        Situation::input(
            "dust has time to go round a whole path",
            "먼지가 한 바퀴 돌 만큼 긴 시간",
            |air| air.seconds as i32 >= 2 * (air.dust.bounds().cols + air.purifier),
        ),
    ];

    const BOUNDARIES: &'static [Shape<Air>] = &[
        Shape::new("no dust", "먼지가 없는 방", |rng| random_air(rng, 6, 6, 2, 0, 1)),
        Shape::new("dust too thin to spread", "퍼지지 못할 만큼 적은 먼지", |rng| {
            random_air(rng, 7, 6, 12, 90, 4)
        }),
        Shape::new("a room of 50 rows", "행이 50개인 방", |rng| random_air(rng, 50, 6, 4, 80, 1000)),
        Shape::new("a room of 50 columns", "열이 50개인 방", |rng| random_air(rng, 6, 50, 4, 80, 1000)),
        Shape::new("a long wait", "오래 돌아가는 공기청정기", |rng| random_air(rng, 6, 7, 80, 80, 1000)),
    ];

    const FULL_SIZE: &'static [Shape<Air>] = &[
        Shape::new("1000 seconds in a small room", "작은 방에서 1000초", |rng| {
            random_air(rng, 9, 8, 1000, 100, 1000)
        }),
        Shape::new("1000 seconds in the largest room", "가장 큰 방에서 1000초", |rng| {
            random_air(rng, 50, 50, 1000, 100, 1000)
        }),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![Goal::peak("the most dust removed at once", "한 번에 가장 많이 없어지는 먼지", |event| {
            match *event {
                Event::Blew { amount, .. } => Some(amount),
                _ => None,
            }
        })]
    }

    fn random(rng: &mut Rng, size: Size) -> Air {
        let sides = size.pick([6..=7, 6..=8, 7..=11, 40..=50]);
        let rows = rng.range(sides.clone());
        let cols = rng.range(sides);
        // A slip far from the purifier changes the total only once the wind has brought it there.
        let seconds = rng.range(size.pick([1..=4, 2..=20, 15..=30, 100..=200]));
        let filled = rng.pick(&size.pick([[5, 15, 40], [20, 60, 100], [20, 60, 100], [20, 60, 100]]));
        let most = rng.pick(&size.pick([[9, 9, 30], [9, 99, 1000], [30, 1000, 1000], [30, 1000, 1000]]));
        random_air(rng, rows, cols, seconds, filled, most)
    }

    fn shrink(shrink: &mut Shrink<Air>) {
        shrink.lower(1, |air| &mut air.seconds);
        shrink.cut(
            |air| air.dust.bounds(),
            |air, cut| {
                air.dust = cut.grid(&air.dust);
                air.purifier = cut.cell(Cell::new(air.purifier, 1)).row;
            },
        );
        shrink.clear(0, |air| &mut air.dust, |_| false);
        shrink.lower_cells(1, |air| &mut air.dust);
    }

    fn extent(air: &Air) -> Text {
        let cells = air.dust.values().iter().filter(|&&amount| amount > 0).count();
        let counts = [counted(cells, "dusty cell", "먼지 #칸"), counted(air.seconds as usize, "second", "#초")];
        air.dust.bounds().holding(Text::join(&counts, ", "))
    }
}

/// A room with up to `most` dust in `filled` of 100 cells.
fn random_air(rng: &mut Rng, rows: i32, cols: i32, seconds: u32, filled: usize, most: i64) -> Air {
    let purifier = rng.edgy(3..=rows - 3);
    let bounds = Bounds::from(1, rows, cols);
    let mut dust = Grid::new(bounds, |_| if rng.chance(filled) { rng.range(1..=most) } else { 0 });
    dust[Cell::new(purifier, 1)] = 0;
    dust[Cell::new(purifier + 1, 1)] = 0;
    Air { dust, purifier, seconds }
}
