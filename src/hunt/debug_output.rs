//! Finds the answer among debug prints, so that the hunt can go on to the bug that they were added to find.

use std::collections::HashSet;

use super::{Framing, Hunt, Report, Trial, Verdict};
use crate::fault::{Fault, Warning};
use crate::problem::{Case, fingerprint, tokens};
use crate::runner::End;
use crate::text::{Text, text};

/// The cases on which the place of the answer is judged.
const SAMPLES: usize = 24;
/// A place must hold this many different right answers, since a printed board holds a 0 anywhere.
const LEAST_ANSWERS: usize = 3;

impl Hunt<'_> {
    /// Where the answer stands, if this failure has other output round it.
    pub(super) fn find_framing(&self, failure: &Trial) -> Result<Option<Framing>, Fault> {
        let printed = tokens(&failure.run.stdout).count();
        if failure.verdict != Verdict::WrongAnswer || printed <= tokens(failure.case.expected.as_bytes()).count() {
            return Ok(None);
        }
        let cases = self.sample_cases(SAMPLES)?;
        let runs = self.run_quickly(&cases, |case| case.input.clone())?;
        let outputs: Vec<(&Case, Vec<u8>)> = cases
            .iter()
            .zip(runs)
            .filter(|(_, run)| run.end == End::Exited(0))
            .map(|(case, run)| (case, run.stdout))
            .collect();

        let mut best = Framing::WHOLE;
        let mut most = right_answers(best, &outputs).len();
        for framing in Framing::candidates(&cases) {
            let right = right_answers(framing, &outputs);
            let different: HashSet<&str> = right.iter().copied().collect();
            if right.len() > most && different.len() >= LEAST_ANSWERS {
                best = framing;
                most = right.len();
            }
        }
        Ok((best != Framing::WHOLE).then_some(best))
    }
}

/// The answers that stand where `framing` looks for them.
fn right_answers<'c>(framing: Framing, outputs: &[(&'c Case, Vec<u8>)]) -> Vec<&'c str> {
    let mut answers = Vec::new();
    for (case, output) in outputs {
        let answer = framing.answer_in(output.clone(), &case.expected);
        if fingerprint(&answer) == fingerprint(case.expected.as_bytes()) {
            answers.push(case.expected.as_str());
        }
    }
    answers
}

/// `alone` is the report on the answer without the other output.
pub(super) fn debug_output_warning(alone: &Report, verdict: Verdict) -> Warning {
    let runs = alone.runs();
    let sequel = match verdict {
        Verdict::WrongAnswer => Text::new(
            "The answer itself is wrong too, and this report is about that alone.",
            "답 자체도 틀리는 입력이 있어, 여기서는 다른 출력은 빼고 답만 비교했습니다.",
        ),
        Verdict::Passed => text!(
            "The answer itself was right on all {runs} inputs tried.",
            "답 자체는 돌려 본 입력 {runs}개에서 모두 맞았습니다."
        ),
        _ => text!(
            "Beside that, another input ended in: {verdict}.",
            "그와 별개로 '{verdict}' 판정을 받는 입력도 있습니다.",
            verdict = verdict.name()
        ),
    };
    let message = text!(
        "Other output stands round the answer, which the judge marks as wrong: remove debug prints, or send them to \
         stderr, and print the answer once. {sequel}",
        "답 말고 다른 내용도 출력하고 있어서 그대로 내면 틀립니다. 디버그 출력은 지우거나 stderr로 보내고, \
         답은 한 번만 출력하세요. {sequel}",
        sequel
    );
    Warning { id: "debug-output", message }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hunt::Match;
    use crate::hunt::tests::{OPTIONS, fake, hunt, play};
    use crate::problem::{Builtin, Prediction, game_with_id};

    /// Hunts a program with these mistakes, whose output `print` makes of its answer.
    fn check(game: &dyn Builtin, forms: &[usize], print: fn(&str) -> String) -> Report {
        let program = fake(|input, _| match play(game, forms, input) {
            Prediction::Prints(answer) => Ok(Prediction::Prints(print(&answer))),
            other => Ok(other),
        });
        hunt(game, &program, crate::hunt::Options { runs: Some(40), ..OPTIONS })
    }

    fn debug_warning(report: &Report) -> Option<&str> {
        let warning = report.warnings.iter().find(|warning| warning.id == "debug-output")?;
        Some(warning.message.get(crate::Lang::En))
    }

    #[test]
    fn a_mistake_is_named_whatever_is_printed_round_its_answer() {
        type Print = fn(&str) -> String;
        let prints: [(&str, Print); 5] = [
            ("snake", |answer| format!("body: [(1, 2)]\n{answer}")),
            ("snake", |answer| format!("0 0\n7\n{answer}")),
            ("snake", |answer| format!("{answer}12\ndone\n")),
            ("snake", |answer| format!("N? answer: {answer}")),
            ("rolling-dice", |answer| answer.lines().map(|top| format!("0 0 {top} 0\n{top}\n")).collect()),
        ];
        for (id, print) in prints {
            let game = game_with_id(id).unwrap();
            let report = check(&*game, &[0], print);
            assert!(debug_warning(&report).unwrap().contains("wrong too"), "{}", print("1\n"));
            let failure = report.failure.unwrap();
            let diagnosis = failure.diagnosis.unwrap();
            assert_eq!((diagnosis.matching, diagnosis.forms), (Match::Exact, vec![0]), "{}", print("1\n"));
            assert_eq!(failure.trial.verdict, Verdict::WrongAnswer);
        }
    }

    #[test]
    fn a_right_answer_among_other_output_is_still_wrong() {
        let report = check(&*game_with_id("snake").unwrap(), &[], |answer| format!("start\n{answer}"));
        assert_eq!(report.verdict(), Verdict::WrongAnswer);
        assert!(debug_warning(&report).unwrap().contains("right on all 40 inputs"));
    }

    #[test]
    fn a_list_that_is_too_long_is_no_debug_output() {
        let report = check(&*game_with_id("rolling-dice").unwrap(), &[], |answer| format!("{answer}0\n"));
        assert_eq!((report.verdict(), debug_warning(&report)), (Verdict::WrongAnswer, None));
    }
}
