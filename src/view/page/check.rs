//! The page of `banrye check`: the verdict and its cause, above the replay of the counterexample.

use super::data::{Findings, Labelled, Mistake, Output, SourceLine, in_language};
use crate::hunt::{Diagnosis, Match, Trial, Verdict};
use crate::outcome::Outcome;
use crate::problem::Prediction;
use crate::text::{Lang, Text, clipped, text};
use crate::view::check::pointers::{Remark, diff_lines, remarks};
use crate::view::check::{EXPECTED, Failed, PRINTED, program_label};
use crate::view::diagnosis;

const LOG_CHARACTERS: usize = 20_000;

/// The replay of the counterexample, if there is one and its problem is a game.
pub fn of_check(outcome: &Outcome, lang: Lang) -> Option<String> {
    let failed = Failed::of(outcome)?;
    let replay = failed.replay()?;
    let id = &outcome.problem.id;
    let advice = text!(
        "To see them, give the input to `banrye replay {id}`.",
        "입력을 `banrye replay {id}`에 넣으면 나머지도 볼 수 있습니다."
    );
    let mut page = super::play(&replay, &advice, lang);
    page.subtitle = format!("{} · {}", program_label(outcome), page.subtitle);
    page.findings = findings(&failed, lang);
    Some(super::html(&page, lang))
}

fn findings(failed: &Failed, lang: Lang) -> Findings {
    let failure = failed.failure;
    let trial = &failure.trial;
    let mut notes = Vec::new();
    let mut mistakes = Vec::new();
    notes.extend(failed.symptom());
    if let Some(diagnosis) = &failure.diagnosis {
        notes.extend(diagnosis_notes(diagnosis));
        for (nth, lesson) in (1..).zip(&diagnosis.lessons) {
            mistakes.push(Mistake::new(&diagnosis::lead(diagnosis, nth), lesson, lang));
        }
    }
    for warning in &failed.outcome.report.warnings {
        notes.push(warning.message.clone());
    }

    let log = |label: &str, text: &str| Labelled { label: label.to_owned(), value: clipped(text, LOG_CHARACTERS) };
    let mut logs = Vec::new();
    if trial.verdict != Verdict::WrongAnswer && !trial.run.stderr.is_empty() {
        logs.push(log("stderr", &trial.run.stderr));
    }
    if let Some(finding) = &failed.outcome.follow_up.sanitizer {
        logs.push(log(Text::new("sanitizer", "새니타이저").get(lang), finding));
    }

    let verdict = Some(trial.verdict.name().get(lang).to_owned());
    let source_line = |remark: Remark| SourceLine {
        place: remark.place,
        why: remark.why.get(lang).to_owned(),
        code: clipped(remark.code.trim(), LOG_CHARACTERS),
    };
    let lines = remarks(failed.outcome).into_iter().map(source_line).collect();
    let edit = failed.outcome.pointers.fix.iter().flat_map(diff_lines).collect();
    Findings { verdict, outputs: outputs(trial, lang), mistakes, lines, edit, notes: in_language(&notes, lang), logs }
}

fn outputs(trial: &Trial, lang: Lang) -> Vec<Output> {
    let expected = Prediction::Prints(trial.case.expected.trim_end().to_owned());
    let printed = Prediction::Prints(String::from_utf8_lossy(&trial.run.stdout).trim_end().to_owned());
    vec![
        Output::new(&EXPECTED, &expected, Some(&printed), lang),
        Output::new(&PRINTED, &printed, Some(&expected), lang),
    ]
}

fn diagnosis_notes(diagnosis: &Diagnosis) -> Vec<Text> {
    if diagnosis.matching == Match::None {
        return vec![diagnosis::UNEXPLAINED];
    }
    let mut notes = Vec::new();
    if let [lesson] = &diagnosis.lessons[..] {
        notes.extend(lesson.caveat.clone());
    }
    notes.push(diagnosis::evidence(diagnosis));
    notes.extend(diagnosis.ties.iter().map(|ids| diagnosis::tie(ids)));
    notes
}
