//! Builds source files and runs them under a judge's limits. This is no sandbox: programs have the user's rights.

mod autopsy;
mod build;
mod cache;
mod companions;
mod contestant;
mod desk;
mod language;
mod launch;
mod local_files;
mod os;
mod source;
mod tool;
mod warm;
mod watch;
mod workshop;

use std::ffi::OsString;
use std::path::PathBuf;

pub use autopsy::autopsy;
pub use build::{Purpose, Recipe};
pub use contestant::Contestant;
pub use desk::Desk;
use language::Allowance;
pub use language::Language;
use launch::Launch;
use local_files::LocalFiles;
pub use source::Source;
pub use watch::Caps;
pub use workshop::Workshop;

use crate::fault::{Fault, Warning};
use crate::limits::Limits;
use crate::runner::{End, Run};
use crate::text::Text;

/// What runtimes print when an allocation fails.
const OUT_OF_MEMORY: [&str; 4] = ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of"];

/// A program, or what its compiler had against it.
pub type Built = Result<Program, String>;

/// Something that is ready to run.
pub struct Program {
    /// Its language and the version in use, such as `Python 3.11`.
    pub runtime: String,
    /// The problem's limits, widened for its language.
    pub limits: Limits,
    pub warnings: Vec<Warning>,
    launch: Launch,
    /// Changes a launch so that sets and hash maps take the order of a seed other than 0.
    reseed: fn(Launch, u32) -> Launch,
    /// Whether the order of a set may show in its output, and differs from one start to the next.
    has_random_hash_order: bool,
    /// The commands by which the user can build it as we did, and run it.
    by_hand: Vec<String>,
    /// The files that it names, and that are served on its desk.
    local_files: LocalFiles,
    /// Memory that its runtime may take beyond the limit.
    spare_megabytes: u64,
    /// A script and its modules, which are copied to each desk.
    files: Vec<(PathBuf, Vec<u8>)>,
    /// The name that its source had to be built or run under, and the user's name for it.
    alias: Option<(String, String)>,
    host: Option<warm::Blueprint>,
}

impl Program {
    fn new(runtime: String, limits: Limits, launch: Launch) -> Self {
        Self {
            runtime,
            limits,
            warnings: Vec::new(),
            launch,
            reseed: |launch, _| launch,
            has_random_hash_order: false,
            by_hand: Vec::new(),
            local_files: LocalFiles::default(),
            spare_megabytes: 16,
            files: Vec::new(),
            alias: None,
            host: None,
        }
    }

    /// A command line, to be run in the current folder. Its language is unknown, so it gets the widest limits.
    pub fn from_command_line(line: &str, limits: Limits) -> Result<Self, Fault> {
        let launch = os::command_line(line)?.within(&std::env::current_dir()?);
        let program = Self::new(String::new(), Allowance::PYPY.widen(limits), launch);
        Ok(Self { spare_megabytes: 256, by_hand: vec![line.to_owned()], ..program })
    }

    /// A desk with all that the program needs on it.
    pub fn desk(&self, workshop: &Workshop) -> Result<Desk, Fault> {
        let mut desk = self.judges_desk(workshop)?;
        for name in &self.local_files.inputs {
            desk.serve_input_as(name.as_ref());
        }
        Ok(desk)
    }

    /// A desk without the input files that only the user's own machine has.
    fn judges_desk(&self, workshop: &Workshop) -> Result<Desk, Fault> {
        let mut desk = workshop.desk()?;
        for (name, bytes) in &self.files {
            desk.put(name, bytes)?;
        }
        for name in &self.local_files.stdin_aliases {
            desk.serve_input_as(name.as_ref());
        }
        Ok(desk)
    }

    /// The commands that repeat a run on the file `input`.
    pub fn commands(&self, input: &str, hash_seed: u32) -> Vec<String> {
        let mut commands = self.by_hand.clone();
        if let Some(run) = commands.last_mut() {
            *run = format!("{run} < {}", quoted(input));
            if self.has_random_hash_order {
                *run = os::with_variable("PYTHONHASHSEED", &hash_seed.to_string(), run);
            }
        }
        commands
    }

    /// Stops a run at twice the time limit, since this machine is not the judge's.
    pub fn caps(&self, output_bytes: usize) -> Caps<'static> {
        Caps::new(self.limits.time * 2, self.limits.megabytes + self.spare_megabytes, output_bytes)
    }

    /// Runs it once, in a fresh process.
    pub fn run(&self, desk: &mut Desk, arguments: &[OsString], input: &[u8], caps: Caps) -> Result<Run, Fault> {
        self.run_launch(&self.launch.clone().with(arguments), desk, input, caps)
    }

    fn run_launch(&self, launch: &Launch, desk: &mut Desk, input: &[u8], caps: Caps) -> Result<Run, Fault> {
        let command = launch.command(desk.folder());
        let run = desk.run(command, input, caps)?;
        if self.launch.folder.is_some() && run.end == End::Exited(os::NOT_FOUND) && !run.stderr.is_empty() {
            let message = Text::new("the command of --run was not found", "--run에 적은 명령을 찾을 수 없습니다");
            return Err(Fault::Setup { message, detail: run.stderr });
        }
        Ok(self.interpret(run, desk))
    }

    /// Reads a run's stderr, and puts the user's file names into it.
    fn interpret(&self, mut run: Run, desk: &Desk) -> Run {
        run.stderr = desk.without_its_path(&run.stderr);
        if let Some((ours, theirs)) = &self.alias {
            run.stderr = run.stderr.replace(&format!("({ours}:"), &format!("({theirs}:"));
            run.stderr = run.stderr.replace(&format!("\"{ours}\""), &format!("\"{theirs}\""));
        }
        let has_failed = run.end != End::Exited(0) && matches!(run.end, End::Exited(_) | End::Crashed(_));
        if has_failed && OUT_OF_MEMORY.iter().any(|words| run.stderr.contains(words)) {
            run.end = End::OutOfMemory;
        }
        run
    }
}

/// `word` as one word of a shell's command line.
fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
}
