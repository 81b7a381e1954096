use super::input::START;
use super::wrong_rules::*;
use super::{Event, Snake};
use crate::game::{Cell, Heading, Mistake, Mistakes, swap};
use crate::text::Text;

const CRASH: Text = Text::new(
    "the head crashes into any cell of the snake as it stands before the move, the tail and the start cell included.",
    "머리가 이동 전의 몸 어느 칸에 닿아도 부딪힙니다. 꼬리와 시작 칸도 몸입니다.",
);
const TURN: Text = Text::new(
    "a turn dated X comes after the move of second X, counted from the start of the game.",
    "X초의 방향 전환은 게임 시작부터 세어 X초째 이동을 마친 뒤에 일어납니다.",
);

impl Mistakes for Snake {
    const STOPPED: Option<Event> = Some(Event::Stopped);

    fn mistakes() -> Vec<Mistake<Snake>> {
        CATALOGUE.to_vec()
    }
}

const CATALOGUE: &[Mistake<Snake>] = &[
    Mistake {
        id: "apple-not-removed",
        cause: Text::new(
            "an eaten apple stays, and the snake grows on it again.",
            "먹은 사과가 남아 있어서, 그 칸을 다시 지날 때 또 길어집니다.",
        ),
        rule: Text::new("an apple is gone once it has been eaten.", "사과는 한 번 먹으면 없어집니다."),
        hint: Text::new(
            "Check that the branch that grows the snake also clears the apple.",
            "몸을 늘리는 분기에서 사과도 지우는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, eat = |_, _| {})],
    },
    Mistake {
        id: "start-cell-not-body",
        cause: Text::new("the start cell does not count as part of the snake.", "시작 칸을 뱀의 몸으로 치지 않습니다."),
        rule: CRASH,
        hint: Text::new(
            "Mark (1,1) as taken before the loop begins.",
            "반복문에 들어가기 전에 (1,1)을 몸으로 표시하세요.",
        ),
        forms: &[|v| v.after_start("start cell", |_, state| state.is_taken[START] = false)],
    },
    Mistake {
        id: "tail-moves-first",
        cause: Text::new(
            "the tail moves out of the way before the crash is tested.",
            "충돌을 검사하기 전에 꼬리가 먼저 비켜납니다.",
        ),
        rule: CRASH,
        hint: Text::new(
            "Test for the crash first, and only then drop the tail.",
            "충돌부터 검사하고, 꼬리는 그 뒤에 줄이세요.",
        ),
        forms: &[|v| swap!(v, bites = bites_unless_the_tail_leaves)],
    },
    Mistake {
        id: "no-bite-after-last-turn",
        cause: Text::new(
            "after the last turn, only a wall can end the game.",
            "마지막 방향 전환 뒤에는 벽에 부딪힐 때만 끝납니다.",
        ),
        rule: CRASH,
        hint: Text::new(
            "Look for a second loop, or a formula, for the run after the last turn: it must check the body too.",
            "마지막 방향 전환 뒤의 직진을 따로 처리하는 반복문이나 식을 찾아보세요. 거기서도 몸을 검사해야 합니다.",
        ),
        forms: &[|v| swap!(v, bites = |state, cell| state.next_turn().is_some() && state.is_taken[cell])],
    },
    Mistake {
        id: "turn-before-move",
        cause: Text::new("every turn comes a second early.", "방향 전환이 1초씩 일찍 일어납니다."),
        rule: TURN,
        hint: Text::new("Put the test for a turn after the move.", "방향 전환 검사를 이동 뒤로 옮기세요."),
        forms: &[|v| v.after_start("schedule", turn_a_second_early)],
    },
    Mistake {
        id: "turn-times-relative",
        cause: Text::new(
            "X is taken as the seconds since the turn before.",
            "X를 직전 방향 전환 뒤로 흐른 시간으로 봅니다.",
        ),
        rule: TURN,
        hint: Text::new(
            "Look for a loop that makes X moves for each turn.",
            "방향 전환마다 X번씩 이동하는 반복문을 찾아보세요.",
        ),
        forms: &[|v| v.misread("turns", add_up_turn_times)],
    },
    Mistake {
        id: "apples-zero-based",
        cause: Text::new(
            "each apple lies one row lower and one column further right.",
            "사과가 한 행 아래, 한 열 오른쪽에 놓입니다.",
        ),
        rule: Text::new(
            "rows and columns count from 1, and the snake starts at (1,1).",
            "행과 열은 1부터 세고, 뱀은 (1,1)에서 시작합니다.",
        ),
        hint: Text::new(
            "If the snake starts at index 0, subtract 1 from the apples' coordinates.",
            "뱀이 0번 인덱스에서 시작한다면 사과의 좌표에서 1을 빼세요.",
        ),
        forms: &[|v| v.misread("apples", |garden| move_apples(garden, |cell| cell.next(Heading::DownRight)))],
    },
    Mistake {
        id: "apples-row-col-swapped",
        cause: Text::new("an apple's row and column are exchanged.", "사과의 행과 열을 바꿔 읽습니다."),
        rule: Text::new(
            "an apple is given by its row, and then its column.",
            "사과의 위치는 행, 열 순서로 주어집니다.",
        ),
        hint: Text::new(
            "Check that apples are stored as the head is looked up: board[row][column].",
            "사과를 적을 때와 머리 위치를 볼 때 모두 board[행][열]인지 확인하세요.",
        ),
        forms: &[|v| v.misread("apples", |garden| move_apples(garden, Cell::transposed))],
    },
    Mistake {
        id: "tail-collapses",
        cause: Text::new(
            "a move with no apple shrinks the snake back to one cell.",
            "사과가 없는 칸으로 가면 길이가 1로 돌아갑니다.",
        ),
        rule: Text::new(
            "with no apple, only the last cell of the tail is freed.",
            "사과가 없으면 꼬리 끝 한 칸만 비웁니다.",
        ),
        hint: Text::new(
            "Keep the body in a queue, and drop one cell a move.",
            "몸을 큐에 담고, 한 번에 한 칸만 빼세요.",
        ),
        forms: &[|v| swap!(v, follow = drop_the_whole_body)],
    },
    Mistake {
        id: "stops-after-last-turn",
        cause: Text::new(
            "after the last turn, the game stops before the snake has crashed.",
            "마지막 방향 전환 뒤에 뱀이 부딪히기도 전에 게임을 끝냅니다.",
        ),
        rule: Text::new(
            "after its last turn the snake goes straight on until it crashes, which can take N more seconds.",
            "마지막 방향 전환 뒤에도 뱀은 부딪힐 때까지 직진합니다. 길게는 N초가 더 걸립니다.",
        ),
        hint: Text::new(
            "Loop until the crash, not until the list of turns runs out or a fixed time is up.",
            "방향 전환 목록이 끝나거나 정해 둔 시간이 될 때까지가 아니라, 부딪힐 때까지 반복하세요.",
        ),
        forms: &[
            |v| v.stop_when(|_, state| has_run_on(state, 0)),
            |v| v.stop_when(|_, state| has_run_on(state, 1)),
            |v| v.stop_when(|garden, state| has_run_on(state, garden.bounds.rows as u64 - 1)),
        ],
    },
    Mistake {
        id: "starts-two-long",
        cause: Text::new("the snake starts with a length of 2.", "뱀이 길이 2로 시작합니다."),
        rule: Text::new(
            "the snake starts as the one cell (1,1), which is both its head and its tail.",
            "처음에 뱀은 (1,1) 한 칸이고, 그 칸이 머리이자 꼬리입니다.",
        ),
        hint: Text::new(
            "Check that only one cell is put in the body before the loop begins.",
            "반복문에 들어가기 전에 몸에 한 칸만 넣는지 확인하세요.",
        ),
        forms: &[
            |v| {
                v.after_start("body", |_, state| state.body.push_back(START));
                swap!(v, free = free_unless_still_on_it);
            },
            |v| v.after_start("body", enter_the_second_cell),
        ],
    },
];
