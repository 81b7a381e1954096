//! A game's `extremes.txt`: the search that writes it, and the tests that it is still true.

use std::fmt::Write;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use super::climb::climb;
use super::shared::Shared;
use crate::game::{Extreme, Goal};
use crate::input::{Format, Strictness};
use crate::problem::{Complete, Origin};
use crate::rng::Rng;
use crate::text::Lang;

pub fn stored_inputs_reach_their_extremes<G: Complete>() {
    let goals = G::all_goals();
    let extremes: Vec<Extreme> = Extreme::read_all(G::EXTREMES).collect();
    assert_eq!(extremes.len(), G::EXTREMES.matches('#').count(), "a heading is damaged");
    for extreme in extremes {
        let goal = goals.iter().find(|goal| goal.name.get(Lang::En) == extreme.goal);
        let goal = goal.unwrap_or_else(|| panic!("no goal is called {:?}; run scripts/climb", extreme.goal));
        let input = G::Input::parse(extreme.input, Strictness::Judge).unwrap();
        assert_eq!((goal.score)(&input), extreme.score, "{}", extreme.goal);
    }
}

pub fn both_ends_of_each_longest_list_matter<G: Complete>() {
    let planned = planned_inputs::<G>(&[Origin::Boundary, Origin::FullSize, Origin::Rare]);
    for goal in G::all_goals() {
        if let Some(required) = goal.required {
            let is_reached = planned.iter().rev().any(|input| (goal.score)(input) == required);
            assert!(is_reached, "no input has {}; run scripts/climb, or add a shape", goal.name.get(Lang::En));
        }
    }
}

/// Rewrites the game's file. What it holds is a start for the new climb, so no score falls.
pub fn store<G: Complete>(folder: &str) {
    let setting = |name: &str| env::var(name).expect("run scripts/climb").parse::<u64>().unwrap();
    let time = Duration::from_secs(setting("CLIMB_SECONDS"));
    let rng = &mut Rng::new(setting("CLIMB_SEED"), 0);
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games").join(folder).join("extremes.txt");
    let old = fs::read_to_string(&file).unwrap();
    let shapes = planned_inputs::<G>(&[Origin::Boundary, Origin::FullSize]);

    let mut new = String::new();
    for goal in G::all_goals() {
        let name = goal.name.get(Lang::En);
        let known = Extreme::read_all(&old).find(|extreme| extreme.goal == name);
        let without = best_score(&goal, &shapes);
        let best = climb(&goal, known.map(|extreme| extreme.input), time, rng);
        let Some(best) = best.filter(|best| best.score > without) else {
            println!("{folder}: {name}: {without}, by a shape");
            continue;
        };
        println!("{folder}: {name}: {}, where shapes reach {without}", best.score);
        write!(new, "# {name}: {}\n{}", best.score, best.input).unwrap();
    }
    fs::write(file, new).unwrap();
}

fn best_score<G: Complete>(goal: &Goal<G>, inputs: &[G::Input]) -> i64 {
    inputs.iter().map(&goal.score).max().unwrap_or(0)
}

fn planned_inputs<G: Complete>(origins: &[Origin]) -> Vec<G::Input> {
    let game = &*Shared::of::<G>().game;
    let cases = (0..game.planned()).filter_map(|index| game.case(0, index).unwrap());
    let wanted = cases.filter(|case| origins.contains(&case.origin));
    wanted.map(|case| G::Input::parse(&case.input, Strictness::Judge).unwrap()).collect()
}
