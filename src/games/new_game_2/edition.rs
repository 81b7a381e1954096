use crate::game::Mistake;

/// What sets the two games apart.
pub trait Edition: Sized + 'static {
    /// Whether a piece at this level of its pile, from 0, takes its move.
    const MAY_MOVE: fn(usize) -> bool;
    /// Playing by the other edition's rule.
    const MIX_UP: Mistake<Self>;
    /// The shared mistakes that cannot arise in this edition, or cannot change its answer.
    const HARMLESS: &'static [&'static str];
    /// Inputs whose games end in turns 999, 1000 and 1001. They are far too rare to find at run time.
    const LONG_GAMES: [&'static str; 3];
}
