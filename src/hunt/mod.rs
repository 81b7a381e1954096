//! The main job: search for a failure, name its cause, and shrink it. It knows only [`Problem`] and [`Runner`].

mod confirm;
mod diagnose;
mod report;
mod search;
mod shrink;
#[cfg(test)]
pub mod tests;
mod trial;
mod verdict;

use std::time::Duration;

pub use confirm::{HASH_SEEDS, unstable_warning};
use diagnose::Inquiry;
pub use diagnose::{Contrast, Diagnosis, Match, Tally};
pub use report::{Failure, Report};
use search::Found;
use shrink::Shrinking;
pub use shrink::weight;
pub use trial::Trial;
pub use verdict::Verdict;

use crate::fault::{Fault, Warning};
use crate::problem::{Case, Problem};
use crate::runner::Runner;
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub seed: u64,
    /// Run exactly this many cases, whatever the time.
    pub runs: Option<usize>,
    pub time: Duration,
    pub shrink_time: Duration,
    pub jobs: usize,
    pub explain: bool,
    /// The order of sets and hash maps. The search varies it, and a failure is then pursued under its own.
    pub hash_seed: u32,
}

#[derive(Clone, Copy)]
pub enum Stage {
    Searching { run: usize, planned: usize },
    Naming { runs: usize },
    Shrinking { bytes: usize },
}

pub struct Hunt<'a> {
    pub problem: &'a dyn Problem,
    pub runner: &'a dyn Runner,
    pub options: Options,
    pub progress: &'a (dyn Fn(Stage) + Sync),
}

impl Hunt<'_> {
    /// Tries the `first` cases, then the problem's own.
    pub fn run(&self, first: &[Case]) -> Result<Report, Fault> {
        let mut report = Report::default();
        let found = self.search(first, &mut report)?;
        report.warnings.extend(self.timing_warning(report.slowest));
        if let Some(found) = found {
            report.first_failure = Some(found.failure.case.clone());
            let hunt = self.with_hash_seed(found.failure.hash_seed);
            let failure = hunt.pursue(found, &mut report)?;
            hunt.test_stability(&failure.trial, &mut report)?;
            report.failure = Some(failure);
        }
        Ok(report)
    }

    fn with_hash_seed(&self, hash_seed: u32) -> Self {
        Self { options: Options { hash_seed, ..self.options }, ..*self }
    }

    /// Naming comes before shrinking: it needs unshrunk failures, and a name then guides the shrinking.
    fn pursue(&self, Found { failure, passes, is_unstable }: Found, report: &mut Report) -> Result<Failure, Fault> {
        let first = (weight(&failure.case.input), self.problem.extent(&failure.case.input));
        let game = self.problem.builtin().filter(|_| self.options.explain);
        let mut inquiry = game.map(|game| Inquiry::new(game, &failure, &passes));
        let (mut trial, mut fault) = (failure, None);
        if is_unstable {
            report.warn(unstable_warning());
        } else if let Some(inquiry) = &mut inquiry {
            fault = inquiry.investigate(self).and_then(|()| self.show_the_mistake(inquiry, &mut trial, report)).err();
        }
        // Time-outs are too costly to repeat.
        if fault.is_none() && trial.verdict != Verdict::TimeLimit {
            (trial, fault) = Shrinking::run(self, trial, inquiry.as_mut());
            report.warnings.extend(self.problem.shrink_warning());
        }
        match fault {
            Some(Fault::Interrupted) => report.was_interrupted = true,
            Some(Fault::Setup { message, .. }) => report.warn(Warning { id: "shrinking-stopped", message }),
            Some(fault) => return Err(fault),
            None => {}
        }
        if trial.run.is_warm {
            report.warn(unconfirmed_warning());
        }
        let shrunk_from = (weight(&trial.case.input) < first.0).then_some(first.1);
        Ok(Failure { trial, shrunk_from, diagnosis: inquiry.map(|inquiry| inquiry.diagnosis()) })
    }

    /// Swaps a failure that the named mistake does not explain for one that it does.
    fn show_the_mistake(&self, inquiry: &mut Inquiry, trial: &mut Trial, report: &mut Report) -> Result<(), Fault> {
        if inquiry.witness(trial) {
            return Ok(());
        }
        let showcase = inquiry.showcase().map(|(case, verdict)| self.confirm(&case, verdict)).transpose()?.flatten();
        match showcase.filter(|showcase| inquiry.witness(showcase)) {
            Some(showcase) if showcase.verdict == trial.verdict => *trial = showcase,
            Some(showcase) => report.warn(other_failure_warning(std::mem::replace(trial, showcase).verdict)),
            None => inquiry.withdraw(),
        }
        Ok(())
    }
}

fn unconfirmed_warning() -> Warning {
    let message = Text::new(
        "The check ended before this input had been tried in a fresh process. The next check will do that first.",
        "이 입력을 새 프로세스에서 확인하기 전에 검사가 끝났습니다. 다음 검사 때 가장 먼저 확인합니다.",
    );
    Warning { id: "unconfirmed", message }
}

fn other_failure_warning(verdict: Verdict) -> Warning {
    let message = text!(
        "Another input failed in another way ({verdict}). Check again once this is fixed.",
        "다른 입력에서는 {verdict} 판정도 나왔습니다. 이것을 고친 뒤 다시 검사해 보세요.",
        verdict = verdict.name()
    );
    Warning { id: "other-failure", message }
}
