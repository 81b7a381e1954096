use super::input::Ground;
use super::rules::Rules;
use super::wrong_rules::*;
use super::{RobotVacuum, Room};
use crate::game::Heading::{Down, Left, Right, Up};
use crate::game::{Heading, Mistake, Mistakes, swap};
use crate::text::Text;

const ORDER: Text = Text::new(
    "the robot turns left before it looks, so it tries its left, its back, its right and only then ahead.",
    "로봇은 왼쪽으로 먼저 돌고 나서 앞을 봅니다. 그래서 지금 방향 기준으로 왼쪽, 뒤, 오른쪽, 앞 순서가 됩니다.",
);
const REVERSE: Text = Text::new(
    "with no dirt beside it, the robot backs one cell and keeps its heading. Only a wall stops it.",
    "옆에 더러운 칸이 없으면 방향을 그대로 둔 채 한 칸 후진합니다. 후진을 막는 것은 벽뿐입니다.",
);
const COUNT: Text = Text::new(
    "each cell is cleaned and counted once, the start cell included.",
    "시작 칸을 포함해 어느 칸이든 한 번만 닦고 한 번만 셉니다.",
);

impl Mistakes for RobotVacuum {
    fn mistakes() -> Vec<Mistake<RobotVacuum>> {
        CATALOGUE.to_vec()
    }

    fn step_cap(room: &Room) -> u64 {
        10 * room.ground.bounds().area() as u64
    }
}

const CATALOGUE: &[Mistake<RobotVacuum>] = &[
    Mistake {
        id: "fixed-scan-order",
        cause: Text::new(
            "the neighbours are tried in a fixed order, whatever the heading.",
            "바라보는 방향과 상관없이 늘 같은 순서로 옆 칸을 살핍니다.",
        ),
        rule: ORDER,
        hint: Text::new(
            "Look for a loop over directions 0 to 3 that ignores d.",
            "d를 쓰지 않고 방향 0~3을 도는 반복문을 찾아보세요.",
        ),
        forms: &[
            |v| swap!(v, search_order = |_, _| [Up, Right, Down, Left]),
            |v| swap!(v, search_order = |_, _| [Up, Left, Down, Right]),
            |v| swap!(v, search_order = |_, _| [Left, Down, Right, Up]),
            |v| swap!(v, search_order = |_, _| [Up, Down, Left, Right]),
        ],
    },
    Mistake {
        id: "forward-before-turning",
        cause: Text::new(
            "the robot goes straight on when the cell ahead is dirty.",
            "앞 칸이 더러우면 돌지 않고 바로 전진합니다.",
        ),
        rule: ORDER,
        hint: Text::new("Turn first, and only then test the cell ahead.", "먼저 돌고, 그다음에 앞 칸을 검사하세요."),
        forms: &[|v| swap!(v, search_order = Rules::circle_from)],
    },
    Mistake {
        id: "turns-clockwise",
        cause: Text::new("the robot turns right.", "로봇이 오른쪽으로 돕니다."),
        rule: ORDER,
        hint: Text::new(
            "A left turn is (d + 3) % 4, not (d + 1) % 4.",
            "왼쪽 회전은 (d + 1) % 4가 아니라 (d + 3) % 4입니다.",
        ),
        forms: &[|v| swap!(v, turn = Heading::turned_right)],
    },
    Mistake {
        id: "east-west-codes-swapped",
        cause: Text::new("the input's headings 1 and 3 are exchanged.", "입력의 방향 1과 3을 서로 바꿔 읽습니다."),
        rule: Text::new("0 is north, 1 east, 2 south and 3 west.", "0은 북쪽, 1은 동쪽, 2는 남쪽, 3은 서쪽입니다."),
        hint: Text::new(
            "If your direction table runs anticlockwise, convert d as you read it.",
            "방향 배열이 반시계 순서라면 d를 읽을 때 변환해야 합니다.",
        ),
        forms: &[|v| v.after_start("heading", |room, state| state.heading = room.heading.mirrored())],
    },
    Mistake {
        id: "no-reverse-onto-cleaned",
        cause: Text::new("a cleaned cell blocks reversing, as a wall does.", "이미 닦은 칸도 벽처럼 후진을 막습니다."),
        rule: REVERSE,
        hint: Text::new(
            "Check that cleaned cells and walls get different marks.",
            "닦은 칸과 벽을 같은 값으로 표시하지 않았는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, blocks = |state, behind| state.ground[behind] != Ground::Dirty)],
    },
    Mistake {
        id: "reverses-through-walls",
        cause: Text::new(
            "the robot backs through the walls inside the room.",
            "로봇이 방 안쪽의 벽을 뚫고 후진합니다.",
        ),
        rule: REVERSE,
        hint: Text::new(
            "Before backing up, check for a wall, not only for the edge of the room.",
            "후진하기 전에 방의 범위만이 아니라 벽인지도 확인하세요.",
        ),
        forms: &[|v| swap!(v, blocks = |state, behind| state.ground.bounds().is_edge(behind))],
    },
    Mistake {
        id: "reverse-turns-around",
        cause: Text::new(
            "after backing up, the robot faces the way that it moved.",
            "후진한 뒤에 움직인 쪽을 바라봅니다.",
        ),
        rule: REVERSE,
        hint: Text::new(
            "Use (d + 2) % 4 for the step, but do not store it in d.",
            "(d + 2) % 4는 이동에만 쓰고 d에 저장하지 마세요.",
        ),
        forms: &[|v| swap!(v, back_up = back_up_and_turn_round)],
    },
    Mistake {
        id: "turns-before-reversing",
        cause: Text::new(
            "the search for dirt leaves the robot turned, and it backs up from that heading.",
            "더러운 칸을 찾다가 돌아간 방향 그대로 후진합니다.",
        ),
        rule: REVERSE,
        hint: Text::new(
            "A search that finds nothing must turn four times, or not at all.",
            "못 찾았을 때는 정확히 네 번 돌았거나 한 번도 돌지 않았어야 합니다.",
        ),
        forms: &[
            |v| swap!(v, without_dirt = turn_left_and_back_up),
            |v| swap!(v, without_dirt = turn_right_and_back_up),
        ],
    },
    Mistake {
        id: "flood-fill",
        cause: Text::new(
            "the robot carries on after it has stopped, and cleans all that is connected.",
            "멈춘 뒤에도 탐색이 이어져, 연결된 바닥을 모두 닦습니다.",
        ),
        rule: Text::new(
            "the first wall behind the robot ends the game, even if dirt is left.",
            "후진이 벽에 막히면 더러운 칸이 남아 있어도 끝납니다.",
        ),
        hint: Text::new(
            "Return straight after the recursive call: there is no backtracking.",
            "재귀 호출 바로 뒤에 return하세요. 되돌아와 다른 길을 찾는 문제가 아닙니다.",
        ),
        forms: &[|v| swap!(v, stop = stop_and_resume)],
    },
    Mistake {
        id: "reverse-counts-again",
        cause: Text::new("a cell is counted again when the robot backs onto it.", "후진해서 들어간 칸을 또 셉니다."),
        rule: COUNT,
        hint: Text::new(
            "Add to the count only when the cell is still dirty.",
            "아직 닦지 않은 칸일 때만 개수를 올리세요.",
        ),
        forms: &[|v| swap!(v, clean = count_even_if_clean)],
    },
    Mistake {
        id: "start-not-marked",
        cause: Text::new("the start cell is not marked as cleaned.", "시작 칸을 닦았다고 표시하지 않습니다."),
        rule: COUNT,
        hint: Text::new("Mark the start cell before the loop begins.", "반복문에 들어가기 전에 시작 칸을 표시하세요."),
        forms: &[|v| v.after_start("start cell", |room, state| state.ground[room.start] = Ground::Dirty)],
    },
    Mistake {
        id: "start-not-counted",
        cause: Text::new("the start cell is not counted.", "시작 칸을 세지 않습니다."),
        rule: COUNT,
        hint: Text::new(
            "If you count on moving, the count starts at 1.",
            "이동할 때 센다면 개수는 1에서 시작해야 합니다.",
        ),
        forms: &[|v| v.after_start("count", |_, state| state.cleaned = 0)],
    },
];
