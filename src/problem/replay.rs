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
    /// Whether two replays have parted by this step.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.scene != other.scene || self.ending != other.ending
    }
}

pub trait Cursor {
    /// Plays a step, unless the game has ended; tells whether it did.
    fn advance(&mut self) -> bool;
    /// Like [`Self::advance`], handing over every event as JSON.
    fn advance_with(&mut self, sink: &mut dyn FnMut(serde_json::Value)) -> bool;
    fn frame(&self) -> Frame;
}

pub(super) struct Replay<'a, G: Scenes> {
    input: &'a G::Input,
    play: Play<'a, G>,
    cap: u64,
    sentences: usize,
    /// The first and the last of the step's events, and how many came between them.
    events: VecDeque<G::Event>,
    untold: usize,
}

impl<'a, G: Scenes> Replay<'a, G> {
    pub fn new(input: &'a G::Input, play: Play<'a, G>, cap: u64, sentences: usize) -> Self {
        Self { input, play, cap, sentences, events: VecDeque::new(), untold: 0 }
    }

    fn has_ended(&self) -> bool {
        self.play.flow != Flow::Continue || self.play.steps >= self.cap
    }
}

impl<G: Scenes> Cursor for Replay<'_, G> {
    fn advance(&mut self) -> bool {
        if self.has_ended() {
            return false;
        }
        self.events.clear();
        self.untold = 0;
        self.play.step(&mut |event| {
            self.events.push_back(event);
            if self.events.len() > self.sentences {
                self.events.remove(self.sentences / 2);
                self.untold += 1;
            }
        })
    }

    fn advance_with(&mut self, sink: &mut dyn FnMut(serde_json::Value)) -> bool {
        !self.has_ended() && self.play.step(&mut |event| sink(serde_json::json!(event)))
    }

    fn frame(&self) -> Frame {
        let step = self.play.steps;
        let state = &self.play.state;
        let untold = self.untold;
        let mut narration: Vec<Text> = self.events.iter().map(G::narrate).collect();
        if untold > 0 {
            narration.insert(self.sentences / 2, text!("… {untold} more …", "… {untold}건 생략 …"));
        }
        Frame {
            step,
            moment: if step == 0 { Text::new("start", "시작") } else { G::moment(self.input, state) },
            scene: G::scene(self.input, state),
            narration,
            ending: self.has_ended().then(|| Prediction::of(&self.play)),
        }
    }
}
