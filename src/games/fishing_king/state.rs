use super::Sea;
use super::input::Shark;
use crate::game::Bounds;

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
    /// Under wrong rules: eaten, but what the fisher finds in its cell until the sharks next move.
    Lingering,
}

impl State {
    pub fn new(sea: &Sea) -> Self {
        let swimmers = (1..).zip(&sea.sharks).map(|(id, &shark)| Swimmer { id, shark, fate: Fate::Swimming });
        Self { bounds: sea.bounds, swimmers: swimmers.collect(), second: 0, total: 0 }
    }
}

impl Swimmer {
    pub fn is_in_the_sea(&self) -> bool {
        matches!(self.fate, Fate::Swimming | Fate::Lingering)
    }
}
