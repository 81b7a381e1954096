//! How much time and memory a program may use.

use std::time::Duration;

use serde::Serialize;

/// What the judge allows a native program.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

impl Limits {
    pub const fn new(milliseconds: u64, megabytes: u64) -> Self {
        Self { time: Duration::from_millis(milliseconds), megabytes }
    }
}
