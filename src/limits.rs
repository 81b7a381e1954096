//! How much time and memory a program may use.

use std::time::Duration;

use serde::Serialize;

/// What the judge allows a native program.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
    #[serde(skip)]
    pub extra_time: ExtraTime,
}

/// What a problem gives slower languages on top of its time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraTime {
    /// Each language's own allowance.
    Usual,
    /// Every language has the one limit.
    None,
    /// Python gets this much more in place of its allowance, and other languages get theirs.
    ForPython(Duration),
}

impl Limits {
    pub const fn new(milliseconds: u64, megabytes: u64) -> Self {
        Self { time: Duration::from_millis(milliseconds), megabytes, extra_time: ExtraTime::Usual }
    }

    pub const fn with(self, extra_time: ExtraTime) -> Self {
        Self { extra_time, ..self }
    }
}
