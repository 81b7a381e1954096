use std::collections::BTreeMap;

use super::Answer;

pub struct State {
    /// How many lines have been played.
    pub played: usize,
    pub start_area: u8,
    /// The players that a line has touched so far. Ids can be sparse.
    pub players: BTreeMap<u32, Player>,
    /// Counts by the bag's owner and the item.
    items: BTreeMap<(u32, u8), i64>,
    /// Cheats and bans as they came, with repeats.
    pub tally: Answer,
}

#[derive(Clone, Copy)]
pub struct Player {
    pub area: u8,
    pub has_acted: bool,
    pub is_banned: bool,
}

impl State {
    /// Everyone is in `start_area`, with an empty bag.
    pub fn new(start_area: u8) -> Self {
        Self { played: 0, start_area, players: BTreeMap::new(), items: BTreeMap::new(), tally: Answer::default() }
    }

    pub fn player(&mut self, id: u32) -> &mut Player {
        self.players.entry(id).or_insert(Player { area: self.start_area, has_acted: false, is_banned: false })
    }

    /// The player whose line is being played.
    pub fn actor(&mut self, id: u32) -> &mut Player {
        let player = self.player(id);
        player.has_acted = true;
        player
    }

    pub fn count(&mut self, owner: u32, item: u8) -> &mut i64 {
        self.items.entry((owner, item)).or_default()
    }

    /// The items whose count is not 0, each with its count.
    pub fn bag(&self, owner: u32) -> impl Iterator<Item = (u8, i64)> {
        let counts = self.items.range((owner, 0)..=(owner, u8::MAX));
        counts.map(|(&(_, item), &count)| (item, count)).filter(|&(_, count)| count != 0)
    }
}
