use super::wrong_rules::*;
use super::{Belt, Conveyor};
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

impl Mistakes for Conveyor {
    type Jointed = Self;

    fn mistakes() -> Vec<Mistake<Conveyor>> {
        CATALOGUE.to_vec()
    }

    /// By the rules each cell wears at least once a lap. This allows three times as long.
    fn step_cap(belt: &Belt) -> u64 {
        let strongest = belt.strengths.iter().copied().max().unwrap_or(0);
        3 * belt.strengths.len() as u64 * u64::from(strongest + 2)
    }
}

const CATALOGUE: &[Mistake<Conveyor>] = &[
    Mistake {
        id: "unloads-once-a-step",
        cause: Text::new(
            "a robot at place N gets off only after the turn, or only after the walk.",
            "내리는 위치의 로봇을 회전한 뒤에만, 또는 이동한 뒤에만 내립니다.",
        ),
        rule: Text::new(
            "a robot gets off the moment that it reaches place N, whether the belt carries it there or it walks.",
            "로봇은 벨트에 실려 가든 스스로 이동하든 내리는 위치에 닿는 즉시 내립니다.",
        ),
        hint: Text::new(
            "Clear place N twice in a step: after the turn, and after the walk.",
            "한 단계에서 내리는 위치를 두 번 비우세요. 회전한 뒤에 한 번, 이동한 뒤에 한 번입니다.",
        ),
        forms: &[
            |v| swap!(v, unload_walker = |_, _| {}),
            |v| swap!(v, unload_walker = |_, _| {}, turn = turn_robots_on_the_upper_side),
            |v| swap!(v, unload_carried = |_, _| {}),
        ],
    },
    Mistake {
        id: "robots-not-carried",
        cause: Text::new("the belt turns, but its robots stay behind.", "벨트만 회전하고 로봇은 제자리에 남습니다."),
        rule: Text::new(
            "each cell takes its robot along when the belt turns.",
            "벨트는 칸 위의 로봇과 함께 회전합니다.",
        ),
        hint: Text::new(
            "Shift the robots wherever you shift the strengths.",
            "내구도 배열을 밀 때 로봇 배열도 함께 미세요.",
        ),
        forms: &[
            |v| swap!(v, turn = turn_without_the_robots, load = load_on_top_of_a_robot),
            |v| swap!(v, turn = turn_without_the_robots),
        ],
    },
    Mistake {
        id: "stops-at-exactly-k",
        cause: Text::new(
            "the process ends only if exactly K cells are worn.",
            "내구도가 0인 칸이 정확히 K개일 때만 끝냅니다.",
        ),
        rule: Text::new(
            "K worn cells or more end it, and several cells can wear out in one step.",
            "K개 이상이면 끝납니다. 한 단계에 여러 칸의 내구도가 0이 될 수 있습니다.",
        ),
        hint: Text::new("Compare with >= in place of ==.", "== 대신 >=로 비교하세요."),
        forms: &[|v| swap!(v, is_over = |worn, enough| worn == enough)],
    },
    Mistake {
        id: "newest-walks-first",
        cause: Text::new("the robots walk from the newest to the oldest.", "나중에 올린 로봇부터 이동합니다."),
        rule: Text::new(
            "the first robot to be loaded walks first, and each walks one place at most.",
            "가장 먼저 올린 로봇부터, 한 칸씩만 이동합니다.",
        ),
        hint: Text::new("Scan from place N-1 down to place 1.", "N-1번 위치부터 1번 위치까지 거꾸로 훑으세요."),
        forms: &[|v| swap!(v, walk = walk_the_newest_first), |v| swap!(v, walk = walk_in_a_rising_scan)],
    },
    Mistake {
        id: "steps-off-by-one",
        cause: Text::new("the count of steps is one off.", "단계 수가 1만큼 어긋납니다."),
        rule: Text::new(
            "the first step is step 1, and the answer is the step in which the process ends.",
            "첫 단계가 1단계이고, 답은 과정이 끝날 때 진행 중이던 단계입니다.",
        ),
        hint: Text::new(
            "Check where the counter starts, and whether it rises before or after the test for the end.",
            "단계 변수의 초깃값과, 종료 검사의 앞뒤 어디에서 늘리는지 확인하세요.",
        ),
        forms: &[
            |v| v.after_start("count", |_, state| state.steps = -1),
            |v| v.after_start("count", |_, state| state.steps = 1),
        ],
    },
];
