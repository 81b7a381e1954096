//! One useful sentence on how a run went wrong.

use crate::hunt::Trial;
use crate::outcome::{KnownError, Runtime};
use crate::problem::tokens;
use crate::runner::{Crash, End};
use crate::text::{Text, clipped, counted, text};
use crate::view::difference::Difference;

/// In an answer of no more values than this, the eye finds the difference.
const FEW_VALUES: usize = 12;

pub fn describe(trial: &Trial, runtime: &Runtime, error: Option<KnownError>) -> Option<Text> {
    let megabytes = runtime.limits.megabytes;
    Some(match trial.run.end {
        End::Exited(0) => return wrong_output(trial.case.expected.as_bytes(), &trial.run.stdout),
        End::Exited(code) => exit(code, trial, error),
        End::Crashed(crash) => signal(crash),
        End::OutOfTime => out_of_time(trial, runtime),
        End::Stalled => Text::new(
            "It did not end, yet used little CPU time: is it sleeping, or waiting for something?",
            "CPU를 거의 쓰지 않으면서 끝나지 않았습니다. sleep 중이거나 무언가를 기다리고 있지 않은가요?",
        ),
        End::OutOfMemory => text!(
            "It needed more than {megabytes} MB. Memory is measured only roughly here. \
             Look for a list or a queue that keeps growing, or recursion that never ends.",
            "메모리를 {megabytes} MB보다 많이 썼습니다(대략적인 측정입니다). \
             계속 커지는 리스트나 큐, 끝나지 않는 재귀를 찾아보세요."
        ),
        End::TooMuchOutput => Text::new(
            "It printed far more than the answer needs. Look for a print inside a loop that never ends.",
            "정답보다 훨씬 많이 출력했습니다. 끝나지 않는 반복문 안의 출력문을 찾아보세요.",
        ),
    })
}

fn out_of_time(trial: &Trial, runtime: &Runtime) -> Text {
    let seconds = runtime.limits.time.as_secs_f64();
    let mut sentences = vec![text!(
        "It was stopped at twice the limit of {seconds} s of CPU time.",
        "CPU 시간 제한 {seconds}초의 두 배가 지나 중단했습니다."
    )];
    if !trial.case.is_heavy() {
        sentences.push(Text::new(
            "On an input this small, look for a loop that never ends.",
            "이렇게 작은 입력이라면 끝나지 않는 반복문을 찾아보세요.",
        ));
    } else {
        sentences.push(Text::new(
            "It may be right, but too slow for a full-size input. Look for work that it repeats, or could skip.",
            "답은 맞더라도 최대 크기의 입력을 처리하기에는 느립니다. 되풀이하거나 건너뛸 수 있는 계산을 찾아보세요.",
        ));
        sentences.extend(runtime.advice_if_slow.clone());
    }
    Text::join(&sentences, " ")
}

/// The tokens of each line that has any.
fn rows(output: &[u8]) -> Vec<Vec<&[u8]>> {
    let rows = output.split(|&byte| byte == b'\n').map(|line| tokens(line).collect::<Vec<_>>());
    rows.filter(|row| !row.is_empty()).collect()
}

fn wrong_output(expected: &[u8], actual: &[u8]) -> Option<Text> {
    let wanted = rows(expected);
    let printed = rows(actual);
    let others = counted(printed.len().saturating_sub(wanted.len()), "other line", "#줄");
    // A list with one item too many is no debug output.
    let may_be_debug_output = wanted.len() == 1
        || printed.iter().flatten().flat_map(|token| *token).any(|byte| !b"-0123456789".contains(byte));
    if printed.is_empty() {
        Some(Text::new("It printed nothing.", "아무것도 출력하지 않았습니다."))
    } else if tokens(expected).eq(tokens(actual)) {
        let line = differing_line(expected, actual);
        Some(text!(
            "The values are right, but not the blanks or line breaks, first on line {line}.",
            "값은 맞지만 공백이나 줄바꿈이 다릅니다. {line}번째 줄에서 처음 달라집니다."
        ))
    } else if may_be_debug_output && !wanted.is_empty() && printed.ends_with(&wanted) {
        Some(text!(
            "The right answer is there, after {others}: debug output?",
            "정답 앞에 {others}이 더 출력되었습니다. 디버그 출력이 남아 있지 않은가요?",
            others
        ))
    } else if may_be_debug_output && !wanted.is_empty() && printed.starts_with(&wanted) {
        Some(text!(
            "The right answer is there, but then come {others}: debug output?",
            "정답 뒤에 {others}이 더 출력되었습니다. 디버그 출력이 남아 있지 않은가요?",
            others
        ))
    } else if each_line_sorted(&wanted) == each_line_sorted(&printed) {
        Some(Text::new(
            "The values are right, but in another order. Do they need sorting? A set or a hash map keeps no order.",
            "값은 맞지만 순서가 다릅니다. 정렬이 빠지지 않았나요? set이나 해시 맵은 순서를 지키지 않습니다.",
        ))
    } else if str::from_utf8(actual).is_err() {
        Some(Text::new("Some bytes of the output are not UTF-8 text.", "출력에 UTF-8 문자가 아닌 바이트가 있습니다."))
    } else if wanted.len() == 1
        && printed.len() == 1
        && printed[0].len() > wanted[0].len()
        && printed[0].ends_with(&wanted[0])
    {
        Some(Text::new(
            "The right answer is there, after other text: a prompt or a label? The judge wants the answer alone.",
            "다른 글자 뒤에 정답이 있습니다. 안내 문구나 `#1` 같은 머리말 없이 답만 출력해야 합니다.",
        ))
    } else if tokens(expected).count() > FEW_VALUES {
        Some(first_wrong_value(expected, actual))
    } else {
        None
    }
}

fn first_wrong_value(expected: &[u8], actual: &[u8]) -> Text {
    let same = tokens(expected).zip(tokens(actual)).take_while(|(want, got)| want == got).count();
    let value = |output: &[u8]| tokens(output).nth(same).map(|token| clipped(&String::from_utf8_lossy(token), 24));
    let nth = same + 1;
    let line = differing_line(expected, actual);
    match (value(expected), value(actual)) {
        (Some(want), Some(got)) => text!(
            "Value {nth}, on line {line}, is the first to differ: expected {want}, printed {got}.",
            "{line}번째 줄에 있는 {nth}번째 값이 처음으로 다릅니다. 정답은 {want}, 내 출력은 {got}입니다."
        ),
        (Some(_), None) => text!(
            "The output is right as far as line {line}, where it stops too early.",
            "{line}번째 줄까지는 맞지만, 거기서 출력이 너무 일찍 끝났습니다."
        ),
        (None, _) => text!(
            "The right answer is there, but more follows it on line {line}.",
            "정답을 다 출력한 뒤 {line}번째 줄에 다른 값이 더 있습니다."
        ),
    }
}

/// The line of the program's output where it first goes wrong, from 1.
fn differing_line(expected: &[u8], actual: &[u8]) -> usize {
    let [expected, actual] = [expected, actual].map(String::from_utf8_lossy);
    Difference::between(&expected, &actual).printed.line + 1
}

fn each_line_sorted<'a>(lines: &[Vec<&'a [u8]>]) -> Vec<Vec<&'a [u8]>> {
    let mut lines = lines.to_vec();
    for line in &mut lines {
        line.sort_unstable();
    }
    lines
}

fn exit(code: i32, trial: &Trial, error: Option<KnownError>) -> Text {
    if error == Some(KnownError::DeepRecursion) {
        Text::new(
            "Its recursion went too deep. Check that it ends; in Python, `sys.setrecursionlimit` allows more.",
            "재귀가 너무 깊습니다. 종료 조건을 확인하세요. Python이라면 `sys.setrecursionlimit`으로 한도를 늘릴 수 있습니다.",
        )
    } else if error == Some(KnownError::EndOfInput) {
        Text::new(
            "It read past the end of the input. Look for one read too many, such as a pause at the end.",
            "입력이 끝난 뒤에 더 읽으려 했습니다. 마지막에 멈추려고 넣은 입력처럼, 한 번 더 읽는 곳을 찾아보세요.",
        )
    } else if trial.run.stderr.is_empty() && tokens(&trial.run.stdout).eq(tokens(trial.case.expected.as_bytes())) {
        text!(
            "The answer is right, but the exit code is {code}, and the judge wants 0.",
            "답은 맞지만 종료 코드가 {code}입니다. 채점 서버는 0이 아니면 런타임 에러로 봅니다."
        )
    } else {
        text!("It ended with exit code {code}.", "종료 코드가 {code}입니다.")
    }
}

fn signal(crash: Crash) -> Text {
    match crash {
        Crash::BadAccess => Text::new(
            "It touched memory that is not its own (a segmentation fault). Look for an index out of range, or recursion that never ends.",
            "잘못된 메모리에 접근했습니다(segmentation fault). 범위를 벗어난 인덱스나 끝나지 않는 재귀를 찾아보세요.",
        ),
        Crash::Abort => Text::new(
            "It aborted. Look for a failed assertion, an uncaught exception, or a write past the end of an array.",
            "프로그램이 비정상 종료되었습니다(abort). 실패한 assert, 잡지 않은 예외, 배열 밖에 쓰는 코드를 찾아보세요.",
        ),
        Crash::Arithmetic => Text::new("It divided by zero, with `/` or `%`.", "`/` 또는 `%`에서 0으로 나눴습니다."),
        Crash::IllegalInstruction => Text::new(
            "It ran into an illegal instruction. Look for a function that should return a value and does not.",
            "잘못된 명령을 실행했습니다. 값을 반환해야 하는데 반환하지 않는 함수를 찾아보세요.",
        ),
        Crash::Signal(code) => {
            text!("The system ended it (signal {code}).", "시스템이 프로그램을 종료했습니다(시그널 {code}).")
        }
    }
}
