use std::marker::PhantomData;

use crate::game::About;

/// The game of stacking pieces, in one of its two editions.
pub struct Stacking<E: Edition>(PhantomData<E>);

/// What sets the two games apart.
pub trait Edition: 'static {
    const ONLY_THE_LOWEST_MOVES: bool;
    /// Inputs whose games end in turns 999, 1000 and 1001, parted by `---`. They are too rare to find at run time.
    const LONG_GAMES: [&'static str; 3];
    const ABOUT: &'static About;
}
