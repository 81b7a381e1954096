//! What `check --json` tells a program. Every key is always there, so `null` means that it does not apply.

use serde_json::{Value, json};

use super::Checked;
use crate::hunt::{Contrast, Diagnosis, Report, Verdict};
use crate::text::Lang;

const VERSION: u32 = 1;

/// `value` on one line. JSON allows the upper control characters as they are, but a terminal would obey them.
pub fn line(value: &Value) -> String {
    let mut line = String::new();
    for letter in value.to_string().chars() {
        match letter.is_control() {
            true => line += &format!("\\u{:04x}", u32::from(letter)),
            false => line.push(letter),
        }
    }
    line + "\n"
}

pub fn checked(checked: &Checked, lang: Lang) -> Value {
    let report = checked.report;
    let mut value = outline(checked.problem.id(), checked.seed, report, lang);
    value["limits"] = json!({"seconds": checked.limits.time.as_secs_f64(), "megabytes": checked.limits.megabytes});
    if let Some(failure) = &report.failure {
        let (case, run) = (&failure.trial.case, &failure.trial.run);
        let symptom = checked.symptom(failure);
        value["first_failure"] = report.runs().into();
        value["counterexample"] = json!({
            "input": case.input,
            "expected": case.expected,
            "actual": String::from_utf8_lossy(&run.stdout),
            "stderr": run.stderr,
            "path": checked.saved.map(|path| path.to_string_lossy()),
            "note": symptom.as_ref().map(|symptom| symptom.get(lang)),
            "sanitizer": checked.sanitizer,
            "commands": checked.commands,
        });
        value["diagnosis"] = failure.diagnosis.as_ref().map(|found| diagnosis(found, lang)).into();
    }
    value
}

pub fn not_built(problem: &str, seed: u64, output: &str, report: &Report, lang: Lang) -> Value {
    let mut value = outline(problem, seed, report, lang);
    (value["verdict"], value["compiler_output"]) = (json!(Verdict::CompileError), output.into());
    value
}

fn outline(problem: &str, seed: u64, report: &Report, lang: Lang) -> Value {
    let warnings =
        report.warnings.iter().map(|warning| json!({"id": warning.id, "message": warning.message.get(lang)}));
    json!({
        "version": VERSION,
        "problem": problem,
        "seed": seed,
        "verdict": report.verdict(),
        "runs": report.runs(),
        "limits": null,
        "first_failure": null,
        "counterexample": null,
        "diagnosis": null,
        "compiler_output": null,
        "warnings": Vec::from_iter(warnings),
    })
}

fn diagnosis(diagnosis: &Diagnosis, lang: Lang) -> Value {
    let contrast = |Contrast { situation, failing, passing }: &Contrast| json!({"situation": situation.get(lang), "failing": failing, "passing": passing});
    json!({
        "match": diagnosis.matching,
        "mistakes": Vec::from_iter(diagnosis.lessons.iter().map(|lesson| lesson.id)),
        "failures": diagnosis.tally.failures,
        "explained": diagnosis.tally.explained,
        "breakdowns": diagnosis.tally.breakdowns,
        "foreseen": diagnosis.tally.foreseen,
        "ties": diagnosis.ties,
        "situations": Vec::from_iter(diagnosis.contrasts.iter().map(contrast)),
    })
}
