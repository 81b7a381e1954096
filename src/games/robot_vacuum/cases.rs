use super::input::Ground;
use super::{Event, RobotVacuum, Room};
use crate::game::{Bounds, Cases, Cell, Goal, Grid, Heading, Listing, Play, Shape, Shrink, Situation, Size};
use crate::input::{Format, Strictness};
use crate::rng::Rng;
use crate::text::{Text, counted};

impl Cases for RobotVacuum {
    const SITUATIONS: &'static [Situation<Room, Event>] = &[
        Situation::event("the robot has a choice of dirty cells", "더러운 옆 칸이 여럿임", |event| {
            matches!(event, Event::Cleaned { choices: 2.., .. })
        }),
        Situation::event(
            "the robot turns a full circle",
            "한 바퀴 돌고 전진함",
            |event| matches!(event, Event::Cleaned { faced, heading, .. } if faced == heading),
        ),
        Situation::new("the robot backs up twice in a row", "두 번 연속 후진함", |_, events| {
            events.windows(2).any(|pair| matches!(pair, [Event::Reversed { .. }, Event::Reversed { .. }]))
        }),
        Situation::new("the robot finds dirt after backing up", "후진한 뒤 다시 청소함", |_, events| {
            comebacks(events) > 0
        }),
        Situation::new("the robot is trapped by its own trail", "자기가 닦은 칸에 갇힘", is_trapped_by_its_trail),
        Situation::new("dirt is left at the end", "더러운 칸이 남은 채 끝남", |room, _| {
            RobotVacuum::solve_input(room) < floor_cells(room) as u64
        }),
        Situation::new("the robot never moves", "한 칸도 움직이지 못함", |_, events| events.len() == 1),
        Situation::input("the robot starts facing east or west", "동쪽이나 서쪽을 보고 시작함", |room| {
            !room.heading.is_vertical()
        }),
        Situation::input("the room is not square", "정사각형이 아닌 방", |room| {
            !room.ground.bounds().is_square()
        }),
    ];

    const BOUNDARIES: &'static [Shape<Room>] = &[
        Shape::new("the smallest room", "가장 작은 방", |rng| random_room(rng, 3, 3, 0)),
        Shape::new("a room of 50 columns", "열이 50개인 방", |rng| {
            let rows = rng.range(3..=5);
            eventful_room(rng, rows, 50, 4)
        }),
        Shape::new("a room of 50 rows", "행이 50개인 방", |rng| {
            let cols = rng.range(3..=5);
            eventful_room(rng, 50, cols, 4)
        }),
        Shape::new("a maze", "미로 같은 방", |rng| eventful_room(rng, 12, 12, 35)),
    ];

    const FULL_SIZE: &'static [Shape<Room>] = &[
        Shape::new("the largest room, empty", "안에 벽이 없는 가장 큰 방", |rng| {
            eventful_room(rng, 50, 50, 0)
        }),
        Shape::new("the largest room, with pillars", "기둥이 있는 가장 큰 방", |rng| {
            eventful_room(rng, 50, 50, 3)
        }),
        // From most starts the robot gives up early. No other makes more moves in an empty room.
        Shape::new(
            "the largest room, cleaned almost whole",
            "거의 모든 칸을 청소하는 가장 큰 방",
            |rng| Room { start: Cell::new(2, 31), heading: Heading::Up, ..random_room(rng, 50, 50, 0) },
        ),
        // Found by a search over walls that is far too slow for run time.
        Shape::new("a room that takes thousands of moves", "수천 번 움직여야 끝나는 방", |_| {
            Room::parse(include_str!("longest.in"), Strictness::Judge).expect("the stored room is valid")
        }),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::count("the most backing up", "가장 많이 후진하는 방", |event| {
                matches!(event, Event::Reversed { .. })
            }),
            Goal::new(
                "the most dirt found by backing up",
                "후진한 뒤 가장 자주 다시 청소하는 방",
                |_, events| comebacks(events) as i64,
            ),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> Room {
        let sides = size.pick([3..=6, 5..=8, 8..=18, 40..=50]);
        let rows = rng.range(sides.clone());
        let cols = rng.range(sides);
        let walls = rng.pick(&[0, 8, 15, 25]);
        if size == Size::Tiny { random_room(rng, rows, cols, walls) } else { eventful_room(rng, rows, cols, walls) }
    }

    fn shrink(shrink: &mut Shrink<Room>) {
        shrink.cut(
            |room| room.ground.bounds(),
            |room, cut| {
                room.ground = cut.grid(&room.ground);
                room.start = cut.cell(room.start);
                wall_in(room);
            },
        );
        for cell in shrink.best().ground.bounds().cells() {
            shrink.edit(|room| room.ground[cell] = Ground::Dirty);
        }
    }

    fn extent(room: &Room) -> Text {
        room.ground.bounds().holding(counted(floor_cells(room), "floor cell", "바닥 #칸"))
    }
}

fn floor_cells(room: &Room) -> usize {
    room.ground.values().iter().filter(|&&ground| ground != Ground::Wall).count()
}

/// A room with `walls` in 100 of its inner cells walled.
fn random_room(rng: &mut Rng, rows: i32, cols: i32, walls: usize) -> Room {
    let bounds = Bounds::from(0, rows, cols);
    let ground = Grid::new(bounds, |_| if rng.chance(walls) { Ground::Wall } else { Ground::Dirty });
    let start = rng.cell(Bounds::from(1, rows - 2, cols - 2));
    let mut room = Room { ground, start, heading: rng.pick(&Heading::SIDES) };
    wall_in(&mut room);
    room
}

/// Of a few rooms, the one where reversing most often leads to more dirt: otherwise it cannot change the count.
fn eventful_room(rng: &mut Rng, rows: i32, cols: i32, walls: usize) -> Room {
    let score = |room: &Room| {
        let events = Play::<RobotVacuum>::events(room);
        (is_trapped_by_its_trail(room, &events), comebacks(&events))
    };
    rng.best_of(4, |rng| random_room(rng, rows, cols, walls), score)
}

/// The first dead end nearly always has a wall on the right, which hides a wrong heading there.
fn is_trapped_by_its_trail(room: &Room, events: &[Event]) -> bool {
    let right_of_dead_end = events.iter().find_map(|event| match *event {
        Event::Reversed { to, heading } => Some(to.next(heading).next(heading.turned_right())),
        _ => None,
    });
    right_of_dead_end.is_some_and(|cell| room.ground[cell] != Ground::Wall)
}

/// How often the robot finds dirt straight after backing up.
fn comebacks(events: &[Event]) -> usize {
    let is_comeback = |pair: &[Event]| matches!(pair, [Event::Reversed { .. }, Event::Cleaned { .. }]);
    events.windows(2).filter(|pair| is_comeback(pair)).count()
}

/// Restores the border, and the floor under the robot.
fn wall_in(room: &mut Room) {
    let bounds = room.ground.bounds();
    room.ground[room.start] = Ground::Dirty;
    for cell in bounds.cells().filter(|&cell| bounds.is_edge(cell)) {
        room.ground[cell] = Ground::Wall;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_size_rooms_take_thousands_of_moves() {
        let moves = |shape: &Shape<Room>| Play::<RobotVacuum>::events(&(shape.make)(&mut Rng::new(0, 0))).len();
        let moves: Vec<_> = RobotVacuum::FULL_SIZE.iter().map(moves).collect();
        assert!(matches!(moves[..], [.., (2300..), (3700..)]), "{moves:?}");
    }
}
