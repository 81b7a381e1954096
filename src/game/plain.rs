//! Rules as straight-line code, with no entry for a mistake to swap.

use std::fmt::{Debug, Display};

use serde::Serialize;

use super::{Emit, Flow, Play, Simulation};
use crate::input::Format;

/// A [`Simulation`] without `Rules`. Its mistakes change a jointed [`Version`](super::Version) of it.
pub trait PlainSimulation: Sized + 'static {
    type Input: Format;
    type State;
    type Event: Debug + PartialEq + Serialize;
    type Answer: Debug + Display + PartialEq;

    fn start(input: &Self::Input) -> Self::State;

    fn step(input: &Self::Input, state: &mut Self::State, emit: Emit<Self::Event>) -> Flow;

    fn answer(input: &Self::Input, state: &Self::State) -> Self::Answer;

    fn fast_forward(play: &mut Play<Self>, cap: u64) {
        play.step_until(cap);
    }
}

impl<G: PlainSimulation> Simulation for G {
    type Input = G::Input;
    type Rules = ();
    type State = G::State;
    type Event = G::Event;
    type Answer = G::Answer;

    const OFFICIAL: () = ();

    fn start(input: &G::Input, _: &()) -> G::State {
        G::start(input)
    }

    fn step(input: &G::Input, _: &(), state: &mut G::State, emit: Emit<G::Event>) -> Flow {
        G::step(input, state, emit)
    }

    fn answer(input: &G::Input, _: &(), state: &G::State) -> G::Answer {
        G::answer(input, state)
    }

    fn fast_forward(play: &mut Play<G>, cap: u64) {
        G::fast_forward(play, cap);
    }
}
