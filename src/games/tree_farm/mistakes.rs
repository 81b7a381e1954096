use std::cmp::Reverse;

use super::TreeFarm;
use super::wrong_rules::*;
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

impl Mistakes for TreeFarm {
    type Jointed = Self;

    fn mistakes() -> Vec<Mistake<TreeFarm>> {
        CATALOGUE.to_vec()
    }
}

const CATALOGUE: &[Mistake<TreeFarm>] = &[
    Mistake {
        id: "trees-row-col-swapped",
        cause: Text::new("a tree's row and column are exchanged.", "나무의 행과 열을 바꿔 읽습니다."),
        rule: Text::new(
            "a tree's x is its row and its y is its column, as in A[r][c].",
            "나무의 위치 (x, y)에서 x가 행, y가 열입니다. A[r][c]와 같은 순서입니다.",
        ),
        hint: Text::new(
            "Check that trees and food are indexed the same way round.",
            "나무 배열과 양분 배열의 인덱스 순서가 같은지 확인하세요.",
        ),
        forms: &[|v| v.misread("trees", transpose_trees)],
    },
    Mistake {
        id: "first-food-from-input",
        cause: Text::new(
            "the input's table A is already in the ground in the first spring.",
            "입력의 A 배열이 첫해 봄부터 땅의 양분에 들어가 있습니다.",
        ),
        rule: Text::new(
            "every cell starts with 5 food, and A is only added in winter.",
            "처음 양분은 모든 칸에 5이고, A는 겨울에만 더합니다.",
        ),
        hint: Text::new(
            "Keep two tables: the food, filled with 5, and A.",
            "5로 채운 양분 배열과 A 배열을 따로 두세요.",
        ),
        forms: &[|v| v.after_start("food", start_with_the_supply), |v| v.after_start("food", start_with_a_winter)],
    },
    Mistake {
        id: "oldest-eats-first",
        cause: Text::new("the older trees of a cell eat first.", "한 칸에서 나이 많은 나무부터 양분을 먹습니다."),
        rule: Text::new("the trees of a cell eat from the youngest.", "한 칸에서는 어린 나무부터 양분을 먹습니다."),
        hint: Text::new(
            "New trees must go to the end of the list that eats first.",
            "새로 생긴 나무는 목록에서 먼저 먹는 쪽에 넣어야 합니다.",
        ),
        forms: &[|v| swap!(v, line_up = |stands| stands.sort_unstable_by_key(|stand| Reverse(stand.age)))],
    },
    Mistake {
        id: "dead-tree-feeds-same-spring",
        cause: Text::new(
            "a dead tree becomes food at once, and the next trees eat it in the same spring.",
            "죽은 나무가 곧바로 양분이 되어, 같은 봄에 다음 나무가 그것을 먹습니다.",
        ),
        rule: Text::new(
            "dead trees become food in summer, after every tree has had its turn.",
            "죽은 나무는 모든 나무의 봄이 끝난 뒤, 여름에 양분이 됩니다.",
        ),
        hint: Text::new(
            "Sum the halves apart, and add them after the cell's loop.",
            "죽은 나무의 양분은 따로 모았다가 그 칸의 반복문이 끝난 뒤에 더하세요.",
        ),
        forms: &[|v| swap!(v, feed = rot_at_once)],
    },
    Mistake {
        id: "exact-food-not-enough",
        cause: Text::new("a tree dies when the food is exactly its age.", "양분이 나이와 똑같을 때 나무가 죽습니다."),
        rule: Text::new("a tree dies only if the food is less than its age.", "양분이 나이보다 적을 때만 죽습니다."),
        hint: Text::new("A tree eats when food >= age.", "양분 >= 나이이면 먹을 수 있습니다."),
        forms: &[|v| swap!(v, meals = |food, age| food.saturating_sub(1) / age)],
    },
    Mistake {
        id: "ages-summed-before-halving",
        cause: Text::new(
            "the dead trees' ages are added up, and the sum is halved.",
            "죽은 나무의 나이를 모두 더한 뒤에 2로 나눕니다.",
        ),
        rule: Text::new(
            "each dead tree's age is halved and rounded down by itself.",
            "나무마다 나이를 2로 나누고 소수점 아래를 버립니다.",
        ),
        hint: Text::new("Divide inside the loop.", "반복문 안에서 나누세요."),
        forms: &[|v| swap!(v, compost = halve_the_sum)],
    },
    Mistake {
        id: "breeds-only-at-five",
        cause: Text::new("a tree breeds at age 5, and never again.", "나이가 5일 때만 번식합니다."),
        rule: Text::new("a tree breeds at every age that is a multiple of 5.", "나이가 5의 배수일 때마다 번식합니다."),
        hint: Text::new("Test age % 5 == 0.", "나이 % 5 == 0으로 검사하세요."),
        forms: &[|v| swap!(v, breeds = |age| age == 5)],
    },
];
