use std::time::Duration;

use crate::limits::Limits;

/// What the judge adds to a problem's limits for a runtime. The figures are testcase.ac's.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u64,
    pub memory_factor: u64,
    pub extra_megabytes: u64,
}

impl Allowance {
    pub const NONE: Self = Self { time_factor: 1, extra_seconds: 0, memory_factor: 1, extra_megabytes: 0 };

    pub fn widen(self, limits: Limits) -> Limits {
        Limits {
            time: limits.time * self.time_factor + Duration::from_secs(self.extra_seconds),
            megabytes: limits.megabytes * self.memory_factor + self.extra_megabytes,
        }
    }
}
