use std::time::Duration;

use serde::Serialize;

use super::{Framing, Hunt, Verdict};
use crate::fault::Fault;
use crate::problem::{Case, Comparison, Problem, fingerprint};
use crate::runner::{End, Request, Run, RunMode};

/// No report shows more of a program's output, and a flood must not fill our memory.
const KEPT_OUTPUT: usize = 64 << 10;

/// One run of one case, judged.
#[derive(Clone, Debug, Serialize)]
pub struct Trial {
    pub case: Case,
    pub run: Run,
    pub verdict: Verdict,
    pub layout_differs: bool,
    /// Of the whole output, of which `run` may hold only the start.
    pub fingerprint: u64,
    pub hash_seed: u32,
    /// Which part of the output was judged, and is kept.
    pub framing: Framing,
}

impl Trial {
    pub fn judge(
        problem: &dyn Problem,
        case: Case,
        mut run: Run,
        hash_seed: u32,
        framing: Framing,
    ) -> Result<Self, Fault> {
        run.stdout = framing.answer_in(run.stdout, &case.expected);
        let comparison = if run.end == End::Exited(0) { Some(problem.compare(&case, &run.stdout)?) } else { None };
        let verdict = match (run.end, comparison) {
            (_, Some(Comparison::Different)) => Verdict::WrongAnswer,
            (_, Some(_)) => Verdict::Passed,
            (End::Exited(_) | End::Crashed(_), _) => Verdict::RuntimeError,
            (End::OutOfTime | End::Stalled, _) => Verdict::TimeLimit,
            (End::OutOfMemory, _) => Verdict::MemoryLimit,
            (End::TooMuchOutput, _) => Verdict::OutputLimit,
        };
        let fingerprint = fingerprint(&run.stdout);
        let layout_differs = comparison == Some(Comparison::LayoutDiffers);
        Ok(Trial { case, run, verdict, layout_differs, fingerprint, hash_seed, framing })
    }

    pub fn has_same_output(&self, other: &Run) -> bool {
        let answer = self.framing.answer_in(other.stdout.clone(), &self.case.expected);
        self.run.end == other.end && self.fingerprint == fingerprint(&answer)
    }
}

impl Hunt<'_> {
    pub(super) fn trial(
        &self,
        case: Case,
        mode: RunMode,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Trial, Fault> {
        let run = self.runner.run(Request {
            input: &case.input,
            expected_bytes: case.expected.len(),
            mode,
            hash_seed: self.options.hash_seed,
            is_cancelled,
        })?;
        let mut trial = Trial::judge(self.problem, case, run, self.options.hash_seed, self.options.framing)?;
        trial.run.stdout.truncate(KEPT_OUTPUT + 2 * trial.case.expected.len());
        trial.run.stdout.shrink_to_fit();
        Ok(trial)
    }

    /// The cheapest mode in which to try a case. Heavy ones are there to be timed, so they run as the judge would.
    pub(super) fn mode_for(&self, case: &Case) -> RunMode {
        if case.is_heavy() {
            RunMode::Judged
        } else {
            RunMode::Quick(self.runner.time_limit().min(Duration::from_secs(1)))
        }
    }
}
