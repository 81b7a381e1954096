use super::wrong_rules::*;
use super::{AjouSurvival, hash_order, rules};
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

const CRAFT: Text = Text::new(
    "a craft, legal or not, spends one of each item that the bag has; a count never drops below zero.",
    "조합은 부정행위여도 가진 재료를 하나씩 씁니다. 개수는 0 아래로 내려가지 않습니다.",
);
const BAG: Text = Text::new(
    "each player has a bag of their own, which holds any number of each item.",
    "가방은 플레이어마다 따로 있고, 같은 아이템을 몇 개든 담을 수 있습니다.",
);
const PLAYS_ON: Text = Text::new(
    "a ban is only an entry in a list; the player's later lines still act and are still judged.",
    "차단은 명단에 오르는 것일 뿐이어서, 그 뒤의 로그도 똑같이 적용하고 판정합니다.",
);
const START: Text = Text::new(
    "everyone is in area 1 until they move, even if they never act.",
    "한 번도 행동하지 않은 플레이어를 포함해, 이동하기 전까지는 모두 1번 지역에 있습니다.",
);
const WHO: Text = Text::new(
    "only an attack from another area brings a ban, and it is the attacker who is banned.",
    "다른 지역에서 공격했을 때만, 공격한 플레이어를 차단합니다.",
);
const LIST: Text = Text::new(
    "banned players are printed once each, in ascending numeric order.",
    "차단된 플레이어는 번호의 오름차순으로 한 번씩만 출력합니다.",
);

impl Mistakes for AjouSurvival {
    fn mistakes() -> Vec<Mistake<AjouSurvival>> {
        CATALOGUE.to_vec()
    }
}

const CATALOGUE: &[Mistake<AjouSurvival>] = &[
    Mistake {
        id: "failed-craft-consumes-nothing",
        cause: Text::new(
            "a craft that lacks one item leaves the other in the bag.",
            "재료 하나가 모자란 조합에서 나머지 재료를 쓰지 않습니다.",
        ),
        rule: CRAFT,
        hint: Text::new(
            "Look for spending that happens only in the branch for legal crafts.",
            "정상 조합인 분기에서만 개수를 줄이고 있지 않은지 보세요.",
        ),
        forms: &[|v| swap!(v, spent = |[a, b]| [a && b; 2])],
    },
    Mistake {
        id: "illegal-farm-not-granted",
        cause: Text::new(
            "an item farmed in the wrong area is not put in the bag.",
            "다른 지역에서 획득한 아이템을 가방에 넣지 않습니다.",
        ),
        rule: Text::new(
            "a cheating farm is recorded, and still yields its item.",
            "부정한 획득도 기록만 될 뿐, 아이템은 그대로 얻습니다.",
        ),
        hint: Text::new(
            "Look for an else or a continue between the area test and the count.",
            "지역 검사와 개수 증가 사이에 else나 continue가 있는지 보세요.",
        ),
        forms: &[|v| swap!(v, farm = yield_only_in_the_area)],
    },
    Mistake {
        id: "banned-player-ignored",
        cause: Text::new("the lines of a banned player are skipped.", "차단된 플레이어의 로그를 건너뜁니다."),
        rule: PLAYS_ON,
        hint: Text::new(
            "Look for a ban test at the top of the main loop.",
            "메인 반복문 첫머리에서 차단 여부를 검사하는 곳을 찾아보세요.",
        ),
        forms: &[|v| swap!(v, play_line = skip_the_banned)],
    },
    Mistake {
        id: "any-cheat-bans",
        cause: Text::new("cheating farms and crafts bring a ban too.", "획득이나 조합의 부정행위로도 차단합니다."),
        rule: WHO,
        hint: Text::new(
            "Check that only the branch for A adds to the ban list.",
            "A를 처리하는 분기에서만 차단 명단에 넣는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, handle_cheat = ban_for_any_cheat)],
    },
    Mistake {
        id: "failed-craft-goes-negative",
        cause: Text::new(
            "a craft drives a count below zero, and later farms only repay the debt.",
            "조합으로 개수가 음수가 되어, 나중에 획득해도 없는 것으로 칩니다.",
        ),
        rule: CRAFT,
        hint: Text::new(
            "Look for a decrement with no test that the count is above zero.",
            "개수가 0보다 큰지 보지 않고 줄이는 곳을 찾아보세요.",
        ),
        forms: &[|v| swap!(v, spent = |_| [true; 2])],
    },
    Mistake {
        id: "negative-count-is-held",
        cause: Text::new(
            "a craft drives a count below zero, and that count passes for stock.",
            "조합으로 개수가 음수가 되고, 그 음수를 가진 것으로 칩니다.",
        ),
        rule: CRAFT,
        hint: Text::new(
            "Look for an unguarded decrement, and a test for a count of exactly 0.",
            "조건 없이 개수를 줄이는 곳과, 개수가 정확히 0인지만 보는 검사를 찾아보세요.",
        ),
        forms: &[|v| swap!(v, spent = |_| [true; 2], is_held = |count| count != 0)],
    },
    Mistake {
        id: "craft-stops-at-first-missing",
        cause: Text::new(
            "when a craft's first item is missing, the second is not spent.",
            "첫 번째 재료가 없으면 두 번째 재료를 쓰지 않습니다.",
        ),
        rule: CRAFT,
        hint: Text::new(
            "Look for a break, a continue or an else after the first item's test.",
            "첫 번째 재료를 검사한 뒤의 break, continue, else를 찾아보세요.",
        ),
        forms: &[|v| swap!(v, spent = |[a, b]| [a, a && b])],
    },
    Mistake {
        id: "inventory-is-a-set",
        cause: Text::new("a bag holds at most one of each item.", "가방에 같은 아이템을 하나까지만 담습니다."),
        rule: BAG,
        hint: Text::new(
            "Look for a set, a flag or `= 1` where a count is needed.",
            "개수를 세야 할 곳에 set, 불리언, `= 1`을 쓰지 않았는지 보세요.",
        ),
        forms: &[|v| swap!(v, gain = |count| *count = 1)],
    },
    Mistake {
        id: "craft-never-consumes",
        cause: Text::new("an item once farmed never runs out.", "한 번 얻은 아이템은 조합에 써도 없어지지 않습니다."),
        rule: CRAFT,
        hint: Text::new(
            "Check that crafts lower the counts, and that the test reads the count, not just the key.",
            "조합할 때 개수를 줄이는지, 키의 유무가 아니라 개수를 검사하는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, spent = |_| [false; 2])],
    },
    Mistake {
        id: "craft-recorded-per-item",
        cause: Text::new(
            "a craft that lacks both items is recorded twice.",
            "재료가 둘 다 없는 조합을 두 번 기록합니다.",
        ),
        rule: Text::new(
            "a line is recorded once, however many items are missing.",
            "재료가 몇 개 모자라든 로그 하나는 한 번만 기록합니다.",
        ),
        hint: Text::new("Look for an append in each item's test.", "재료마다 따로 기록을 추가하는 곳을 찾아보세요."),
        forms: &[|v| swap!(v, craft = record_each_missing_item)],
    },
    Mistake {
        id: "shared-inventory",
        cause: Text::new("all players share one bag.", "모든 플레이어가 가방 하나를 같이 씁니다."),
        rule: BAG,
        hint: Text::new(
            "Look for one object repeated N times, as in `[[0] * 54] * n` or `fill([])`.",
            "`[[0] * 54] * n`이나 `fill([])`처럼 객체 하나를 N번 넣은 곳을 찾아보세요.",
        ),
        forms: &[|v| swap!(v, count = |state, _, item| state.count(COMMON_BAG, item))],
    },
    Mistake {
        id: "start-area-zero",
        cause: Text::new("players start in area 0.", "플레이어가 0번 지역에서 시작합니다."),
        rule: START,
        hint: Text::new("Check that the array of areas is filled with 1.", "위치 배열을 1로 채웠는지 확인하세요."),
        forms: &[|v| v.after_start("start area", |_, state| state.start_area = 0)],
    },
    Mistake {
        id: "last-player-not-placed",
        cause: Text::new("player N alone starts in area 0.", "N번 플레이어만 0번 지역에서 시작합니다."),
        rule: START,
        hint: Text::new(
            "Ids run from 1 to N: check that the loop that fills the areas reaches N.",
            "번호는 1부터 N까지입니다. 위치 배열을 채우는 반복문이 N까지 도는지 확인하세요.",
        ),
        forms: &[|v| v.after_start("last player", |log, state| state.player(log.players).area = 0)],
    },
    Mistake {
        id: "unseen-target-is-legal",
        cause: Text::new(
            "an attack on a player who has not acted yet is never a cheat.",
            "아직 행동하지 않은 플레이어를 공격하면 늘 정상으로 칩니다.",
        ),
        rule: START,
        hint: Text::new(
            "Check what happens when the target is not in your map yet.",
            "공격 대상이 아직 맵에 없을 때 어떻게 처리하는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, reaches = |attacker, target| !target.has_acted || attacker.area == target.area)],
    },
    Mistake {
        id: "victim-banned",
        cause: Text::new("the target of an illegal attack is banned.", "공격한 쪽이 아니라 공격받은 쪽을 차단합니다."),
        rule: WHO,
        hint: Text::new(
            "Check which of the two ids goes on the ban list.",
            "두 번호 가운데 어느 것을 차단 명단에 넣는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, punish = |state, _, target, emit| rules::ban(state, target, emit))],
    },
    Mistake {
        id: "repeat-attack-not-recorded",
        cause: Text::new(
            "an illegal attack by a player who is banned already is not recorded.",
            "이미 차단된 플레이어의 부정한 공격은 기록하지 않습니다.",
        ),
        rule: PLAYS_ON,
        hint: Text::new(
            "Check that the test for a repeated ban does not guard the record too.",
            "중복 차단을 막는 조건 안에 로그 기록까지 들어가 있지 않은지 보세요.",
        ),
        forms: &[|v| swap!(v, attack = excuse_the_banned)],
    },
    Mistake {
        id: "bans-not-deduplicated",
        cause: Text::new(
            "a player is listed once for every illegal attack.",
            "부정한 공격을 할 때마다 같은 플레이어를 명단에 또 넣습니다.",
        ),
        rule: LIST,
        hint: Text::new(
            "Keep the bans in a set, or as a flag for each player.",
            "차단 명단을 set이나 플레이어별 플래그로 관리하세요.",
        ),
        forms: &[|v| swap!(v, drop_repeats = |_| {})],
    },
    Mistake {
        id: "bans-in-log-order",
        cause: Text::new("bans are printed in the order in which they happened.", "차단된 순서대로 출력합니다."),
        rule: LIST,
        hint: Text::new("Sort the ban list before printing it.", "출력하기 전에 차단 명단을 정렬하세요."),
        forms: &[|v| swap!(v, sort_bans = |_| {})],
    },
    Mistake {
        id: "bans-in-set-order",
        cause: Text::new(
            "bans are printed in the order of a hash set.",
            "차단 명단을 해시 집합의 순서대로 출력합니다.",
        ),
        rule: LIST,
        hint: Text::new(
            "Python's set and Java's HashSet only look sorted while the ids are small. Sort before printing.",
            "Python의 set과 Java의 HashSet은 번호가 작을 때만 정렬된 것처럼 보입니다. 출력하기 전에 정렬하세요.",
        ),
        forms: &[|v| swap!(v, sort_bans = hash_order::python), |v| swap!(v, sort_bans = hash_order::java)],
    },
    Mistake {
        id: "bans-sorted-as-text",
        cause: Text::new(
            "bans are sorted as text, so 10 comes before 2.",
            "번호를 문자열로 정렬해서 10이 2보다 앞에 옵니다.",
        ),
        rule: LIST,
        hint: Text::new(
            "Look for ids kept as strings, or JavaScript's sort() with no comparator.",
            "번호를 문자열로 두었거나, JavaScript의 sort()에 비교 함수를 빠뜨리지 않았는지 보세요.",
        ),
        forms: &[|v| swap!(v, sort_bans = |players| players.sort_by_cached_key(u32::to_string))],
    },
];
