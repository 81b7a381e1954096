//! What a folder's suite does to each of its `rejected*` programs.

use super::writer::{BAD, Style, TextWriter, aligned};
use crate::hunt::Verdict;
use crate::text::{Text, counted, text};

pub struct Rejected {
    pub name: String,
    pub fate: Fate,
}

pub enum Fate {
    /// `case` counts from 1.
    Failed {
        case: usize,
        verdict: Verdict,
        is_unstable: bool,
    },
    Passed {
        runs: usize,
    },
    NotRun(Text),
}

impl Rejected {
    pub fn is_caught(&self) -> bool {
        matches!(self.fate, Fate::Failed { .. })
    }
}

/// The name of a suite's files, less `.in` and `.out`.
pub fn case_name(number: usize) -> String {
    format!("{number:02}")
}

/// A line a program.
pub fn fates(style: Style, programs: &[Rejected]) -> String {
    let mut rows = Vec::new();
    for program in programs {
        let words = describe(&program.fate);
        let fate = if program.is_caught() { style.word(&words) } else { style.inked(BAD, &words) };
        rows.push(vec![style.clean(&program.name), fate]);
    }
    let mut writer = TextWriter::new(style);
    writer.lines(0, aligned(&rows, 2));
    writer.finish()
}

fn describe(fate: &Fate) -> Text {
    match fate {
        Fate::Failed { case, verdict, is_unstable } => {
            let case = case_name(*case);
            let failure = text!("{verdict} on {case}.in", "{case}.in에서 {verdict}", verdict = verdict.name());
            if *is_unstable {
                return text!("{failure}, but not on every run", "{failure}(실행할 때마다 결과가 다릅니다)", failure);
            }
            failure
        }
        Fate::Passed { runs } => text!(
            "NOT FAILED: it passed {inputs}",
            "반례 없음: {inputs}를 모두 통과했습니다",
            inputs = counted(*runs, "input", "입력 #개")
        ),
        Fate::NotRun(why) => text!("NOT RUN: {why}", "실행 못 함: {why}", why),
    }
}
