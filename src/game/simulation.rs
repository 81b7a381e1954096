use std::fmt::{Debug, Display};

use serde::Serialize;

use crate::input::Format;

/// A game's rules, played a step at a time.
pub trait Simulation: Sized + 'static {
    type Input: Format;
    /// A table of small functions, one for each point on which the statement can be misread.
    type Rules: Copy + Send + Sync;
    /// Loose enough to hold what wrong rules lead to, such as two sharks in one cell.
    type State;
    type Event: Debug + Serialize;
    /// Displays as the judge's output, less its last newline.
    type Answer: Debug + Display + PartialEq;

    const OFFICIAL: Self::Rules;

    fn start(input: &Self::Input, rules: &Self::Rules) -> Self::State;

    /// Plays one step: a turn, a move or a log line, so that two replays line up.
    fn step(
        input: &Self::Input,
        rules: &Self::Rules,
        state: &mut Self::State,
        emit: &mut dyn FnMut(Self::Event),
    ) -> Flow;

    fn answer(input: &Self::Input, rules: &Self::Rules, state: &Self::State) -> Self::Answer;

    /// Plays unwatched, to the end or to step `cap`. A game may skip steps here that cannot change the answer.
    fn hurry(play: &mut Play<Self>, cap: u64) {
        while play.steps < cap && play.step(&mut |_| {}) {}
    }
}

/// What follows a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Over,
    /// The rules led somewhere impossible, where a program would crash.
    Crashed,
}

impl Flow {
    pub fn over_if(is_over: bool) -> Self {
        if is_over { Self::Over } else { Self::Continue }
    }
}

/// A game in progress. It keeps only the present state, however long the game is.
pub struct Play<'a, G: Simulation> {
    input: &'a G::Input,
    pub rules: G::Rules,
    pub state: G::State,
    pub flow: Flow,
    pub steps: u64,
}

impl<'a, G: Simulation> Play<'a, G> {
    pub fn new(input: &'a G::Input, rules: G::Rules) -> Self {
        Self { input, rules, state: G::start(input, &rules), flow: Flow::Continue, steps: 0 }
    }

    /// All that happens under the official rules.
    pub fn events(input: &'a G::Input) -> Vec<G::Event> {
        let mut events = Vec::new();
        Self::new(input, G::OFFICIAL).finish(&mut |event| events.push(event));
        events
    }

    /// Plays a step, unless the game has ended; tells whether it did.
    pub fn step(&mut self, emit: &mut dyn FnMut(G::Event)) -> bool {
        if self.flow != Flow::Continue {
            return false;
        }
        self.flow = G::step(self.input, &self.rules, &mut self.state, emit);
        self.steps += 1;
        true
    }

    pub fn answer(&self) -> G::Answer {
        G::answer(self.input, &self.rules, &self.state)
    }

    /// Like [`Self::finish`] with nobody watching, and perhaps far quicker.
    pub fn solve(mut self) -> G::Answer {
        G::hurry(&mut self, u64::MAX);
        self.answer()
    }

    /// Plays to the end, which the official rules always reach.
    pub fn finish(mut self, emit: &mut dyn FnMut(G::Event)) -> G::Answer {
        while self.step(emit) {}
        self.answer()
    }
}
