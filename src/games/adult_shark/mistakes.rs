use std::cmp::Reverse;

use super::AdultShark;
use super::rules::LAST_SECOND;
use super::wrong_rules::*;
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

impl Mistakes for AdultShark {
    type Jointed = Self;

    fn mistakes() -> Vec<Mistake<AdultShark>> {
        CATALOGUE.to_vec()
    }
}

const CATALOGUE: &[Mistake<AdultShark>] = &[
    Mistake {
        id: "limit-off-by-one",
        cause: Text::new(
            "the game is given up a second early, or a second late.",
            "1초 일찍, 또는 1초 늦게 -1로 끝냅니다.",
        ),
        rule: Text::new(
            "1000 is a possible answer, and 1001 is not.",
            "1000은 답이 될 수 있고, 1001은 될 수 없습니다.",
        ),
        hint: Text::new(
            "Play exactly 1000 seconds, and test for a lone shark after each.",
            "정확히 1000초까지 진행하고, 매초가 끝날 때마다 상어가 한 마리인지 검사하세요.",
        ),
        forms: &[|v| swap!(v, last_second = LAST_SECOND - 1), |v| swap!(v, last_second = LAST_SECOND + 1)],
    },
    Mistake {
        id: "heading-not-stored",
        cause: Text::new(
            "a shark can move without facing the way that it went.",
            "이동한 뒤에 상어가 보는 방향을 바꾸지 않을 때가 있습니다.",
        ),
        rule: Text::new(
            "after every move, to a clean cell or to its own scent, a shark faces the way that it moved.",
            "냄새 없는 칸으로 가든 자기 냄새로 가든, 방금 이동한 방향이 보고 있는 방향이 됩니다.",
        ),
        hint: Text::new("Store the direction in both branches.", "두 경우 모두에서 방향을 저장하세요."),
        forms: &[
            |v| swap!(v, advance = swim_without_turning, retreat = swim_without_turning),
            |v| swap!(v, retreat = swim_without_turning),
        ],
    },
    Mistake {
        id: "wrong-shark-kept",
        cause: Text::new(
            "where sharks meet, the one with the greatest number stays.",
            "한 칸에서 만나면 번호가 가장 큰 상어가 남습니다.",
        ),
        rule: Text::new("the shark with the smallest number stays.", "번호가 가장 작은 상어만 남습니다."),
        hint: Text::new(
            "Check that a later shark does not overwrite the one that is already in the cell.",
            "나중에 온 상어가 그 칸에 있던 상어를 덮어쓰지 않는지 확인하세요.",
        ),
        forms: &[|v| swap!(v, rank = |sharks| sharks.sort_unstable_by_key(|shark| Reverse(shark.number)))],
    },
    Mistake {
        id: "expelled-shark-leaves-scent",
        cause: Text::new(
            "a shark that is driven out leaves its scent over the winner's.",
            "쫓겨나는 상어의 냄새가 남은 상어의 냄새를 덮어씁니다.",
        ),
        rule: Text::new(
            "where sharks meet, the scent is that of the one that stays.",
            "상어들이 만난 칸에는 남은 상어의 냄새가 남습니다.",
        ),
        hint: Text::new(
            "Drive sharks out first, and leave scents afterwards.",
            "먼저 쫓아내고, 냄새는 그 뒤에 뿌리세요.",
        ),
        forms: &[|v| swap!(v, mark = let_the_expelled_mark_last)],
    },
    Mistake {
        id: "renewed-scent-expires-early",
        cause: Text::new(
            "a scent that has been renewed still vanishes when the old one would have.",
            "다시 뿌린 냄새가 예전 냄새가 사라질 시각에 함께 사라집니다.",
        ),
        rule: Text::new(
            "a shark that returns to its own scent makes it last k moves again.",
            "자기 냄새가 있는 칸에 돌아오면 그 냄새는 다시 k번의 이동 동안 남습니다.",
        ),
        hint: Text::new("Keep one time for each cell, and overwrite it.", "칸마다 남은 시간을 하나만 두고 덮어쓰세요."),
        forms: &[|v| swap!(v, renewed = keep_the_old_deadline)],
    },
    Mistake {
        id: "scent-lifetime-off-by-one",
        cause: Text::new("scents last a second too few, or too many.", "냄새가 1초 일찍, 또는 1초 늦게 사라집니다."),
        rule: Text::new(
            "a scent counts for exactly the k moves after it is left.",
            "냄새는 뿌린 뒤 정확히 k번의 이동 동안 남습니다.",
        ),
        hint: Text::new(
            "In each second: move, then age the old scents, then leave the new ones at k.",
            "매초 이동, 기존 냄새 줄이기, 새 냄새를 k로 뿌리기 순서로 처리하세요.",
        ),
        forms: &[|v| v.misread("k", |reef| reef.lifetime -= 1), |v| v.misread("k", |reef| reef.lifetime += 1)],
    },
    Mistake {
        id: "way-back-ignores-order",
        cause: Text::new(
            "among cells with its own scent, a shark does not take the first in its order.",
            "자기 냄새가 있는 칸 가운데 우선순위가 가장 높은 칸을 고르지 않습니다.",
        ),
        rule: Text::new(
            "the order of directions also decides between cells with the shark's own scent.",
            "자기 냄새가 있는 칸이 여럿일 때도 같은 우선순위를 따릅니다.",
        ),
        hint: Text::new(
            "Keep the first such cell, and do not overwrite it.",
            "처음 찾은 칸을 기억하고, 덮어쓰지 마세요.",
        ),
        forms: &[|v| swap!(v, way_back = last_way_back), |v| swap!(v, way_back = way_back_by_code)],
    },
];
