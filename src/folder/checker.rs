//! A special judge. An uncaught exception also exits with 1, so a rejection is believed only from one that works.

use super::program::{FolderProgram, Haste};
use crate::fault::Fault;
use crate::languages::stderr_mentions;
use crate::problem::{Case, Comparison};
use crate::program::{Call, NamedFile};
use crate::runner::{End, Run};
use crate::text::Text;

pub fn compare(checker: &FolderProgram, case: &Case, output: &[u8]) -> Result<Comparison, Fault> {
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

fn judge(checker: &FolderProgram, case: &Case, output: &[u8]) -> Result<Run, Fault> {
    let files = [
        NamedFile::new("input", case.input.as_str()),
        NamedFile::new("output", trimmed(output)),
        NamedFile::new("answer", trimmed(case.expected.as_bytes())),
        NamedFile::new("report", ""),
    ];
    checker.run(Call { arguments: &["input", "output", "answer", "report"], input: "", files: &files }, Haste::Warm)
}

/// As testcase.ac hands an output over: with no blanks at the ends of lines, and no last newline.
fn trimmed(output: &[u8]) -> Vec<u8> {
    let lines: Vec<&[u8]> = output.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect();
    lines.join(&b'\n')
}

/// An output that cannot be read makes a sound checker throw too.
fn has_crashed(run: &Run) -> bool {
    stderr_mentions(&run.stderr, |errors| errors.uncaught) && !stderr_mentions(&run.stderr, |errors| errors.bad_data)
}
