//! What `check` tells a person.

use std::path::Path;

use super::page::{self, Extras};
use super::writer::{BAD, FAINT, GOOD, NOTICE, STRONG, TextWriter, Style, excerpt, padded, widest};
use super::{Parting, Replay, diagnosis, symptom};
use crate::fault::Warning;
use crate::game::Limits;
use crate::hunt::{Failure, Match, Report, Verdict};
use crate::problem::{Builtin, FormId, Origin, Problem, ParsedInput};
use crate::text::{Lang, Text, clipped, counted, text};

/// An input with more lines or bytes than these is summarised.
const INPUT_LINES: usize = 40;
const INPUT_BYTES: usize = 3000;
const OUTPUT_LINES: usize = 12;
/// With no mistake to draw, the official game is narrated if it takes no more lines than this.
const NARRATION_LINES: usize = 44;

/// A game, an input of it, and the mistakes to play it with.
type Replayable<'a> = (&'a dyn Builtin, Box<dyn ParsedInput>, &'a [FormId]);

/// A finished check.
pub struct Checked<'a> {
    pub problem: &'a dyn Problem,
    pub program: &'a str,
    pub runtime: &'a str,
    pub report: &'a Report,
    pub seed: u64,
    /// Those for the program's language.
    pub limits: Limits,
    pub saved: Option<&'a Path>,
    /// What the compiler's sanitizers said of the counterexample.
    pub sanitizer: Option<&'a str>,
}

pub fn heading(style: Style, problem: &dyn Problem, program: &str) -> String {
    style.inked(STRONG, &problem.title()) + &style.clean(&format!(" · {program}")) + "\n"
}

pub fn not_built(style: Style, output: &str) -> String {
    let mut writer = TextWriter::new(style);
    writer.gap();
    writer.say_in(BAD, 0, &Verdict::CompileError.name());
    writer.lines(2, excerpt(style, output, 40));
    writer.finish()
}

impl Checked<'_> {
    pub fn text(&self, style: Style) -> String {
        let mut writer = TextWriter::new(style);
        writer.gap();
        match &self.report.failure {
            None => self.pass(&mut writer),
            Some(failure) => {
                self.counterexample(&mut writer, failure);
                self.explanation(&mut writer, failure);
            }
        }
        warn(&mut writer, &self.report.warnings);
        self.next_steps(&mut writer);
        writer.finish()
    }

    /// The replay of the counterexample, if there is one and its problem is a game.
    pub fn page(&self, lang: Lang) -> Option<String> {
        let (failure, (game, parsed, forms)) = (self.report.failure.as_ref()?, self.replayable()?);
        let (case, run) = (&failure.trial.case, &failure.trial.run);
        let results =
            vec![(EXPECTED, case.expected.clone()), (PRINTED, String::from_utf8_lossy(&run.stdout).into_owned())];
        let named = failure.diagnosis.as_ref().filter(|diagnosis| diagnosis.matching != Match::None);
        let notes = self.symptom(failure).into_iter().chain(named.map(diagnosis::evidence)).collect();
        let extras = Extras { program: Some(self.program.to_owned()), results, notes };
        Some(page::render(&Replay::whole(game, &*parsed, forms), &extras, lang))
    }

    fn replayable(&self) -> Option<Replayable<'_>> {
        let (game, failure) = (self.problem.builtin()?, self.report.failure.as_ref()?);
        let forms = failure.diagnosis.as_ref().map_or(&[][..], |diagnosis| &diagnosis.forms);
        Some((game, game.parse(&failure.trial.case.input)?, forms))
    }

    pub(super) fn symptom(&self, failure: &Failure) -> Option<Text> {
        symptom::describe(&failure.trial, self.runtime, self.limits)
    }

    fn pass(&self, writer: &mut TextWriter) {
        let cases = counted(self.report.runs(), "case", "입력 #개");
        writer.say_in(GOOD, 0, &text!("No counterexample in {cases}.", "{cases}에서 반례를 찾지 못했습니다.", cases));
        let width = self.report.runs().to_string().len();
        for (&origin, count) in &self.report.coverage {
            writer.hang(2, &format!("{count:width$}  "), &self.origin(origin));
        }
        if !self.report.plan_was_whole {
            writer.say(
                0,
                &Text::new(
                    "`--runs` ended the search before the planned cases did.",
                    "`--runs` 때문에 계획한 입력을 다 돌리지 못했습니다.",
                ),
            );
        }
        let (slowest, limit) = (self.report.slowest.as_secs_f64(), self.limits.time.as_secs_f64());
        writer.say(
            0,
            &text!(
                "The slowest took {slowest:.2} s of CPU time; the limit is {limit} s.",
                "가장 느린 입력은 CPU 시간 {slowest:.2}초가 걸렸습니다(제한 {limit}초)."
            ),
        );
        let has_more = self.report.coverage.contains_key(&Origin::Random);
        writer.say_in(
            FAINT,
            0,
            &match has_more {
                true => Text::new(
                    "That is no proof. To look further: --time 60 --seed 1",
                    "맞다는 증명은 아닙니다. 더 찾아보려면: --time 60 --seed 1",
                ),
                false => Text::new(
                    "That is no proof: other inputs may still fail.",
                    "맞다는 증명은 아닙니다. 다른 입력에서는 틀릴 수 있습니다.",
                ),
            },
        );
    }

    fn origin(&self, origin: Origin) -> Text {
        let (mistakes, situations) =
            self.problem.builtin().map_or((0, 0), |game| (game.lessons().len(), game.situations().len()));
        let seed = self.seed;
        match origin {
            Origin::Saved => Text::new("saved from earlier checks", "전에 저장한 반례"),
            Origin::Given => Text::new("given with --input", "--input으로 받은 입력"),
            Origin::Aimed => text!(
                "aimed at {mistakes} known mistakes and {situations} tricky situations",
                "알려진 실수 {mistakes}가지와 까다로운 상황 {situations}가지를 겨냥한 입력"
            ),
            Origin::Boundary => Text::new("at the edges of the limits", "제한의 경계에 걸친 입력"),
            Origin::FullSize => Text::new("of full size", "최대 크기의 입력"),
            Origin::Fixed => Text::new("fixed, from the problem's folder", "문제 폴더의 고정 입력"),
            Origin::Random | Origin::Shrunk => text!("random, from seed {seed}", "무작위 입력(시드 {seed})"),
        }
    }

    fn counterexample(&self, writer: &mut TextWriter, failure: &Failure) {
        let (style, trial, run) = (writer.style, &failure.trial, self.report.runs());
        let (input, extent) = (&trial.case.input, self.problem.extent(&trial.case.input));
        let size = match (&failure.shrunk_from, &trial.case.label) {
            (Some(first), _) if *first != extent => {
                text!(", shrunk from {first} to {extent}", "({first}에서 {extent}까지 줄임)", first, extent)
            }
            (Some(_), _) => text!(", shrunk to {extent}", "({extent}, 줄인 입력)", extent),
            (None, Some(label)) => text!(" ({label}; {extent})", "({label}, {extent})", label, extent),
            (None, None) => text!(" ({extent})", "({extent})", extent),
        };
        let verdict = trial.verdict.name();
        writer.say_in(
            BAD,
            0,
            &text!("{verdict} on run {run}{size}:", "{run}번째 입력에서 {verdict}{size}:", verdict, size),
        );
        writer.gap();
        let is_large = input.len() > INPUT_BYTES || input.lines().count() > INPUT_LINES;
        match is_large {
            true => writer.lines(4, excerpt(style, input, 6)),
            false => writer.lines(4, input.lines().map(|line| style.clean(line))),
        }
        writer.gap();

        let stdout = String::from_utf8_lossy(&trial.run.stdout);
        let stderr = trial.run.stderr.lines().rev().take(OUTPUT_LINES).collect::<Vec<_>>().into_iter().rev();
        let stderr = crate::text::joined(stderr, "\n");
        let mut rows = vec![(EXPECTED, &*trial.case.expected)];
        rows.extend((trial.verdict == Verdict::WrongAnswer || !stdout.is_empty()).then_some((PRINTED, &*stdout)));
        rows.extend(
            ((trial.verdict != Verdict::WrongAnswer || stdout.is_empty()) && !stderr.is_empty())
                .then_some((Text::same("stderr"), &*stderr)),
        );
        let width = widest(&Vec::from_iter(rows.iter().map(|(label, _)| style.word(label)))) + 2;
        for (label, text) in rows {
            let nothing = vec![style.inked(FAINT, &Text::new("(nothing)", "(없음)"))];
            let lines = if text.trim().is_empty() { nothing } else { excerpt(style, text.trim_end(), OUTPUT_LINES) };
            writer.beside(2, &padded(&style.inked(STRONG, &label), width), &lines);
        }
        if let Some(symptom) = self.symptom(failure) {
            writer.gap();
            writer.say(0, &symptom);
        }
        if let Some(finding) = self.sanitizer {
            writer.gap();
            writer.say_in(
                STRONG,
                0,
                &Text::new(
                    "On this input, the compiler's sanitizers point to:",
                    "이 입력에서 컴파일러의 새니타이저가 가리키는 곳:",
                ),
            );
            writer.lines(2, finding.lines().map(|line| style.clean(&clipped(line, 200))));
        }
    }

    fn explanation(&self, writer: &mut TextWriter, failure: &Failure) {
        let (Some(diagnosis), Some((game, parsed, forms))) = (&failure.diagnosis, self.replayable()) else { return };
        let is_wrong_answer = failure.trial.verdict == Verdict::WrongAnswer;
        // When a crash or stray output already speaks for itself, "no known mistake" is only noise.
        let is_plain = self.sanitizer.is_some() || self.symptom(failure).is_some();
        if diagnosis.matching == Match::None && diagnosis.contrasts.is_empty() && is_plain {
            return;
        }
        writer.gap();
        diagnosis::draw(writer, diagnosis);
        if !forms.is_empty() {
            if let Some(parting) = Parting::find(&*parsed, forms) {
                writer.gap();
                parting.draw(writer, &game.legend());
            }
        } else if let Some(story) =
            is_wrong_answer.then(|| narration(writer.style, &Replay::whole(game, &*parsed, &[]))).flatten()
        {
            writer.gap();
            writer.say_in(
                STRONG,
                0,
                &Text::new("By the rules, this input goes:", "규칙대로라면 이 입력은 이렇게 진행됩니다:"),
            );
            writer.say_in(FAINT, 2, &game.legend());
            writer.lines(2, story.lines().map(str::to_owned));
        }
    }

    fn next_steps(&self, writer: &mut TextWriter) {
        let Some(path) = self.saved.map(Path::display) else { return };
        writer.gap();
        writer.unbroken(&text!(
            "Saved as {path}, and tried first next time.",
            "{path}에 저장했습니다. 다음 검사 때 가장 먼저 돌립니다."
        ));
        if let Some((game, _, forms)) = self.replayable() {
            let (id, mistakes) = (
                game.id(),
                String::from_iter(forms.iter().map(|&form| format!(" --mistake {}", game.form_name(form)))),
            );
            writer.unbroken(&text!(
                "Step through it: banrye replay {id} {path}{mistakes}",
                "한 단계씩 보기: banrye replay {id} {path}{mistakes}"
            ));
        }
    }
}

const EXPECTED: Text = Text::new("expected", "정답");
const PRINTED: Text = Text::new("printed", "출력");

/// The whole official game, if it is short.
fn narration(style: Style, replay: &Replay) -> Option<String> {
    let (mut sides, mut story) = (replay.sides(), String::new());
    loop {
        let mut writer = TextWriter::new(style);
        replay.draw_step(&mut writer, &sides.frames(), false);
        story += &writer.finish();
        if story.lines().count() > NARRATION_LINES {
            return None;
        } else if !sides.advance() {
            return Some(story);
        }
    }
}

fn warn(writer: &mut TextWriter, warnings: &[Warning]) {
    for Warning { id, message } in warnings {
        writer.gap();
        writer.say_in(NOTICE, 0, &text!("Warning [{id}]", "경고 [{id}]"));
        writer.say(2, message);
    }
}
