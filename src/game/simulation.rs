use std::borrow::Cow;
use std::fmt::{Debug, Display};

use serde::Serialize;

use crate::input::Format;

/// Takes each event of a step as it happens.
pub type Emit<'a, E> = &'a mut dyn FnMut(E);

/// A game's rules, played a step at a time.
pub trait Simulation: Sized + 'static {
    type Input: Format;
    /// Sentences of the statement, each as a function or a number that a mistake can swap for a wrong one.
    type Rules: Copy + Send + Sync;
    /// Loose enough to hold what wrong rules lead to, such as two sharks in one cell.
    type State;
    type Event: Debug + PartialEq + Serialize;
    /// Displays as the judge's output, less its last newline.
    type Answer: Debug + Display + PartialEq;

    const OFFICIAL: Self::Rules;

    fn start(input: &Self::Input, rules: &Self::Rules) -> Self::State;

    /// Plays one step: a turn, a move or a log line, so that two replays line up.
    fn step(input: &Self::Input, rules: &Self::Rules, state: &mut Self::State, emit: Emit<Self::Event>) -> Flow;

    fn answer(input: &Self::Input, rules: &Self::Rules, state: &Self::State) -> Self::Answer;

    /// Plays unwatched, to the end or to step `cap`. A game may skip steps here that cannot change the answer.
    fn fast_forward(play: &mut Play<Self>, cap: u64) {
        play.step_until(cap);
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

/// Ends a game after a step at which its rules would go on.
pub(super) struct EarlyStop<G: Simulation> {
    pub is_due: fn(&G::Input, &G::State) -> bool,
    pub event: Option<G::Event>,
}

/// A game in progress. It keeps only the present state, however long the game is.
pub struct Play<'a, G: Simulation> {
    input: Cow<'a, G::Input>,
    early_stops: Vec<EarlyStop<G>>,
    pub rules: G::Rules,
    pub state: G::State,
    pub flow: Flow,
    pub steps: u64,
}

impl<'a, G: Simulation> Play<'a, G> {
    pub fn new(input: &'a G::Input, rules: G::Rules) -> Self {
        Self::with_stops(Cow::Borrowed(input), rules, Vec::new())
    }

    pub(super) fn with_stops(input: Cow<'a, G::Input>, rules: G::Rules, early_stops: Vec<EarlyStop<G>>) -> Self {
        let state = G::start(&input, &rules);
        Self { input, early_stops, rules, state, flow: Flow::Continue, steps: 0 }
    }

    pub(super) fn edit_state(&mut self, edit: fn(&G::Input, &mut G::State)) {
        edit(&self.input, &mut self.state);
    }

    /// All that happens under the official rules.
    pub fn events(input: &'a G::Input) -> Vec<G::Event> {
        let mut events = Vec::new();
        Self::new(input, G::OFFICIAL).finish(&mut |event| events.push(event));
        events
    }

    /// Plays a step, unless the game has ended; tells whether it did.
    #[inline]
    pub fn step(&mut self, emit: Emit<G::Event>) -> bool {
        if self.flow != Flow::Continue {
            return false;
        }
        self.flow = G::step(&self.input, &self.rules, &mut self.state, emit);
        self.steps += 1;
        if self.flow == Flow::Continue && !self.early_stops.is_empty() {
            self.stop_if_due(emit);
        }
        true
    }

    fn stop_if_due(&mut self, emit: Emit<G::Event>) {
        let due = self.early_stops.iter_mut().find(|stop| (stop.is_due)(&self.input, &self.state));
        if let Some(stop) = due {
            self.flow = Flow::Over;
            if let Some(event) = stop.event.take() {
                emit(event);
            }
        }
    }

    /// Plays every step unwatched, to the end or to step `cap`.
    pub fn step_until(&mut self, cap: u64) {
        while self.steps < cap && self.step(&mut |_| {}) {}
    }

    /// Like [`Self::step_until`], with the game's short cuts.
    pub fn fast_forward(&mut self, cap: u64) {
        if self.early_stops.is_empty() {
            G::fast_forward(self, cap);
        } else {
            // A short cut could jump over the step at which to stop.
            self.step_until(cap);
        }
    }

    pub fn answer(&self) -> G::Answer {
        G::answer(&self.input, &self.rules, &self.state)
    }

    /// Like [`Self::finish`] with nobody watching, and perhaps far quicker.
    pub fn solve(mut self) -> G::Answer {
        self.fast_forward(u64::MAX);
        self.answer()
    }

    /// Plays to the end, which the official rules always reach.
    pub fn finish(mut self, emit: Emit<G::Event>) -> G::Answer {
        while self.step(emit) {}
        self.answer()
    }
}
