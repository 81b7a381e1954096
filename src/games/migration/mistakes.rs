use super::input::MOST_DAYS;
use super::wrong_rules::*;
use super::{Land, Migration};
use crate::game::{Mistake, Mistakes, swap};
use crate::text::Text;

const MEAN: Text = Text::new(
    "each country gets its union's people divided by its union's countries, rounded down.",
    "각 나라의 인구는 (연합의 인구수) / (연합을 이루는 칸의 개수)이고, 소수점 아래는 버립니다.",
);
const DAYS: Text = Text::new(
    "the answer is the number of days on which some border opens.",
    "답은 국경선이 하나라도 열린 날의 수입니다.",
);

impl Mistakes for Migration {
    type Jointed = Self;

    fn mistakes() -> Vec<Mistake<Migration>> {
        CATALOGUE.to_vec()
    }

    /// A small board that lasts this long is going round in circles.
    fn step_cap(land: &Land) -> u64 {
        (200 + 20 * land.people.bounds().area() as u64).min(2 * u64::from(MOST_DAYS))
    }
}

const CATALOGUE: &[Mistake<Migration>] = &[
    Mistake {
        id: "unions-pooled",
        cause: Text::new(
            "all the unions of a day share one mean.",
            "하루에 생긴 모든 연합을 하나로 합쳐 평균을 냅니다.",
        ),
        rule: Text::new(
            "only countries that open borders link are in one union, and each union has its own mean.",
            "열린 국경선으로 이어진 나라끼리만 한 연합이고, 평균은 연합마다 따로 구합니다.",
        ),
        hint: Text::new(
            "Start a new list and a new sum for each search.",
            "탐색을 새로 시작할 때마다 목록과 합을 초기화하세요.",
        ),
        forms: &[|v| swap!(v, unions = pool_the_unions)],
    },
    Mistake {
        id: "first-country-left-out",
        cause: Text::new(
            "a union's sum lacks the people of the country from which its search starts.",
            "연합의 인구수에 탐색을 시작한 나라의 인구가 빠져 있습니다.",
        ),
        rule: MEAN,
        hint: Text::new("Start the sum with the first cell's population.", "합의 초깃값을 시작 칸의 인구로 두세요."),
        forms: &[|v| swap!(v, share = leave_out_the_first)],
    },
    Mistake {
        id: "mean-divided-by-n",
        cause: Text::new(
            "a union's people are divided by the board's side N.",
            "연합의 인구수를 땅의 크기 N으로 나눕니다.",
        ),
        rule: MEAN,
        hint: Text::new("Check which variable the sum is divided by.", "합을 어느 변수로 나누는지 확인하세요."),
        forms: &[|v| swap!(v, share = divide_by_the_side)],
    },
    Mistake {
        id: "mean-rounded",
        cause: Text::new("the mean is rounded to the nearest whole number.", "평균을 반올림합니다."),
        rule: MEAN,
        hint: Text::new("Use integer division.", "정수 나눗셈을 쓰세요."),
        forms: &[
            |v| swap!(v, share = |people, union| exact_mean(people, union).round() as i32),
            |v| swap!(v, share = |people, union| exact_mean(people, union).round_ties_even() as i32),
        ],
    },
    Mistake {
        id: "bounds-exclusive",
        cause: Text::new(
            "a difference of exactly L, or exactly R, leaves a border shut.",
            "인구 차이가 정확히 L이거나 R일 때 국경선을 열지 않습니다.",
        ),
        rule: Text::new(
            "a border opens at a difference of at least L and at most R.",
            "인구 차이가 L 이상 R 이하이면 국경선을 엽니다.",
        ),
        hint: Text::new("Compare with <= at both ends.", "양쪽 모두 <=로 비교하세요."),
        forms: &[
            |v| swap!(v, opens = |land, difference| land.least < difference && difference < land.most),
            |v| swap!(v, opens = |land, difference| land.least <= difference && difference < land.most),
            |v| swap!(v, opens = |land, difference| land.least < difference && difference <= land.most),
        ],
    },
    Mistake {
        id: "unions-counted",
        cause: Text::new("unions are counted in place of days.", "날짜 대신 연합의 수를 셉니다."),
        rule: DAYS,
        hint: Text::new(
            "Add 1 after the whole board has been scanned, not for each union.",
            "연합마다가 아니라, 땅 전체를 훑은 뒤에 한 번만 1을 더하세요.",
        ),
        forms: &[|v| swap!(v, count = |state| state.days_counted += state.unions.len() as u32)],
    },
    Mistake {
        id: "quiet-day-counted",
        cause: Text::new("the last day, on which nobody moves, is counted.", "인구 이동이 없는 마지막 날까지 셉니다."),
        rule: DAYS,
        hint: Text::new("Leave the loop before adding the day.", "날짜를 더하기 전에 반복문을 빠져나오세요."),
        forms: &[|v| v.after_start("count", |_, state| state.days_counted = 1)],
    },
];
