//! Which part of a program's output is meant as its answer.

use std::collections::HashSet;

use serde::Serialize;

use crate::problem::{Case, tokens};

/// Where the answer stands in a program's output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Framing {
    /// If set, only lines of numbers count, and only those with no more than this many.
    widest_line: Option<usize>,
    end: Option<Side>,
}

/// The end of the output at which an answer of a known length stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
enum Side {
    First,
    Last,
}

impl Framing {
    /// The output is the answer, as the judge takes it.
    pub const WHOLE: Self = Self { widest_line: None, end: None };

    /// The part of `output` that is meant as the answer. Of `expected` only the length is used.
    pub fn answer_in(self, output: Vec<u8>, expected: &str) -> Vec<u8> {
        let mut answer = output;
        if let Some(widest) = self.widest_line {
            let is_kept = |line: &&[u8]| (1..=widest).contains(&tokens(line).count()) && tokens(line).all(is_number);
            answer = answer.split_inclusive(|&byte| byte == b'\n').filter(is_kept).flatten().copied().collect();
        }
        let Some(side) = self.end else { return answer };
        let wanted = tokens(expected.as_bytes()).count();
        let starts = token_starts(&answer);
        match side {
            Side::First => answer.truncate(starts.get(wanted).copied().unwrap_or(answer.len())),
            Side::Last => {
                let first = starts.len().saturating_sub(wanted);
                answer.drain(..starts.get(first).copied().unwrap_or(answer.len()));
            }
        }
        answer
    }

    /// Those that these answers allow, the least presuming first.
    pub(super) fn candidates(cases: &[Case]) -> Vec<Self> {
        let answers = || cases.iter().map(|case| case.expected.as_bytes());
        let mut widths = vec![None];
        if answers().flat_map(tokens).all(is_number) {
            let lines = || answers().flat_map(|answer| answer.split(|&byte| byte == b'\n'));
            let is_one_a_line = lines().all(|line| tokens(line).count() <= 1);
            widths.push(Some(if is_one_a_line { 1 } else { usize::MAX }));
        }
        // Where answers differ in length, a longer output may be a wrong answer and nothing else.
        let lengths: HashSet<usize> = answers().map(|answer| tokens(answer).count()).collect();
        let ends: &[Option<Side>] =
            if lengths.len() == 1 { &[None, Some(Side::Last), Some(Side::First)] } else { &[None] };

        let mut candidates = Vec::new();
        for &end in ends {
            candidates.extend(widths.iter().map(|&widest_line| Self { widest_line, end }));
        }
        candidates
    }
}

fn is_number(token: &[u8]) -> bool {
    str::from_utf8(token).is_ok_and(|token| token.parse::<f64>().is_ok_and(f64::is_finite))
}

fn token_starts(text: &[u8]) -> Vec<usize> {
    let follows_blank = |at: usize| at == 0 || text[at - 1].is_ascii_whitespace();
    (0..text.len()).filter(|&at| !text[at].is_ascii_whitespace() && follows_blank(at)).collect()
}
