use super::Gears;
use super::wrong_rules::*;
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

const OPPOSITE: Text = Text::new(
    "each driven gear turns the opposite way to the neighbour that drives it.",
    "따라 도는 톱니바퀴는 자기를 돌리는 바로 옆 톱니바퀴와 반대 방향으로 회전합니다.",
);

impl Mistakes for Gears {
    type Jointed = Self;

    fn mistakes() -> Vec<Mistake<Gears>> {
        CATALOGUE.to_vec()
    }
}

const CATALOGUE: &[Mistake<Gears>] = &[
    Mistake {
        id: "poles-read-after-turning",
        cause: Text::new(
            "a gear has already turned when its pole is compared with the next gear's.",
            "톱니바퀴를 먼저 회전시킨 뒤에 옆 톱니바퀴와 극을 비교합니다.",
        ),
        rule: Text::new(
            "the poles that count are those that touch before any gear of the command turns.",
            "맞닿은 극은 그 명령으로 아무것도 회전하기 전의 상태로 비교합니다.",
        ),
        hint: Text::new(
            "Decide the direction of all four gears first, and turn them afterwards.",
            "네 톱니바퀴의 방향을 먼저 모두 정하고, 회전은 그 뒤에 하세요.",
        ),
        forms: &[|v| swap!(v, driven = turn_and_then_test)],
    },
    Mistake {
        id: "turn-passes-still-gear",
        cause: Text::new(
            "a gear beyond one that stays still turns all the same.",
            "회전하지 않는 톱니바퀴 너머의 톱니바퀴도 회전합니다.",
        ),
        rule: Text::new(
            "only a gear that turns can drive its neighbour.",
            "회전하는 톱니바퀴만 옆 톱니바퀴를 돌릴 수 있습니다.",
        ),
        hint: Text::new(
            "Leave the loop at the first like poles, on the left and on the right.",
            "왼쪽과 오른쪽 모두, 같은 극을 만나면 반복문을 빠져나오세요.",
        ),
        forms: &[
            |v| swap!(v, driven = |rules, gears, command| pass_still_gears(rules, gears, command, [true, true])),
            |v| swap!(v, driven = |rules, gears, command| pass_still_gears(rules, gears, command, [false, true])),
            |v| swap!(v, driven = |rules, gears, command| pass_still_gears(rules, gears, command, [true, false])),
        ],
    },
    Mistake {
        id: "direction-not-reset",
        cause: Text::new(
            "the second side starts from the direction in which the first side ended.",
            "한쪽으로 전파하며 바뀐 방향을 반대쪽으로 전파할 때도 그대로 씁니다.",
        ),
        rule: OPPOSITE,
        hint: Text::new(
            "Set the direction back to the command's between the two loops.",
            "두 반복문 사이에서 방향을 명령의 방향으로 되돌리세요.",
        ),
        forms: &[
            |v| swap!(v, driven = |rules, gears, command| keep_the_direction(rules, gears, command, true)),
            |v| swap!(v, driven = |rules, gears, command| keep_the_direction(rules, gears, command, false)),
        ],
    },
    Mistake {
        id: "direction-not-alternating",
        cause: Text::new(
            "all the driven gears turn the same way.",
            "따라 도는 톱니바퀴가 모두 같은 방향으로 회전합니다.",
        ),
        rule: OPPOSITE,
        hint: Text::new("Flip the direction at every gear.", "톱니바퀴를 하나 지날 때마다 방향을 뒤집으세요."),
        forms: &[|v| swap!(v, is_opposite = |_| true), |v| swap!(v, is_opposite = |_| false)],
    },
    Mistake {
        id: "wrong-teeth-touch",
        cause: Text::new("the wrong pair of teeth is compared.", "맞닿지 않은 톱니끼리 비교합니다."),
        rule: Text::new(
            "the left gear's third tooth touches the right gear's seventh.",
            "왼쪽 톱니바퀴의 세 번째 톱니와 오른쪽 톱니바퀴의 일곱 번째 톱니가 맞닿습니다.",
        ),
        hint: Text::new(
            "Counting from 0, compare index 2 of the left gear with index 6 of the right one.",
            "0부터 세면 왼쪽 톱니바퀴의 2번 인덱스와 오른쪽 톱니바퀴의 6번 인덱스를 비교해야 합니다.",
        ),
        forms: &[
            |v| swap!(v, grips = |left, right| left[6] != right[2]),
            |v| swap!(v, grips = |left, right| left[3] != right[7]),
        ],
    },
    Mistake {
        id: "turns-backwards",
        cause: Text::new("clockwise and anticlockwise are exchanged.", "시계 방향과 반시계 방향이 뒤바뀌었습니다."),
        rule: Text::new(
            "a clockwise turn brings the last tooth of the list to the front.",
            "시계 방향으로 회전하면 마지막 톱니가 맨 앞으로 옵니다.",
        ),
        hint: Text::new(
            "Check which way the list is shifted for direction 1.",
            "방향이 1일 때 배열을 어느 쪽으로 미는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, turn = turn_backwards)],
    },
    Mistake {
        id: "points-not-doubled",
        cause: Text::new("the gears score 1, 2, 3 and 4.", "점수를 1, 2, 3, 4점으로 계산합니다."),
        rule: Text::new("the gears score 1, 2, 4 and 8.", "점수는 차례로 1, 2, 4, 8점입니다."),
        hint: Text::new(
            "Double the points from one gear to the next.",
            "다음 톱니바퀴로 갈 때마다 점수를 두 배로 하세요.",
        ),
        forms: &[|v| swap!(v, points = [1, 2, 3, 4])],
    },
];
