//! The user's program, as the hunt's [`Runner`]. Warm runs find; cold runs confirm.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::local_files::LocalFiles;
use super::warm::Host;
use super::{Caps, RunDir, Program, Source, Workspace};
use crate::fault::{Fault, Warning};
use crate::parallel::Pool;
use crate::runner::{End, RunMode, Request, Run, Runner};

/// How many of the first runs are repeated another way: warm as well as cold, without a served file as well as with.
const COMPARED_RUNS: usize = 3;
/// Room for debug output, beyond a few times the answer.
const SPARE_OUTPUT: usize = 4 << 20;

pub struct SolutionRunner<'a> {
    workspace: &'a Workspace,
    program: Cow<'a, Program>,
    local_files: LocalFiles,
    seats: Pool<Seat>,
    may_run_warm: AtomicBool,
    warm_runs: AtomicUsize,
    file_probes: AtomicUsize,
    needs_local_file: AtomicBool,
}

struct Seat {
    run_dir: RunDir,
    host: Option<Host>,
}

impl<'a> SolutionRunner<'a> {
    pub fn new(workspace: &'a Workspace, program: &'a Program, source: Option<&Source>, may_run_warm: bool) -> Self {
        Self::of(workspace, Cow::Borrowed(program), source, may_run_warm)
    }

    pub fn of(workspace: &'a Workspace, program: Cow<'a, Program>, source: Option<&Source>, may_run_warm: bool) -> Self {
        Self {
            workspace,
            local_files: source.map(LocalFiles::named_in).unwrap_or_default(),
            seats: Pool::new(),
            may_run_warm: (may_run_warm && program.host.is_some()).into(),
            program,
            warm_runs: 0.into(),
            file_probes: 0.into(),
            needs_local_file: false.into(),
        }
    }

    /// What the runs so far, and the counterexample if there is one, have shown.
    pub fn warnings(&self, failure: Option<&Run>) -> Vec<Warning> {
        let mut warnings =
            Vec::from_iter(self.needs_local_file.load(Relaxed).then(|| self.local_files.served_warning()));
        warnings.extend(failure.into_iter().flat_map(|run| self.local_files.suspicions(!run.stdout.is_empty())));
        warnings.extend(self.program.warnings.clone());
        warnings
    }

    /// A run folder with the input under the names that the judge would serve, and these `others`.
    fn run_dir(&self, others: &[String]) -> Result<RunDir, Fault> {
        let mut run_dir = self.program.run_dir(self.workspace)?;
        self.local_files.stdin_aliases.iter().chain(others).for_each(|name| run_dir.serve_input_as(name.as_ref()));
        Ok(run_dir)
    }

    /// The run folder that the program's runs get.
    pub(super) fn full_desk(&self) -> Result<RunDir, Fault> {
        self.run_dir(&self.local_files.inputs)
    }

    fn run_cold(&self, run_dir: &mut RunDir, input: &str, caps: Caps) -> Result<Run, Fault> {
        self.program.run(run_dir, &[], input.as_bytes(), caps)
    }

    /// `None` if the host failed us, in which case there will be no more warm runs.
    fn run_warm(&self, seat: &mut Seat, input: &str, caps: Caps) -> Result<Option<Run>, Fault> {
        let start = || Host::start(self.program.host.as_ref()?, self.workspace, &seat.run_dir);
        let mut run = None;
        if let Some(host) = seat.host.take().or_else(start) {
            (run, seat.host) = host.run(&mut seat.run_dir, input.as_bytes(), caps)?;
        }
        if run.is_none() {
            self.distrust_warm_runs();
        }
        Ok(run.map(|run| self.program.interpret(run, &seat.run_dir)))
    }

    /// Warm, but cold as well at first and ever more rarely later, to see that the two agree.
    fn run_quickly(&self, seat: &mut Seat, input: &str, caps: Caps) -> Result<Run, Fault> {
        let nth = self.warm_runs.fetch_add(1, Relaxed);
        if nth >= COMPARED_RUNS && !nth.is_power_of_two() {
            return self.run_warm(seat, input, caps)?.map_or_else(|| self.run_cold(&mut seat.run_dir, input, caps), Ok);
        }
        let cold = self.run_cold(&mut seat.run_dir, input, caps)?;
        if matches!(cold.end, End::Exited(_))
            && self.run_warm(seat, input, caps)?.is_some_and(|warm| differ(&warm, &cold, caps))
        {
            self.distrust_warm_runs();
        }
        Ok(cold)
    }

    /// A source that names an input file may never open it, as under `#ifndef ONLINE_JUDGE`. A run without it tells.
    fn probe_local_file(&self, served: &Run, input: &str, caps: Caps) -> Result<(), Fault> {
        let is_open_question = !self.local_files.inputs.is_empty() && !self.needs_local_file.load(Relaxed);
        if is_open_question
            && matches!(served.end, End::Exited(_))
            && self.file_probes.fetch_add(1, Relaxed) < COMPARED_RUNS
        {
            let unserved = self.run_cold(&mut self.run_dir(&[])?, input, Caps { is_cancelled: &|| false, ..caps })?;
            self.needs_local_file.fetch_or((unserved.end, &unserved.stdout) != (served.end, &served.stdout), Relaxed);
        }
        Ok(())
    }
}

/// A run that was called off says nothing.
fn differ(one: &Run, other: &Run, caps: Caps) -> bool {
    (one.end, &one.stdout) != (other.end, &other.stdout) && !(caps.is_cancelled)()
}

impl Runner for SolutionRunner<'_> {
    fn run(&self, Request { input, expected_bytes, mode, is_cancelled }: Request) -> Result<Run, Fault> {
        let mut caps = Caps { is_cancelled, ..self.program.caps(2 * expected_bytes + SPARE_OUTPUT) };
        if let RunMode::Quick(time) = mode {
            (caps.time, caps.patience) = (time, time);
        }
        let new_seat = || self.full_desk().map(|run_dir| Seat { run_dir, host: None });
        let run = self.seats.lend(new_seat, |seat| match mode != RunMode::Judged && self.may_run_warm.load(Relaxed) {
            true => self.run_quickly(seat, input, caps),
            false => self.run_cold(&mut seat.run_dir, input, caps),
        })?;
        self.probe_local_file(&run, input, caps)?;
        Ok(run)
    }

    fn time_limit(&self) -> Duration {
        self.program.limits.time
    }

    fn distrust_warm_runs(&self) {
        self.may_run_warm.store(false, Relaxed);
    }
}
