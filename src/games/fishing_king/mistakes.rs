use std::cmp::Reverse;

use super::FishingKing;
use super::state::Fate;
use super::wrong_rules::fighting::*;
use super::wrong_rules::fishing::*;
use super::wrong_rules::scanning::*;
use super::wrong_rules::swimming::*;
use crate::game::{Heading, Mistake, Mistakes, swap};
use crate::text::Text;

const TOGETHER: Text = Text::new(
    "all sharks move first; only then does the biggest in each cell eat.",
    "상어가 모두 이동한 뒤에야 칸마다 가장 큰 상어가 나머지를 먹습니다.",
);
const BIGGEST: Text = Text::new(
    "however many sharks end in a cell, only the biggest stays, with its own speed and heading.",
    "한 칸에 몇 마리가 모이든 가장 큰 상어만 남고, 그 상어의 속력과 방향은 그대로입니다.",
);
const CODES: Text = Text::new(
    "1 is up (towards row 1), 2 down, 3 right, 4 left.",
    "1은 위(1행 쪽), 2는 아래, 3은 오른쪽, 4는 왼쪽입니다.",
);
const LAP: Text = Text::new(
    "a shark's place and heading repeat every 2(R-1) steps vertically, and every 2(C-1) horizontally.",
    "상어의 위치와 방향은 세로로 2(R-1)칸, 가로로 2(C-1)칸마다 되풀이됩니다.",
);
const BOUNCE: Text = Text::new(
    "when a step would leave the sea, the shark turns first, takes that step the other way, and keeps the new heading.",
    "다음 칸이 바다 밖이면 먼저 돌아선 뒤 반대쪽으로 그 한 칸을 가고, 바뀐 방향을 유지합니다.",
);
const CATCH: Text = Text::new(
    "each second begins with the fisher catching one shark, the topmost of his column.",
    "매초 맨 먼저, 낚시왕이 자기 열에서 가장 위에 있는 상어 한 마리만 잡습니다.",
);

impl Mistakes for FishingKing {
    fn mistakes() -> Vec<Mistake<FishingKing>> {
        CATALOGUE.to_vec()
    }
}

const CATALOGUE: &[Mistake<FishingKing>] = &[
    Mistake {
        id: "eat-before-all-moved",
        cause: Text::new(
            "a shark eats on arrival, before the others have moved.",
            "다른 상어가 움직이기도 전에, 도착하자마자 먹습니다.",
        ),
        rule: TOGETHER,
        hint: Text::new(
            "Look for a size comparison inside the loop that moves the sharks, on the board that they start from.",
            "상어를 옮기는 반복문 안에서, 이동 전의 판을 보고 크기를 비교하는 곳을 찾아보세요.",
        ),
        forms: &[
            |v| swap!(v, swim_and_eat = fight_on_arrival),
            |v| swap!(v, swim_and_eat = fight_on_arrival, line_up = by_cell),
        ],
    },
    Mistake {
        id: "remove-while-iterating",
        cause: Text::new(
            "when three sharks meet, a loser is skipped and lives on.",
            "세 마리가 만나면 먹혀야 할 상어 하나를 건너뛰어 살려 둡니다.",
        ),
        rule: BIGGEST,
        hint: Text::new(
            "Look for a loop that removes items from the very list that it walks.",
            "순회 중인 리스트에서 원소를 지우는 반복문을 찾아보세요.",
        ),
        forms: &[
            |v| swap!(v, fight = skip_after_each_loser, nearness = by_row_then_id),
            |v| swap!(v, fight = skip_after_each_loser, line_up = biggest_first),
        ],
    },
    Mistake {
        id: "removal-skips-a-move",
        cause: Text::new(
            "when a shark is eaten, the next one in the list misses its move.",
            "상어가 먹히면 목록에서 그다음 상어가 이동을 건너뜁니다.",
        ),
        rule: Text::new(
            "every shark that is still in the sea moves once a second.",
            "바다에 남은 상어는 모두 매초 한 번씩 이동합니다.",
        ),
        hint: Text::new(
            "The loop that moves the sharks removes from the list that it walks. Collect the survivors in a new list.",
            "상어를 옮기는 반복문이 순회 중인 리스트에서 원소를 지우고 있습니다. 살아남은 상어를 새 리스트에 모으세요.",
        ),
        forms: &[
            |v| swap!(v, swim_and_eat = skip_after_each_fight),
            |v| swap!(v, swim_and_eat = skip_after_each_fight, line_up = biggest_first),
        ],
    },
    Mistake {
        id: "up-down-swapped",
        cause: Text::new("up and down are exchanged.", "위와 아래가 뒤바뀌어 있습니다."),
        rule: CODES,
        hint: Text::new(
            "Check the direction table: direction 1 must lower the row.",
            "방향 배열을 확인하세요. 방향 1은 행 번호가 줄어야 합니다.",
        ),
        forms: &[|v| v.misread("codes 1 and 2", |sea| reverse_headings(sea, [Heading::Up, Heading::Down]))],
    },
    Mistake {
        id: "left-right-swapped",
        cause: Text::new("left and right are exchanged.", "왼쪽과 오른쪽이 뒤바뀌어 있습니다."),
        rule: CODES,
        hint: Text::new(
            "Check the direction table: direction 3 must raise the column.",
            "방향 배열을 확인하세요. 방향 3은 열 번호가 늘어야 합니다.",
        ),
        forms: &[|v| v.misread("codes 3 and 4", |sea| reverse_headings(sea, [Heading::Left, Heading::Right]))],
    },
    Mistake {
        id: "dead-shark-still-eats",
        cause: Text::new(
            "an eaten shark stays in its cell and eats smaller ones that come later.",
            "먹힌 상어가 그 칸에 남아, 나중에 오는 작은 상어를 먹습니다.",
        ),
        rule: Text::new("an eaten shark is gone for good.", "먹힌 상어는 게임에서 완전히 사라집니다."),
        hint: Text::new(
            "Check that the size comparison skips dead sharks.",
            "크기를 비교할 때 죽은 상어를 빼고 있는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, clear_away = |swimmers| swimmers.retain(|swimmer| swimmer.fate != Fate::Gone))],
    },
    Mistake {
        id: "period-from-columns",
        cause: Text::new(
            "every speed is reduced modulo 2(C-1), for vertical sharks too.",
            "세로로 가는 상어의 속력까지 2(C-1)로 나눈 나머지로 줄입니다.",
        ),
        rule: LAP,
        hint: Text::new(
            "Look at the % on the speed: directions 1 and 2 need R.",
            "속력에 % 연산을 하는 곳을 보세요. 방향 1, 2에는 R을 써야 합니다.",
        ),
        forms: &[|v| swap!(v, steps = |bounds, shark| shark.speed as i32 % (2 * (bounds.cols - 1)))],
    },
    Mistake {
        id: "period-from-rows",
        cause: Text::new(
            "every speed is reduced modulo 2(R-1), for horizontal sharks too.",
            "가로로 가는 상어의 속력까지 2(R-1)로 나눈 나머지로 줄입니다.",
        ),
        rule: LAP,
        hint: Text::new(
            "Look at the % on the speed: directions 3 and 4 need C.",
            "속력에 % 연산을 하는 곳을 보세요. 방향 3, 4에는 C를 써야 합니다.",
        ),
        forms: &[|v| swap!(v, steps = |bounds, shark| shark.speed as i32 % (2 * (bounds.rows - 1)))],
    },
    Mistake {
        id: "period-2n",
        cause: Text::new("speeds are reduced modulo 2R or 2C.", "속력을 2R이나 2C로 나눈 나머지로 줄입니다."),
        rule: LAP,
        hint: Text::new(
            "Look at the % on the speed: a - 1 is missing.",
            "속력에 % 연산을 하는 곳을 보세요. -1이 빠져 있습니다.",
        ),
        forms: &[|v| swap!(v, steps = modulo_twice_the_lane)],
    },
    Mistake {
        id: "half-period",
        cause: Text::new(
            "speeds are reduced modulo R-1 or C-1, which is half a lap.",
            "속력을 반 바퀴인 R-1이나 C-1로 나눈 나머지로 줄입니다.",
        ),
        rule: LAP,
        hint: Text::new(
            "Look at the % on the speed: a lap goes there and back.",
            "속력에 % 연산을 하는 곳을 보세요. 한 바퀴는 왕복이라 2를 곱해야 합니다.",
        ),
        forms: &[|v| swap!(v, steps = |bounds, shark| shark.speed as i32 % (shark.lap(bounds) / 2))],
    },
    Mistake {
        id: "stale-size-three-way",
        cause: Text::new(
            "each arrival is compared with the cell's first shark, not its biggest so far.",
            "새로 온 상어를 지금까지 가장 큰 상어가 아니라 맨 처음 온 상어와 비교합니다.",
        ),
        rule: BIGGEST,
        hint: Text::new(
            "Check that the stored size changes when a bigger shark takes the cell.",
            "더 큰 상어가 칸을 차지할 때 저장해 둔 크기도 바꾸는지 확인하세요.",
        ),
        forms: &[
            |v| swap!(v, fight = compare_with_the_first),
            |v| swap!(v, fight = compare_with_the_first, line_up = by_cell),
        ],
    },
    Mistake {
        id: "eaten-shark-survives",
        cause: Text::new("a shark that loses its cell swims on.", "먹힌 상어가 사라지지 않고 계속 헤엄칩니다."),
        rule: BIGGEST,
        hint: Text::new(
            "Check that a loser leaves the list of sharks, not only the board.",
            "진 상어를 판에서만이 아니라 상어 목록에서도 지우는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, fight = |_, _| {}), |v| swap!(v, fight = only_latecomers_die)],
    },
    Mistake {
        id: "last-arrival-wins",
        cause: Text::new(
            "the last shark to arrive takes the cell, whatever its size.",
            "크기와 상관없이 마지막에 온 상어가 칸을 차지합니다.",
        ),
        rule: BIGGEST,
        hint: Text::new(
            "Look for a write to the new board with no size comparison before it.",
            "크기를 비교하지 않고 새 판에 덮어쓰는 곳을 찾아보세요.",
        ),
        forms: &[|v| swap!(v, fight = last_wins), |v| swap!(v, fight = last_wins, line_up = by_cell)],
    },
    Mistake {
        id: "wrong-field-wins",
        cause: Text::new(
            "the survivor of a cell is chosen by speed or direction, not by size.",
            "살아남을 상어를 크기가 아니라 속력이나 방향으로 고릅니다.",
        ),
        rule: BIGGEST,
        hint: Text::new(
            "Check which field is compared: max and sort on (s, d, z) look at the speed first.",
            "어느 값을 비교하는지 확인하세요. (s, d, z)를 그대로 max나 sort에 넘기면 속력부터 비교합니다.",
        ),
        forms: &[
            |v| {
                swap!(
                    v,
                    fight = |crowd, emit| greatest_wins(crowd, emit, |shark| (shark.speed, code(shark), shark.size))
                )
            },
            |v| {
                swap!(
                    v,
                    fight = |crowd, emit| greatest_wins(crowd, emit, |shark| (code(shark), shark.speed, shark.size))
                )
            },
            |v| swap!(v, fight = |crowd, emit| greatest_wins(crowd, emit, |shark| shark.speed), line_up = by_cell),
        ],
    },
    Mistake {
        id: "smallest-survives",
        cause: Text::new("the smallest shark of a cell survives.", "한 칸에서 가장 작은 상어가 살아남습니다."),
        rule: BIGGEST,
        hint: Text::new(
            "Check the sign of the size comparison, and which end of a sorted list or a heap you keep.",
            "크기 비교의 부등호 방향과, 정렬한 리스트나 힙에서 어느 쪽 끝을 남기는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, fight = |crowd, emit| greatest_wins(crowd, emit, |shark| Reverse(shark.size)))],
    },
    Mistake {
        id: "dead-shark-keeps-cell",
        cause: Text::new(
            "the board keeps a cell's first shark after it is eaten, so the fisher can catch a dead one.",
            "먼저 온 상어가 먹힌 뒤에도 판에 남아 있어서, 낚시왕이 죽은 상어를 잡기도 합니다.",
        ),
        rule: BIGGEST,
        hint: Text::new(
            "Where a bigger shark kills the one in a cell, check that it is written to the board too.",
            "더 큰 상어가 원래 있던 상어를 죽이는 분기에서 판에도 새 상어를 적는지 확인하세요.",
        ),
        forms: &[|v| {
            swap!(v, fight = first_keeps_the_cell, nearness = lingering_first, move_sharks = drop_lingering_and_move)
        }],
    },
    Mistake {
        id: "winner-keeps-first-motion",
        cause: Text::new(
            "the winner of a cell takes the speed and heading of the first arrival.",
            "살아남은 상어가 그 칸에 먼저 온 상어의 속력과 방향을 물려받습니다.",
        ),
        rule: BIGGEST,
        hint: Text::new(
            "Check that a bigger shark replaces speed and heading as well as size.",
            "더 큰 상어가 오면 크기뿐 아니라 속력과 방향도 바꾸는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, fight = first_motion_wins), |v| swap!(v, fight = first_motion_wins, line_up = by_cell)],
    },
    Mistake {
        id: "winner-takes-last-motion",
        cause: Text::new(
            "the winner of a cell takes the speed and heading of the last arrival.",
            "살아남은 상어가 그 칸에 마지막으로 온 상어의 속력과 방향을 물려받습니다.",
        ),
        rule: BIGGEST,
        hint: Text::new(
            "Check that size, speed and heading are all written inside the size comparison: are its braces missing?",
            "크기, 속력, 방향을 모두 크기 비교 안에서 바꾸는지 확인하세요. 중괄호가 빠지지 않았나요?",
        ),
        forms: &[|v| swap!(v, fight = last_motion_wins), |v| swap!(v, fight = last_motion_wins, line_up = by_cell)],
    },
    Mistake {
        id: "resting-shark-overwrites",
        cause: Text::new(
            "a shark of speed 0 takes its cell from any that came before, whatever its size.",
            "속력이 0인 상어가 크기와 상관없이 먼저 온 상어의 칸을 빼앗습니다.",
        ),
        rule: BIGGEST,
        hint: Text::new(
            "Look for a short cut for speed 0 that writes to the new board with no size comparison.",
            "속력이 0일 때 크기를 비교하지 않고 새 판에 바로 적는 분기를 찾아보세요.",
        ),
        forms: &[
            |v| swap!(v, fight = resting_shark_overwrites),
            |v| swap!(v, fight = resting_shark_overwrites, line_up = by_cell),
        ],
    },
    Mistake {
        id: "turn-on-arrival",
        cause: Text::new(
            "sharks turn only after reaching an edge, so one that starts there facing out leaves the sea.",
            "가장자리에 도착한 뒤에만 돌아서므로, 가장자리에서 바깥을 보고 시작한 상어가 바다를 벗어납니다.",
        ),
        rule: BOUNCE,
        hint: Text::new(
            "Test for the wall before each step, not after it.",
            "벽 검사는 한 칸 간 뒤가 아니라 가기 전에 하세요.",
        ),
        forms: &[
            |v| swap!(v, swim = turn_after_the_step, steps = at_most_a_whole_lap),
            |v| swap!(v, swim = turn_after_the_step),
        ],
    },
    Mistake {
        id: "bounce-costs-a-step",
        cause: Text::new("turning at a wall uses up a step.", "벽에서 돌아서는 데 한 칸을 써 버립니다."),
        rule: BOUNCE,
        hint: Text::new(
            "Look for a branch that turns the shark and does not move it.",
            "방향만 바꾸고 이동은 하지 않는 분기를 찾아보세요.",
        ),
        forms: &[|v| swap!(v, swim = pay_for_turns, steps = modulo_twice_the_lane), |v| swap!(v, swim = pay_for_turns)],
    },
    Mistake {
        id: "direction-not-saved",
        cause: Text::new(
            "every second starts with the heading from the input.",
            "매초 입력에서 받은 방향으로 다시 출발합니다.",
        ),
        rule: BOUNCE,
        hint: Text::new(
            "Check that the heading after the move is stored back in the shark.",
            "이동을 마친 뒤의 방향을 상어에 다시 저장하는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, keep_heading = |_, _| {})],
    },
    Mistake {
        id: "stay-put-erased",
        cause: Text::new(
            "a shark that ends its move where it began vanishes.",
            "이동을 마친 칸이 출발한 칸과 같으면 상어가 사라집니다.",
        ),
        rule: Text::new(
            "a shark with speed 0, or one that swims back to its cell, is still there.",
            "속력이 0이거나 제자리로 돌아온 상어도 그 칸에 그대로 있습니다.",
        ),
        hint: Text::new(
            "Check whether the old cell is cleared after the new one is written.",
            "새 칸에 쓴 다음에 옛 칸을 지우고 있지 않은지 확인하세요.",
        ),
        forms: &[|v| swap!(v, arrive = vanish_if_unmoved)],
    },
    Mistake {
        id: "moved-twice",
        cause: Text::new(
            "a shark that lands further on in the scan of the board is moved again.",
            "아직 훑지 않은 칸에 도착한 상어가 같은 초에 또 움직입니다.",
        ),
        rule: TOGETHER,
        hint: Text::new(
            "Move the sharks onto a fresh board, not the one being scanned.",
            "훑고 있는 판이 아니라 새 판으로 상어를 옮기세요.",
        ),
        forms: &[
            |v| swap!(v, swim_and_eat = scan_one_board),
            |v| swap!(v, swim_and_eat = scan_lists_moving_all),
            |v| swap!(v, swim_and_eat = scan_lists_moving_the_first),
            |v| swap!(v, swim_and_eat = scan_lists_moving_the_smallest),
        ],
    },
    Mistake {
        id: "catch-whole-column",
        cause: Text::new("the fisher catches every shark in his column.", "낚시왕이 그 열의 상어를 모두 잡습니다."),
        rule: CATCH,
        hint: Text::new(
            "Look for a missing break after the catch.",
            "상어를 잡은 뒤에 break가 빠지지 않았는지 보세요.",
        ),
        forms: &[|v| swap!(v, catches_a_second = usize::MAX)],
    },
    Mistake {
        id: "last-row-not-fished",
        cause: Text::new(
            "the fisher's search stops short of the bottom: it misses row R, or row 100.",
            "낚시왕이 맨 아래 행(R행 또는 100행)의 상어를 찾지 못합니다.",
        ),
        rule: CATCH,
        hint: Text::new(
            "Check the bound of the loop down the column, and that the nearest row so far starts above 100.",
            "열을 훑는 반복문의 경계와, 가장 가까운 행의 초깃값이 100보다 큰지 확인하세요.",
        ),
        forms: &[|v| swap!(v, catch = overlook_the_last_row), |v| swap!(v, catch = overlook_row_100)],
    },
    Mistake {
        id: "last-column-not-fished",
        cause: Text::new(
            "the fisher catches nothing in the last column.",
            "낚시왕이 마지막 열에서는 낚시를 하지 않습니다.",
        ),
        rule: Text::new(
            "the fisher stops at every column from 1 to C.",
            "낚시왕은 1열부터 C열까지 모든 열에서 낚시를 합니다.",
        ),
        hint: Text::new(
            "Check the bound of the main loop: it must run C times.",
            "메인 반복문의 경계를 확인하세요. C번 돌아야 합니다.",
        ),
        forms: &[|v| swap!(v, fish = overlook_the_last_column)],
    },
    Mistake {
        id: "move-before-catch",
        cause: Text::new("the sharks move before the fisher catches.", "낚시왕이 잡기 전에 상어가 먼저 움직입니다."),
        rule: CATCH,
        hint: Text::new(
            "Check the order of the two calls in the main loop.",
            "메인 반복문에서 낚시와 이동의 순서를 확인하세요.",
        ),
        forms: &[|v| swap!(v, play_second = move_and_then_fish)],
    },
];
