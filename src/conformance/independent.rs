//! Holds a game to Python programs that share no code with it, in `tests/programs/GAME`.
//!
//! `correct.py` is a right program. `mistakes.edits` makes wrong ones of it, each written from the
//! sentence that describes a mistake. An entry names a form, and replaces text that occurs once:
//!
//! ```text
//! = apple-not-removed
//! - apples.remove((r, c))
//! + pass
//! ```
//!
//! Either side may have several lines, and an entry may have several replacements. A line that
//! starts with `#` is a comment.

use std::fs;
use std::io::Write;
use std::iter::Peekable;
use std::process::{Command, Stdio};

use serde::Serialize;

use super::shared::{Planned, Shared, fixtures};
use crate::problem::{Builtin, Complete, FormId, Prediction};

/// Python is slow, so the right program gets only so many of the generated inputs, evenly spread.
const INPUTS_FOR_THE_RIGHT_PROGRAM: usize = 300;
/// A wrong program gets up to so many planned inputs that expose its form, and as many that do not.
const INPUTS_OF_EACH_KIND: usize = 8;

pub fn answers_agree_with_a_right_program<G: Complete>() {
    let shared = Shared::of::<G>();
    let game = &*shared.game;
    let quick = &shared.generated().quick;
    let stride = quick.len() / INPUTS_FOR_THE_RIGHT_PROGRAM;
    let mut inputs: Vec<String> = quick.iter().step_by(stride).cloned().collect();
    inputs.extend(G::ABOUT.examples.map(str::to_owned));

    let job = Job { source: read(game, "correct.py"), inputs: inputs.clone() };
    let results = run(&[job]).remove(0);
    assert_eq!(results.len(), inputs.len());
    for (input, result) in inputs.iter().zip(results) {
        let answer = game.answer(input).unwrap().unwrap();
        assert_eq!(Prediction::Prints(answer), result, "{input}");
    }
}

pub fn predictions_agree_with_wrong_programs<G: Complete>() {
    let shared = Shared::of::<G>();
    let game = &*shared.game;
    let programs = wrong_programs(game);
    for lesson in game.lessons() {
        let is_covered = programs.iter().any(|program| lesson.forms.contains(&program.form));
        assert!(is_covered, "mistakes.edits has no entry for {}", lesson.id);
    }

    let mut jobs = Vec::new();
    for program in &programs {
        let trials = trials(shared, program.form);
        let inputs = trials.iter().map(|trial| trial.parsed.to_string()).collect();
        jobs.push(Job { source: program.source.clone(), inputs });
    }

    let mut disagreements = String::new();
    for (program, results) in programs.iter().zip(run(&jobs)) {
        let name = game.form_name(program.form);
        for (trial, result) in trials(shared, program.form).iter().zip(results) {
            let predicted = &trial.by_form[program.form];
            if *predicted != result {
                let input = &trial.parsed;
                disagreements += &format!("{name}: predicted {predicted:?}, got {result:?} on\n{input}");
                break;
            }
        }
    }
    assert!(disagreements.is_empty(), "{disagreements}");
}

/// The planned inputs on which a form's program is run.
fn trials(shared: &Shared, form: FormId) -> Vec<&Planned> {
    let (mut exposing, mut others): (Vec<_>, Vec<_>) = shared.planned().iter().partition(|input| input.exposes(form));
    assert!(!exposing.is_empty(), "nothing exposes {}", shared.game.form_name(form));
    exposing.truncate(INPUTS_OF_EACH_KIND);
    others.truncate(INPUTS_OF_EACH_KIND);
    [exposing, others].concat()
}

struct WrongProgram {
    form: FormId,
    source: String,
}

fn wrong_programs(game: &dyn Builtin) -> Vec<WrongProgram> {
    let right_source = read(game, "correct.py");
    let edits = read(game, "mistakes.edits");
    let mut programs = Vec::new();
    for entry in edits.split("\n\n") {
        let mut lines = entry.lines().filter(|line| !line.starts_with('#')).peekable();
        let name = lines.next().and_then(|line| line.strip_prefix("= ")).expect(entry);
        let form = (0..game.form_count()).find(|&form| game.form_name(form) == name).expect(name);

        let mut source = right_source.clone();
        while lines.peek().is_some() {
            let old = take_marked(&mut lines, '-');
            let new = take_marked(&mut lines, '+');
            assert_eq!(source.matches(&old).count(), 1, "{name}: {old:?} should occur once");
            source = source.replace(&old, &new);
        }
        programs.push(WrongProgram { form, source });
    }
    programs
}

/// The text of the lines that come next and start with `mark`.
fn take_marked<'a>(lines: &mut Peekable<impl Iterator<Item = &'a str>>, mark: char) -> String {
    let mut texts = Vec::new();
    while let Some(line) = lines.next_if(|line| line.starts_with(mark)) {
        texts.push(line.get(2..).unwrap_or_default());
    }
    texts.join("\n")
}

fn read(game: &dyn Builtin, file: &str) -> String {
    let path = fixtures("programs", game).join(file);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

#[derive(Serialize)]
struct Job {
    source: String,
    inputs: Vec<String>,
}

/// What each job's program does on each of its inputs.
fn run(jobs: &[Job]) -> Vec<Vec<Prediction>> {
    let mut python = Command::new("python3")
        .args(["-c", include_str!("run_programs.py")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let request = serde_json::to_vec(jobs).unwrap();
    python.stdin.take().unwrap().write_all(&request).unwrap();
    let reply = python.wait_with_output().unwrap();
    assert!(reply.status.success(), "Python failed");

    let results: Vec<Vec<String>> = serde_json::from_slice(&reply.stdout).unwrap();
    results.into_iter().map(|job| job.into_iter().map(as_prediction).collect()).collect()
}

fn as_prediction(result: String) -> Prediction {
    match result.as_str() {
        "crashes" => Prediction::Crashes,
        "hangs" => Prediction::Hangs,
        _ => Prediction::Prints(result),
    }
}
