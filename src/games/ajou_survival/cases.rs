use std::collections::{BTreeSet, HashMap};
use std::iter::repeat_n;

use super::input::{Action, Entry, KINDS, START_AREA};
use super::{AjouSurvival, Event, Log};
use crate::game::{Cases, Goal, Shape, Shrink, Situation, Size};
use crate::rng::Rng;
use crate::text::{Text, counted};

const LINES: usize = 200_000;
const PLAYERS: u32 = 100_000;

impl Cases for AjouSurvival {
    const SITUATIONS: &'static [Situation<Log, Event>] = &[
        Situation::event("a legal craft", "정상 조합", |event| is_craft(event, [true, true])),
        Situation::event("a craft that lacks its first item", "첫 재료가 없는 조합", |event| {
            is_craft(event, [false, true])
        }),
        Situation::event("a craft that lacks its second item", "둘째 재료가 없는 조합", |event| {
            is_craft(event, [true, false])
        }),
        Situation::event("a craft that lacks both items", "재료가 둘 다 없는 조합", |event| {
            is_craft(event, [false, false])
        }),
        Situation::event(
            "a farm in the wrong area",
            "다른 지역에서의 획득",
            |event| matches!(event, Event::Farmed { item, area, .. } if item != area),
        ),
        Situation::event(
            "a legal attack",
            "정상 공격",
            |event| matches!(event, Event::Attacked { area, target_area, .. } if area == target_area),
        ),
        Situation::new("two players are banned", "두 명 이상 차단", |_, events| banned_players(events) > 1),
        Situation::new("a player is banned twice", "같은 플레이어가 두 번 차단", |_, events| {
            banned_players(events) < bans(events).count()
        }),
        Situation::new("nobody is banned", "차단된 플레이어가 없음", |_, events| banned_players(events) == 0),
        Situation::new("no line is a cheat", "부정행위가 없음", |_, events| {
            !events.iter().any(|event| matches!(event, Event::Recorded { .. }))
        }),
        Situation::input("the last player acts", "마지막 번호의 플레이어가 행동", |log| {
            log.entries.iter().any(|entry| entry.player == log.players)
        }),
    ];

    const BOUNDARIES: &'static [Shape<Log>] = &[
        Shape::new("one line", "로그 한 줄", |rng| play(rng, 1, &[1], &[1, KINDS])),
        Shape::new("item and area 53", "53번 아이템과 지역", |rng| {
            play(rng, 30, &[1, 2], &[1, KINDS - 1, KINDS])
        }),
        Shape::new("ids of every length", "자릿수가 다양한 번호", |rng| {
            play(rng, 40, &[2, 9, 10, 127, 128, 300, 1000], &[1, 2, 10])
        }),
        Shape::new("every item", "모든 아이템", |rng| play(rng, 400, &[1, 2], &every_kind())),
        Shape::new("a count past 255", "255개가 넘는 아이템", |rng| hoard(rng.range(256..=260), 262)),
    ];

    const FULL_SIZE: &'static [Shape<Log>] = &[
        Shape::new("player 100,000", "100,000번 플레이어", |rng| {
            play(rng, 60, &[1, 32_768, 65_537, PLAYERS - 1, PLAYERS], &[1, 2, KINDS])
        }),
        Shape::new("200,000 lines by 100,000 players", "플레이어 100,000명의 로그 200,000줄", |rng| {
            let cast: Vec<u32> = (1..PLAYERS).collect();
            let mut log = play(rng, LINES - 1, &cast, &every_kind());
            log.players = PLAYERS;
            log.entries.push(Entry { player: PLAYERS, action: Action::Farm(KINDS) });
            log
        }),
        Shape::new("100,000 different offenders", "서로 다른 차단 대상 100,000명", everyone_offends),
        Shape::new(
            "100,000 farms, then crafts of absent items",
            "획득 100,000번 뒤에 없는 재료로 조합",
            |_| solo(repeat_n(Action::Farm(1), LINES / 2).chain(repeat_n(Action::Craft([2, 3]), LINES / 2))),
        ),
        Shape::new("a count past 65,535", "65,535개가 넘는 아이템", |_| hoard(65_537, 65_538)),
    ];

    const EXTREMES: &'static str = include_str!("extremes.txt");

    fn goals() -> Vec<Goal<Self>> {
        vec![Goal::list(
            "200,000 lines, the first and last of which count",
            "처음과 마지막 줄까지 답을 바꾸는 로그 200,000줄",
            LINES,
            |log: &mut Log| &mut log.entries,
        )]
    }

    fn random(rng: &mut Rng, size: Size) -> Log {
        let lines = rng.range(size.pick([1..=7, 8..=30, 40..=300, 20_000..=50_000]));
        // Few players and few kinds of item: among many, a craft is almost never legal.
        let players: u32 = rng.range(1..=size.pick([2, 3, 12, 5000]));
        let kind_count = rng.range(2..=size.pick([2, 3, 6, KINDS]));

        let highest_id = players + rng.pick(&[0, 0, 1, 10]);
        let cast = rng.sample(1..=highest_id, players as usize + size.pick([0, 1, 1, 0]));
        let highest_kind = rng.pick(&[kind_count, kind_count, KINDS]);
        let mut kinds = rng.sample(2..=highest_kind, usize::from(kind_count) - 1);
        kinds.push(START_AREA);

        let mut log = play(rng, lines, &cast, &kinds);
        log.players += rng.pick(&[0, 0, 1]);
        log
    }

    fn shrink(shrink: &mut Shrink<Log>) {
        shrink.remove_and_mend(|log| &mut log.entries, drop_idle_moves);
        // Each id and kind in turn takes a lower name, which may merge it with another.
        for from in players_of(shrink.best()).into_iter().take(20) {
            for to in 1..from.min(13) {
                if shrink.edit(|log| rename_player(log, from, to)) {
                    break;
                }
            }
        }
        shrink.edit(|log| log.players = players_of(log).last().copied().unwrap_or(1));
        shrink.lower(1, |log| &mut log.players);
        for from in 2..=KINDS {
            for to in 1..from.min(6) {
                if shrink.edit(|log| rename_kind(log, from, to)) {
                    break;
                }
            }
        }
        // One line can stand in for two: a move may only serve to make a farm legal, or an attack illegal.
        for at in (0..shrink.best().entries.len().min(12)).rev() {
            for action in [Action::Farm(1), Action::Farm(2), Action::Move(2), Action::Craft([1, 2])] {
                shrink.edit(|log| log.entries[at].action = action);
            }
        }
    }

    fn extent(log: &Log) -> Text {
        counted(log.entries.len(), "log line", "로그 #줄")
    }
}

fn is_craft(event: &Event, wanted: [bool; 2]) -> bool {
    matches!(event, Event::Crafted { held, .. } if *held == wanted)
}

fn bans(events: &[Event]) -> impl Iterator<Item = u32> {
    events.iter().filter_map(|event| match event {
        Event::Banned { player } => Some(*player),
        _ => None,
    })
}

fn banned_players(events: &[Event]) -> usize {
    bans(events).collect::<BTreeSet<_>>().len()
}

fn every_kind() -> Vec<u8> {
    (1..=KINDS).collect()
}

/// Player 1 leaves and attacks from afar. Then all the others attack player 1, twice over.
fn everyone_offends(rng: &mut Rng) -> Log {
    let mut entries =
        vec![Entry { player: 1, action: Action::Move(2) }, Entry { player: 1, action: Action::Attack(2) }];
    let offenders = rng.sample(2..=PLAYERS, usize::MAX);
    for &player in offenders.iter().chain(offenders.iter().rev()) {
        entries.push(Entry { player, action: Action::Attack(1) });
    }
    Log { players: PLAYERS, entries }
}

/// A log by the players of `cast` among at least two `kinds`, with its own mix of actions and of honesty.
pub(super) fn play(rng: &mut Rng, lines: usize, cast: &[u32], kinds: &[u8]) -> Log {
    let mix = rng.pick(&["MFFCCA", "MFFFCC", "MMAAAF", "MFFFFCAA"]).as_bytes();
    let honesty = rng.pick(&[30, 60, 90]);
    let mut areas = vec![START_AREA; cast.len()];
    let mut entries = Vec::with_capacity(lines);
    while entries.len() < lines {
        let who = rng.below(cast.len());
        let player = cast[who];
        let area = areas[who];
        let kind = rng.pick(kinds);
        let other_kind = rng.pick(kinds);
        let letter = rng.pick(mix);
        let target = rng.pick(cast);
        let action = match letter {
            b'M' if kind != area => Action::Move(kind),
            b'F' => Action::Farm(if rng.chance(honesty) { area } else { kind }),
            b'C' if kind != other_kind => Action::Craft([kind, other_kind]),
            b'A' if target != player => Action::Attack(target),
            _ => continue,
        };
        if let Action::Move(to) = action {
            areas[who] = to;
        }
        entries.push(Entry { player, action });
    }
    Log { players: cast.iter().copied().max().unwrap_or(1), entries }
}

fn solo(actions: impl Iterator<Item = Action>) -> Log {
    Log { players: 1, entries: actions.map(|action| Entry { player: 1, action }).collect() }
}

/// Farms `count` each of two items, and then crafts with them.
pub(super) fn hoard(count: usize, crafts: usize) -> Log {
    let farms = repeat_n(Action::Farm(1), count).chain([Action::Move(2)]).chain(repeat_n(Action::Farm(2), count));
    solo(farms.chain(repeat_n(Action::Craft([1, 2]), crafts)))
}

fn players_of(log: &Log) -> BTreeSet<u32> {
    let actors = log.entries.iter().map(|entry| entry.player);
    let targets = log.entries.iter().filter_map(|entry| entry.target());
    actors.chain(targets).collect()
}

fn rename_player(log: &mut Log, from: u32, to: u32) {
    for entry in &mut log.entries {
        if entry.player == from {
            entry.player = to;
        }
        if entry.target() == Some(from) {
            entry.action = Action::Attack(to);
        }
    }
    drop_idle_moves(log);
}

/// Renames an area and its item together.
fn rename_kind(log: &mut Log, from: u8, to: u8) {
    let renamed = |kind: u8| if kind == from { to } else { kind };
    for entry in &mut log.entries {
        entry.action = match entry.action {
            Action::Move(area) => Action::Move(renamed(area)),
            Action::Farm(item) => Action::Farm(renamed(item)),
            Action::Craft(items) => Action::Craft(items.map(renamed)),
            Action::Attack(target) => Action::Attack(target),
        };
    }
    drop_idle_moves(log);
}

/// An edit can leave a move to the player's own area, which no valid log has.
fn drop_idle_moves(log: &mut Log) {
    let mut areas = HashMap::new();
    log.entries.retain(|entry| match entry.action {
        Action::Move(area) => areas.insert(entry.player, area).unwrap_or(START_AREA) != area,
        _ => true,
    });
}
