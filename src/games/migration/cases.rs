use super::input::MOST_DAYS;
use super::{Event, Land, Migration};
use crate::game::{Bounds, Cases, Cell, Goal, Grid, Listing, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::{Text, text};

impl Cases for Migration {
    const SITUATIONS: &'static [Situation<Land, Event>] = &[
        Situation::event("two unions form on one day", "하루에 연합이 둘 이상 생김", |event| {
            matches!(event, Event::Shared { union: 2.., .. })
        }),
        Situation::event("a union has more than two countries", "세 나라 이상의 연합", |event| {
            matches!(event, Event::Shared { countries: 3.., .. })
        }),
        Situation::event(
            "a mean is not whole",
            "나누어떨어지지 않는 평균",
            |event| matches!(*event, Event::Shared { countries, people, .. } if people % countries as i64 != 0),
        ),
        Situation::input("people move on several days", "인구 이동이 이틀 이상 일어남", |land| {
            days(land) > 1
        }),
        Situation::input("nobody moves", "인구 이동이 없음", |land| days(land) == 0),
        Situation::input("a country has no people", "인구가 0인 나라", |land| land.people.values().contains(&0)),
    ];

    const BOUNDARIES: &'static [Shape<Land>] = &[
        Shape::new("a single country", "나라가 하나뿐인 땅", |rng| random_land(rng, 1, 100)),
        Shape::new("L equal to R", "L과 R이 같은 땅", |rng| {
            let land = random_land(rng, 4, 5);
            Land { most: land.least, ..land }
        }),
        Shape::new("differences of 100", "인구 차이 100", |rng| Land {
            people: Grid::new(Bounds::from(1, 4, 4), |_| rng.pick(&[0, 0, 50, 100, 100])),
            least: rng.pick(&[1, 50, 100]),
            most: 100,
        }),
        Shape::new("one country a day", "하루에 한 나라씩 번지는 이동", |rng| {
            let days = rng.range(5..=30);
            relay(6, days)
        }),
    ];

    const FULL_SIZE: &'static [Shape<Land>] = &[
        Shape::new("one union of 2500 countries", "2500개 나라의 연합", |_| Land {
            people: Grid::new(Bounds::from(1, 50, 50), |cell| 99 + (cell.row + cell.col) % 2),
            least: 1,
            most: 100,
        }),
        Shape::new("the largest board", "가장 큰 땅", |rng| lively_land(rng, 50, 100)),
        Shape::new("2000 days on the largest board", "가장 큰 땅에서 2000일", |_| relay(50, MOST_DAYS as usize)),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![Goal::peak("the most unions on one day", "하루에 가장 많이 생기는 연합", |event| match *event {
            Event::Shared { union, .. } => Some(union.into()),
            _ => None,
        })]
    }

    fn random(rng: &mut Rng, size: Size) -> Land {
        let side = rng.range(size.pick([2..=3, 3..=5, 5..=8, 30..=50]));
        let greatest = rng.pick(&size.pick([[5, 9, 20], [9, 30, 100], [20, 100, 100], [100, 100, 100]]));
        if rng.chance(15) { random_land(rng, side, greatest) } else { lively_land(rng, side, greatest) }
    }

    fn shrink(shrink: &mut Shrink<Land>) {
        shrink.cut_square(|land| land.people.bounds(), |land, cut| land.people = cut.grid(&land.people));
        while shrink.edit(halve) {}
        shrink.clear(0, |land| &mut land.people, |_| false);
        shrink.lower(1, |land| &mut land.least);
        shrink.lower(1, |land| &mut land.most);
        shrink.lower_cells(0, |land| &mut land.people);
    }

    fn extent(land: &Land) -> Text {
        let side = land.people.bounds().rows;
        text!("{side}×{side} countries", "{side}×{side} 땅")
    }
}

fn days(land: &Land) -> u32 {
    Migration::solve_input(land)
}

fn halve(land: &mut Land) {
    land.people = Grid::new(land.people.bounds(), |cell| land.people[cell] / 2);
    land.least = (land.least + 1) / 2;
    land.most = (land.most + 1) / 2;
}

fn random_land(rng: &mut Rng, side: i32, greatest: i32) -> Land {
    let people = Grid::new(Bounds::from(1, side, side), |_| rng.range(0..=greatest));
    let least = rng.range(1..=1 + greatest / 6);
    let most = rng.range(least..=least + greatest / 2);
    Land { people, least, most }
}

/// The answer is only a count of days, so a slip needs several days to show.
fn lively_land(rng: &mut Rng, side: i32, greatest: i32) -> Land {
    rng.best_of(4, |rng| random_land(rng, side, greatest), |land| Some(days(land)).filter(|&days| days <= MOST_DAYS))
}

/// A winding corridor in which one country a day loses a person: all the way along, and then all the way back.
fn relay(side: i32, days: usize) -> Land {
    let mut corridor = Vec::new();
    for row in (1..=side).step_by(2) {
        let mut stretch: Vec<Cell> = (1..=side).map(|col| Cell::new(row, col)).collect();
        if row % 4 == 3 {
            stretch.reverse();
        }
        let bend = Cell::new(row + 1, stretch[stretch.len() - 1].col);
        corridor.extend(stretch);
        corridor.push(bend);
    }
    corridor.truncate(days / 2 + 2);

    let mut people = Grid::filled(Bounds::from(1, side, side), 50);
    let head_start = 2 - days % 2;
    for (nth, &cell) in corridor.iter().enumerate() {
        people[cell] = if nth < head_start { 1 } else { 2 };
    }
    people[corridor[corridor.len() - 1]] = 0;
    Land { people, least: 1, most: 1 }
}
