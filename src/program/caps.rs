use std::time::Duration;

use super::os::Usage;
use crate::runner::End;

/// Where a run is stopped.
#[derive(Clone, Copy)]
pub struct Caps<'a> {
    /// CPU time, since a busy machine stretches wall time many times over.
    pub time: Duration,
    /// How long a program may go without using any CPU time.
    pub patience: Duration,
    pub megabytes: u64,
    pub output_bytes: u64,
    /// Whether the process has served earlier runs, whose CPU time does not count.
    pub is_reused: bool,
    /// Whether to learn the peak of its memory even if that is small, at the cost of a slower start.
    pub measures_memory: bool,
    /// Whether to keep stderr whole, and not only its last words.
    pub keeps_all_stderr: bool,
    /// Turns true when the result no longer matters.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Caps<'_> {
    pub fn new(time: Duration, megabytes: u64, output_bytes: usize) -> Self {
        let output_bytes = output_bytes as u64;
        Self {
            time,
            patience: time,
            megabytes,
            output_bytes,
            is_reused: false,
            measures_memory: false,
            keeps_all_stderr: false,
            is_cancelled: &|| false,
        }
    }

    pub(super) fn broken_by(&self, usage: Usage) -> Option<End> {
        if usage.bytes >> 20 >= self.megabytes {
            Some(End::OutOfMemory)
        } else {
            (usage.time > self.time).then_some(End::OutOfTime)
        }
    }
}
