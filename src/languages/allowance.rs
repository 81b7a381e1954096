use std::time::Duration;

use crate::limits::{ExtraTime, Limits};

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
        let time = match limits.extra_time {
            ExtraTime::None => limits.time,
            _ => limits.time * self.time_factor + Duration::from_secs(self.extra_seconds),
        };
        Limits { time, megabytes: limits.megabytes * self.memory_factor + self.extra_megabytes, ..limits }
    }

    /// Some problems set a time of their own for Python.
    pub fn widen_for_python(self, limits: Limits) -> Limits {
        match limits.extra_time {
            ExtraTime::ForPython(extra) => Limits { time: limits.time + extra, ..self.widen(limits) },
            _ => self.widen(limits),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_may_withhold_extra_time_or_set_its_own_for_python() {
        let allowance = Allowance { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_megabytes: 32 };
        let widened = |extra_time| {
            let limits = Limits::new(300, 512).with(extra_time);
            [allowance.widen(limits), allowance.widen_for_python(limits)]
                .map(|own| (own.time.as_millis(), own.megabytes))
        };
        assert_eq!(widened(ExtraTime::Usual), [(2900, 1056), (2900, 1056)]);
        assert_eq!(widened(ExtraTime::None), [(300, 1056), (300, 1056)]);
        assert_eq!(widened(ExtraTime::ForPython(Duration::from_secs(1))), [(2900, 1056), (1300, 1056)]);
    }
}
