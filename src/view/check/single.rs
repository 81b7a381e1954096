//! What `run` tells a person: the input, the answer, and all that the program printed.

use super::failure::EXPECTED;
use super::{draw_compile_error, draw_warnings, effort, symptom};
use crate::hunt::{Trial, Verdict};
use crate::outcome::{Build, Runtime, SingleRun};
use crate::problem::{Case, Origin};
use crate::runner::End;
use crate::text::{Text, text};
use crate::view::writer::{BAD, FAINT, GOOD, STRONG, Style, TextWriter, excerpt};

/// The lines that are shown of an input or an answer, and of a program that had to be stopped.
const SHOWN_LINES: usize = 60;

pub fn single_run(style: Style, single: &SingleRun) -> String {
    let mut writer = TextWriter::new(style);
    let title = style.inked(STRONG, &single.problem.title);
    writer.lines(0, [title + &style.clean(&format!(" · {}", single.build.label(&single.program)))]);
    writer.gap();
    match (&single.build, &single.trial) {
        (Build::Failed { compiler_output }, _) => draw_compile_error(&mut writer, compiler_output),
        (Build::Done(runtime), Some(trial)) => {
            draw_streams(&mut writer, trial);
            draw_verdict(&mut writer, single, trial, runtime);
        }
        (Build::Done(_), None) => {}
    }
    draw_warnings(&mut writer, &single.warnings, |_| true);
    writer.finish()
}

fn draw_streams(writer: &mut TextWriter, trial: &Trial) {
    let style = writer.style;
    let was_stopped = !matches!(trial.run.end, End::Exited(_) | End::Crashed(_));
    let printed = |text: &str| {
        if was_stopped {
            return excerpt(style, text, SHOWN_LINES);
        }
        text.lines().map(|line| style.clean(line)).collect()
    };
    draw_block(writer, &input_heading(&trial.case), excerpt(style, &trial.case.input, SHOWN_LINES));
    if !trial.run.stderr.is_empty() {
        draw_block(writer, &Text::new("stderr", "표준 오류(stderr)"), printed(&trial.run.stderr));
    }
    let stdout = String::from_utf8_lossy(&trial.run.stdout);
    draw_block(writer, &Text::new("printed", "내 출력"), printed(&stdout));
    draw_block(writer, &EXPECTED, excerpt(style, &trial.case.expected, SHOWN_LINES));
}

fn input_heading(case: &Case) -> Text {
    let name = case.label.clone().unwrap_or_default();
    if case.origin == Origin::Saved {
        text!("input (the newest counterexample, {name})", "입력(가장 최근 반례, {name})", name)
    } else {
        text!("input ({name})", "입력({name})", name)
    }
}

fn draw_block(writer: &mut TextWriter, heading: &Text, lines: Vec<String>) {
    let style = writer.style;
    writer.lines(0, [style.inked(STRONG, heading)]);
    if lines.is_empty() {
        writer.say_in(FAINT, 4, &Text::new("(nothing)", "(없음)"));
    }
    writer.lines(4, lines);
    writer.gap();
}

fn draw_verdict(writer: &mut TextWriter, single: &SingleRun, trial: &Trial, runtime: &Runtime) {
    if trial.verdict == Verdict::Passed {
        writer.say_in(GOOD, 0, &Text::new("Right on this input.", "이 입력은 맞았습니다."));
    } else {
        writer.say_in(BAD, 0, &trial.verdict.name());
        if let Some(symptom) = symptom::describe(trial, runtime, single.error) {
            writer.say(0, &symptom);
        }
    }
    writer.say(0, &effort::against_limits(trial.run.time, trial.run.peak_bytes, runtime.limits));
    if trial.verdict == Verdict::Passed {
        let advice = Text::new("`banrye check` tries many more.", "다른 입력도 돌려 보려면 `banrye check`를 쓰세요.");
        writer.say_in(FAINT, 0, &advice);
    }
}
