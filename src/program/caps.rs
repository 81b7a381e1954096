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
    /// Turns true when the result no longer matters.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Caps<'_> {
    pub fn new(time: Duration, megabytes: u64, output_bytes: usize) -> Self {
        let output_bytes = output_bytes as u64;
        Self { time, patience: time, megabytes, output_bytes, is_reused: false, is_cancelled: &|| false }
    }

    pub(super) fn broken_by(&self, usage: Usage) -> Option<End> {
        if usage.bytes >> 20 >= self.megabytes {
            Some(End::OutOfMemory)
        } else {
            (usage.time > self.time).then_some(End::OutOfTime)
        }
    }
}
