//! A special judge. An uncaught exception also exits with 1, so a rejection is believed only from one that works.

use super::member::Member;
use crate::fault::Fault;
use crate::problem::{Case, Comparison};
use crate::runner::{End, Run};
use crate::text::Text;

/// How Python, Java, Node and Rust report an uncaught exception.
const UNCAUGHT: [&str; 4] = ["Traceback (most recent call last)", "Exception in thread", "\n    at ", "panicked at"];
/// The exceptions that an unreadable output or a failed assertion raises in a sound checker.
const BLAMES_THE_OUTPUT: [&str; 9] = [
    "ValueError",
    "IndexError",
    "KeyError",
    "EOFError",
    "StopIteration",
    "ssert",
    "NumberFormatException",
    "InputMismatchException",
    "NoSuchElementException",
];

pub fn compare(checker: &Member, case: &Case, output: &[u8]) -> Result<Comparison, Fault> {
    let label = case.label.clone().unwrap_or(Text::new("a shrunk input", "줄인 입력"));
    let run = judge(checker, case, output)?;
    match run.end {
        End::Exited(0) => return Ok(Comparison::Same),
        End::Exited(1 | 2) if !has_crashed(&run) => {}
        _ => return Err(checker.failure(run, &label)),
    }
    let control = judge(checker, case, case.expected.as_bytes())?;
    if control.end != End::Exited(0) {
        let what = Text::new("rejects even the right answer", "정답까지 틀렸다고 판정합니다.");
        return Err(checker.fault(&what, control.stderr));
    }
    Ok(Comparison::Different)
}

fn judge(checker: &Member, case: &Case, output: &[u8]) -> Result<Run, Fault> {
    let output = trimmed(output);
    let answer = trimmed(case.expected.as_bytes());
    let files = [("input", case.input.as_bytes()), ("output", &output), ("answer", &answer), ("report", b"")];
    checker.run(&files.map(|(name, _)| name), "", &files)
}

/// As testcase.ac hands an output over: with no blanks at the ends of lines, and no last newline.
fn trimmed(output: &[u8]) -> Vec<u8> {
    let lines: Vec<&[u8]> = output.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect();
    lines.join(&b'\n')
}

fn has_crashed(run: &Run) -> bool {
    let says = |words: &&str| run.stderr.contains(words);
    UNCAUGHT.iter().any(says) && !BLAMES_THE_OUTPUT.iter().any(says)
}
