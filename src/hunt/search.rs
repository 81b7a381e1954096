//! Runs cases in order until one fails. The earliest failure wins, so the number of cores never changes the result.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use super::{Hunt, Report, Stage, Trial, Verdict};
use crate::fault::{Fault, Warning};
use crate::parallel;
use crate::problem::{Case, Origin};
use crate::runner::RunMode;
use crate::text::{Text, text};

/// Passes up to this number are kept as evidence for naming.
const KEPT_PASSES: usize = 400;

pub(super) struct Found {
    pub failure: Trial,
    pub passes: Vec<Case>,
    pub is_unstable: bool,
}

enum Outcome {
    Passed { origin: Origin, cold_time: Duration, layout_differs: bool, case: Option<Box<Case>> },
    Failed { trial: Box<Trial>, is_unstable: bool },
    NoMoreCases,
}

impl Hunt<'_> {
    pub(super) fn search(&self, first: &[Case], report: &mut Report) -> Result<Option<Found>, Fault> {
        let planned = first.len() + self.problem.planned();
        let started = Instant::now();
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(self.options.runs.unwrap_or(usize::MAX)));
        let is_time_up =
            || self.options.runs.is_none() && next.load(SeqCst) >= planned && started.elapsed() >= self.options.time;
        let mut outcomes = parallel::gather(self.options.jobs, || {
            let mut outcomes = Vec::new();
            while !is_time_up() {
                let index = next.fetch_add(1, SeqCst);
                let is_cancelled = || index >= end.load(SeqCst);
                if is_cancelled() {
                    break;
                }
                (self.progress)(Stage::Searching { run: index + 1, planned });
                let outcome = self.examine(first, index, &is_cancelled);
                if !matches!(outcome, Ok(Outcome::Passed { .. })) {
                    end.fetch_min(index + 1, SeqCst);
                }
                outcomes.push((index, outcome));
            }
            outcomes
        });

        outcomes.sort_by_key(|&(index, _)| index);
        let mut passes = Vec::new();
        for (_, outcome) in outcomes {
            match outcome? {
                Outcome::Passed { origin, cold_time, layout_differs, case } => {
                    *report.coverage.entry(origin).or_default() += 1;
                    report.slowest = report.slowest.max(cold_time);
                    passes.extend(case.map(|case| *case));
                    if layout_differs {
                        report.warn(layout_warning());
                    }
                }
                Outcome::Failed { trial, is_unstable } => {
                    *report.coverage.entry(trial.case.origin).or_default() += 1;
                    return Ok(Some(Found { failure: *trial, passes, is_unstable }));
                }
                Outcome::NoMoreCases => break,
            }
        }
        report.plan_was_whole = report.runs() >= planned;
        Ok(None)
    }

    fn examine(&self, first: &[Case], index: usize, is_cancelled: &(dyn Fn() -> bool + Sync)) -> Result<Outcome, Fault> {
        let case = match first.get(index) {
            Some(case) => Some(case.clone()),
            None => self.problem.case(self.options.seed, index - first.len())?,
        };
        let Some(case) = case else { return Ok(Outcome::NoMoreCases) };

        let mode = self.mode_for(&case);
        let mut trial = self.trial(case, mode, is_cancelled)?;
        let was_hurried = mode != RunMode::Judged && trial.verdict == Verdict::TimeLimit;
        if trial.verdict != Verdict::Passed && (trial.run.is_warm || was_hurried) && !is_cancelled() {
            trial = self.trial(trial.case, RunMode::Judged, is_cancelled)?;
            if trial.verdict == Verdict::Passed && !was_hurried {
                self.runner.distrust_warm_runs();
            }
        }
        if trial.verdict == Verdict::Passed {
            let Trial { case, run, layout_differs, .. } = trial;
            let cold_time = if run.is_warm { Duration::ZERO } else { run.time };
            let is_kept = index < KEPT_PASSES && case.is_light();
            return Ok(Outcome::Passed {
                origin: case.origin,
                cold_time,
                layout_differs,
                case: is_kept.then(|| case.into()),
            });
        }

        let is_unstable = matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) && !is_cancelled() && {
            let again = self.trial(trial.case.clone(), RunMode::Judged, is_cancelled)?;
            (again.verdict, again.fingerprint) != (trial.verdict, trial.fingerprint)
        };
        Ok(Outcome::Failed { trial: trial.into(), is_unstable })
    }

    pub(super) fn timing_warning(&self, slowest: Duration) -> Option<Warning> {
        let (took, limit) = (slowest.as_secs_f64(), self.runner.time_limit().as_secs_f64());
        (took > limit).then(|| Warning {
            id: "near-time-limit",
            message: text!(
                "The slowest case took {took:.1} s of CPU time here, and the limit is {limit} s. The judge's machine may be faster or slower.",
                "가장 느린 입력에 CPU 시간 {took:.1}초가 걸렸고, 제한은 {limit}초입니다. 채점 서버는 이 컴퓨터보다 빠를 수도 느릴 수도 있습니다."
            ),
        })
    }
}

fn layout_warning() -> Warning {
    let message = Text::new(
        "The values are right, but the line breaks or spaces differ from the expected output. The judge may object.",
        "값은 맞지만 줄바꿈이나 공백이 정답과 다릅니다. 채점기가 출력 형식 오류로 볼 수 있습니다.",
    );
    Warning { id: "layout-differs", message }
}
