//! Keeps a running program within its limits.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use super::RunDir;
use super::os::{Group, Usage};
use super::workspace::check_for_interrupt;
use crate::fault::Fault;
use crate::runner::End;

const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Caps<'a> {
    /// CPU time, since a busy machine stretches wall time many times over.
    pub time: Duration,
    /// How long a program may go without using any CPU time.
    pub patience: Duration,
    pub wall_time: Duration,
    pub megabytes: u64,
    pub output_bytes: u64,
    /// Turns true when the result no longer matters.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Caps<'_> {
    pub fn new(time: Duration, megabytes: u64, output_bytes: usize) -> Self {
        let (wall_time, output_bytes) = (time * 10, output_bytes as u64);
        Self { time, patience: time, wall_time, megabytes, output_bytes, is_cancelled: &|| false }
    }

    pub(super) fn broken_by(&self, usage: Usage) -> Option<End> {
        if usage.bytes >> 20 >= self.megabytes {
            Some(End::OutOfMemory)
        } else {
            (usage.time > self.time).then_some(End::OutOfTime)
        }
    }
}

/// Blocks in `wait`, while another thread kills the group if it breaks a cap. Tells which one it broke.
pub(super) fn watch<T>(
    group: &Group,
    run_dir: &RunDir,
    caps: Caps,
    wait: impl FnOnce() -> T,
) -> Result<(T, Option<End>), Fault> {
    let (waiting, ended) = channel::<()>();
    let guard = move || {
        let started = Instant::now();
        let (mut last_time, mut last_busy) = (Duration::ZERO, started);
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            let usage = group.usage();
            if std::mem::replace(&mut last_time, usage.time) != usage.time {
                last_busy = Instant::now();
            }
            run_dir.drain_stderr();
            let is_unwanted = check_for_interrupt().is_err() || (caps.is_cancelled)();
            let has_stalled = last_busy.elapsed() > caps.patience || started.elapsed() > caps.wall_time;
            let stop = (caps.broken_by(usage))
                .or(run_dir.has_overflowed(caps).then_some(End::TooMuchOutput))
                .or((is_unwanted || has_stalled).then_some(End::Stalled));
            if stop.is_some() {
                group.kill();
                return stop;
            }
        }
        None
    };
    let outcome = std::thread::scope(|scope| {
        let guard = std::thread::Builder::new().spawn_scoped(scope, guard)?;
        let value = wait();
        drop(waiting);
        Ok((value, guard.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))))
    });
    check_for_interrupt().and(outcome)
}
