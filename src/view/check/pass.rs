//! A pass says what was covered, and that it proves nothing more.

use super::effort;
use crate::outcome::{Outcome, Runtime};
use crate::problem::Origin;
use crate::text::{Text, counted, text};
use crate::view::writer::{FAINT, GOOD, TextWriter};

const PLAN_CUT_SHORT: Text = Text::new(
    "The search ended before the planned cases did, as it may with `--runs`.",
    "준비된 테스트를 다 돌리기 전에 검사가 끝났습니다(--runs를 지정하면 그럴 수 있습니다).",
);
const LOOK_FURTHER: Text = Text::new(
    "That is no proof. To look further: --time 60 --seed 1",
    "맞다는 증명은 아닙니다. 더 찾아보려면: --time 60 --seed 1",
);
const NO_PROOF: Text = Text::new(
    "That is no proof: other inputs may still fail.",
    "맞다는 증명은 아닙니다. 다른 입력에서는 틀릴 수 있습니다.",
);

pub fn draw(writer: &mut TextWriter, outcome: &Outcome, runtime: &Runtime) {
    let report = &outcome.report;
    let cases = counted(report.runs(), "case", "입력 #개");
    writer.say_in(GOOD, 0, &text!("No counterexample in {cases}.", "{cases}에서 반례를 찾지 못했습니다.", cases));
    let width = report.runs().to_string().len();
    for (&origin, &count) in &report.coverage {
        writer.hang(2, &format!("{count:width$}  "), &describe(origin, count, outcome));
    }
    if !report.plan_was_whole {
        writer.say(0, &PLAN_CUT_SHORT);
    }
    effort::draw_peaks(writer, outcome, runtime);
    let has_more_inputs = report.coverage.contains_key(&Origin::Random);
    writer.say_in(FAINT, 0, &if has_more_inputs { LOOK_FURTHER } else { NO_PROOF });
}

fn describe(origin: Origin, count: usize, outcome: &Outcome) -> Text {
    let seed = outcome.seed;
    let distinct = outcome.report.distinct_random;
    match origin {
        Origin::Saved => Text::new("saved from earlier checks", "전에 저장한 반례"),
        Origin::Given => Text::new("given with --input", "--input으로 받은 입력"),
        Origin::Aimed => aims(outcome),
        Origin::Boundary => Text::new("at the edges of the limits", "제한의 경계에 걸친 입력"),
        Origin::FullSize => Text::new("of full size", "최대 크기의 입력"),
        Origin::Rare => Text::new("that reach rare states", "드문 상황을 만드는 입력"),
        Origin::Fixed => Text::new("fixed, from the problem's folder", "문제 폴더의 고정 입력"),
        Origin::Grown => Text::new(
            "made by banrye from random ones, within the validator's limits",
            "무작위 입력을 검증기가 허용하는 범위에서 banrye가 변형한 입력",
        ),
        Origin::Random if distinct * 10 < count * 9 => text!(
            "random, from seed {seed}; only {distinct} of them different",
            "무작위 입력(시드 {seed}, 서로 다른 것은 {distinct}개)"
        ),
        Origin::Random | Origin::Shrunk => text!("random, from seed {seed}", "무작위 입력(시드 {seed})"),
    }
}

fn aims(outcome: &Outcome) -> Text {
    let Some(game) = outcome.problem.game() else { return Text::default() };
    let mistakes = game.lessons().len();
    let situations = game.situations().len();
    text!(
        "aimed at {mistakes} known mistakes and {situations} tricky situations",
        "알려진 실수 {mistakes}가지와 까다로운 상황 {situations}가지를 겨냥한 입력"
    )
}
