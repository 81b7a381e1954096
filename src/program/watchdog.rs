//! Keeps a running program within its limits.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use super::Caps;
use super::os::Group;
use super::streams::Streams;
use crate::cancel::Cancel;
use crate::fault::Fault;
use crate::runner::End;

pub(super) const TICK: Duration = Duration::from_millis(10);
/// A program that keeps waking up may idle this many times its patience in all.
const NAPS: u32 = 10;

/// Blocks in `wait`, while another thread kills the group if it breaks a cap. Tells which one it broke.
pub(super) fn watch<T>(
    group: &Group,
    streams: &Streams,
    cancel: &Cancel,
    caps: Caps,
    wait: impl FnOnce() -> T,
) -> Result<(T, Option<End>), Fault> {
    let (waiting, ended) = channel::<()>();
    let guard = move || {
        let mut watchdog = Watchdog::new(group, streams, cancel, caps);
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            if let Some(end) = watchdog.look() {
                group.kill();
                return Some(end);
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
    cancel.check()?;
    outcome
}

/// It counts ticks and never reads the clock, which runs on through Ctrl-Z and a laptop's sleep.
struct Watchdog<'a> {
    group: &'a Group,
    streams: &'a Streams,
    cancel: &'a Cancel,
    caps: Caps<'a>,
    /// The CPU time that the group had used before this run, once it is known.
    earlier_time: Option<Duration>,
    last_time: Duration,
    /// How long it has done nothing, in a row and in all.
    idle: Duration,
    idle_in_all: Duration,
}

impl<'a> Watchdog<'a> {
    fn new(group: &'a Group, streams: &'a Streams, cancel: &'a Cancel, caps: Caps<'a>) -> Self {
        Self {
            group,
            streams,
            cancel,
            caps,
            earlier_time: if caps.is_reused { None } else { Some(Duration::ZERO) },
            last_time: Duration::ZERO,
            idle: Duration::ZERO,
            idle_in_all: Duration::ZERO,
        }
    }

    /// Why the run must be stopped, if it must.
    fn look(&mut self) -> Option<End> {
        let mut usage = self.group.usage();
        self.count_idle_time(usage.time);
        // Most warm runs end before the first look, which spares them the cost of asking.
        let earlier_time = *self.earlier_time.get_or_insert(usage.time);
        usage.time = usage.time.saturating_sub(earlier_time);
        self.streams.drain_stderr();

        if let Some(end) = self.caps.broken_by(usage) {
            return Some(end);
        }
        if self.streams.has_overflowed(self.caps) {
            return Some(End::TooMuchOutput);
        }
        let is_unwanted = self.cancel.is_cancelled() || (self.caps.is_cancelled)();
        let has_stalled = self.idle > self.caps.patience || self.idle_in_all > self.caps.patience * NAPS;
        (is_unwanted || has_stalled).then_some(End::Stalled)
    }

    /// Waiting for a core on a busy machine is not idling.
    fn count_idle_time(&mut self, time: Duration) {
        if time == self.last_time && !self.group.is_runnable() {
            self.idle += TICK;
            self.idle_in_all += TICK;
        } else {
            self.idle = Duration::ZERO;
        }
        self.last_time = time;
    }
}
