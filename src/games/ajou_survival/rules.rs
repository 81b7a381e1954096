use super::input::{Action, Entry, START_AREA};
use super::state::State;
use super::{AjouSurvival, Answer, Event, Log};
use crate::game::{Emit, Flow, PlainSimulation};

impl PlainSimulation for AjouSurvival {
    type Input = Log;
    type State = State;
    type Event = Event;
    type Answer = Answer;

    fn start(_: &Log) -> State {
        State::new(START_AREA)
    }

    /// A line always takes effect, cheat or not, and a banned player plays on.
    fn step(log: &Log, state: &mut State, emit: Emit<Event>) -> Flow {
        let Entry { player, action, .. } = log.entries[state.played];
        state.played += 1;
        let area = state.player(player).area;
        match action {
            // The player moves to that area.
            Action::Move(to) => {
                state.player(player).area = to;
                emit(Event::Moved { player, from: area, to });
            }
            // The player gains one item. It is a cheat outside the item's own area.
            Action::Farm(item) => {
                *state.count(player, item) += 1;
                emit(Event::Farmed { player, item, area });
                if item != area {
                    record(state, emit);
                }
            }
            // The player spends each item that the bag has. It is a cheat if either is missing.
            Action::Craft(items) => {
                let held = items.map(|item| spend_if_held(state.count(player, item)));
                emit(Event::Crafted { player, items, held });
                if held.contains(&false) {
                    record(state, emit);
                }
            }
            // An attack on another area is a cheat, and the attacker is banned.
            Action::Attack(target) => {
                let target_area = state.player(target).area;
                emit(Event::Attacked { player, area, target, target_area });
                if target_area != area {
                    record(state, emit);
                    ban(state, player, emit);
                }
            }
        }
        Flow::over_if(state.played == log.entries.len())
    }

    /// Banned players are listed ascending, once each.
    fn answer(_: &Log, state: &State) -> Answer {
        let mut answer = state.tally.clone();
        answer.banned.sort_unstable();
        answer.banned.dedup();
        answer
    }
}

/// Tells whether there was one to spend.
fn spend_if_held(count: &mut i64) -> bool {
    let is_held = *count > 0;
    if is_held {
        *count -= 1;
    }
    is_held
}

/// Records the line being played as a cheat.
pub fn record(state: &mut State, emit: Emit<Event>) {
    let line = state.played as u64;
    state.tally.cheats.push(line);
    emit(Event::Recorded { line });
}

pub fn ban(state: &mut State, player: u32, emit: Emit<Event>) {
    state.player(player).is_banned = true;
    state.tally.banned.push(player);
    emit(Event::Banned { player });
}
