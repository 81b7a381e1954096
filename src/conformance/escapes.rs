//! Writes what `bench/escapes.py` needs to count the wrong programs that pass a check.

use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use serde_json::{Value, json};

use super::climb::{any_edit, climb, is_fit};
use super::shared::{Shared, fixtures};
use crate::input::{Format, Strictness};
use crate::mend::candidates;
use crate::problem::{Builtin, Complete};
use crate::rng::Rng;
use crate::source::{Language, Syntax};

/// About as many random cases as a check of a Python program runs in its five seconds, on one core.
const CHECKED_RANDOM: usize = 1000;
/// The long search has this many random inputs, and as many edited ones.
const LONG_RANDOM: usize = 10_000;
const CLIMBS_PER_GOAL: usize = 3;
const CLIMB_TIME: Duration = Duration::from_millis(150);
const EDITS_PER_CLIMB: usize = 20;
/// No check has this seed unless it is asked for.
const LONG_SEED: u64 = 0x10_0000;

/// The mutants of a game's right program, the cases of a default check, and those of the long search.
pub fn export_game<G: Complete>() {
    let game = &*Shared::of::<G>().game;
    let checked = (0..game.planned() + CHECKED_RANDOM).map(|index| {
        let case = game.case(0, index).unwrap().unwrap();
        let is_heavy = case.is_heavy();
        json!({ "input": case.input, "expected": case.expected, "origin": case.origin, "is_heavy": is_heavy })
    });
    let long = long_search::<G>(game).into_iter().map(|input| {
        let expected = game.answer(&input).unwrap().unwrap();
        json!({ "input": input, "expected": expected, "origin": "Long", "is_heavy": false })
    });
    let cases: Vec<Value> = checked.chain(long).collect();
    write(&format!("{}.cases", game.id()), &cases.into());
    export_mutants(game.id(), &fixtures("programs", game).join("correct.py"));
}

#[test]
#[ignore = "bench/escapes.py runs it"]
fn export_for_escapes() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/folders")).unwrap() {
        let folder = entry.unwrap().path();
        let program = folder.join("correct_main.py");
        if program.exists() {
            export_mutants(folder.file_name().unwrap().to_str().unwrap(), &program);
        }
    }
}

fn export_mutants(name: &str, program: &Path) {
    let text = fs::read_to_string(program).unwrap();
    let syntax = Syntax::parse(Language::Python, &text).unwrap();
    let mutants: Vec<String> = candidates(&syntax, &[], &|| false).iter().map(|one| one.edit.apply(&text)).collect();
    write(&format!("{name}.mutants"), &json!({ "right": text, "mutants": mutants }));
}

fn write(name: &str, value: &Value) {
    let folder = env::var("ESCAPES_FOLDER").expect("run bench/escapes.py");
    fs::write(Path::new(&folder).join(format!("{name}.json")), value.to_string()).unwrap();
}

/// Fresh climbs and edits of them, then random inputs of another seed and edits of those. Nothing stored is used.
fn long_search<G: Complete>(game: &dyn Builtin) -> Vec<String> {
    let rng = &mut Rng::new(LONG_SEED, 0);
    let mut inputs = Vec::new();
    for goal in G::all_goals() {
        for _ in 0..CLIMBS_PER_GOAL {
            let Some(top) = climb(&goal, None, CLIMB_TIME, rng) else { continue };
            inputs.extend((0..EDITS_PER_CLIMB).map(|_| wander::<G>(&top.input, rng)));
            inputs.push(top.input);
        }
    }
    for _ in 0..LONG_RANDOM {
        let input = game.draw(rng).to_string();
        inputs.push(wander::<G>(&game.draw(rng).to_string(), rng));
        inputs.push(input);
    }
    inputs
}

/// Where some edits lead, of those that keep the input valid and quick.
fn wander<G: Complete>(input: &str, rng: &mut Rng) -> String {
    let mut input = input.to_owned();
    for _ in 0..rng.pick(&[4, 10, 30]) {
        let text = any_edit(&input, rng);
        if let Ok(next) = G::Input::parse(&text, Strictness::Judge)
            && is_fit::<G>(&text, &next)
        {
            input = next.to_string();
        }
    }
    input
}
