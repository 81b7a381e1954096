//! A replay is a cursor, since one valid input can have far more frames than fit in memory.

use std::collections::VecDeque;

use super::Prediction;
use crate::game::{Flow, Play, Scene, Scenes};
use crate::text::{Text, text};

/// The state after a step, and the words for that step. Step 0 is the start.
#[derive(Clone, Debug)]
pub struct Frame {
    pub step: u64,
    pub moment: Text,
    pub scene: Scene,
    pub narration: Vec<Text>,
    /// Set once the game has ended.
    pub ending: Option<Prediction>,
}

impl Frame {
    /// The words for `step`: none, if this game ended before it.
    pub fn narration_of(&self, step: u64) -> &[Text] {
        if self.step == step { &self.narration } else { &[] }
    }
}

pub trait Cursor {
    /// Plays a step, unless the game has ended; tells whether it did.
    fn advance(&mut self) -> bool;
    /// Like [`Self::advance`], handing over every event as JSON.
    fn advance_with(&mut self, sink: &mut dyn FnMut(serde_json::Value)) -> bool;
    fn frame(&self) -> Frame;
    /// How many events [`Self::advance`] has played: a measure of its work.
    fn events_played(&self) -> u64;
}

pub(super) struct GameCursor<'a, G: Scenes> {
    input: &'a G::Input,
    play: Play<'a, G>,
    cap: u64,
    step_events: Abridged<G::Event>,
    events_played: u64,
}

impl<'a, G: Scenes> GameCursor<'a, G> {
    pub fn new(input: &'a G::Input, play: Play<'a, G>, cap: u64, sentences: usize) -> Self {
        Self { input, play, cap, step_events: Abridged::new(sentences), events_played: 0 }
    }

    fn has_ended(&self) -> bool {
        self.play.flow != Flow::Continue || self.play.steps >= self.cap
    }
}

impl<G: Scenes> Cursor for GameCursor<'_, G> {
    fn advance(&mut self) -> bool {
        if self.has_ended() {
            return false;
        }
        self.step_events.clear();
        self.play.step(&mut |event| {
            self.events_played += 1;
            self.step_events.push(event);
        })
    }

    fn advance_with(&mut self, sink: &mut dyn FnMut(serde_json::Value)) -> bool {
        !self.has_ended() && self.play.step(&mut |event| sink(serde_json::json!(event)))
    }

    fn frame(&self) -> Frame {
        let step = self.play.steps;
        let state = &self.play.state;
        Frame {
            step,
            moment: if step == 0 { Text::new("start", "시작") } else { G::moment(self.input, state) },
            scene: G::scene(self.input, state),
            narration: self.step_events.narrate(G::narrate),
            ending: self.has_ended().then(|| Prediction::of(&self.play)),
        }
    }

    fn events_played(&self) -> u64 {
        self.events_played
    }
}

/// The first and the last of a step's events, and how many came between them.
struct Abridged<E> {
    most: usize,
    first: Vec<E>,
    untold: usize,
    last: VecDeque<E>,
}

impl<E> Abridged<E> {
    fn new(most: usize) -> Self {
        Self { most, first: Vec::new(), untold: 0, last: VecDeque::new() }
    }

    fn clear(&mut self) {
        self.first.clear();
        self.untold = 0;
        self.last.clear();
    }

    fn push(&mut self, event: E) {
        if self.first.len() < self.most / 2 {
            self.first.push(event);
            return;
        }
        self.last.push_back(event);
        if self.first.len() + self.last.len() > self.most {
            self.last.pop_front();
            self.untold += 1;
        }
    }

    fn narrate(&self, sentence: fn(&E) -> Text) -> Vec<Text> {
        let mut narration: Vec<Text> = self.first.iter().map(sentence).collect();
        let untold = self.untold;
        if untold > 0 {
            narration.push(text!("… {untold} left out …", "… {untold}건 생략 …"));
        }
        narration.extend(self.last.iter().map(sentence));
        narration
    }
}
