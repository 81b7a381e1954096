//! The wrong versions of the steps that the catalogue of mistakes uses.

use super::Event;
use super::input::Entry;
use super::rules::{self, Rules};
use super::state::State;
use crate::game::Emit;

/// The owner of the one bag that all players share. No player has this id.
pub const COMMON_BAG: u32 = 0;

pub fn skip_the_banned(rules: &Rules, state: &mut State, entry: Entry, emit: Emit<Event>) {
    if state.player(entry.player).is_banned {
        emit(Event::Ignored { player: entry.player });
    } else {
        rules::play_line(rules, state, entry, emit);
    }
}

pub fn yield_only_in_the_area(rules: &Rules, state: &mut State, player: u32, item: u8, emit: Emit<Event>) -> bool {
    if state.player(player).area == item {
        rules::farm(rules, state, player, item, emit)
    } else {
        rules::farm(&Rules { gain: |_| {}, ..*rules }, state, player, item, emit)
    }
}

pub fn record_each_missing_item(
    rules: &Rules,
    state: &mut State,
    player: u32,
    items: [u8; 2],
    emit: Emit<Event>,
) -> bool {
    let held = rules::spend(rules, state, player, items, emit);
    if held == [false, false] {
        // The second time comes with any cheat.
        rules::record(state, emit);
    }
    held != [true, true]
}

pub fn excuse_the_banned(rules: &Rules, state: &mut State, player: u32, target: u32, emit: Emit<Event>) -> bool {
    let is_cheat = rules::attack(rules, state, player, target, emit);
    is_cheat && !state.player(player).is_banned
}

pub fn ban_for_any_cheat(rules: &Rules, state: &mut State, entry: Entry, emit: Emit<Event>) {
    rules::handle_cheat(rules, state, entry, emit);
    if entry.target().is_none() {
        rules::ban(state, entry.player, emit);
    }
}
