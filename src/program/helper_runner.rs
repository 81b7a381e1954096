//! Runs a program of the problem's own, such as a generator: warm where that is asked for and seen to be safe.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::host::Host;
use super::{Caps, NamedFile, Program, RunDir, Workspace};
use crate::fault::Fault;
use crate::parallel::Pool;
use crate::runner::{End, Run};

/// What one run is given.
#[derive(Clone, Copy, Default)]
pub struct Call<'a> {
    pub arguments: &'a [&'a str],
    pub input: &'a str,
    /// They are put in its run folder.
    pub files: &'a [NamedFile],
}

pub struct HelperRunner<'a> {
    workspace: &'a Workspace,
    pub program: Program,
    workers: Pool<Worker>,
    may_run_warm: AtomicBool,
    warm_runs: AtomicUsize,
}

/// What one thread runs the program with.
struct Worker {
    run_dir: RunDir,
    host: Option<Host>,
}

impl<'a> HelperRunner<'a> {
    pub fn new(workspace: &'a Workspace, program: Program, may_run_warm: bool) -> Self {
        let may_run_warm = AtomicBool::new(may_run_warm && program.host.is_some());
        Self { workspace, program, workers: Pool::new(), may_run_warm, warm_runs: AtomicUsize::new(0) }
    }

    pub fn has_run_warm(&self) -> bool {
        self.warm_runs.load(Relaxed) > 0
    }

    pub fn distrust_warm_runs(&self) {
        self.may_run_warm.store(false, Relaxed);
    }

    pub fn run_cold(&self, call: Call, caps: Caps) -> Result<Run, Fault> {
        self.with_worker(call, |worker| {
            self.program.run(&mut worker.run_dir, call.arguments, call.input.as_bytes(), caps)
        })
    }

    /// Warm, but cold as well at first and ever more rarely later, to see that the two agree.
    pub fn run_quickly(&self, call: Call, caps: Caps) -> Result<Run, Fault> {
        if !self.may_run_warm.load(Relaxed) {
            return self.run_cold(call, caps);
        }
        let count = self.warm_runs.fetch_add(1, Relaxed) + 1;
        let Some(warm) = self.with_worker(call, |worker| self.run_warm(worker, call, caps))? else {
            self.distrust_warm_runs();
            return self.run_cold(call, caps);
        };
        if !count.is_power_of_two() || !matches!(warm.end, End::Exited(_)) {
            return Ok(warm);
        }
        let cold = self.run_cold(call, caps)?;
        if cold.end != warm.end || cold.stdout != warm.stdout {
            self.distrust_warm_runs();
        }
        Ok(cold)
    }

    /// `None` if the host failed us.
    fn run_warm(&self, worker: &mut Worker, call: Call, caps: Caps) -> Result<Option<Run>, Fault> {
        if worker.host.as_ref().is_none_or(Host::was_stopped) {
            // The old one must be gone before the new one takes the streams.
            worker.host = None;
            let launch = self.program.host.as_ref().and_then(|host| host.launch(self.workspace));
            worker.host = launch.and_then(|launch| Host::start(launch, &worker.run_dir));
        }
        let Some(host) = &mut worker.host else { return Ok(None) };
        host.run_with(call.arguments, &mut worker.run_dir, call.input.as_bytes(), caps)
    }

    fn with_worker<R>(&self, call: Call, work: impl FnOnce(&mut Worker) -> Result<R, Fault>) -> Result<R, Fault> {
        let new_worker = || Ok(Worker { run_dir: self.program.run_dir(self.workspace)?, host: None });
        self.workers.lend(new_worker, |worker| {
            for file in call.files {
                file.write_in(worker.run_dir.folder())?;
            }
            work(worker)
        })
    }
}
