use super::state::State;
use super::wrong_rules::COMMON_BAG;
use super::{AjouSurvival, Event, Log};
use crate::game::{Scene, Scenes, Table};
use crate::text::{Text, joined, text};

impl Scenes for AjouSurvival {
    const LEGEND: Text = Text::new(
        "Each line shows the players that it touches; 3×2 in a bag is two of item 3",
        "로그마다 관련된 플레이어만 보여 줍니다. 가방의 3×2는 3번 아이템 2개입니다",
    );

    fn moment(log: &Log, state: &State) -> Text {
        let line = state.played;
        let entry = log.entries[line - 1];
        text!("line {line} ({entry})", "{line}번 로그 ({entry})")
    }

    fn scene(log: &Log, state: &State) -> Scene {
        let mut rows = Vec::new();
        if let Some(entry) = log.entries[..state.played].last() {
            rows.extend(row(state, entry.player));
            if let Some(target) = entry.target() {
                rows.extend(row(state, target));
            }
        }
        let columns = vec![
            Text::new("player", "플레이어"),
            Text::new("area", "지역"),
            Text::new("banned", "차단"),
            Text::new("bag", "가방"),
        ];
        let scene = Scene { table: Some(Table { columns, rows }), ..Scene::default() };
        scene.fact("cheats", "부정행위", state.tally.cheats.len())
    }

    fn narrate(event: &Event) -> Text {
        match *event {
            Event::Moved { player, from, to } => text!(
                "Player {player} moves from area {from} to area {to}.",
                "{player}번 플레이어가 {from}번 지역에서 {to}번 지역으로 이동합니다."
            ),
            Event::Farmed { player, item, area } if item == area => text!(
                "Player {player} farms item {item} in its own area.",
                "{player}번 플레이어가 {area}번 지역에서 {item}번 아이템을 획득합니다."
            ),
            Event::Farmed { player, item, area } => text!(
                "Player {player} farms item {item} in area {area}, but only area {item} has it.",
                "{player}번 플레이어가 {item}번 지역에만 있는 아이템을 {area}번 지역에서 획득합니다."
            ),
            Event::Crafted { player, items: [a, b], held } => {
                let stock = match held {
                    [true, true] => Text::new("has both", "둘 다 가지고 있습니다"),
                    [false, true] => text!("has no item {a}", "{a}번이 없습니다"),
                    [true, false] => text!("has no item {b}", "{b}번이 없습니다"),
                    [false, false] => Text::new("has neither", "둘 다 없습니다"),
                };
                text!(
                    "Player {player} crafts with items {a} and {b}, and {stock}.",
                    "{player}번 플레이어가 {a}번과 {b}번 아이템을 조합합니다. {stock}.",
                    stock
                )
            }
            Event::Attacked { player, area, target, target_area } => text!(
                "Player {player}, in area {area}, attacks player {target}, in area {target_area}.",
                "{area}번 지역의 {player}번 플레이어가 {target_area}번 지역의 {target}번 플레이어를 공격합니다."
            ),
            Event::Recorded { line } => {
                text!("So line {line} is recorded as a cheat.", "그래서 {line}번 로그를 부정행위로 기록합니다.")
            }
            Event::Banned { player } => text!("Player {player} is banned.", "{player}번 플레이어를 차단합니다."),
            Event::Ignored { player } => {
                text!(
                    "The line is skipped, as player {player} is banned.",
                    "{player}번 플레이어가 차단되어 있어 건너뜁니다."
                )
            }
        }
    }
}

/// A player's row; `None` if no line has touched them, as when wrong rules skip one.
fn row(state: &State, id: u32) -> Option<Vec<Text>> {
    let player = state.players.get(&id)?;
    let ban = if player.is_banned { Text::new("yes", "예") } else { Text::same("-") };
    let stock = state.bag(id).chain(state.bag(COMMON_BAG));
    let bag = joined(stock.map(|(item, count)| format!("{item}×{count}")), " ");
    let bag = if bag.is_empty() { "-" } else { &bag };
    Some(vec![Text::same(id), Text::same(player.area), ban, Text::same(bag)])
}
