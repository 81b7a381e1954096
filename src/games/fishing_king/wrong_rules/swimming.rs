//! Wrong ways for one shark to move.

use crate::game::{Bounds, Emit, Heading};
use crate::games::fishing_king::input::Shark;
use crate::games::fishing_king::rules::{self, Rules};
use crate::games::fishing_king::state::{Fate, Swimmer};
use crate::games::fishing_king::{Event, Sea};

pub fn reverse_headings(sea: &mut Sea, misread: [Heading; 2]) {
    for shark in &mut sea.sharks {
        if misread.contains(&shark.heading) {
            shark.heading = shark.heading.reversed();
        }
    }
}

/// Twice the length of a row or column is two steps more than a lap.
pub fn modulo_twice_the_lane(bounds: Bounds, shark: &Shark) -> i32 {
    shark.speed as i32 % (shark.lap(bounds) + 2)
}

/// As a program that does not reduce speeds: a shark that swims whole laps still takes a first step.
pub fn at_most_a_whole_lap(bounds: Bounds, shark: &Shark) -> i32 {
    (shark.speed as i32 - 1) % shark.lap(bounds) + 1
}

pub fn turn_after_the_step(rules: &Rules, bounds: Bounds, swimmer: &mut Swimmer, emit: Emit<Event>) {
    let steps = (rules.steps)(bounds, &swimmer.shark);
    if steps > 0 && swimmer.shark.room_ahead(bounds) == 0 {
        return vanish(swimmer, emit);
    }
    let mut moved = rules::bounce_along(bounds, swimmer.shark, steps);
    if steps > 0 && moved.room_ahead(bounds) == 0 {
        moved.heading = moved.heading.reversed();
    }
    (rules.arrive)(rules, swimmer, moved, emit);
}

pub fn pay_for_turns(rules: &Rules, bounds: Bounds, swimmer: &mut Swimmer, emit: Emit<Event>) {
    let mut steps = (rules.steps)(bounds, &swimmer.shark);
    let mut moved = swimmer.shark;
    while steps > 0 {
        let stretch = steps.min(moved.room_ahead(bounds));
        if stretch == 0 {
            moved.heading = moved.heading.reversed();
            steps -= 1;
        } else {
            moved.cell = moved.cell.moved(moved.heading, stretch);
            steps -= stretch;
        }
    }
    (rules.arrive)(rules, swimmer, moved, emit);
}

pub fn vanish_if_unmoved(rules: &Rules, swimmer: &mut Swimmer, moved: Shark, emit: Emit<Event>) {
    if moved.cell == swimmer.shark.cell {
        vanish(swimmer, emit);
    } else {
        rules::arrive(rules, swimmer, moved, emit);
    }
}

fn vanish(swimmer: &mut Swimmer, emit: Emit<Event>) {
    swimmer.fate = Fate::Gone;
    emit(Event::Vanished { shark: swimmer.id });
}
