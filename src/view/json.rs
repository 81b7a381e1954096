//! What `check --json` tells a program. Every key is always there, so `null` means that it does not apply.

use std::borrow::Cow;

use serde::Serialize;

use super::check::Failed;
use crate::hunt::{Diagnosis, Match, Verdict};
use crate::lead::Lead;
use crate::outcome::{Build, Outcome, SingleRun};
use crate::runner::megabytes;
use crate::text::Lang;

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Check<'a> {
    version: u32,
    problem: &'a str,
    source: Option<&'a str>,
    seed: u64,
    verdict: Verdict,
    runs: usize,
    limits: Option<Limits>,
    seconds: Option<f64>,
    megabytes: Option<f64>,
    largest_input: Option<usize>,
    first_failure: Option<usize>,
    counterexample: Option<Counterexample<'a>>,
    diagnosis: Option<Cause<'a>>,
    lines: Vec<Lead>,
    fix: Option<Fix<'a>>,
    compiler_output: Option<&'a str>,
    warnings: Vec<Warning<'a>>,
}

#[derive(Serialize)]
struct Run<'a> {
    version: u32,
    problem: &'a str,
    source: Option<&'a str>,
    verdict: Verdict,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<Cow<'a, str>>,
    stderr: Option<&'a str>,
    seconds: Option<f64>,
    megabytes: Option<f64>,
    limits: Option<Limits>,
    compiler_output: Option<&'a str>,
    warnings: Vec<Warning<'a>>,
}

#[derive(Serialize)]
struct Limits {
    seconds: f64,
    megabytes: u64,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    actual: Cow<'a, str>,
    stderr: &'a str,
    path: Option<Cow<'a, str>>,
    note: Option<String>,
    sanitizer: Option<&'a str>,
    commands: &'a [String],
}

#[derive(Serialize)]
struct Cause<'a> {
    r#match: Match,
    mistakes: Vec<&'a str>,
    failures: usize,
    explained: usize,
    breakdowns: usize,
    foreseen: usize,
    ties: &'a [Vec<&'static str>],
    situations: Vec<Situation<'a>>,
}

#[derive(Serialize)]
struct Situation<'a> {
    situation: &'a str,
    failing: (usize, usize),
    passing: (usize, usize),
}

#[derive(Serialize)]
struct Fix<'a> {
    diff: Option<&'a str>,
    inputs: usize,
}

#[derive(Serialize)]
struct Warning<'a> {
    id: &'a str,
    message: &'a str,
}

/// `value` on one line. JSON allows the upper control characters as they are, but a terminal would obey them.
pub fn line(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("our records have only text for keys");
    // In UTF-8, those that are left start with one of these two bytes.
    if memchr::memchr2(0x7F, 0xC2, json.as_bytes()).is_none() {
        return json + "\n";
    }
    let mut line = String::new();
    for letter in json.chars() {
        if letter.is_control() {
            line += &format!("\\u{:04x}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    line + "\n"
}

pub fn outcome(outcome: &Outcome, lang: Lang) -> String {
    let report = &outcome.report;
    let failure = report.failure.as_ref();
    let warnings = report.warnings.iter().map(|warning| Warning { id: warning.id, message: warning.message.get(lang) });
    let limits = outcome.runtime().map(|runtime| runtime.limits);
    let pointers = &outcome.pointers;
    let peaks = outcome.runtime().map(|_| report.peaks);
    line(&Check {
        version: VERSION,
        problem: &outcome.problem.id,
        source: outcome.source.as_deref(),
        seed: outcome.seed,
        verdict: outcome.verdict(),
        runs: report.runs(),
        limits: limits.map(|limits| Limits { seconds: limits.time.as_secs_f64(), megabytes: limits.megabytes }),
        seconds: peaks.map(|peaks| peaks.time.as_secs_f64()),
        megabytes: peaks.and_then(|peaks| peaks.bytes).map(megabytes),
        largest_input: peaks.map(|peaks| peaks.input_bytes),
        first_failure: failure.map(|_| report.runs()),
        counterexample: Failed::of(outcome).map(|failed| counterexample(&failed, lang)),
        diagnosis: failure.and_then(|failure| failure.diagnosis.as_ref()).map(|diagnosis| cause(diagnosis, lang)),
        lines: pointers.lines.iter().map(|pointer| Lead { line: pointer.line, reason: pointer.reason }).collect(),
        fix: pointers.fix.as_ref().map(|fix| Fix { diff: fix.is_asked_for.then_some(&fix.diff), inputs: fix.inputs }),
        compiler_output: match &outcome.build {
            Build::Failed { compiler_output } => Some(compiler_output),
            Build::Done(_) => None,
        },
        warnings: warnings.collect(),
    })
}

pub fn single_run(single: &SingleRun, lang: Lang) -> String {
    let trial = single.trial.as_ref();
    let warnings = single.warnings.iter().map(|warning| Warning { id: warning.id, message: warning.message.get(lang) });
    let (limits, compiler_output) = match &single.build {
        Build::Done(runtime) => (Some(runtime.limits), None),
        Build::Failed { compiler_output } => (None, Some(compiler_output.as_str())),
    };
    line(&Run {
        version: VERSION,
        problem: &single.problem.id,
        source: single.source.as_deref(),
        verdict: single.verdict(),
        input: trial.map(|trial| trial.case.input.as_str()),
        expected: trial.map(|trial| trial.case.expected.as_str()),
        actual: trial.map(|trial| String::from_utf8_lossy(&trial.run.stdout)),
        stderr: trial.map(|trial| trial.run.stderr.as_str()),
        seconds: trial.map(|trial| trial.run.time.as_secs_f64()),
        megabytes: trial.and_then(|trial| trial.run.peak_bytes).map(megabytes),
        limits: limits.map(|limits| Limits { seconds: limits.time.as_secs_f64(), megabytes: limits.megabytes }),
        compiler_output,
        warnings: warnings.collect(),
    })
}

fn counterexample<'a>(failed: &Failed<'a>, lang: Lang) -> Counterexample<'a> {
    let trial = &failed.failure.trial;
    let follow_up = &failed.outcome.follow_up;
    Counterexample {
        input: &trial.case.input,
        expected: &trial.case.expected,
        actual: String::from_utf8_lossy(&trial.run.stdout),
        stderr: &trial.run.stderr,
        path: follow_up.saved_as.as_ref().map(|path| path.to_string_lossy()),
        note: failed.symptom().map(|symptom| symptom.get(lang).to_owned()),
        sanitizer: follow_up.sanitizer.as_deref(),
        commands: &follow_up.commands,
    }
}

fn cause(diagnosis: &Diagnosis, lang: Lang) -> Cause<'_> {
    let situations = diagnosis.contrasts.iter().map(|contrast| Situation {
        situation: contrast.situation.get(lang),
        failing: contrast.failing,
        passing: contrast.passing,
    });
    Cause {
        r#match: diagnosis.matching,
        mistakes: diagnosis.lessons.iter().map(|lesson| lesson.id).collect(),
        failures: diagnosis.tally.failures,
        explained: diagnosis.tally.explained,
        breakdowns: diagnosis.tally.breakdowns,
        foreseen: diagnosis.tally.foreseen,
        ties: &diagnosis.ties,
        situations: situations.collect(),
    }
}
