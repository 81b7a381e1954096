use std::array;

use super::input::{STUDENTS, Student};
use super::{Class, Event, Seating};
use crate::game::{Bounds, Cases, Goal, Play, Shape, Shrink, Simulation, Situation, Size};
use crate::rng::Rng;
use crate::text::Text;

impl Cases for Seating {
    const SITUATIONS: &'static [Situation<Class, Event>] = &[
        Situation::event(
            "the best seat has no liked and no empty neighbour",
            "좋아하는 학생도 빈칸도 없는 자리에 앉음",
            |event| matches!(event, Event::Sat { liked: 0, empty: 0, .. }),
        ),
        Situation::event(
            "a student sits beside two whom they like",
            "좋아하는 학생 둘 이상의 옆에 앉음",
            |event| matches!(event, Event::Sat { liked: 2.., .. }),
        ),
        Situation::event("a student scores 100", "만족도가 100인 학생", |event| {
            matches!(event, Event::Scored { liked: 3, .. })
        }),
        Situation::event("a student scores 1000", "만족도가 1000인 학생", |event| {
            matches!(event, Event::Scored { liked: 4, .. })
        }),
        Situation::input("the room is larger than 3×3", "3×3보다 큰 교실", |class| class.room.rows > 3),
    ];

    const BOUNDARIES: &'static [Shape<Class>] = &[
        Shape::new("everyone likes the first students", "모두가 먼저 앉는 학생들을 좋아함", |rng| {
            class_of(rng, 4, |_, _| 0)
        }),
        Shape::new("everyone likes the last students", "모두가 나중에 앉는 학생들을 좋아함", |rng| {
            class_of(rng, 4, |_, _| 11)
        }),
        Shape::new("everyone likes their neighbours", "모두가 옆자리 학생을 좋아함", |rng| {
            let side = rng.range(3..=5);
            happy_class(rng, side)
        }),
    ];

    const FULL_SIZE: &'static [Shape<Class>] = &[
        Shape::new("400 students", "학생 400명", |rng| random_class(rng, 20)),
        Shape::new("400 students who like their neighbours", "옆자리 학생을 좋아하는 400명", |rng| {
            happy_class(rng, 20)
        }),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![
            Goal::count(
                "the most seats with nothing around",
                "좋아하는 학생도 빈칸도 없는 자리가 가장 많은 교실",
                |event| matches!(event, Event::Sat { liked: 0, empty: 0, .. }),
            ),
            Goal::count(
                "the most seats among four liked students",
                "좋아하는 네 명 사이에 가장 많이 앉는 교실",
                |event| matches!(event, Event::Sat { liked: 4, .. }),
            ),
        ]
    }

    fn random(rng: &mut Rng, size: Size) -> Class {
        let side = rng.range(size.pick([3..=3, 3..=4, 5..=6, 15..=20]));
        random_class(rng, side)
    }

    fn shrink(shrink: &mut Shrink<Class>) {
        for side in 3..shrink.best().room.rows {
            let room = Bounds::from(1, side, side);
            let spare = shrink.best().students.len() - room.area();
            if (0..=spare).take(12).any(|skipped| shrink.edit(|class| keep_part(class, room, skipped))) {
                break;
            }
        }
        shrink.edit(|class| keep_part(class, class.room, 0));
        for at in 0..shrink.best().students.len() {
            for nth in 0..4 {
                shrink.lower(1, |class| &mut class.students[at].likes[nth]);
            }
        }
    }

    fn extent(class: &Class) -> Text {
        STUDENTS.counted(class.students.len())
    }
}

/// Keeps a roomful of students after the `skipped` ones, numbered in order, and replaces the likes that have gone.
fn keep_part(class: &mut Class, room: Bounds, skipped: usize) {
    let kept = &class.students[skipped..skipped + room.area()];
    let new_number = |old: usize| kept.iter().position(|student| student.number == old).map(|at| at + 1);
    let mut students = Vec::new();
    for (number, student) in (1..).zip(kept) {
        let mut likes: Vec<usize> = student.likes.into_iter().filter_map(new_number).collect();
        // The last to sit disturb the seating least.
        let others: Vec<usize> =
            (1..=kept.len()).rev().filter(|other| *other != number && !likes.contains(other)).take(4).collect();
        likes.extend(others);
        students.push(Student { number, likes: array::from_fn(|nth| likes[nth]) });
    }
    *class = Class { room, students };
}

/// In half of these, students like those who choose just before or after them, and so score well.
fn random_class(rng: &mut Rng, side: i32) -> Class {
    if rng.chance(50) {
        return class_of(rng, side, |rng, turn| turn.saturating_sub(rng.range(0..=6)));
    }
    let count = (side * side) as usize;
    let numbers = rng.sample(1..=count, count);
    let mut student = |number| {
        let others = rng.sample((1..=count).filter(|&other| other != number), 4);
        Student { number, likes: array::from_fn(|nth| others[nth]) }
    };
    Class { room: Bounds::from(1, side, side), students: numbers.into_iter().map(&mut student).collect() }
}

/// Each student likes four of five who choose in a row. `first_liked` turns their own turn into that row's first.
fn class_of(rng: &mut Rng, side: i32, first_liked: fn(&mut Rng, usize) -> usize) -> Class {
    let room = Bounds::from(1, side, side);
    let numbers = rng.sample(1..=room.area(), room.area());
    let mut students = Vec::new();
    for (turn, &number) in numbers.iter().enumerate() {
        let first = first_liked(rng, turn).min(numbers.len() - 5);
        let others = rng.sample(numbers[first..first + 5].iter().filter(|&&other| other != number), 4);
        students.push(Student { number, likes: array::from_fn(|nth| *others[nth]) });
    }
    Class { room, students }
}

/// A random class whose students then come to like those who sat beside them.
fn happy_class(rng: &mut Rng, side: i32) -> Class {
    let mut class = random_class(rng, side);
    let mut play = Play::<Seating>::new(&class, Seating::OFFICIAL);
    play.step_until(u64::MAX);
    let seats = play.state.seats.clone();
    for student in &mut class.students {
        let own_seats = seats.iter().filter(|&(_, number)| number == student.number);
        let beside = own_seats.flat_map(|(seat, _)| seat.neighbours());
        let mut likes: Vec<usize> = beside.filter_map(|seat| seats.get(seat)).collect();
        let others: Vec<usize> = student.likes.into_iter().filter(|other| !likes.contains(other)).collect();
        likes.extend(others);
        student.likes = array::from_fn(|nth| likes[nth]);
    }
    class
}
