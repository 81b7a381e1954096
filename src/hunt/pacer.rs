//! Hurried runs for naming and shrinking, where a program that is slow to start must not pass for one that hangs.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::{Hunt, Trial, Verdict};
use crate::fault::Fault;
use crate::problem::{Case, Origin};
use crate::runner::{End, RunMode};

/// Every run is allowed this many times what the first failure took, if that was a small input.
const HEADROOM: u32 = 3;

pub(super) struct Pacer {
    least_time: Duration,
    /// A run with the judge's patience has timed out too, so that more of them would only cost time.
    is_waiting_futile: AtomicBool,
}

impl Pacer {
    pub fn after(failure: &Trial) -> Self {
        let is_small = failure.case.is_light() && failure.case.origin != Origin::FullSize;
        let start_up = if is_small && !failure.verdict.is_runaway() { failure.run.time } else { Duration::ZERO };
        Self { least_time: start_up * HEADROOM, is_waiting_futile: (failure.run.end == End::Stalled).into() }
    }

    /// Runs a case in about this mode. A run that was stopped while it waited gets a second, patient one.
    pub fn trial(&self, hunt: &Hunt, case: Case, mode: RunMode) -> Result<Trial, Fault> {
        let RunMode::Quick(time) = mode else { return hunt.trial(case, mode, &|| false) };
        let hurried = hunt.trial(case, RunMode::Quick(time.max(self.least_time)), &|| false)?;
        if hurried.run.end != End::Stalled || self.is_waiting_futile.load(Relaxed) {
            return Ok(hurried);
        }
        let patient = hunt.trial(hurried.case, RunMode::Judged, &|| false)?;
        if patient.verdict == Verdict::TimeLimit {
            self.is_waiting_futile.store(true, Relaxed);
        }
        Ok(patient)
    }
}
