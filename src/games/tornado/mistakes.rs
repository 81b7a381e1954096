use super::Tornado;
use super::wrong_rules::*;
use crate::game::{Heading, Mistake, Mistakes, swap};
use crate::text::Text;

impl Mistakes for Tornado {
    type Jointed = Self;

    fn mistakes() -> Vec<Mistake<Tornado>> {
        CATALOGUE.to_vec()
    }
}

const CATALOGUE: &[Mistake<Tornado>] = &[
    Mistake {
        id: "rest-as-55-percent",
        cause: Text::new("the cell ahead gets 55% of the sand.", "α 칸으로 가는 모래를 55%로 계산합니다."),
        rule: Text::new(
            "the cell ahead gets all that the nine rounded shares leave, which is often more than 55%.",
            "α는 소수점을 버린 아홉 몫을 빼고 남은 모래 전부여서, 55%보다 많을 때가 많습니다.",
        ),
        hint: Text::new(
            "Add up the shares, and subtract them from the sand.",
            "흩날린 양을 모두 더해 원래 모래에서 빼세요.",
        ),
        forms: &[|v| swap!(v, rest = |sand, _| sand * 55 / 100), |v| swap!(v, rest = |sand, _| sand - sand * 45 / 100)],
    },
    Mistake {
        id: "last-leg-cut-short",
        cause: Text::new("the tornado stops before it has entered (1,1).", "토네이도가 (1,1)에 닿기 전에 멈춥니다."),
        rule: Text::new(
            "the last leg runs along the top row, N-1 cells, and the sand of (1,1) is scattered too.",
            "마지막에는 맨 윗줄을 따라 N-1칸을 가고, (1,1)의 모래도 흩날립니다.",
        ),
        hint: Text::new(
            "The length N-1 comes three times, not twice. Test for the end after scattering.",
            "길이가 N-1인 구간은 두 번이 아니라 세 번입니다. 종료 검사는 모래를 흩날린 뒤에 하세요.",
        ),
        forms: &[
            |v| v.stop_when(|_, state| state.moves_left() < state.board.cols as usize),
            |v| v.stop_when(|_, state| state.moves_left() == 1),
        ],
    },
    Mistake {
        id: "lost-rest-not-counted",
        cause: Text::new(
            "when the cell ahead is off the board, its sand is not counted as lost.",
            "α 칸이 격자 밖일 때 그 모래를 답에 더하지 않습니다.",
        ),
        rule: Text::new("all sand that lands outside the board counts.", "격자 밖에 떨어진 모래는 α도 모두 셉니다."),
        hint: Text::new(
            "Give the rest the same bounds test as the shares.",
            "α에도 다른 칸과 똑같은 범위 검사를 하세요.",
        ),
        forms: &[|v| swap!(v, drop_rest = drop_only_on_the_board)],
    },
    Mistake {
        id: "pattern-turned-wrong-way",
        cause: Text::new(
            "moving down uses the pattern for up, and moving up the one for down.",
            "아래로 갈 때와 위로 갈 때의 비율 표가 서로 바뀌었습니다.",
        ),
        rule: Text::new(
            "the 5% and the rest always fly the way the tornado moves.",
            "5%와 α는 언제나 토네이도가 가는 방향에 있습니다.",
        ),
        hint: Text::new(
            "From left to down, the table turns anticlockwise.",
            "왼쪽에서 아래쪽으로 바뀔 때 표는 반시계 방향으로 돌려야 합니다.",
        ),
        forms: &[|v| swap!(v, place = place_reversed_when_vertical)],
    },
    Mistake {
        id: "spiral-clockwise",
        cause: Text::new("the tornado goes left, up, right, down.", "토네이도가 왼쪽, 위, 오른쪽, 아래 순서로 돕니다."),
        rule: Text::new("it goes left, down, right, up.", "토네이도는 왼쪽, 아래, 오른쪽, 위 순서로 돕니다."),
        hint: Text::new(
            "Check the table of directions. Down is row + 1.",
            "방향 배열을 확인하세요. 아래쪽은 행 + 1입니다.",
        ),
        forms: &[|v| swap!(v, turn = Heading::turned_right)],
    },
    Mistake {
        id: "shares-rounded-wrongly",
        cause: Text::new(
            "a share is not the exact percentage rounded down.",
            "비율만큼의 모래에서 소수점 아래를 버리는 계산이 틀렸습니다.",
        ),
        rule: Text::new(
            "a share is the sand times its percentage, with the fraction dropped.",
            "각 칸으로 가는 모래는 비율을 곱한 뒤 소수점 아래를 버린 양입니다.",
        ),
        hint: Text::new(
            "Use sand * percent / 100 in integers, and multiply first.",
            "정수로 모래 * 비율 / 100을 계산하세요. 곱셈이 먼저입니다.",
        ),
        forms: &[
            |v| swap!(v, share = |sand, percent| sand / 100 * percent),
            |v| swap!(v, share = |sand, percent| (sand * percent + 50) / 100),
        ],
    },
];
