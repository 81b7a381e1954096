use super::input::{FREE, MOST_FUEL, RIDERS, Trip, WALL};
use super::roads::Search;
use super::{City, Event, Taxi};
use crate::game::{Bounds, Cases, Cell, Goal, Grid, Play, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::Text;

impl Cases for Taxi {
    const SITUATIONS: &'static [Situation<City, Event>] = &[
        Situation::event("riders are equally near", "최단거리가 같은 승객", |event| {
            matches!(event, Event::Fetched { rivals: 1.., .. })
        }),
        Situation::event("a rider is on the taxi's cell", "택시와 같은 칸에 있는 승객", |event| {
            matches!(event, Event::Fetched { distance: 0, .. })
        }),
        Situation::event("the tank is empty on arrival", "도착하는 순간 연료가 바닥남", |event| {
            matches!(event, Event::Carried { fuel: 0, .. })
        }),
        Situation::ending("the fuel runs out on the way", "이동 도중에 연료가 바닥남", |event| {
            *event == Event::RanDry
        }),
        Situation::ending("a rider is walled off", "벽에 막힌 승객", |event| *event == Event::NoRiderInReach),
        Situation::ending("a goal is walled off", "벽에 막힌 목적지", |event| {
            matches!(event, Event::GoalOutOfReach { .. })
        }),
        Situation::input("a goal is another rider's start", "다른 승객의 출발지인 목적지", |city| {
            city.trips.iter().any(|trip| city.trips.iter().any(|other| other.start == trip.goal))
        }),
        Situation::input("riders share a goal", "목적지가 같은 승객", |city| {
            let shares = |trip: &Trip| city.trips.iter().any(|other| other != trip && other.goal == trip.goal);
            city.trips.iter().any(shares)
        }),
    ];

    const BOUNDARIES: &'static [Shape<City>] = &[
        Shape::new("a rider on every cell", "모든 칸에 승객", |rng| {
            let side = rng.range(2..=4);
            random_city(rng, side, 16, 0)
        }),
        Shape::new("the largest map", "가장 큰 지도", |rng| random_city(rng, 20, 3, 20)),
        Shape::new("one long winding road", "구불구불한 외길", |rng| {
            let city = with_riders(rng, winding_road(20), 2);
            with_tight_fuel(rng, city)
        }),
        Shape::new("1 fuel", "연료 1", |rng| City { fuel: 1, ..random_city(rng, 2, 4, 0) }),
        Shape::new("one goal for all", "목적지가 모두 같은 승객", |rng| {
            let mut city = random_city(rng, 4, 6, 10);
            let goal = city.trips[0].goal;
            city.trips.retain(|trip| trip.start != goal);
            city.trips.iter_mut().for_each(|trip| trip.goal = goal);
            with_tight_fuel(rng, city)
        }),
    ];

    const FULL_SIZE: &'static [Shape<City>] = &[
        Shape::new("riders all along a winding road", "외길을 가득 채운 승객", |rng| {
            with_riders(rng, winding_road(20), 400)
        }),
        Shape::new("400 riders", "승객 400명", |rng| {
            with_riders(rng, Grid::filled(Bounds::from(1, 20, 20), FREE), 400)
        }),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::list(
                "400 riders, the first and last of whom count",
                "처음과 마지막 승객까지 답을 바꾸는 승객 400명",
                400,
                |city: &mut City| &mut city.trips,
            ),
            Goal::peak("the furthest nearest rider", "가장 멀리 있는 다음 승객", |event| match *event {
                Event::Fetched { distance, .. } => Some(distance),
                _ => None,
            }),
            Goal::peak("the longest ride", "가장 긴 운행", |event| match *event {
                Event::Carried { distance, .. } => Some(distance),
                _ => None,
            }),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> City {
        let side = rng.range(size.pick([2..=4, 3..=6, 6..=9, 17..=20]));
        let riders = rng.range(size.pick([1..=4, 3..=9, 8..=20, 60..=150]));
        let walls = rng.pick(&[0, 15, 25, 35]);
        let mut city = random_city(rng, side, riders, walls);
        if rng.chance(35) {
            strand_a_place(rng, &mut city);
        }
        city
    }

    fn shrink(shrink: &mut Shrink<City>) {
        shrink.remove(|city| &mut city.trips);
        shrink.cut_square(
            |city| city.map.bounds(),
            |city, cut| {
                city.map = cut.grid(&city.map);
                city.taxi = cut.cell(city.taxi);
                cut.move_each(&mut city.trips, |trip| &mut trip.start);
                cut.move_each(&mut city.trips, |trip| &mut trip.goal);
            },
        );
        shrink.clear(FREE, |city| &mut city.map, |_| false);
        shrink.edit(|city| city.fuel = least_fuel(city));
        shrink.lower(1, |city| &mut city.fuel);
    }

    fn extent(city: &City) -> Text {
        city.map.bounds().holding(RIDERS.counted(city.trips.len()))
    }
}

/// About `walls` of 100 cells are walls.
fn random_city(rng: &mut Rng, side: i32, riders: usize, walls: usize) -> City {
    let map = Grid::new(Bounds::from(1, side, side), |_| u8::from(rng.chance(walls)));
    let city = with_riders(rng, map, riders);
    with_tight_fuel(rng, city)
}

/// Up to `riders` whom the taxi can reach and deliver, with all the fuel that there can be.
fn with_riders(rng: &mut Rng, mut map: Grid<u8>, riders: usize) -> City {
    let free: Vec<Cell> = map.bounds().cells().filter(|&cell| map[cell] == FREE).collect();
    let taxi = if free.is_empty() { Cell::new(1, 1) } else { rng.pick(&free) };
    map[taxi] = FREE;
    if taxi.neighbours().iter().all(|&cell| map.get(cell) != Some(FREE)) {
        map[Cell::new(taxi.row, if taxi.col == 1 { 2 } else { taxi.col - 1 })] = FREE;
    }
    let reached = Search::new(&map, taxi).reached;
    let mut trips = Vec::new();
    for at in rng.sample(0..reached.len(), riders) {
        let elsewhere = (at + rng.range(1..=reached.len() - 1)) % reached.len();
        trips.push(Trip { start: reached[at], goal: reached[elsewhere] });
    }
    City { map, taxi, fuel: MOST_FUEL, trips }
}

/// Often just enough fuel, or just too little.
fn with_tight_fuel(rng: &mut Rng, city: City) -> City {
    let least = least_fuel(&city);
    let fuel = match rng.below(100) {
        0..25 => least,
        25..33 => least - 1,
        33..38 => rng.range(1..=least),
        38..92 => least + rng.range(1..=40),
        _ => MOST_FUEL,
    };
    City { fuel: fuel.clamp(1, MOST_FUEL), ..city }
}

fn least_fuel(city: &City) -> i64 {
    let events = Play::<Taxi>::events(&City { fuel: MOST_FUEL, ..city.clone() });
    let levels = events.iter().filter_map(|event| match *event {
        Event::Fetched { fuel, .. } | Event::Carried { fuel, .. } => Some(fuel),
        _ => None,
    });
    MOST_FUEL - levels.min().unwrap_or(MOST_FUEL - 1)
}

/// Moves a goal, a start or a whole trip beyond the walls. A wrong program shows only if it ends the day there.
fn strand_a_place(rng: &mut Rng, city: &mut City) {
    let search = Search::new(&city.map, city.taxi);
    let is_reached = |cell: Cell| search.distances.get(cell).flatten().is_some();
    let is_beyond = |&cell: &Cell| !is_reached(cell) && !cell.neighbours().into_iter().any(is_reached);
    let beyond = rng.sample(city.map.bounds().cells().filter(is_beyond), 1);
    let Some(&cell) = beyond.first() else { return };
    city.map[cell] = FREE;
    city.fuel = (city.fuel + 20).min(MOST_FUEL);
    city.trips.truncate(rng.pick(&[1, 2, 4, usize::MAX]));

    let events = Play::<Taxi>::events(city);
    let last_fetched = events.iter().rev().find_map(|event| match *event {
        Event::Fetched { rider, .. } => Some(rider as usize - 1),
        _ => None,
    });
    let trip = &mut city.trips[last_fetched.unwrap_or(0)];
    match rng.below(5) {
        0..2 => trip.goal = cell,
        2 => trip.start = cell,
        _ => {
            let goal = rng.pick(&Search::new(&city.map, cell).reached);
            *trip = Trip { start: cell, goal: if goal == cell { trip.goal } else { goal } };
        }
    }
}

fn winding_road(side: i32) -> Grid<u8> {
    Grid::new(Bounds::from(1, side, side), |cell| {
        let bend = if cell.row % 4 == 2 { side } else { 1 };
        if cell.row % 2 == 1 || cell.col == bend { FREE } else { WALL }
    })
}
