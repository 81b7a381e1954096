//! A game step by step, alone or beside mistaken rules. It is written as it is played, in bounded memory.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::first_difference::{self, FirstDifference, OFFICIAL, SENTENCES};
use super::lockstep::{Finish, Lockstep};
use super::output::{output_lines, printed, without_output};
use super::picture::{Panel, draw};
use super::writer::{FAINT, NOTICE, STRONG, Style, TextWriter, WIDTH, wrapped};
use crate::problem::{Builtin, FormId, Frame, ParsedInput, Prediction};
use crate::text::{Text, text};

/// Steps shown in the terminal unless `--to` asks for more.
const STEPS: u64 = 200;
/// The most cells a side of a board that stands alone.
const SPAN: i32 = 20;
/// Words shown of an answer.
const ANSWER_WORDS: usize = 60;
/// Steps shown before a first difference that comes late.
pub(super) const LEAD_IN: u64 = 5;

pub struct Replay<'a> {
    pub game: &'a dyn Builtin,
    pub parsed: &'a dyn ParsedInput,
    pub forms: &'a [FormId],
    pub from: Option<u64>,
    pub to: Option<u64>,
}

impl<'a> Replay<'a> {
    pub fn whole(game: &'a dyn Builtin, parsed: &'a dyn ParsedInput, forms: &'a [FormId]) -> Self {
        Self { game, parsed, forms, from: None, to: None }
    }

    pub(super) fn sides(&self) -> Lockstep<'a> {
        Lockstep::new(self.parsed, self.forms, SENTENCES)
    }

    pub(super) fn first_difference(&self) -> Option<u64> {
        if self.forms.is_empty() {
            return None;
        }
        FirstDifference::find(self.parsed, self.forms).map(|difference| difference.step())
    }

    /// The steps asked for; else `length` of them, from the start or from just before a late `difference`.
    pub(super) fn steps_to_show(&self, difference: Option<u64>, length: u64) -> RangeInclusive<u64> {
        let start = match difference {
            Some(step) if self.to.is_none() && step > length * 3 / 4 => step.saturating_sub(LEAD_IN),
            _ => 0,
        };
        let from = self.from.unwrap_or(start);
        from..=self.to.unwrap_or(from.saturating_add(length))
    }

    /// What each side's answer is called.
    pub(super) fn answer_titles(&self) -> [Text; 2] {
        [Text::new("Answer", "정답"), first_difference::mistaken_title(self.forms)]
    }

    /// Where the sides first differ, if there are two.
    pub(super) fn difference_note(&self, difference: Option<u64>) -> Option<Text> {
        match difference {
            Some(step) => Some(text!("The two first differ at step {step}.", "{step}단계에서 처음 달라집니다.")),
            None if self.forms.is_empty() => None,
            None => Some(Text::new(
                "On this input the mistake makes no difference.",
                "이 입력에서는 그 실수가 있어도 달라지는 것이 없습니다.",
            )),
        }
    }

    pub fn write_text(&self, out: &mut dyn Write, style: Style) -> io::Result<()> {
        out.write_all(self.opening(style).as_bytes())?;
        let difference = self.first_difference();
        let wanted = self.steps_to_show(difference, STEPS);
        let mut sides = self.sides();
        sides.skip_to(*wanted.start());
        let first = sides.step;
        loop {
            let mut writer = TextWriter::new(style);
            self.draw_step(&mut writer, &sides.frames(), difference == Some(sides.step));
            out.write_all(writer.finish().as_bytes())?;
            if sides.step >= *wanted.end() || !sides.advance() {
                break;
            }
        }
        let shown = first..=sides.step;
        out.write_all(self.closing(style, shown, &sides.finish(), difference).as_bytes())
    }

    fn opening(&self, style: Style) -> String {
        let mut writer = TextWriter::new(style);
        writer.say_in(STRONG, 0, &Text::join(&[self.game.title(), self.parsed.extent()], " · "));
        writer.say_in(FAINT, 0, &self.game.legend());
        for lesson in self.game.lessons_of(self.forms) {
            let id = lesson.id;
            writer.say(0, &text!("Mistake {id}: {cause}", "실수 {id}: {cause}", cause = lesson.cause));
        }
        writer.finish()
    }

    pub(super) fn draw_step(&self, writer: &mut TextWriter, frames: &[Frame], is_first_difference: bool) {
        let Some(latest) = frames.iter().rev().max_by_key(|frame| frame.step) else { return };
        let style = writer.style;
        let step = latest.step;
        let mut heading = style.inked(STRONG, &latest.moment);
        heading += &style.inked(FAINT, &text!("  (step {step})", "  ({step}단계)"));
        if is_first_difference {
            heading += &style.inked(NOTICE, &Text::new("  ← first difference", "  ← 처음 달라지는 곳"));
        }
        writer.gap();
        writer.lines(0, [heading]);
        if let [official, mistaken] = frames {
            let title = first_difference::mistaken_title(self.forms);
            first_difference::narrate_differences(writer, official, mistaken, &title);
            let [left, right] = Panel::pair(official, mistaken, is_first_difference);
            writer.flow(4, &draw(style, &[left.titled(OFFICIAL), right.titled(title)], first_difference::SPAN));
        } else {
            for sentence in &latest.narration {
                writer.say(2, sentence);
            }
            writer.flow(4, &draw(style, &[Panel::alone(latest)], SPAN));
        }
    }

    fn closing(&self, style: Style, shown: RangeInclusive<u64>, finish: &Finish, difference: Option<u64>) -> String {
        let mut writer = TextWriter::new(style);
        writer.gap();
        if let Some(note) = left_out(shown, finish.last_step) {
            writer.say(0, &Text::join(&[note, CHOOSE_STEPS], " "));
        }
        for (side, (title, ending)) in self.answer_titles().iter().zip(&finish.endings).enumerate() {
            let other = finish.endings.get(1 - side);
            writer.beside(0, &(style.inked(STRONG, title) + ": "), &draw_answer(style, ending, other));
        }
        if let Some(note) = self.difference_note(difference) {
            writer.say(0, &note);
        }
        writer.finish()
    }
}

fn draw_answer(style: Style, ending: &Prediction, other: Option<&Prediction>) -> Vec<String> {
    /// Room for the longest title.
    const INDENT: usize = 22;
    if let Some(words) = without_output(ending) {
        return vec![style.word(&words)];
    }
    let lines = output_lines(printed(ending).unwrap_or_default(), other.and_then(printed), ANSWER_WORDS);
    let mut drawn = Vec::new();
    for line in &lines {
        let mut text = line.draw(style);
        if line.has_first_difference() && lines.len() > 1 {
            let number = line.number;
            text += &style.inked(FAINT, &text!("  (line {number})", "  ({number}번째 줄)"));
        }
        drawn.extend(wrapped(&text, WIDTH - INDENT));
    }
    drawn
}

pub(super) const CHOOSE_STEPS: Text =
    Text::new("Choose them with --from and --to.", "--from과 --to로 고를 수 있습니다.");

/// Says which steps are shown, unless all are.
pub(super) fn left_out(shown: RangeInclusive<u64>, last_step: Option<u64>) -> Option<Text> {
    let (from, to) = shown.into_inner();
    match last_step {
        Some(last) if from == 0 && to == last => None,
        Some(last) => Some(text!(
            "Steps {from} to {to} of {last} are shown; the others are left out.",
            "전체 {last}단계 중 {from}~{to}단계만 보여 주고 나머지는 생략했습니다."
        )),
        None => Some(text!(
            "Steps {from} to {to} are shown; the others are left out.",
            "{from}~{to}단계만 보여 주고 나머지는 생략했습니다."
        )),
    }
}
