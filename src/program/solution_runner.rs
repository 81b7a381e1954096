//! The user's program, as the hunt's [`Runner`]. Warm runs find; cold runs confirm.

use std::borrow::Cow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::host::Host;
use super::{Caps, Launch, Program, RunDir, Workspace};
use crate::fault::{Fault, Warning};
use crate::parallel::Pool;
use crate::runner::{End, Peaks, Request, Run, RunMode, Runner};
use crate::text::Text;

/// The warm runs that are compared with cold ones are the first, and those whose number is a power of this.
const COMPARISON_STRIDE: usize = 8;
/// How many of the first runs are repeated without a served file.
const FILE_PROBES: usize = 3;
/// How many of the first fresh processes have their memory measured, beside all that run as the judge would.
const MEASURED_RUNS: usize = 16;
/// Room for debug output, beyond a few times the answer.
const SPARE_OUTPUT: usize = 4 << 20;

pub struct SolutionRunner<'a> {
    workspace: &'a Workspace,
    program: Cow<'a, Program>,
    workers: Pool<Worker>,
    may_run_warm: AtomicBool,
    warm_run_differed: AtomicBool,
    warm_runs: AtomicUsize,
    /// The most milliseconds that a fresh process has spent off the CPU, as on a start that a virus scanner delays.
    longest_wait: AtomicU64,
    file_probes: AtomicUsize,
    needs_local_file: AtomicBool,
    cold_runs: AtomicUsize,
    peaks: Mutex<Peaks>,
    keeps_all_stderr: bool,
}

/// What one thread runs the program with.
struct Worker {
    run_dir: RunDir,
    host: Option<Host>,
    hash_seed: u32,
}

impl<'a> SolutionRunner<'a> {
    pub fn new(workspace: &'a Workspace, program: &'a Program, may_run_warm: bool) -> Self {
        Self::of(workspace, Cow::Borrowed(program), may_run_warm)
    }

    pub fn of(workspace: &'a Workspace, program: Cow<'a, Program>, may_run_warm: bool) -> Self {
        Self {
            workspace,
            workers: Pool::new(),
            may_run_warm: (may_run_warm && program.host.is_some()).into(),
            program,
            warm_run_differed: false.into(),
            warm_runs: 0.into(),
            longest_wait: 0.into(),
            file_probes: 0.into(),
            needs_local_file: false.into(),
            cold_runs: 0.into(),
            peaks: Mutex::default(),
            keeps_all_stderr: false,
        }
    }

    pub fn keeping_all_stderr(self) -> Self {
        Self { keeps_all_stderr: true, ..self }
    }

    pub fn peaks(&self) -> Peaks {
        self.peaks.lock().map(|peaks| *peaks).unwrap_or_default()
    }

    /// What the runs so far, and the counterexample if there is one, have shown.
    pub fn warnings(&self, failure: Option<&Run>) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if self.needs_local_file.load(Relaxed) {
            warnings.push(self.program.local_files.served_warning());
        }
        match failure {
            Some(run) => {
                warnings.extend(self.program.local_files.suspicions(!run.stdout.is_empty()));
                warnings.extend(self.program.caveat.clone());
            }
            None if self.warm_run_differed.load(Relaxed) => warnings.push(warm_run_warning()),
            None => {}
        }
        warnings.extend(self.program.warnings.clone());
        warnings
    }

    fn caps<'r>(&self, request: &Request<'r>) -> Caps<'r> {
        let judged =
            Caps { is_cancelled: request.is_cancelled, ..self.program.caps(2 * request.expected_bytes + SPARE_OUTPUT) };
        match request.mode {
            RunMode::Judged => judged,
            RunMode::Quick(time) => {
                let usual_wait = Duration::from_millis(self.longest_wait.load(Relaxed));
                Caps { time, patience: judged.patience.min(time + 2 * usual_wait), ..judged }
            }
        }
    }

    fn seeded(&self, launch: &Launch, hash_seed: u32) -> Launch {
        if hash_seed == 0 { launch.clone() } else { (self.program.reseed)(launch.clone(), hash_seed) }
    }

    fn run_cold(&self, run_dir: &mut RunDir, request: &Request) -> Result<Run, Fault> {
        let launch = self.seeded(&self.program.launch, request.hash_seed);
        let is_early = self.cold_runs.fetch_add(1, Relaxed) < MEASURED_RUNS;
        // Measuring traces the process, and a command of the user's own may do that itself, as sanitizers do.
        let is_users_command = launch.folder.is_some();
        let caps = Caps {
            measures_memory: (is_early || request.mode == RunMode::Judged) && !is_users_command,
            keeps_all_stderr: self.keeps_all_stderr,
            ..self.caps(request)
        };
        let started = Instant::now();
        let run = self.program.run_launch(&launch, run_dir, request.input.as_bytes(), caps)?;
        if matches!(run.end, End::Exited(_) | End::Crashed(_)) {
            let wait = started.elapsed().saturating_sub(run.time);
            self.longest_wait.fetch_max(wait.as_millis() as u64, Relaxed);
        }
        Ok(run)
    }

    /// `None` if the host failed us, in which case there will be no more warm runs.
    fn run_warm(&self, worker: &mut Worker, request: &Request) -> Result<Option<Run>, Fault> {
        let is_usable = |host: &Host| !host.was_stopped() && worker.hash_seed == request.hash_seed;
        if !worker.host.as_ref().is_some_and(is_usable) {
            worker.hash_seed = request.hash_seed;
            // The old one must be gone before the new one takes the streams.
            worker.host = None;
            worker.host = self.start_host(worker);
        }
        if let Some(host) = &mut worker.host
            && let Some(run) = host.run(&mut worker.run_dir, request.input.as_bytes(), self.caps(request))?
        {
            return Ok(Some(self.program.interpret(run, &worker.run_dir)));
        }
        self.may_run_warm.store(false, Relaxed);
        Ok(None)
    }

    fn start_host(&self, worker: &Worker) -> Option<Host> {
        let launch = self.program.host.as_ref()?.launch(self.workspace)?;
        Host::start(&self.seeded(launch, worker.hash_seed), &worker.run_dir)
    }

    /// Warm, but cold as well at first and ever more rarely later, to see that the two agree.
    fn run_quickly(&self, worker: &mut Worker, request: &Request) -> Result<Run, Fault> {
        let nth = self.warm_runs.fetch_add(1, Relaxed);
        let is_compared = nth == 0 || nth == COMPARISON_STRIDE.pow(nth.ilog(COMPARISON_STRIDE));
        if !is_compared {
            return match self.run_warm(worker, request)? {
                Some(warm) => Ok(warm),
                None => self.run_cold(&mut worker.run_dir, request),
            };
        }
        let cold = self.run_cold(&mut worker.run_dir, request)?;
        if matches!(cold.end, End::Exited(_))
            && let Some(warm) = self.run_warm(worker, request)?
            && matches!(warm.end, End::Exited(_))
            && differ(&warm, &cold)
        {
            self.distrust_warm_runs();
        }
        Ok(cold)
    }

    /// A source that names an input file may never open it, as under `#ifndef ONLINE_JUDGE`. A run without it tells.
    fn probe_local_file(&self, served: &Run, request: &Request) -> Result<(), Fault> {
        let is_open_question = !self.program.local_files.inputs.is_empty() && !self.needs_local_file.load(Relaxed);
        if is_open_question
            && matches!(served.end, End::Exited(_))
            && self.file_probes.fetch_add(1, Relaxed) < FILE_PROBES
        {
            let mut run_dir = self.program.judges_run_dir(self.workspace)?;
            let unserved = self.run_cold(&mut run_dir, &Request { is_cancelled: &|| false, ..*request })?;
            self.needs_local_file.fetch_or(differ(&unserved, served), Relaxed);
        }
        Ok(())
    }
}

fn differ(one: &Run, other: &Run) -> bool {
    one.end != other.end || one.stdout != other.stdout
}

fn warm_run_warning() -> Warning {
    let message = Text::new(
        "On one input, the program behaved differently in a reused process, so the pass rests on fresh ones alone. \
         If it relies on chance, or on the order of a set or a hash map, the judge may see either behaviour.",
        "프로세스를 재사용해 돌렸을 때 결과가 달라진 입력이 있어, 새 프로세스에서 돌린 결과만으로 판정했습니다. \
         난수나 set, 해시 맵의 순서에 기대는 코드라면 채점 서버에서는 틀릴 수 있습니다.",
    );
    Warning { id: "warm-run-differed", message }
}

impl Runner for SolutionRunner<'_> {
    fn run(&self, request: Request) -> Result<Run, Fault> {
        let new_worker = || Ok(Worker { run_dir: self.program.run_dir(self.workspace)?, host: None, hash_seed: 0 });
        let run = self.workers.lend(new_worker, |worker| {
            if request.mode != RunMode::Judged && self.may_run_warm.load(Relaxed) {
                self.run_quickly(worker, &request)
            } else {
                self.run_cold(&mut worker.run_dir, &request)
            }
        })?;
        if let Ok(mut peaks) = self.peaks.lock() {
            peaks.include(request.input, &run);
        }
        self.probe_local_file(&run, &request)?;
        Ok(run)
    }

    fn time_limit(&self) -> Duration {
        self.program.limits.time
    }

    fn has_random_hash_order(&self) -> bool {
        self.program.hash_seed_variable.is_some()
    }

    fn distrust_warm_runs(&self) {
        self.may_run_warm.store(false, Relaxed);
        self.warm_run_differed.store(true, Relaxed);
    }
}
