//! A crash that has nothing to do with the input, as for a missing module, has no counterexample worth keeping.

use std::collections::HashSet;

use super::diagnose::same_crash;
use super::{Hunt, Report, Trial, Verdict};
use crate::fault::Fault;
use crate::runner::{Request, RunMode};

/// How many of the problem's first cases are tried, and how many of its small inputs are sifted for the smallest.
const FIRST_CASES: usize = 6;
const SIFTED_INPUTS: usize = 30;
/// Fewer inputs than this may all hit one ordinary bug.
const LEAST_INPUTS: usize = 3;

impl Hunt<'_> {
    pub(super) fn note_crash_regardless(&self, failure: &Trial, report: &mut Report) -> Result<(), Fault> {
        let has_passed_none = report.runs() == 1;
        if has_passed_none && let Some(inputs) = self.crashes_regardless(failure)? {
            report.crashes_regardless = true;
            report.warn(same_crash(inputs));
        }
        Ok(())
    }

    /// How many inputs were tried, if the program crashes just as in `failure` on each, and on no input at all.
    /// A program that misreads its input fails in another place, or with other words, when there is none.
    fn crashes_regardless(&self, failure: &Trial) -> Result<Option<usize>, Fault> {
        if failure.verdict != Verdict::RuntimeError {
            return Ok(None);
        }
        let mut tried = HashSet::from([failure.case.input.clone()]);
        for index in 0..FIRST_CASES {
            let Some(case) = self.problem.case(self.options.seed, index)? else { break };
            if tried.insert(case.input.clone()) && !self.crashes_alike(failure, &case.input)? {
                return Ok(None);
            }
        }
        if let Some(input) = self.smallest_input()?
            && tried.insert(input.clone())
            && !self.crashes_alike(failure, &input)?
        {
            return Ok(None);
        }
        let is_regardless = tried.len() >= LEAST_INPUTS && self.crashes_alike(failure, "")?;
        Ok(is_regardless.then_some(tried.len()))
    }

    fn smallest_input(&self) -> Result<Option<String>, Fault> {
        let mut inputs = Vec::new();
        for index in 0..self.problem.small_inputs().min(SIFTED_INPUTS) {
            inputs.push(self.problem.small_input(index)?);
        }
        let Some(smallest) = inputs.into_iter().min_by_key(String::len) else { return Ok(None) };
        Ok(self.problem.answer(&smallest)?.map(|_| smallest))
    }

    fn crashes_alike(&self, failure: &Trial, input: &str) -> Result<bool, Fault> {
        let run = self.runner.run(Request {
            input,
            expected_bytes: failure.case.expected.len(),
            mode: RunMode::Judged,
            hash_seed: failure.hash_seed,
            is_cancelled: &|| false,
        })?;
        Ok(failure.has_same_output(&run) && run.stderr == failure.run.stderr)
    }
}
