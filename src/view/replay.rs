//! A game step by step, alone or beside mistaken rules. It is written as it is played, in bounded memory.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use serde_json::json;

use super::parting::{self, Parting, SENTENCES};
use super::picture::{Panel, draw, ending};
use super::writer::{FAINT, NOTICE, STRONG, TextWriter, Style, excerpt};
use crate::problem::{Builtin, Cursor, FormId, Frame, Prediction, ParsedInput};
use crate::text::{Text, text};

/// Steps shown in the terminal unless `--to` asks for more.
const STEPS: u64 = 200;
/// The most cells a side of a board that stands alone.
const SPAN: i32 = 20;

pub struct Replay<'a> {
    pub game: &'a dyn Builtin,
    pub parsed: &'a dyn ParsedInput,
    pub forms: &'a [FormId],
    pub from: Option<u64>,
    pub to: Option<u64>,
}

/// The official game and, if there are mistakes, the mistaken one, kept in step.
pub(super) struct Sides<'a> {
    cursors: Vec<Box<dyn Cursor + 'a>>,
    pub step: u64,
}

impl Sides<'_> {
    pub fn advance(&mut self) -> bool {
        let moved = self.cursors.iter_mut().fold(false, |moved, cursor| cursor.advance() | moved);
        self.step += u64::from(moved);
        moved
    }

    pub fn skip_to(&mut self, step: u64) {
        while self.step < step && self.advance() {}
    }

    pub fn frames(&self) -> Vec<Frame> {
        self.cursors.iter().map(|cursor| cursor.frame()).collect()
    }
}

impl<'a> Replay<'a> {
    pub fn whole(game: &'a dyn Builtin, parsed: &'a dyn ParsedInput, forms: &'a [FormId]) -> Self {
        Self { game, parsed, forms, from: None, to: None }
    }

    pub(super) fn sides(&self) -> Sides<'a> {
        let rules = [&[], self.forms].into_iter().take(if self.forms.is_empty() { 1 } else { 2 });
        Sides { cursors: rules.map(|forms| self.parsed.replay(forms, SENTENCES)).collect(), step: 0 }
    }

    pub(super) fn first_difference(&self) -> Option<u64> {
        (!self.forms.is_empty()).then(|| Parting::find(self.parsed, self.forms))?.map(|parting| parting.step())
    }

    /// The steps asked for; else `length` of them, from the start or from just before a late `difference`.
    pub(super) fn window(&self, difference: Option<u64>, length: u64) -> RangeInclusive<u64> {
        let late = difference.filter(|&step| self.to.is_none() && step > length * 3 / 4);
        let from = self.from.or(late.map(|step| step.saturating_sub(5))).unwrap_or(0);
        from..=self.to.unwrap_or(from.saturating_add(length))
    }

    pub(super) fn subtitle(&self) -> Text {
        self.parsed.extent()
    }

    pub fn write_text(&self, out: &mut dyn Write, style: Style) -> io::Result<()> {
        let mut writer = TextWriter::new(style);
        writer.say_in(STRONG, 0, &Text::join(&[self.game.title(), self.subtitle()], " · "));
        writer.say_in(FAINT, 0, &self.game.legend());
        for lesson in self.game.lessons_of(self.forms) {
            let id = lesson.id;
            writer.say(0, &text!("Mistake {id}: {cause}", "실수 {id}: {cause}", cause = lesson.cause));
        }
        out.write_all(writer.finish().as_bytes())?;

        let (difference, mut sides) = (self.first_difference(), self.sides());
        let window = self.window(difference, STEPS);
        sides.skip_to(*window.start());
        let first = sides.step;
        loop {
            let mut writer = TextWriter::new(style);
            self.draw_step(&mut writer, &sides.frames(), difference == Some(sides.step));
            out.write_all(writer.finish().as_bytes())?;
            if sides.step >= *window.end() || !sides.advance() {
                break;
            }
        }
        let shown = first..=sides.step;
        sides.skip_to(u64::MAX);
        out.write_all(self.closing(style, shown, &sides, difference).as_bytes())
    }

    pub(super) fn draw_step(&self, writer: &mut TextWriter, frames: &[Frame], is_first_difference: bool) {
        let Some(latest) = frames.iter().rev().max_by_key(|frame| frame.step) else { return };
        let (style, step) = (writer.style, latest.step);
        let mut heading =
            style.inked(STRONG, &latest.moment) + &style.inked(FAINT, &text!("  (step {step})", "  ({step}단계)"));
        if is_first_difference {
            heading += &style.inked(NOTICE, &Text::new("  ← first difference", "  ← 처음 달라지는 곳"));
        }
        writer.gap();
        writer.lines(0, [heading]);
        if let [official, mistaken] = frames {
            let title = parting::mistaken_title(self.forms);
            parting::narrate_differences(writer, official, mistaken, &title);
            writer.flow(4, &draw(style, &parting::both(official, mistaken, &title), parting::SPAN));
        } else {
            latest.narration.iter().for_each(|sentence| writer.say(2, sentence));
            writer.flow(4, &draw(style, &[Panel { title: None, frame: latest, against: None }], SPAN));
        }
    }

    fn closing(&self, style: Style, shown: RangeInclusive<u64>, sides: &Sides, difference: Option<u64>) -> String {
        let mut writer = TextWriter::new(style);
        writer.gap();
        if let Some(note) = left_out(shown, sides.step) {
            writer.say(0, &note);
        }
        let titles = [Text::new("Answer", "정답"), parting::mistaken_title(self.forms)];
        for (title, prediction) in titles.iter().zip(sides.frames().into_iter().filter_map(|frame| frame.ending)) {
            let lines = match &prediction {
                Prediction::Prints(output) if !output.is_empty() => excerpt(style, output, 12),
                _ => vec![style.word(&ending(&prediction))],
            };
            writer.beside(0, &(style.inked(STRONG, title) + ": "), &lines);
        }
        match difference {
            Some(step) => {
                writer.say(0, &text!("The two first differ at step {step}.", "{step}단계에서 처음 달라집니다."))
            }
            None if self.forms.is_empty() => {}
            None => writer.say(0, &NO_DIFFERENCE),
        }
        writer.finish()
    }

    /// One event a line, then a line for each side's ending.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (mut sides, steps) = (self.sides(), self.from.unwrap_or(0)..=self.to.unwrap_or(u64::MAX));
        let names = ["official", "mistaken"];
        for step in 1_u64.. {
            let (mut moved, mut written) = (false, Ok(()));
            for (cursor, rules) in sides.cursors.iter_mut().zip(names) {
                moved |= match steps.contains(&step) {
                    false => cursor.advance(),
                    true => cursor.advance_with(&mut |mut event| {
                        (event["step"], event["rules"]) = (step.into(), rules.into());
                        written = std::mem::replace(&mut written, Ok(())).and_then(|()| writeln!(out, "{event}"));
                    }),
                };
            }
            written?;
            if !moved {
                break;
            }
        }
        for (frame, rules) in sides.frames().into_iter().zip(names) {
            let output = if let Some(Prediction::Prints(output)) = frame.ending { Some(output) } else { None };
            writeln!(out, "{}", json!({"type": "answer", "step": frame.step, "rules": rules, "output": output}))?;
        }
        Ok(())
    }
}

pub(super) const NO_DIFFERENCE: Text = Text::new(
    "On this input the mistake makes no difference.",
    "이 입력에서는 그 실수가 있어도 달라지는 것이 없습니다.",
);

pub(super) fn left_out(shown: RangeInclusive<u64>, last: u64) -> Option<Text> {
    let (from, to) = shown.into_inner();
    (from > 0 || to < last).then(|| {
        text!(
            "Steps {from} to {to} of {last} are shown; the others are left out. Choose them with --from and --to.",
            "전체 {last}단계 중 {from}~{to}단계만 보여 주고 나머지는 생략했습니다. --from과 --to로 고를 수 있습니다."
        )
    })
}
