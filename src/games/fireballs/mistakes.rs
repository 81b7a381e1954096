use super::Fireballs;
use super::wrong_rules::*;
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

const WRAP: Text = Text::new(
    "opposite edges are joined, and one jump may go round the board many times.",
    "판의 양 끝은 이어져 있고, 한 번의 이동으로 여러 바퀴를 돌 수도 있습니다.",
);
const SPEED: Text = Text::new(
    "the new speed is the sum of the full speeds over the number of fireballs, rounded down.",
    "새 속력은 원래 속력의 합을 모인 개수로 나눈 몫입니다.",
);
const DIRECTIONS: Text = Text::new(
    "the new directions are 0, 2, 4, 6 if the old ones are all even or all odd, and otherwise 1, 3, 5, 7.",
    "모인 방향이 짝수뿐이거나 홀수뿐이면 0, 2, 4, 6이고, 섞여 있으면 1, 3, 5, 7입니다.",
);
const MERGE: Text = Text::new(
    "two or more in a cell become four in that cell, which first move in the next round. One alone is unchanged.",
    "한 칸에 둘 이상이면 그 칸에서 넷으로 나뉘고 다음 이동 때에야 움직입니다. 혼자 있으면 그대로입니다.",
);
const MASS: Text = Text::new(
    "each new mass is a fifth of the total, rounded down. If that is 0, no fireball is left.",
    "새 질량은 질량의 합을 5로 나눈 몫이고, 그것이 0이면 하나도 남지 않습니다.",
);
const MODULO: Text =
    Text::new("Count from 0, and use ((x % N) + N) % N.", "좌표를 0부터 세고 ((x % N) + N) % N을 쓰세요.");

impl Mistakes for Fireballs {
    fn mistakes() -> Vec<Mistake<Fireballs>> {
        CATALOGUE.to_vec()
    }
}

const CATALOGUE: &[Mistake<Fireballs>] = &[
    Mistake {
        id: "negative-wrap",
        cause: Text::new(
            "N is added only once before %, so a fast fireball gets a negative index.",
            "% 앞에서 N을 한 번만 더해, 빠른 파이어볼의 인덱스가 음수가 됩니다.",
        ),
        rule: WRAP,
        hint: MODULO,
        forms: &[|v| swap!(v, fly = |board, balls, emit| fly_with(board, balls, emit, add_n_once))],
    },
    Mistake {
        id: "no-wraparound",
        cause: Text::new("a fireball that leaves the board is deleted.", "판을 벗어난 파이어볼을 없앱니다."),
        rule: WRAP,
        hint: MODULO,
        forms: &[|v| swap!(v, fly = |board, balls, emit| fly_with(board, balls, emit, never_wrap))],
    },
    Mistake {
        id: "wrap-by-abs",
        cause: Text::new(
            "a negative position is mended by dropping its sign.",
            "음수가 된 좌표를 절댓값으로 바꿉니다.",
        ),
        rule: WRAP,
        hint: MODULO,
        forms: &[
            |v| swap!(v, fly = |board, balls, emit| fly_with(board, balls, emit, drop_the_sign)),
            |v| swap!(v, fly = |board, balls, emit| fly_with(board, balls, emit, add_n_and_drop_the_sign)),
        ],
    },
    Mistake {
        id: "wrap-stops-at-edge",
        cause: Text::new(
            "a fireball that leaves the board lands on the opposite edge, however far it flew.",
            "판을 얼마나 벗어났든 반대쪽 끝 칸에 놓습니다.",
        ),
        rule: WRAP,
        hint: MODULO,
        forms: &[|v| swap!(v, fly = |board, balls, emit| fly_with(board, balls, emit, stop_at_the_far_edge))],
    },
    Mistake {
        id: "speed-stored-mod-n",
        cause: Text::new(
            "speeds are stored modulo N, which changes their average.",
            "속력을 N으로 나눈 나머지로 저장해 평균이 달라집니다.",
        ),
        rule: SPEED,
        hint: Text::new(
            "Use s % N for the jump only, and keep s itself.",
            "s % N은 이동에만 쓰고, 저장은 s 그대로 하세요.",
        ),
        forms: &[|v| v.after_start("speeds", store_speeds_modulo_n)],
    },
    Mistake {
        id: "speed-divided-by-two",
        cause: Text::new(
            "the sum of speeds is divided by 2, however many merged.",
            "몇 개가 모였든 속력의 합을 2로 나눕니다.",
        ),
        rule: SPEED,
        hint: Text::new("Divide by the number of fireballs in the cell.", "그 칸에 모인 파이어볼의 개수로 나누세요."),
        forms: &[|v| swap!(v, new_speed = |total, _| total / 2)],
    },
    Mistake {
        id: "speed-divided-like-mass",
        cause: Text::new(
            "the sum of speeds is divided by 5 or 4, however many merged.",
            "몇 개가 모였든 속력의 합을 5나 4로 나눕니다.",
        ),
        rule: SPEED,
        hint: Text::new("Divide by the number of fireballs in the cell.", "그 칸에 모인 파이어볼의 개수로 나누세요."),
        forms: &[|v| swap!(v, new_speed = |total, _| total / 5), |v| swap!(v, new_speed = |total, _| total / 4)],
    },
    Mistake {
        id: "mass-not-a-fifth",
        cause: Text::new(
            "the sum of masses is divided by something other than 5.",
            "질량의 합을 5가 아닌 수로 나눕니다.",
        ),
        rule: MASS,
        hint: Text::new(
            "Divide by 5: not by 4, nor by the number of fireballs.",
            "4나 모인 개수가 아니라 5로 나누세요.",
        ),
        forms: &[|v| swap!(v, new_mass = |total, _| total / 4), |v| swap!(v, new_mass = |total, count| total / count)],
    },
    Mistake {
        id: "zero-mass-survives",
        cause: Text::new(
            "fireballs of mass 0 fly on, and merge with others.",
            "질량이 0인 파이어볼이 남아 다른 것과 합쳐집니다.",
        ),
        rule: MASS,
        hint: Text::new(
            "Test the mass after dividing it, before you add the four.",
            "네 개를 넣기 전에, 5로 나눈 뒤의 질량이 0인지 검사하세요.",
        ),
        forms: &[|v| swap!(v, burns_out = |_| false)],
    },
    Mistake {
        id: "parity-of-direction-sum",
        cause: Text::new(
            "\"all even or all odd\" is judged by the sum of the directions.",
            "모두 짝수이거나 모두 홀수인지를 방향의 합으로 판단합니다.",
        ),
        rule: DIRECTIONS,
        hint: Text::new(
            "The sum works only for two fireballs. Count the odd ones instead.",
            "합은 두 개일 때만 통합니다. 홀수인 방향의 개수를 세세요.",
        ),
        forms: &[|v| swap!(v, is_diagonal = |odd, _| odd % 2 == 1)],
    },
    Mistake {
        id: "parity-one-sided",
        cause: Text::new(
            "only one of \"all even\" and \"all odd\" gives 0, 2, 4, 6.",
            "모두 짝수인 경우와 모두 홀수인 경우 중 하나만 0, 2, 4, 6으로 보냅니다.",
        ),
        rule: DIRECTIONS,
        hint: Text::new(
            "Test for both: no odd direction, or no even one.",
            "홀수가 없는 경우와 짝수가 없는 경우를 모두 검사하세요.",
        ),
        forms: &[|v| swap!(v, is_diagonal = |odd, _| odd != 0), |v| swap!(v, is_diagonal = |odd, count| odd != count)],
    },
    Mistake {
        id: "direction-sets-swapped",
        cause: Text::new("the two sets of new directions are exchanged.", "새 방향 두 묶음이 서로 바뀌어 있습니다."),
        rule: DIRECTIONS,
        hint: Text::new("Check which branch gives the even directions.", "어느 분기가 짝수 방향을 주는지 확인하세요."),
        forms: &[|v| swap!(v, is_diagonal = |odd, count| odd == 0 || odd == count)],
    },
    Mistake {
        id: "children-move-at-once",
        cause: Text::new(
            "the four new fireballs leave their cell as soon as they are made.",
            "나뉜 파이어볼 네 개가 생기자마자 다른 칸으로 갑니다.",
        ),
        rule: MERGE,
        hint: Text::new(
            "Give the four their directions, but the position of the merge.",
            "네 개에는 방향만 새로 주고, 위치는 합쳐진 칸 그대로 두세요.",
        ),
        forms: &[
            |v| swap!(v, birthplace = |board, merged, way| board.wrapped(merged.cell, way, 1)),
            |v| swap!(v, birthplace = |board, merged, way| board.wrapped(merged.cell, way, merged.speed)),
        ],
    },
    Mistake {
        id: "lone-ball-splits",
        cause: Text::new("a fireball that is alone in its cell splits too.", "칸에 혼자 있는 파이어볼도 나뉩니다."),
        rule: MERGE,
        hint: Text::new("Split only where the cell holds two or more.", "두 개 이상인 칸에서만 나누세요."),
        forms: &[|v| swap!(v, merges = |_| true)],
    },
];
