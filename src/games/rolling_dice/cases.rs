use super::{Event, RollingDice, Trip};
use crate::game::{Bounds, Cases, Goal, Grid, Heading, Shape, Shrink, Situation, Size};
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
        Situation::event("the die copies a number to a cell", "밑면의 수를 칸에 복사함", |event| {
            matches!(event, Event::Stamped { cell: 1.., .. })
        }),
        Situation::event("the die rolls east", "동쪽으로 구름", |event| is_roll(event, Heading::Right)),
        Situation::event("the die rolls west", "서쪽으로 구름", |event| is_roll(event, Heading::Left)),
        Situation::event("the die rolls north", "북쪽으로 구름", |event| is_roll(event, Heading::Up)),
        Situation::event("the die rolls south", "남쪽으로 구름", |event| is_roll(event, Heading::Down)),
        Situation::input("x and y differ", "x와 y가 다름", |trip| trip.start.row != trip.start.col),
        Situation::input("the map is not square", "정사각형이 아닌 지도", |trip| {
            !trip.map.bounds().is_square()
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

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::list(
                "1000 commands, the first and last of which count",
                "처음과 마지막 것까지 답을 바꾸는 명령 1000개",
                1000,
                |trip: &mut Trip| &mut trip.commands,
            ),
            Goal::count("the most lines printed", "가장 긴 출력", |event| matches!(event, Event::Printed { .. })),
            Goal::count("the most skipped commands", "가장 많이 무시되는 명령", |event| {
                matches!(event, Event::Skipped { .. })
            }),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> Trip {
        let sides = size.pick([1..=3, 2..=4, 3..=10, 15..=20]);
        let rows = rng.range(sides.clone());
        let cols = rng.range(sides);
        let count = rng.range(size.pick([1..=8, 8..=30, 40..=150, 800..=1000]));
        wander(rng, rows, cols, count)
    }

    fn shrink(shrink: &mut Shrink<Trip>) {
        shrink.remove(|trip| &mut trip.commands);
        shrink.cut(
            |trip| trip.map.bounds(),
            |trip, cut| {
                trip.map = cut.grid(&trip.map);
                trip.start = cut.cell(trip.start);
                trip.map[trip.start] = 0;
            },
        );
        while shrink.edit(start_a_command_later) {}
        shrink.clear(0, |trip| &mut trip.map, |_| false);
        shrink.lower_cells(1, |trip| &mut trip.map);
    }

    fn extent(trip: &Trip) -> Text {
        trip.map.bounds().holding(counted(trip.commands.len(), "command", "명령 #개"))
    }
}

fn is_roll(event: &Event, way: Heading) -> bool {
    matches!(event, Event::Rolled { heading, .. } if *heading == way)
}

/// The die starts where its first command would have taken it.
fn start_a_command_later(trip: &mut Trip) {
    trip.start = trip.start.next(trip.commands.remove(0));
    if trip.map.bounds().contains(trip.start) {
        trip.map[trip.start] = 0;
    }
}

/// Most commands are kept on the map, since a number shows only some rolls after the die picks it up.
fn wander(rng: &mut Rng, rows: i32, cols: i32, count: usize) -> Trip {
    let bounds = Bounds::from(0, rows, cols);
    let percent_filled = rng.pick(&[40, 70, 100]);
    let tries_to_stay = rng.pick(&[1, 2, 8]);
    let start = rng.cell(bounds);
    let map = Grid::new(bounds, |cell| {
        let is_filled = cell != start && rng.chance(percent_filled);
        if is_filled { rng.range(1..=9) } else { 0 }
    });

    let mut commands = Vec::with_capacity(count);
    let mut cell = start;
    for _ in 0..count {
        let stays_on_map = |&heading: &Heading| bounds.contains(cell.next(heading));
        let heading = rng.best_of(tries_to_stay, |rng| rng.pick(&Heading::SIDES), stays_on_map);
        if stays_on_map(&heading) {
            cell = cell.next(heading);
        }
        commands.push(heading);
    }
    Trip { map, start, commands }
}
