//! An answer may come from a warm run, and an input from our own edits. Neither accuses the user unreviewed.

use std::sync::atomic::Ordering::Relaxed;

use super::Folder;
use super::program::{Haste, printed};
use crate::fault::Fault;
use crate::problem::{Case, Comparison, Origin, Problem};
use crate::program::Call;
use crate::runner::End;

impl Folder<'_> {
    /// Whether fresh processes agree on the case. If not, what made it is given up.
    pub(super) fn review(&self, case: &Case) -> Result<bool, Fault> {
        let may_be_warm = matches!(case.origin, Origin::Random | Origin::Grown | Origin::Shrunk);
        if may_be_warm && !self.is_cold.load(Relaxed) && !self.holds_cold(case)? {
            self.is_cold.store(true, Relaxed);
            for program in self.references.iter().chain(&self.generators).chain(&self.validator) {
                program.distrust_warm_runs();
            }
            return Ok(false);
        }
        if case.origin == Origin::Grown && self.is_disputed(case)? {
            self.may_grow.store(false, Relaxed);
            return Ok(false);
        }
        Ok(true)
    }

    fn holds_cold(&self, case: &Case) -> Result<bool, Fault> {
        if let Some(validator) = &self.validator
            && validator.has_run_warm()
            && validator.objection(&case.input, Haste::Cold)?.is_some()
        {
            return Ok(false);
        }
        let Some(reference) = self.reference().filter(|reference| reference.has_run_warm()) else { return Ok(true) };
        let run = reference.run(Call { input: &case.input, ..Call::default() }, Haste::Cold)?;
        Ok(run.end == End::Exited(0) && printed(&run) == case.expected)
    }

    /// Right programs that disagree have been given an input outside the statement's limits.
    fn is_disputed(&self, case: &Case) -> Result<bool, Fault> {
        let mut working = self.references.iter().filter(|reference| reference.builds());
        let Some(second) = working.nth(1) else { return Ok(false) };
        let run = second.run_briefly(&case.input, Haste::Cold)?;
        Ok(match run.end {
            End::Exited(0) => self.compare(case, &run.stdout)? == Comparison::Different,
            End::OutOfTime => false,
            _ => true,
        })
    }
}
