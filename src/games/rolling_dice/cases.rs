use super::{Event, RollingDice, Trip};
use crate::game::{Bounds, Cases, Grid, Heading, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::{Text, counted};

impl Cases for RollingDice {
    const SITUATIONS: &'static [Situation<Trip, Event>] = &[
        Situation::new("a roll follows a skipped command", "무시된 명령 뒤에 다시 구름", |_, events| {
            events.windows(2).any(|pair| matches!(pair, [Event::Skipped { .. }, Event::Rolled { .. }]))
        }),
        Situation::new("nothing is printed", "출력이 없음", |_, events| {
            events.iter().all(|event| matches!(event, Event::Skipped { .. }))
        }),
        Situation::new("the die copies a number to a cell", "밑면의 수를 칸에 복사함", |_, events| {
            events.iter().any(|event| matches!(event, Event::Stamped { cell: 1.., .. }))
        }),
        Situation::new("the die rolls east", "동쪽으로 구름", |_, events| rolls(events, Heading::Right)),
        Situation::new("the die rolls west", "서쪽으로 구름", |_, events| rolls(events, Heading::Left)),
        Situation::new("the die rolls north", "북쪽으로 구름", |_, events| rolls(events, Heading::Up)),
        Situation::new("the die rolls south", "남쪽으로 구름", |_, events| rolls(events, Heading::Down)),
        Situation::new("x and y differ", "x와 y가 다름", |trip, _| trip.start.row != trip.start.col),
        Situation::new("the map is not square", "정사각형이 아닌 지도", |trip, _| {
            trip.map.bounds().rows != trip.map.bounds().cols
        }),
    ];

    const BOUNDARIES: &'static [Shape<Trip>] = &[
        Shape::new("a map of one cell", "한 칸짜리 지도", |rng| wander(rng, 1, 1, 4)),
        Shape::new("a map of one row", "한 행짜리 지도", |rng| wander(rng, 1, 20, 60)),
        Shape::new("a map of one column", "한 열짜리 지도", |rng| wander(rng, 20, 1, 60)),
        Shape::new("the far corner of the largest map", "가장 큰 지도의 끝 모서리", |rng| {
            let mut trip = wander(rng, 20, 20, 20);
            trip.commands.splice(0..0, [Heading::Right, Heading::Down].repeat(20));
            trip
        }),
        Shape::new("1000 commands", "명령 1000개", |rng| wander(rng, 3, 4, 1000)),
    ];

    const FULL_SIZE: &'static [Shape<Trip>] =
        &[Shape::new("1000 commands on the largest map", "가장 큰 지도에서 명령 1000개", |rng| {
            wander(rng, 20, 20, 1000)
        })];

    fn random(rng: &mut Rng, size: Size) -> Trip {
        let [rows, cols] = [(); 2].map(|()| rng.range(size.pick([1..=3, 2..=4, 3..=10, 15..=20])));
        let count = rng.range(size.pick([1..=8, 8..=30, 40..=150, 800..=1000]));
        wander(rng, rows, cols, count)
    }

    fn shrink(shrink: &mut Shrink<Trip>) {
        shrink.remove(|trip| &mut trip.commands);
        shrink.cut(
            |trip| trip.map.bounds(),
            |trip, cut| {
                (trip.map, trip.start) = (cut.grid(&trip.map), cut.cell(trip.start));
                trip.map[trip.start] = 0;
            },
        );
        // The die may start where its first command would have taken it.
        while shrink.edit(|trip| {
            trip.start = trip.start.next(trip.commands.remove(0));
            if trip.map.bounds().contains(trip.start) {
                trip.map[trip.start] = 0;
            }
        }) {}
        shrink.clear(0, |trip| &mut trip.map, |_| false);
        shrink.lower_cells(1, |trip| &mut trip.map);
    }

    fn extent(trip: &Trip) -> Text {
        trip.map.bounds().holding(counted(trip.commands.len(), "command", "명령 #개"))
    }
}

fn rolls(events: &[Event], way: Heading) -> bool {
    events.iter().any(|event| matches!(event, Event::Rolled { heading, .. } if *heading == way))
}

/// Most commands are kept on the map, since a number shows only some rolls after the die picks it up.
fn wander(rng: &mut Rng, rows: i32, cols: i32, count: usize) -> Trip {
    let (bounds, filled, care) = (Bounds::from(0, rows, cols), rng.pick(&[40, 70, 100]), rng.pick(&[1, 2, 8]));
    let start = rng.cell(bounds);
    let map = Grid::new(bounds, |cell| if cell != start && rng.chance(filled) { rng.range(1..=9) } else { 0 });
    let mut cell = start;
    let command = |_| {
        let heading =
            rng.best_of(care, |rng| rng.pick(&Heading::SIDES), |&heading| bounds.contains(cell.next(heading)));
        if bounds.contains(cell.next(heading)) {
            cell = cell.next(heading);
        }
        heading
    };
    Trip { map, start, commands: (0..count).map(command).collect() }
}
