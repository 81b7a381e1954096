//! A state that can hold what wrong rules lead to, such as dead sharks that stay in the sea.

use crate::game::Bounds;
use crate::games::fishing_king::input::Shark;
use crate::games::fishing_king::{Sea, rules};

pub struct State {
    pub bounds: Bounds,
    pub swimmers: Vec<Swimmer>,
    pub second: i32,
    /// The sum of the sizes caught.
    pub total: u64,
}

/// A shark in play.
#[derive(Clone, Copy)]
pub struct Swimmer {
    /// Its place in the input, from 1.
    pub id: u32,
    pub shark: Shark,
    pub fate: Fate,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Swimming,
    Eaten,
    /// Caught, or lost by wrong rules.
    Gone,
    /// Eaten, but what the fisher finds in its cell until the sharks next move.
    Lingering,
}

impl State {
    pub fn new(sea: &Sea) -> Self {
        let swimmers = (1..).zip(&sea.sharks).map(|(id, &shark)| Swimmer { id, shark, fate: Fate::Swimming });
        Self { bounds: sea.bounds, swimmers: swimmers.collect(), second: 0, total: 0 }
    }

    /// As the official rules would hold it, were every shark alive.
    pub fn to_official(&self) -> rules::State {
        let swimmers = self.swimmers.iter().map(|&Swimmer { id, shark, .. }| rules::Swimmer { id, shark });
        rules::State { swimmers: swimmers.collect(), second: self.second, total: self.total }
    }
}

impl Swimmer {
    pub fn is_in_the_sea(&self) -> bool {
        matches!(self.fate, Fate::Swimming | Fate::Lingering)
    }
}
