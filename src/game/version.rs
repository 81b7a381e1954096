//! Where mistakes need finer joints than a statement has, they get a version of the game to themselves.

use std::borrow::{Borrow, BorrowMut};
use std::ops::{Deref, DerefMut};

use super::{Scene, Scenes, Simulation};
use crate::text::Text;

/// The game `G` itself, or another simulation of it that its replays can show.
pub trait Version<G: Scenes>: Simulation<Input = G::Input, Event = G::Event, Answer = G::Answer> {
    fn moment_of(input: &G::Input, state: &Self::State) -> Text;

    fn scene_of(input: &G::Input, state: &Self::State) -> Scene;
}

/// One that plays on the game's own state, [`Extended`] or not, is drawn as the game is.
impl<G: Scenes, V> Version<G> for V
where
    V: Simulation<Input = G::Input, Event = G::Event, Answer = G::Answer>,
    V::State: Borrow<G::State>,
{
    fn moment_of(input: &G::Input, state: &V::State) -> Text {
        G::moment(input, state.borrow())
    }

    fn scene_of(input: &G::Input, state: &V::State) -> Scene {
        G::scene(input, state.borrow())
    }
}

/// A game's state, and what only its mistakes keep. It passes for the former.
pub struct Extended<S, X> {
    pub official: S,
    pub extra: X,
}

impl<S, X> Deref for Extended<S, X> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.official
    }
}

impl<S, X> DerefMut for Extended<S, X> {
    fn deref_mut(&mut self) -> &mut S {
        &mut self.official
    }
}

impl<S, X> Borrow<S> for Extended<S, X> {
    fn borrow(&self) -> &S {
        &self.official
    }
}

impl<S, X> BorrowMut<S> for Extended<S, X> {
    fn borrow_mut(&mut self) -> &mut S {
        &mut self.official
    }
}
