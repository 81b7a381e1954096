use std::collections::{BTreeMap, HashSet};
use std::fmt;

use serde::Serialize;

use super::input::{Action, Entry, START_AREA};
use super::{AjouSurvival, Log};
use crate::game::{Flow, Simulation};

/// What a log line does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// A player changes area.
    #[non_exhaustive]
    Moved { player: u32, from: u8, to: u8 },
    /// A player, standing in `area`, farms an item.
    #[non_exhaustive]
    Farmed { player: u32, item: u8, area: u8 },
    /// A player crafts; `held` tells which of the two items the bag had.
    #[non_exhaustive]
    Crafted { player: u32, items: [u8; 2], held: [bool; 2] },
    /// A player attacks another.
    #[non_exhaustive]
    Attacked { player: u32, area: u8, target: u32, target_area: u8 },
    /// The line is recorded as a cheat.
    #[non_exhaustive]
    Recorded { line: u64 },
    /// A player is put on the ban list.
    #[non_exhaustive]
    Banned { player: u32 },
    /// The line is passed over. Only mistaken rules do this.
    #[non_exhaustive]
    Ignored { player: u32 },
}

/// The result of a log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub(super) cheats: Vec<u64>,
    pub(super) banned: Vec<u32>,
}

impl Answer {
    /// The numbers of the cheating lines, ascending.
    pub fn cheats(&self) -> &[u64] {
        &self.cheats
    }

    /// The banned players, ascending.
    pub fn banned(&self) -> &[u32] {
        &self.banned
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fn list(f: &mut fmt::Formatter, items: &[impl fmt::Display]) -> fmt::Result {
            write!(f, "{}", items.len())?;
            (0..)
                .zip(items)
                .try_for_each(|(at, item): (u64, _)| write!(f, "{}{item}", if at == 0 { '\n' } else { ' ' }))
        }
        list(f, &self.cheats)?;
        writeln!(f)?;
        list(f, &self.banned)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Player {
    pub area: u8,
    pub has_acted: bool,
    pub is_banned: bool,
    /// Whose bag this player uses.
    pub bag: u32,
}

#[derive(Default)]
pub struct State {
    /// How many lines have been played.
    pub(super) played: usize,
    last_player: u32,
    /// The players that a line has touched so far.
    pub(super) players: BTreeMap<u32, Player>,
    /// Counts by bag and item.
    pub(super) items: BTreeMap<(u32, u8), i64>,
    /// Cheats and bans as they came, with repeats.
    pub(super) tally: Answer,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub(super) start_area: u8,
    /// Where the player with the highest id starts, given where the others do.
    pub(super) last_start_area: fn(u8) -> u8,
    pub(super) bag_of: fn(u32) -> u32,
    pub(super) may_act: fn(&Player) -> bool,
    /// Whether a farm yields its item, given whether it is legal.
    pub(super) yields: fn(bool) -> bool,
    pub(super) gain: fn(i64) -> i64,
    pub(super) is_held: fn(i64) -> bool,
    /// Which of a craft's items are spent, given which are held.
    pub(super) spent: fn([bool; 2]) -> [bool; 2],
    /// How often a craft is recorded, given how many of its items are missing.
    pub(super) craft_records: fn(usize) -> usize,
    /// Whether an attack by the first player on the second is legal.
    pub(super) reaches: fn(&Player, &Player) -> bool,
    /// How often an illegal attack by this player is recorded.
    pub(super) attack_records: fn(&Player) -> usize,
    /// Who pays for an illegal attack, of the attacker and the target.
    pub(super) culprit: fn(u32, u32) -> u32,
    pub(super) bans: fn(Action) -> bool,
    pub(super) drop_repeats: fn(&mut Vec<u32>),
    pub(super) sort_bans: fn(&mut [u32]),
}

impl Simulation for AjouSurvival {
    type Input = Log;
    type Rules = Rules;
    type State = State;
    type Event = Event;
    type Answer = Answer;

    const OFFICIAL: Rules = Rules {
        start_area: START_AREA,
        last_start_area: |area| area,
        bag_of: |player| player,
        may_act: |_| true,
        yields: |_| true,
        gain: |count| count + 1,
        is_held: |count| count > 0,
        spent: |held| held,
        craft_records: |missing| missing.min(1),
        reaches: |attacker, target| attacker.area == target.area,
        attack_records: |_| 1,
        culprit: |attacker, _| attacker,
        bans: |action| matches!(action, Action::Attack(_)),
        drop_repeats: |players| {
            let mut seen = HashSet::new();
            players.retain(|&player| seen.insert(player));
        },
        sort_bans: <[u32]>::sort_unstable,
    };

    fn start(log: &Log, _: &Rules) -> State {
        State { last_player: log.players, ..State::default() }
    }

    fn step(log: &Log, rules: &Rules, state: &mut State, emit: &mut dyn FnMut(Event)) -> Flow {
        let entry @ Entry { player, action } = log.entries[state.played];
        state.played += 1;
        let records = act(rules, state, entry, emit);
        for line in std::iter::repeat_n(state.played as u64, records) {
            state.tally.cheats.push(line);
            emit(Event::Recorded { line });
        }
        if records > 0 && (rules.bans)(action) {
            let player = if let Action::Attack(target) = action { (rules.culprit)(player, target) } else { player };
            state.player(rules, player).is_banned = true;
            state.tally.banned.push(player);
            emit(Event::Banned { player });
        }
        Flow::over_if(state.played == log.entries.len())
    }

    fn answer(_: &Log, rules: &Rules, state: &State) -> Answer {
        let mut answer = state.tally.clone();
        (rules.drop_repeats)(&mut answer.banned);
        (rules.sort_bans)(&mut answer.banned);
        answer
    }
}

/// Applies a line, and returns how often it is recorded as a cheat.
fn act(rules: &Rules, state: &mut State, Entry { player, action }: Entry, emit: &mut dyn FnMut(Event)) -> usize {
    let actor = state.player(rules, player);
    if !(rules.may_act)(actor) {
        emit(Event::Ignored { player });
        return 0;
    }
    actor.has_acted = true;
    let Player { area, bag, .. } = *actor;
    match action {
        Action::Move(to) => {
            actor.area = to;
            emit(Event::Moved { player, from: area, to });
            0
        }
        Action::Farm(item) => {
            if (rules.yields)(item == area) {
                let count = state.count(bag, item);
                *count = (rules.gain)(*count);
            }
            emit(Event::Farmed { player, item, area });
            usize::from(item != area)
        }
        Action::Craft(items) => {
            let held = items.map(|item| (rules.is_held)(*state.count(bag, item)));
            for (item, is_spent) in items.into_iter().zip((rules.spent)(held)) {
                *state.count(bag, item) -= i64::from(is_spent);
            }
            emit(Event::Crafted { player, items, held });
            (rules.craft_records)(held.iter().filter(|&&is_held| !is_held).count())
        }
        Action::Attack(target) => {
            let (actor, victim) = (*actor, *state.player(rules, target));
            emit(Event::Attacked { player, area, target, target_area: victim.area });
            if (rules.reaches)(&actor, &victim) { 0 } else { (rules.attack_records)(&actor) }
        }
    }
}

impl State {
    fn player(&mut self, rules: &Rules, id: u32) -> &mut Player {
        let area = if id == self.last_player { (rules.last_start_area)(rules.start_area) } else { rules.start_area };
        let newcomer = Player { area, has_acted: false, is_banned: false, bag: (rules.bag_of)(id) };
        self.players.entry(id).or_insert(newcomer)
    }

    fn count(&mut self, bag: u32, item: u8) -> &mut i64 {
        self.items.entry((bag, item)).or_default()
    }
}
