use super::RainClouds;
use super::rules::State;
use super::wrong_rules::*;
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

const BARRED: Text = Text::new(
    "no cloud forms on a cell that was rained on in this move. Earlier moves do not count.",
    "이번 이동에서 구름이 사라진 칸에만 구름이 생기지 않습니다. 그 전의 이동은 상관없습니다.",
);

impl Mistakes for RainClouds {
    type Jointed = Self;

    fn mistakes() -> Vec<Mistake<RainClouds>> {
        CATALOGUE.to_vec()
    }
}

const CATALOGUE: &[Mistake<RainClouds>] = &[
    Mistake {
        id: "old-clouds-forgotten",
        cause: Text::new(
            "a new cloud can form where one has just vanished.",
            "방금 구름이 사라진 칸에도 구름이 생깁니다.",
        ),
        rule: BARRED,
        hint: Text::new(
            "Keep the marks of the rained-on cells until the new clouds have formed.",
            "비가 내린 칸의 표시는 새 구름을 다 만든 뒤에 지우세요.",
        ),
        forms: &[|v| swap!(v, bar = |_| {})],
    },
    Mistake {
        id: "old-clouds-never-cleared",
        cause: Text::new(
            "a cell that has once been rained on never makes a cloud again.",
            "한 번이라도 비가 내린 칸에는 다시 구름이 생기지 않습니다.",
        ),
        rule: BARRED,
        hint: Text::new("Clear the marks for each move.", "이동할 때마다 표시 배열을 초기화하세요."),
        forms: &[|v| swap!(v, bar = State::bar_the_clouds)],
    },
    Mistake {
        id: "diagonals-wrap",
        cause: Text::new(
            "diagonal neighbours are looked for across the edges.",
            "물복사버그에서 경계 너머의 대각선 칸도 셉니다.",
        ),
        rule: Text::new(
            "the edges are joined for drifting, but not for counting diagonal neighbours.",
            "경계가 이어지는 것은 구름이 이동할 때뿐이고, 물복사버그에서는 이어지지 않습니다.",
        ),
        hint: Text::new("Test the bounds there, in place of % N.", "대각선 칸은 % N 대신 범위 검사를 하세요."),
        forms: &[|v| swap!(v, diagonal = |bounds, cell, heading| bounds.wrapped(cell, heading, 1))],
    },
    Mistake {
        id: "copy-before-all-rain",
        cause: Text::new(
            "a cell counts its diagonals before the other clouds have rained.",
            "다른 구름이 비를 내리기 전에 물복사버그를 씁니다.",
        ),
        rule: Text::new(
            "all the clouds rain before any diagonal is counted.",
            "모든 구름이 비를 내린 뒤에 물복사버그를 씁니다.",
        ),
        hint: Text::new(
            "Use two loops: one to rain, and one to copy.",
            "비 내리기와 물복사버그를 서로 다른 반복문으로 나누세요.",
        ),
        forms: &[|v| swap!(v, rain = rain_and_copy_cloud_by_cloud, copy = |_, _, _| {})],
    },
    Mistake {
        id: "negative-remainder",
        cause: Text::new(
            "a long drift up or left gives a negative index.",
            "위나 왼쪽으로 멀리 이동하면 인덱스가 음수가 됩니다.",
        ),
        rule: Text::new(
            "a distance can be up to 50, however small the board is.",
            "격자가 작아도 거리는 50까지 될 수 있습니다.",
        ),
        hint: Text::new(
            "Adding N once is not enough. Take s % N first.",
            "N을 한 번 더하는 것으로는 모자랍니다. 먼저 s % N을 구하세요.",
        ),
        forms: &[|v| swap!(v, drift = drift_adding_n_once)],
    },
    Mistake {
        id: "two-is-not-enough",
        cause: Text::new("a cell with exactly 2 water makes no cloud.", "물이 정확히 2인 칸에 구름이 생기지 않습니다."),
        rule: Text::new("2 water or more makes a cloud.", "물의 양이 2 이상이면 구름이 생깁니다."),
        hint: Text::new("Compare with >= 2.", ">= 2로 비교하세요."),
        forms: &[|v| swap!(v, least_for_a_cloud = 3)],
    },
    Mistake {
        id: "last-clouds-skipped",
        cause: Text::new("no clouds form in the last move.", "마지막 이동에서는 구름을 만들지 않습니다."),
        rule: Text::new(
            "the last move ends with new clouds too, and they take their water.",
            "마지막 이동도 구름이 생기고 물이 줄어드는 것으로 끝납니다.",
        ),
        hint: Text::new(
            "Make the clouds at the end of the loop, not at its start.",
            "구름은 반복문의 처음이 아니라 끝에서 만드세요.",
        ),
        forms: &[|v| v.stop_when(only_the_last_clouds_remain)],
    },
    Mistake {
        id: "stops-when-sky-clears",
        cause: Text::new("the game stops once there is no cloud.", "구름이 하나도 없으면 남은 이동을 건너뜁니다."),
        rule: Text::new(
            "a move with no clouds still ends with new ones, wherever there is enough water.",
            "구름이 없는 이동에서도 물이 2 이상인 칸에는 새 구름이 생깁니다.",
        ),
        hint: Text::new("Always play all M moves.", "언제나 M번의 이동을 모두 수행하세요."),
        forms: &[|v| v.stop_when(has_the_sky_cleared)],
    },
];
