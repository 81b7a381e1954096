//! The first step at which mistaken rules part from the official ones.

use super::picture::{Panel, draw};
use super::writer::{FAINT, STRONG, TextWriter};
use crate::problem::{FormId, Frame, ParsedInput};
use crate::text::{Text, text};

/// Sentences kept of a step's events.
pub(super) const SENTENCES: usize = 12;
/// The most cells a side of a board that stands beside another.
pub(super) const SPAN: i32 = 10;

pub(super) const OFFICIAL: Text = Text::new("by the rules", "규칙대로");

pub(super) fn mistaken_title(forms: &[FormId]) -> Text {
    if forms.len() == 1 {
        Text::new("with this mistake", "이 실수가 있으면")
    } else {
        Text::new("with these mistakes", "이 실수들이 있으면")
    }
}

pub struct Parting {
    before: Option<Frame>,
    official: Frame,
    mistaken: Frame,
    title: Text,
}

impl Parting {
    pub fn find(parsed: &dyn ParsedInput, forms: &[FormId]) -> Option<Self> {
        let (mut right, mut wrong) = (parsed.replay(&[], SENTENCES), parsed.replay(forms, SENTENCES));
        let mut before = None;
        loop {
            let (official, mistaken) = (right.frame(), wrong.frame());
            if official.differs_from(&mistaken) {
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
        // A table shows only what its own step touched, so the one before says nothing of this.
        let before = self.before.as_ref().filter(|frame| frame.scene.board.is_some());
        let before = before.map(|frame| Panel { title: Some(Text::new("before", "직전")), frame, against: None });
        let panels: Vec<_> = before.into_iter().chain(both(&self.official, &self.mistaken, &self.title)).collect();
        writer.flow(2, &draw(writer.style, &panels, SPAN));
        writer.say_in(FAINT, 2, legend);
        narrate_differences(writer, &self.official, &self.mistaken, &self.title);
    }
}

pub(super) fn both<'a>(official: &'a Frame, mistaken: &'a Frame, title: &Text) -> [Panel<'a>; 2] {
    [
        Panel { title: Some(OFFICIAL), frame: official, against: Some(mistaken) },
        Panel { title: Some(title.clone()), frame: mistaken, against: Some(official) },
    ]
}

/// The sentences that only one side has. A side with none of its own tells its whole step, for contrast.
pub(super) fn narrate_differences(writer: &mut TextWriter, official: &Frame, mistaken: &Frame, title: &Text) {
    let step = official.step.max(mistaken.step);
    let told = |frame: &'_ Frame| if frame.step == step { frame.narration.clone() } else { Vec::new() };
    let (right, wrong) = (told(official), told(mistaken));
    if right == wrong {
        return right.iter().for_each(|sentence| writer.say(2, sentence));
    }
    for (title, ours, theirs) in [(&OFFICIAL, &right, &wrong), (title, &wrong, &right)] {
        let own: Vec<&Text> = ours.iter().filter(|sentence| !theirs.contains(sentence)).collect();
        if !ours.is_empty() {
            writer.say_in(STRONG, 2, &text!("{title}:", "{title}:", title));
        }
        let is_brief = own.is_empty() || ours.len() <= 4;
        (if is_brief { ours.iter().collect() } else { own }).into_iter().for_each(|sentence| writer.say(4, sentence));
    }
}
