//! What the hunt needs of a program. Tests provide it without any process.

use std::time::Duration;

use serde::Serialize;

use crate::fault::Fault;

pub trait Runner: Sync {
    fn run(&self, request: Request) -> Result<Run, Fault>;

    /// The CPU time that the judge allows this program's language. A run is stopped at twice this.
    fn time_limit(&self) -> Duration;

    /// Whether its output may follow the order of a set, which [`Request::hash_seed`] decides.
    fn has_random_hash_order(&self) -> bool {
        false
    }

    /// Says that a warm run and a cold one disagreed.
    fn distrust_warm_runs(&self) {}
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub input: &'a str,
    /// Sets the cap on output.
    pub expected_bytes: usize,
    pub mode: RunMode,
    /// Decides the order of sets and hash maps, in the languages where it varies.
    pub hash_seed: u32,
    /// Turns true when the result no longer matters.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunMode {
    /// Warm if possible, and stopped after this much CPU time. Good for finding, but no ground for a verdict.
    Quick(Duration),
    /// A fresh process under the judge's limits.
    Judged,
}

#[derive(Clone, Debug, Serialize)]
pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    /// The end of it, with long stack traces cut short.
    pub stderr: String,
    /// CPU time when cold; wall time when warm.
    pub time: Duration,
    /// The most memory that it held, if that is known.
    pub peak_bytes: Option<u64>,
    pub is_warm: bool,
}

/// The most that a program's runs have taken, and been given. Only fresh processes count for time and memory.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Peaks {
    pub time: Duration,
    pub bytes: Option<u64>,
    pub input_bytes: usize,
}

impl Peaks {
    pub fn include(&mut self, input: &str, run: &Run) {
        self.input_bytes = self.input_bytes.max(input.len());
        if !run.is_warm {
            self.time = self.time.max(run.time);
            self.bytes = self.bytes.max(run.peak_bytes);
        }
    }
}

/// Rounded up to a tenth.
pub fn megabytes(bytes: u64) -> f64 {
    (bytes * 10).div_ceil(1 << 20) as f64 / 10.0
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum End {
    Exited(i32),
    Crashed(Crash),
    OutOfTime,
    /// Stopped by the clock with CPU time to spare: it slept or waited.
    Stalled,
    OutOfMemory,
    TooMuchOutput,
}

/// What the system killed a program for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Crash {
    BadAccess,
    Abort,
    Arithmetic,
    IllegalInstruction,
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no signals"))]
    Signal(i32),
}
