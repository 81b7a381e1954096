//! The built-in games, each erased into a [`Builtin`].

use super::{Adapter, Builtin};
use crate::game::Typed;
use crate::games;

/// Every game. This is cheap: a game builds its catalogue and its plan when it is first asked for them.
pub fn all_games() -> Vec<Box<dyn Builtin>> {
    macro_rules! erase {
        ($($folder:ident::$game:ident,)*) => {
            vec![$(Box::new(Adapter::<Typed<games::$game>>::new())),*]
        };
    }
    games::with_every_game!(erase)
}

pub fn game_with_id(id: &str) -> Option<Box<dyn Builtin>> {
    all_games().into_iter().find(|game| game.id() == id)
}
