use super::input::SHARK;
use super::rules::Range;
use super::wrong_rules::*;
use super::{BabyShark, Tank};
use crate::game::Heading::{Down, Left, Right, Up};
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

const CHOICE: Text = Text::new(
    "the shark takes the fish that needs the fewest moves; among those the topmost, and then the leftmost.",
    "이동 횟수가 가장 적은 물고기를 고릅니다. 같으면 가장 위, 그것도 같으면 가장 왼쪽입니다.",
);
const MARKER: Text = Text::new(
    "9 only says where the shark starts. That cell is empty, and the shark may grow past 9.",
    "9는 상어의 시작 위치를 알려 줄 뿐입니다. 그 칸은 빈칸이고, 상어는 9보다 커질 수 있습니다.",
);
const SIZES: Text = Text::new(
    "a smaller fish is food, an equal one can only be passed, and a bigger one is a wall.",
    "작은 물고기는 먹고, 같은 크기는 지나가기만 하며, 큰 물고기는 지나갈 수 없습니다.",
);

impl Mistakes for BabyShark {
    fn mistakes() -> Vec<Mistake<BabyShark>> {
        CATALOGUE.to_vec()
    }

    fn step_cap(tank: &Tank) -> u64 {
        tank.fish.bounds().area() as u64 + 1
    }
}

const CATALOGUE: &[Mistake<BabyShark>] = &[
    Mistake {
        id: "first-found-wins",
        cause: Text::new(
            "the shark eats the first fish that the search meets.",
            "탐색에서 처음 만난 물고기를 바로 먹습니다.",
        ),
        rule: CHOICE,
        hint: Text::new(
            "No order of directions gives that. Collect every fish at the least distance, and compare their cells.",
            "방향 순서만으로는 해결되지 않습니다. 최단 거리의 물고기를 모두 모아 좌표를 비교하세요.",
        ),
        forms: &[
            |v| swap!(v, tie_break = no_tie_break, ways = [Up, Left, Right, Down]),
            |v| swap!(v, tie_break = no_tie_break, ways = [Up, Left, Down, Right]),
            |v| swap!(v, tie_break = no_tie_break, ways = [Up, Down, Left, Right]),
            |v| swap!(v, tie_break = no_tie_break, ways = [Up, Right, Down, Left]),
        ],
    },
    Mistake {
        id: "ties-ignore-column",
        cause: Text::new(
            "of the nearest fish in the top row, the shark takes the first found, not the leftmost.",
            "거리와 행이 같은 물고기 중에서 가장 왼쪽이 아니라 먼저 찾은 것을 고릅니다.",
        ),
        rule: CHOICE,
        hint: Text::new(
            "Check that equal rows go on to compare the columns.",
            "행이 같을 때 열도 비교하는지 확인하세요.",
        ),
        forms: &[
            |v| swap!(v, tie_break = by_row_only, ways = [Up, Left, Right, Down]),
            |v| swap!(v, tie_break = by_row_only, ways = [Up, Right, Down, Left]),
        ],
    },
    Mistake {
        id: "leftmost-before-topmost",
        cause: Text::new(
            "among equally near fish, the column decides before the row.",
            "거리가 같을 때 행보다 열을 먼저 비교합니다.",
        ),
        rule: CHOICE,
        hint: Text::new(
            "Sort by (distance, row, column), and check which of x and y is the row.",
            "(거리, 행, 열) 순으로 정렬하고, x와 y 중 어느 쪽이 행인지 확인하세요.",
        ),
        forms: &[|v| swap!(v, tie_break = |cell| [cell.col, cell.row])],
    },
    Mistake {
        id: "tie-break-reversed",
        cause: Text::new(
            "among equally near fish, a lower one or one further right wins.",
            "거리가 같을 때 더 아래쪽이나 더 오른쪽 물고기를 고릅니다.",
        ),
        rule: CHOICE,
        hint: Text::new(
            "Check the signs in your comparison, and < against <=.",
            "비교 함수의 부등호 방향과 <, <=를 확인하세요.",
        ),
        forms: &[
            |v| swap!(v, tie_break = |cell| [-cell.row, -cell.col]),
            |v| swap!(v, tie_break = |cell| [cell.row, -cell.col]),
            |v| swap!(v, tie_break = |cell| [-cell.row, cell.col]),
        ],
    },
    Mistake {
        id: "smallest-fish-first",
        cause: Text::new(
            "the shark goes for the smallest fish, not the nearest.",
            "가까운 물고기가 아니라 가장 작은 물고기부터 먹습니다.",
        ),
        rule: CHOICE,
        hint: Text::new("Take the fish's size out of the sort key.", "정렬 기준에서 물고기의 크기를 빼세요."),
        forms: &[|v| swap!(v, range = Range::All, choose = choose_the_smallest)],
    },
    Mistake {
        id: "manhattan-choice",
        cause: Text::new(
            "the nearest fish is chosen by coordinates, ignoring detours.",
            "돌아가는 길을 무시하고 좌표 차이로 가까운 물고기를 고릅니다.",
        ),
        rule: CHOICE,
        hint: Text::new(
            "Compare the search's distances, not sums of abs().",
            "abs()의 합이 아니라 BFS로 구한 거리를 비교하세요.",
        ),
        forms: &[|v| swap!(v, range = Range::All, nearness = distance_without_detours)],
    },
    Mistake {
        id: "manhattan-clock",
        cause: Text::new(
            "the clock adds the difference in coordinates, ignoring detours.",
            "돌아간 길을 무시하고 좌표 차이만큼만 시간을 더합니다.",
        ),
        rule: Text::new(
            "every move takes a second, those of a detour too.",
            "돌아가는 길에서도 한 칸마다 1초가 걸립니다.",
        ),
        hint: Text::new(
            "Add the search's distance, not a sum of abs().",
            "abs()의 합이 아니라 BFS로 구한 거리를 더하세요.",
        ),
        forms: &[|v| swap!(v, seconds = distance_without_detours)],
    },
    Mistake {
        id: "unreachable-food-ends-game",
        cause: Text::new(
            "the game ends as soon as any food is walled off, though other food is in reach.",
            "닿을 수 없는 먹이가 하나라도 있으면, 다른 먹이가 있어도 끝냅니다.",
        ),
        rule: Text::new(
            "the game ends only when no food is in reach.",
            "닿을 수 있는 먹이가 하나도 없을 때만 끝납니다.",
        ),
        hint: Text::new(
            "A fish that the search never reached has distance 0 or -1. Leave it out when choosing the nearest.",
            "탐색이 닿지 못한 물고기는 거리가 0이나 -1로 남습니다. 가장 가까운 먹이를 고를 때 빼야 합니다.",
        ),
        forms: &[|v| swap!(v, range = Range::All, is_starved = lacks_any_food)],
    },
    Mistake {
        id: "start-cell-stays-nine",
        cause: Text::new(
            "the 9 stays on the board, and acts as a fish of size 9.",
            "판에 남은 9가 크기 9인 물고기처럼 길을 막습니다.",
        ),
        rule: MARKER,
        hint: Text::new("Set the cell to 0 when you read the 9.", "9를 읽으면 그 칸을 0으로 바꾸세요."),
        forms: &[|v| v.after_start("start cell", |tank, state| state.fish[tank.start] = SHARK)],
    },
    Mistake {
        id: "eats-itself-at-size-ten",
        cause: Text::new(
            "from size 10 the shark takes its own 9 for food, and never swims again.",
            "크기가 10이 되면 자기 칸의 9를 먹이로 보고 제자리에서 그것만 먹습니다.",
        ),
        rule: MARKER,
        hint: Text::new(
            "Keep the shark's position in variables, not as a 9 on the board.",
            "상어의 위치는 판에 9로 적지 말고 변수에 두세요.",
        ),
        forms: &[
            |v| swap!(v, fish_at = fish_or_own_mark),
            |v| swap!(v, fish_at = fish_or_own_mark, feed = feed_until_counted_out),
        ],
    },
    Mistake {
        id: "equal-size-blocks",
        cause: Text::new("a fish as big as the shark is a wall.", "크기가 같은 물고기를 지나가지 못합니다."),
        rule: SIZES,
        hint: Text::new(
            "The test for passing is <=, and the test for eating is <.",
            "지나가는 조건은 <=, 먹는 조건은 <입니다.",
        ),
        forms: &[|v| swap!(v, can_pass = |fish, shark| fish < shark)],
    },
    Mistake {
        id: "eats-equal-size",
        cause: Text::new("the shark eats fish as big as itself.", "크기가 같은 물고기도 먹습니다."),
        rule: SIZES,
        hint: Text::new(
            "The test for eating is <, and the test for passing is <=.",
            "먹는 조건은 <, 지나가는 조건은 <=입니다.",
        ),
        forms: &[|v| swap!(v, can_eat = |fish, shark| fish <= shark)],
    },
    Mistake {
        id: "stops-growing-at-six",
        cause: Text::new("the shark never eats a fish of size 6.", "상어가 크기 6인 물고기를 끝까지 먹지 못합니다."),
        rule: Text::new(
            "the shark's size has no limit: from size 7 it eats every fish.",
            "상어의 크기에는 상한이 없습니다. 7부터는 모든 물고기를 먹습니다.",
        ),
        hint: Text::new(
            "Look for a cap on the shark's size, or a range of fish sizes that stops at 5.",
            "상어 크기에 상한을 두었거나, 물고기 크기 범위를 5까지만 보지 않는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, can_eat = |fish, shark| fish < shark.min(6))],
    },
    Mistake {
        id: "passes-bigger-fish",
        cause: Text::new("the shark swims through bigger fish.", "더 큰 물고기가 있는 칸도 지나갑니다."),
        rule: SIZES,
        hint: Text::new(
            "Search the board, and never queue a cell with a bigger fish.",
            "거리는 BFS로 구하고, 더 큰 물고기가 있는 칸은 큐에 넣지 마세요.",
        ),
        forms: &[|v| swap!(v, can_pass = |_, _| true)],
    },
    Mistake {
        id: "meal-count-not-reset",
        cause: Text::new(
            "the count of meals goes on after the shark grows.",
            "자란 뒤에도 먹은 마릿수를 이어서 셉니다.",
        ),
        rule: Text::new(
            "the shark counts its meals from 0 again each time that it grows.",
            "자랄 때마다 먹은 마릿수를 0부터 다시 셉니다.",
        ),
        hint: Text::new(
            "Reset the count where you add to the size.",
            "크기를 올리는 곳에서 마릿수도 0으로 되돌리세요.",
        ),
        forms: &[|v| swap!(v, grow = |state| state.size += 1)],
    },
];
