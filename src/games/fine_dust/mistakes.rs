use super::FineDust;
use super::input::PURIFIER;
use super::rules::Phase;
use super::wind::Wind;
use super::wrong_rules::*;
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

const NEIGHBOURS: Text = Text::new(
    "dust spreads only to cells that are in the room and are not the purifier, and a cell loses only what it gives.",
    "먼지는 공기청정기가 아닌 방 안의 칸으로만 퍼지고, 실제로 나눠 준 만큼만 줄어듭니다.",
);
const PATHS: Text = Text::new(
    "each wind leaves its own half of the purifier to the right; the upper turns anticlockwise, the lower clockwise.",
    "바람은 공기청정기의 두 칸에서 각각 오른쪽으로 나와, 위쪽은 반시계 방향, 아래쪽은 시계 방향으로 돕니다.",
);
const OUTLET: Text = Text::new(
    "dust that reaches the purifier is gone, and the cells just right of it become 0.",
    "공기청정기에 닿은 먼지는 없어지고, 바로 오른쪽 칸은 0이 됩니다.",
);

impl Mistakes for FineDust {
    fn mistakes() -> Vec<Mistake<FineDust>> {
        CATALOGUE.to_vec()
    }
}

const CATALOGUE: &[Mistake<FineDust>] = &[
    Mistake {
        id: "spread-in-place",
        cause: Text::new(
            "dust that a cell has just received spreads again in the same second.",
            "방금 받은 먼지가 같은 초에 또 퍼집니다.",
        ),
        rule: Text::new(
            "all cells spread at once, from the amounts that they had before.",
            "모든 칸이 확산 전의 양을 기준으로 동시에 퍼집니다.",
        ),
        hint: Text::new(
            "Read from one board and write to another; check that the copy is a deep one.",
            "읽는 배열과 쓰는 배열을 나누고, 얕은 복사가 아닌지도 확인하세요.",
        ),
        forms: &[|v| swap!(v, amount = |room, cell| room.now[cell])],
    },
    Mistake {
        id: "five-does-not-spread",
        cause: Text::new("a cell holding exactly 5 does not spread.", "먼지가 정확히 5인 칸이 퍼지지 않습니다."),
        rule: Text::new("a cell holding 5 gives 1 to each neighbour.", "먼지가 5인 칸은 옆 칸마다 1씩 나눠 줍니다."),
        hint: Text::new("Look for > 5 where >= 5 is needed.", ">= 5여야 할 곳에 > 5를 쓰지 않았는지 보세요."),
        forms: &[|v| swap!(v, least_to_spread = 6)],
    },
    Mistake {
        id: "spreads-into-purifier",
        cause: Text::new("dust spreads into the purifier.", "먼지가 공기청정기 칸으로도 퍼집니다."),
        rule: NEIGHBOURS,
        hint: Text::new(
            "Skip both of the purifier's cells when you count neighbours.",
            "퍼질 칸을 셀 때 공기청정기 두 칸을 모두 빼세요.",
        ),
        forms: &[|v| swap!(v, give = lose_a_share_to_the_purifier), |v| swap!(v, give = give_to_the_purifier_too)],
    },
    Mistake {
        id: "spreads-into-walls",
        cause: Text::new("a cell by a wall loses a share to the wall.", "벽 옆의 칸이 벽 쪽 몫까지 잃습니다."),
        rule: NEIGHBOURS,
        hint: Text::new(
            "Subtract a share for each neighbour that took one, not always four.",
            "늘 네 번 빼지 말고 실제로 퍼진 칸의 수만큼 빼세요.",
        ),
        forms: &[|v| swap!(v, spread_from = spread_into_walls_too)],
    },
    Mistake {
        id: "wind-before-spread",
        cause: Text::new("the wind blows before the dust spreads.", "확산보다 바람을 먼저 처리합니다."),
        rule: Text::new(
            "in each second the dust spreads first, and then the wind blows.",
            "매초 확산이 먼저이고 바람이 나중입니다.",
        ),
        hint: Text::new(
            "Check the order of the two calls in the main loop.",
            "반복문 안에서 두 함수를 부르는 순서를 확인하세요.",
        ),
        forms: &[|v| swap!(v, phases = [Phase::Wind, Phase::Spread])],
    },
    Mistake {
        id: "purifier-row-fixed",
        cause: Text::new(
            "the winds set out from rows 3 and 4, wherever the purifier is.",
            "공기청정기가 어디 있든 바람이 3행과 4행에서 나옵니다.",
        ),
        rule: PATHS,
        hint: Text::new(
            "Find the purifier's rows in the input; the samples all have the same ones.",
            "공기청정기의 행은 입력에서 찾으세요. 예제에서만 늘 같은 위치입니다.",
        ),
        forms: &[|v| swap!(v, winds = |air| Wind::pair(air.dust.bounds(), 3))],
    },
    Mistake {
        id: "purifier-row-off-by-one",
        cause: Text::new(
            "the winds set out one row away from the purifier.",
            "바람이 공기청정기에서 한 행 어긋난 곳에서 나옵니다.",
        ),
        rule: PATHS,
        hint: Text::new(
            "A loop that keeps the last -1 finds the lower half, not the upper.",
            "마지막으로 본 -1을 저장하면 위쪽이 아니라 아래쪽 칸이 남습니다.",
        ),
        forms: &[
            |v| swap!(v, winds = |air| Wind::pair(air.dust.bounds(), air.purifier + 1)),
            |v| swap!(v, winds = |air| Wind::pair(air.dust.bounds(), air.purifier - 1)),
        ],
    },
    Mistake {
        id: "wind-reversed",
        cause: Text::new("a wind runs backwards round its path.", "바람이 거꾸로 돕니다."),
        rule: PATHS,
        hint: Text::new(
            "Check which side of each assignment is the cell that receives.",
            "값을 옮기는 대입문에서 받는 칸과 주는 칸이 바뀌지 않았는지 보세요.",
        ),
        forms: &[
            |v| {
                v.after_start("upper wind", reverse_the_upper_wind);
                v.after_start("lower wind", reverse_the_lower_wind);
            },
            |v| v.after_start("lower wind", reverse_the_lower_wind),
            |v| v.after_start("upper wind", reverse_the_upper_wind),
        ],
    },
    Mistake {
        id: "wind-rows-columns-mixed",
        cause: Text::new(
            "a loop of the wind has R and C mixed up, so it leaves part of a row or a column unmoved.",
            "바람 반복문에서 R과 C를 바꿔 써서, 행이나 열의 일부가 밀리지 않습니다.",
        ),
        rule: Text::new(
            "the winds run the whole width of the room, C cells, and reach rows 1 and R.",
            "바람은 가로로 C열까지, 세로로 1행과 R행까지 빠짐없이 붑니다.",
        ),
        hint: Text::new(
            "Check the bound of each loop that shifts dust: C along a row, R along a column.",
            "먼지를 미는 반복문마다 경계를 확인하세요. 가로로 밀 때는 C, 세로로 밀 때는 R입니다.",
        ),
        forms: &[
            |v| swap!(v, blow = |rules, dust, wind| blow_short(rules, dust, wind, bottom_ends_at_r)),
            |v| swap!(v, blow = |rules, dust, wind| blow_short(rules, dust, wind, top_ends_at_r)),
            |v| swap!(v, blow = |rules, dust, wind| blow_short(rules, dust, wind, rows_end_at_r)),
            |v| swap!(v, blow = |rules, dust, wind| blow_short(rules, dust, wind, columns_end_at_c)),
            // These two are right when C is R + 1, as in the samples.
            |v| swap!(v, blow = |rules, dust, wind| blow_short(rules, dust, wind, bottom_ends_past_r)),
            |v| swap!(v, blow = |rules, dust, wind| blow_short(rules, dust, wind, top_ends_past_r)),
        ],
    },
    Mistake {
        id: "outlet-not-cleared",
        cause: Text::new(
            "the cell right of the purifier passes its dust on, and keeps it too.",
            "공기청정기 오른쪽 칸의 먼지가 밀려간 뒤에도 그대로 남습니다.",
        ),
        rule: OUTLET,
        hint: Text::new(
            "After the shift, set both cells right of the purifier to 0.",
            "먼지를 민 뒤 공기청정기 오른쪽 두 칸을 0으로 만드세요.",
        ),
        forms: &[|v| swap!(v, fresh_air = |dust, wind| dust[wind.first_cell()])],
    },
    Mistake {
        id: "marker-blown-out",
        cause: Text::new(
            "the purifier's -1 is blown into the room like dust.",
            "공기청정기의 -1이 먼지처럼 방으로 밀려 나옵니다.",
        ),
        rule: OUTLET,
        hint: Text::new(
            "Stop the shift one cell sooner, and write 0 there.",
            "미는 반복문을 한 칸 먼저 멈추고 그 칸에 0을 넣으세요.",
        ),
        forms: &[
            |v| swap!(v, fresh_air = |_, _| PURIFIER),
            |v| swap!(v, fresh_air = |_, _| PURIFIER, total = |cells| cells.iter().sum::<i64>() + 2),
        ],
    },
    Mistake {
        id: "dust-not-removed",
        cause: Text::new("dust that enters the purifier comes out again.", "공기청정기에 들어간 먼지가 다시 나옵니다."),
        rule: OUTLET,
        hint: Text::new(
            "The path is not a ring: drop its last value.",
            "바람의 길은 고리가 아닙니다. 마지막 칸의 값은 버리세요.",
        ),
        forms: &[|v| swap!(v, fresh_air = |dust, wind| dust[wind.last_cell()])],
    },
    Mistake {
        id: "total-counts-purifier",
        cause: Text::new("the total includes the purifier's two -1s.", "합에 공기청정기의 -1 두 개가 들어갑니다."),
        rule: Text::new("only dust is added up.", "먼지의 양만 더합니다."),
        hint: Text::new("Add up only the positive cells.", "양수인 칸만 더하세요."),
        forms: &[|v| swap!(v, total = |cells| cells.iter().sum())],
    },
];
