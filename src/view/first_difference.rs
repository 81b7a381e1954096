//! The first step at which mistaken rules look different from the official ones.

use super::cells::differing_cells;
use super::picture::{Panel, draw};
use super::writer::{FAINT, STRONG, TextWriter};
use crate::problem::{FormId, Frame, ParsedInput};
use crate::text::{Text, text};

/// Sentences kept of a step's events, in the terminal.
pub(super) const SENTENCES: usize = 12;
/// The most cells a side of a board that stands beside another.
pub(super) const SPAN: i32 = 10;
/// A step of no more sentences than this is told whole, the shared ones too.
const BRIEF_STEP: usize = 4;

pub(super) const OFFICIAL: Text = Text::new("by the rules", "규칙대로");

pub(super) fn mistaken_title(forms: &[FormId]) -> Text {
    if forms.len() == 1 {
        Text::new("with this mistake", "이 실수가 있으면")
    } else {
        Text::new("with these mistakes", "이 실수들이 있으면")
    }
}

pub struct FirstDifference {
    before: Option<Frame>,
    official: Frame,
    mistaken: Frame,
    title: Text,
}

impl FirstDifference {
    pub fn find(parsed: &dyn ParsedInput, forms: &[FormId]) -> Option<Self> {
        let mut right = parsed.replay(&[], SENTENCES);
        let mut wrong = parsed.replay(forms, SENTENCES);
        let mut before = None;
        loop {
            let official = right.frame();
            let mistaken = wrong.frame();
            if look_different(&official, &mistaken) {
                return Some(Self { before, official, mistaken, title: mistaken_title(forms) });
            }
            before = Some(official);
            if !(right.advance() && wrong.advance()) {
                return None;
            }
        }
    }

    pub fn step(&self) -> u64 {
        self.official.step
    }

    pub fn draw(&self, writer: &mut TextWriter, legend: &Text) {
        let moment = &self.official.moment;
        writer.say_in(STRONG, 0, &text!("First difference, {moment}:", "처음 달라지는 곳, {moment}:", moment));
        let [official, mistaken] = Panel::pair(&self.official, &self.mistaken, true);
        let mut panels = Vec::new();
        // A table shows only what its own step touched, so the one before says nothing of this.
        if let Some(before) = &self.before
            && before.scene.board.is_some()
        {
            let panel = Panel { landmarks: official.landmarks.clone(), ..Panel::alone(before) };
            panels.push(panel.titled(Text::new("before", "직전")));
        }
        panels.push(official.titled(OFFICIAL));
        panels.push(mistaken.titled(self.title.clone()));
        writer.flow(2, &draw(writer.style, &panels, SPAN));
        writer.say_in(FAINT, 2, legend);
        narrate_differences(writer, &self.official, &self.mistaken, &self.title);
    }
}

/// Only what a view can mark counts: not a token's id, nor where the window is.
fn look_different(ours: &Frame, theirs: &Frame) -> bool {
    let cells_differ = match (&ours.scene.board, &theirs.scene.board) {
        (Some(board), Some(other)) => board != other && !differing_cells(board, other).is_empty(),
        _ => false,
    };
    cells_differ
        || ours.scene.table != theirs.scene.table
        || ours.scene.facts != theirs.scene.facts
        || ours.ending != theirs.ending
}

/// The sentences that only one side has. A side with none of its own tells its whole step, for contrast.
pub(super) fn narrate_differences(writer: &mut TextWriter, official: &Frame, mistaken: &Frame, title: &Text) {
    let step = official.step.max(mistaken.step);
    let right = official.narration_of(step);
    let wrong = mistaken.narration_of(step);
    if right == wrong {
        for sentence in right {
            writer.say(2, sentence);
        }
    } else {
        narrate_side(writer, &OFFICIAL, right, wrong);
        narrate_side(writer, title, wrong, right);
    }
}

fn narrate_side(writer: &mut TextWriter, title: &Text, ours: &[Text], theirs: &[Text]) {
    if ours.is_empty() {
        return;
    }
    writer.say_in(STRONG, 2, &text!("{title}:", "{title}:", title));
    let tells_all = ours.len() <= BRIEF_STEP || ours.iter().all(|sentence| theirs.contains(sentence));
    for sentence in ours {
        if tells_all || !theirs.contains(sentence) {
            writer.say(4, sentence);
        }
    }
}
