//! Runs a failing program on the input as it may have expected it. If it is right then, the rules are not its trouble.

use std::collections::HashSet;

use super::{Hunt, Trial, Verdict};
use crate::fault::{Fault, Warning};
use crate::parallel;
use crate::problem::{Case, tokens};
use crate::runner::{End, Request, Run};
use crate::text::Text;

/// One input can come right by luck, so this many others must as well.
const WITNESSES: usize = 6;
/// How many cases are looked at for each light one that is wanted.
const LOOKS_PER_SAMPLE: usize = 2;

/// Another way to send an input, and what it means if a program wants that.
struct Expectation {
    rewrite: fn(&Case) -> String,
    id: &'static str,
    message: Text,
}

const EXPECTATIONS: [Expectation; 2] = [
    Expectation {
        rewrite: |case| case.input.trim_end().to_owned(),
        id: "last-newline",
        message: Text::new(
            "It is right when the input has no line break at its end, but the judge's inputs have one. \
             Trim the input before you split it into lines.",
            "입력 끝에 줄바꿈이 없을 때만 맞습니다. 채점 서버의 입력은 줄바꿈으로 끝나니, \
             입력을 줄 단위로 나누기 전에 trim 하세요.",
        ),
    },
    Expectation {
        rewrite: |case| format!("1\n{}", case.input),
        id: "test-count",
        message: Text::new(
            "It expects the number of tests on the first line, as some other judges send it. This problem's input \
             is one test with no such line, and its answer has no `#1` before it.",
            "첫 줄에 테스트 케이스 수가 오는 다른 채점 사이트의 형식으로 읽고 있습니다. 이 문제의 입력에는 그 줄이 \
             없고, 답 앞에 `#1`도 붙이지 않습니다.",
        ),
    },
];

impl Hunt<'_> {
    /// A warning, if the program only expects its input in another form.
    pub(super) fn misread_format(&self, failure: &Trial) -> Result<Option<Warning>, Fault> {
        if !matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) || !failure.case.is_light() {
            return Ok(None);
        }
        for Expectation { rewrite, id, message } in EXPECTATIONS {
            if !self.is_right_on_all(std::slice::from_ref(&failure.case), rewrite)? {
                continue;
            }
            let witnesses = self.sample_cases(WITNESSES)?;
            let answers: HashSet<&str> = witnesses.iter().map(|case| case.expected.as_str()).collect();
            if answers.len() > 1 && self.is_right_on_all(&witnesses, rewrite)? {
                return Ok(Some(Warning { id, message }));
            }
        }
        Ok(None)
    }

    /// A program that numbers its tests has shown what it expects, whatever its answer.
    fn is_right_on_all(&self, cases: &[Case], rewrite: fn(&Case) -> String) -> Result<bool, Fault> {
        let is_right = |case: &Case, run: &Run| {
            let is_numbered = run.stdout.starts_with(b"#1") && rewrite(case).len() > case.input.len();
            run.end == End::Exited(0) && (is_numbered || tokens(&run.stdout).eq(tokens(case.expected.as_bytes())))
        };
        let runs = self.run_quickly(cases, rewrite)?;
        Ok(cases.iter().zip(&runs).all(|(case, run)| is_right(case, run)))
    }

    /// Up to `count` of the problem's first light cases.
    pub(super) fn sample_cases(&self, count: usize) -> Result<Vec<Case>, Fault> {
        let mut cases = Vec::new();
        for index in 0..count * LOOKS_PER_SAMPLE {
            match self.problem.case(self.options.seed, index)? {
                Some(case) if case.is_light() => cases.push(case),
                Some(_) => {}
                None => break,
            }
            if cases.len() == count {
                break;
            }
        }
        Ok(cases)
    }

    /// Runs the input that `write` makes of each case, and judges nothing.
    pub(super) fn run_quickly(&self, cases: &[Case], write: fn(&Case) -> String) -> Result<Vec<Run>, Fault> {
        parallel::map(self.options.jobs, cases, |case| {
            self.runner.run(Request {
                input: &write(case),
                expected_bytes: case.expected.len(),
                mode: self.mode_for(case),
                hash_seed: self.options.hash_seed,
                is_cancelled: &|| false,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::hunt::tests::{OPTIONS, fake, hunt, play};
    use crate::problem::{Prediction, game_with_id};

    /// The warnings on a right Snake program that first hands its input to `read`, and crashes if that fails.
    fn warnings(read: fn(&str) -> Option<&str>, label: &str) -> Vec<&'static str> {
        let game = game_with_id("snake").unwrap();
        let program = fake(|input, _| match read(input).map(|input| play(&*game, &[], input)) {
            Some(Prediction::Prints(answer)) => Ok(Prediction::Prints(format!("{label}{answer}"))),
            _ => Ok(Prediction::Crashes),
        });
        let report = hunt(&*game, &program, crate::hunt::Options { explain: false, ..OPTIONS });
        report.warnings.iter().map(|warning| warning.id).collect()
    }

    #[test]
    fn a_program_that_expects_another_form_of_input_is_told_which() {
        assert!(warnings(|input| input.strip_prefix("1\n"), "#1 ").contains(&"test-count"));
        assert!(warnings(|input| (!input.ends_with('\n')).then_some(input), "").contains(&"last-newline"));
        let others = warnings(|_| None, "");
        assert!(!others.contains(&"test-count") && !others.contains(&"last-newline"), "{others:?}");
    }
}
