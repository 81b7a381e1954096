use std::collections::HashSet;

use super::input::{Action, Entry, START_AREA};
use super::state::{Player, State};
use super::{AjouSurvival, Answer, Event, Log};
use crate::game::{Emit, Flow, Simulation};

/// Plays a player's action, given what follows its letter, and tells whether it is a cheat.
type Act<Arguments> = fn(&Rules, &mut State, u32, Arguments, Emit<Event>) -> bool;

#[derive(Clone, Copy)]
pub struct Rules {
    pub play_line: fn(&Rules, &mut State, Entry, Emit<Event>),
    pub count: fn(&mut State, u32, u8) -> &mut i64,
    pub handle_cheat: fn(&Rules, &mut State, Entry, Emit<Event>),

    pub farm: Act<u8>,
    pub gain: fn(&mut i64),

    pub craft: Act<[u8; 2]>,
    pub is_held: fn(i64) -> bool,
    pub spent: fn([bool; 2]) -> [bool; 2],

    pub attack: Act<u32>,
    pub reaches: fn(Player, Player) -> bool,
    pub punish: fn(&mut State, u32, u32, Emit<Event>),

    pub drop_repeats: fn(&mut Vec<u32>),
    pub sort_bans: fn(&mut [u32]),
}

impl Simulation for AjouSurvival {
    type Input = Log;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = Answer;

    const OFFICIAL: Rules = Rules {
        // Every line takes effect, and a cheat is recorded. Each player has a bag of their own.
        play_line,
        count: |state, player, item| state.count(player, item),
        handle_cheat,

        // F x: the player gains one item x.
        farm,
        gain: |count| *count += 1,

        // C a b: the player spends one of each item that the bag holds.
        craft,
        is_held: |count| count > 0,
        spent: |held| held,

        // A q: an attack must stay within an area, or the attacker is banned.
        attack,
        reaches: |attacker, target| attacker.area == target.area,
        punish: |state, attacker, _target, emit| ban(state, attacker, emit),

        // Banned players are listed once each, ascending.
        drop_repeats,
        sort_bans: |players| players.sort_unstable(),
    };

    fn start(_: &Log, _: &Rules) -> State {
        State::new(START_AREA)
    }

    fn step(log: &Log, rules: &Rules, state: &mut State, emit: Emit<Event>) -> Flow {
        let entry = log.entries[state.played];
        state.played += 1;
        (rules.play_line)(rules, state, entry, emit);
        Flow::over_if(state.played == log.entries.len())
    }

    fn answer(_: &Log, rules: &Rules, state: &State) -> Answer {
        let mut answer = state.tally.clone();
        (rules.drop_repeats)(&mut answer.banned);
        (rules.sort_bans)(&mut answer.banned);
        answer
    }
}

pub fn play_line(rules: &Rules, state: &mut State, entry: Entry, emit: Emit<Event>) {
    let player = entry.player;
    let actor = state.actor(player);
    let is_cheat = match entry.action {
        Action::Move(to) => {
            emit(Event::Moved { player, from: actor.area, to });
            actor.area = to;
            false
        }
        Action::Farm(item) => (rules.farm)(rules, state, player, item, emit),
        Action::Craft(items) => (rules.craft)(rules, state, player, items, emit),
        Action::Attack(target) => (rules.attack)(rules, state, player, target, emit),
    };
    if is_cheat {
        (rules.handle_cheat)(rules, state, entry, emit);
    }
}

/// Every cheat is recorded, and only an attack is punished.
pub fn handle_cheat(rules: &Rules, state: &mut State, entry: Entry, emit: Emit<Event>) {
    record(state, emit);
    if let Some(target) = entry.target() {
        (rules.punish)(state, entry.player, target, emit);
    }
}

/// It is a cheat outside the item's own area.
pub fn farm(rules: &Rules, state: &mut State, player: u32, item: u8, emit: Emit<Event>) -> bool {
    let area = state.player(player).area;
    let count = (rules.count)(state, player, item);
    (rules.gain)(count);
    emit(Event::Farmed { player, item, area });
    item != area
}

/// It is a cheat if either item is missing.
pub fn craft(rules: &Rules, state: &mut State, player: u32, items: [u8; 2], emit: Emit<Event>) -> bool {
    let held = spend(rules, state, player, items, emit);
    held != [true, true]
}

/// Returns which of the two items the bag held.
pub fn spend(rules: &Rules, state: &mut State, player: u32, items: [u8; 2], emit: Emit<Event>) -> [bool; 2] {
    let held = items.map(|item| (rules.is_held)(*(rules.count)(state, player, item)));
    for (item, is_spent) in items.into_iter().zip((rules.spent)(held)) {
        if is_spent {
            *(rules.count)(state, player, item) -= 1;
        }
    }
    emit(Event::Crafted { player, items, held });
    held
}

/// It is a cheat if the target is out of reach.
pub fn attack(rules: &Rules, state: &mut State, player: u32, target: u32, emit: Emit<Event>) -> bool {
    let attacker = *state.player(player);
    let victim = *state.player(target);
    emit(Event::Attacked { player, area: attacker.area, target, target_area: victim.area });
    !(rules.reaches)(attacker, victim)
}

pub fn record(state: &mut State, emit: Emit<Event>) {
    let line = state.played as u64;
    state.tally.cheats.push(line);
    emit(Event::Recorded { line });
}

/// A banned player plays on.
pub fn ban(state: &mut State, player: u32, emit: Emit<Event>) {
    state.player(player).is_banned = true;
    state.tally.banned.push(player);
    emit(Event::Banned { player });
}

fn drop_repeats(players: &mut Vec<u32>) {
    let mut seen = HashSet::new();
    players.retain(|&player| seen.insert(player));
}
