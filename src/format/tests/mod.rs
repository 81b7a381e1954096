//! The judges here are the games' own readers, and plain checks of the text.

mod making;
mod parsing;
mod reading;
mod shrinking;
mod speed;

use std::fs;

use super::{Aim, Description};
use crate::rng::Rng;

/// Those whose inputs a description gives exactly.
const GAMES: [&str; 8] =
    ["baby-shark", "fireballs", "fishing-king", "new-game", "new-game-2", "robot-vacuum", "rolling-dice", "snake"];

fn described(text: &str) -> Description {
    Description::parse("f", text).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn description_of(game: &str) -> Description {
    described(&fs::read_to_string(format!("{}/tests/formats/{game}.format", env!("CARGO_MANIFEST_DIR"))).unwrap())
}

/// A few of every aim.
fn inputs_of(description: &Description) -> Vec<String> {
    let aims = [Aim::Tiny, Aim::Modest, Aim::Small, Aim::Crowded, Aim::Bounds, Aim::Medium].repeat(7);
    let aims = [Aim::Least, Aim::Most, Aim::Full].into_iter().chain(aims);
    let make = |(index, aim)| {
        let made = description.make(aim, &mut Rng::new(0, index));
        made.unwrap_or_else(|unmade| panic!("{aim:?} of {:?}: {unmade:?}", description.lines))
    };
    (0..).zip(aims).map(make).collect()
}

fn numbers(input: &str) -> Vec<Vec<i64>> {
    input.lines().map(|line| line.split_whitespace().map(|field| field.parse().unwrap()).collect()).collect()
}
