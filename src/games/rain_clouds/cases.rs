use super::input::{MOVES, Wind};
use super::{Event, RainClouds, Weather};
use crate::game::{Bounds, Cases, Goal, Grid, Heading, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::Text;

impl Cases for RainClouds {
    const SITUATIONS: &'static [Situation<Weather, Event>] = &[
        Situation::input("a distance is greater than N", "N보다 먼 이동 거리", |weather| {
            weather.winds.iter().any(|wind| wind.distance > weather.water.bounds().rows)
        }),
        Situation::input("there are several moves", "이동이 여러 번임", |weather| weather.winds.len() > 1),
        Situation::input("a basket starts empty", "처음에 빈 바구니", |weather| {
            weather.water.values().contains(&0)
        }),
        Situation::event("a move has no cloud", "구름이 없는 이동", |event| {
            matches!(event, Event::Drifted { clouds: 0, .. })
        }),
        Situation::event("all four diagonals have water", "대각선 네 칸에 모두 물이 있음", |event| {
            matches!(event, Event::Copied { gain: 4, .. })
        }),
    ];

    const BOUNDARIES: &'static [Shape<Weather>] = &[
        Shape::new("empty baskets", "모두 빈 바구니", |rng| random_weather(rng, 4, 6, 0, 4)),
        Shape::new("100 moves", "이동 100번", |rng| random_weather(rng, 4, 100, 100, 50)),
        Shape::new("the largest board", "가장 큰 격자", |rng| random_weather(rng, 50, 2, 3, 50)),
        Shape::new("a distance of 50 on a small board", "작은 격자에서 거리 50", |rng| {
            let side = rng.range(2..=3);
            let mut weather = random_weather(rng, side, 4, 9, 1);
            weather.winds.iter_mut().for_each(|wind| wind.distance = 50);
            weather
        }),
    ];

    const FULL_SIZE: &'static [Shape<Weather>] = &[
        Shape::new("100 moves on the largest board", "가장 큰 격자에서 이동 100번", |rng| {
            random_weather(rng, 50, 100, 100, 50)
        }),
        Shape::new("100 moves over full baskets", "가득 찬 바구니 위로 이동 100번", |rng| {
            let weather = random_weather(rng, 50, 100, 0, 50);
            Weather { water: Grid::filled(weather.water.bounds(), 100), ..weather }
        }),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::list(
                "100 moves, the first and last of which count",
                "처음과 마지막 것까지 답을 바꾸는 이동 100번",
                100,
                |weather: &mut Weather| &mut weather.winds,
            ),
            Goal::peak("the most clouds", "가장 많은 구름", |event| match *event {
                Event::Formed { clouds } => Some(clouds as i64),
                _ => None,
            }),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> Weather {
        let side = rng.range(size.pick([2..=3, 3..=5, 5..=9, 40..=50]));
        let moves = rng.range(size.pick([1..=3, 3..=8, 8..=20, 30..=60]));
        let most_water = rng.pick(&size.pick([[1, 2, 5], [1, 3, 9], [2, 9, 100], [3, 100, 100]]));
        let furthest = rng.pick(&[side, side, 50]);
        random_weather(rng, side, moves, most_water, furthest)
    }

    fn shrink(shrink: &mut Shrink<Weather>) {
        shrink.remove(|weather| &mut weather.winds);
        shrink.cut_square(|weather| weather.water.bounds(), |weather, cut| weather.water = cut.grid(&weather.water));
        shrink.clear(0, |weather| &mut weather.water, |_| false);
        shrink.lower_cells(1, |weather| &mut weather.water);
        for at in 0..shrink.best().winds.len() {
            shrink.lower(1, |weather| &mut weather.winds[at].distance);
            shrink.edit(|weather| weather.winds[at].heading = Heading::Left);
        }
    }

    fn extent(weather: &Weather) -> Text {
        weather.water.bounds().holding(MOVES.counted(weather.winds.len()))
    }
}

fn random_weather(rng: &mut Rng, side: i32, moves: usize, most_water: u32, furthest: i32) -> Weather {
    let water = Grid::new(Bounds::from(1, side, side), |_| rng.range(0..=most_water));
    let winds =
        (0..moves).map(|_| Wind { heading: rng.pick(&Heading::ALL), distance: rng.range(1..=furthest) }).collect();
    Weather { water, winds }
}
