//! The wrong versions of the steps that the catalogue of mistakes uses.

use super::input::{GEARS, Teeth, Turn};
use super::rules::{Rules, sides};

/// Each gear has turned by the time that the next is tested.
pub fn turn_and_then_test(rules: &Rules, gears: &[Teeth; GEARS], command: Turn) -> Vec<Turn> {
    let mut gears = *gears;
    (rules.turn)(&mut gears[command.gear], command.is_clockwise);
    let mut turns = Vec::new();
    for side in sides(command) {
        for gear in side {
            if !rules.holds(&gears, command, gear) {
                break;
            }
            let turn = rules.passed_on(command, gear);
            (rules.turn)(&mut gears[gear], turn.is_clockwise);
            turns.push(turn);
        }
    }
    turns
}

/// `skips` tells, for the left and the right, whether the turn jumps over a gear that stays.
pub fn pass_still_gears(rules: &Rules, gears: &[Teeth; GEARS], command: Turn, skips: [bool; 2]) -> Vec<Turn> {
    let mut turns = Vec::new();
    for (side, skips) in sides(command).into_iter().zip(skips) {
        for gear in side {
            if rules.holds(gears, command, gear) {
                turns.push(rules.passed_on(command, gear));
            } else if !skips {
                break;
            }
        }
    }
    turns
}

/// The second side starts from the direction in which the first one ended.
pub fn keep_the_direction(rules: &Rules, gears: &[Teeth; GEARS], command: Turn, is_left_first: bool) -> Vec<Turn> {
    let mut sides = sides(command);
    if !is_left_first {
        sides.reverse();
    }
    let mut turns: Vec<Turn> = Vec::new();
    for side in sides {
        let is_clockwise = turns.last().unwrap_or(&command).is_clockwise;
        let gripped = side.into_iter().take_while(|&gear| rules.holds(gears, command, gear));
        turns.extend(gripped.map(|gear| rules.passed_on(Turn { is_clockwise, ..command }, gear)));
    }
    turns
}

pub fn turn_backwards(teeth: &mut Teeth, is_clockwise: bool) {
    if is_clockwise { teeth.rotate_left(1) } else { teeth.rotate_right(1) }
}
