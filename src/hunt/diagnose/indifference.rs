//! A program that does the same whatever its input has misread no rule.

use std::collections::HashSet;

use super::evidence::{Observation, different_outputs};
use crate::fault::Warning;
use crate::hunt::Verdict;
use crate::problem::fingerprint;
use crate::text::text;

/// The inputs must have this many different answers between them.
const LEAST_ANSWERS: usize = 3;

/// What to tell a program that did the same on every input.
pub(super) fn warning(evidence: &[Observation]) -> Option<Warning> {
    let first = evidence.first()?;
    let answers: HashSet<&str> = evidence.iter().map(|seen| seen.case.expected.as_str()).collect();
    if answers.len() < LEAST_ANSWERS {
        return None;
    }
    let count = evidence.len();
    if evidence.iter().all(Observation::has_output) && different_outputs(evidence) == 1 {
        return Some(same_output(count, first.output));
    }
    // Probes are hurried, so their time-outs prove nothing.
    let is_crash = !first.has_output() && first.verdict != Verdict::TimeLimit;
    let is_always_so = evidence.iter().all(|seen| seen.verdict == first.verdict);
    (is_crash && is_always_so).then(|| same_crash(count))
}

fn same_output(count: usize, output: u64) -> Warning {
    let message = if output == fingerprint(b"") {
        text!(
            "It printed nothing on any of the {count} inputs tried, so it seems never to read its input, or never to \
             print the answer. Is the file saved, and is the function that solves it called?",
            "돌려 본 입력 {count}개 모두에서 아무것도 출력하지 않았습니다. 입력을 읽지 않거나 답을 출력하지 않는 것 같습니다. \
             파일을 저장했는지, 풀이 함수를 호출하는지 확인하세요."
        )
    } else {
        text!(
            "It printed the same on all {count} inputs tried, so it seems never to read its input, or never to use it. \
             Look for a sample pasted into the code, or an answer that is never updated.",
            "돌려 본 입력 {count}개 모두에서 출력이 같습니다. 입력을 읽지 않거나, 읽고도 쓰지 않는 것 같습니다. \
             코드에 붙여 넣은 예제 입력이나, 한 번도 갱신되지 않는 답 변수를 찾아보세요."
        )
    };
    Warning { id: "ignores-input", message }
}

pub fn same_crash(count: usize) -> Warning {
    let message = text!(
        "It failed in the same way on all {count} inputs tried, so it seems to fail whatever the input. Start from the \
         error, and from how the input is read: the judge gives it on standard input.",
        "돌려 본 입력 {count}개 모두에서 같은 판정이 나왔습니다. 입력과 상관없이 실패하는 것 같습니다. \
         에러 메시지와 입력을 읽는 부분부터 확인하세요. 채점 서버는 입력을 표준 입력으로 줍니다."
    );
    Warning { id: "always-fails", message }
}
