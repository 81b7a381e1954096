//! Builds source files and runs them under a judge's limits. This is no sandbox: programs have the user's rights.

mod autopsy;
mod build;
mod cache;
mod contestant;
mod run_dir;
mod edit_host;
mod language;
#[path = "../languages/mod.rs"]
mod languages;
mod local_files;
mod os;
mod source;
mod tool;
mod warm;
mod watch;
mod workspace;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use autopsy::autopsy;
pub use build::{Purpose, Recipe};
pub use cache::digest;
pub use contestant::SolutionRunner;
pub use run_dir::RunDir;
pub use language::Language;
pub use languages::edits::EditBuilder;
pub use source::Source;
pub use watch::Caps;
pub use workspace::Workspace;

use crate::fault::{Fault, Warning};
use crate::game::Limits;
use crate::runner::{End, Run};
use crate::text::Text;

/// What runtimes print when an allocation fails.
const OUT_OF_MEMORY: [&str; 4] = ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of"];

/// A program, or what its compiler had against it.
pub type Built = Result<Program, String>;

/// Something that is ready to run.
#[derive(Clone)]
pub struct Program {
    /// Its language and the version in use, such as `Python 3.11`.
    pub runtime: String,
    /// The problem's limits, widened for its language.
    pub limits: Limits,
    pub warnings: Vec<Warning>,
    launch: Launch,
    /// Memory that its runtime may take beyond the limit.
    spare_megabytes: u64,
    /// A script and its modules, which are copied to each run folder.
    files: Vec<(PathBuf, Vec<u8>)>,
    /// The name that its source had to be compiled under, and the user's name for it.
    alias: Option<(String, String)>,
    host: Option<warm::Blueprint>,
    edit_tools: Option<std::sync::Arc<dyn languages::edits::EditTools>>,
}

impl Program {
    fn new(runtime: String, limits: Limits, launch: Launch) -> Self {
        let (warnings, files) = (Vec::new(), Vec::new());
        Self {
            runtime,
            limits,
            warnings,
            launch,
            spare_megabytes: 16,
            files,
            alias: None,
            host: None,
            edit_tools: None,
        }
    }

    /// A command line, to be run in the current folder. Its language is unknown, so it gets the widest limits.
    pub fn from_command_line(line: &str, limits: Limits) -> Result<Self, Fault> {
        let launch = Launch { folder: Some(std::env::current_dir()?), ..os::command_line(line)? };
        Ok(Self { spare_megabytes: 256, ..Self::new(String::new(), Language::Python.widen(limits), launch) })
    }

    /// A run folder with all that the program needs on it.
    pub fn run_dir(&self, workspace: &Workspace) -> Result<RunDir, Fault> {
        let run_dir = workspace.run_dir()?;
        self.files.iter().try_for_each(|(name, bytes)| run_dir.put(name, bytes))?;
        Ok(run_dir)
    }

    /// Stops a run at twice the time limit, since this machine is not the judge's.
    pub fn caps(&self, output_bytes: usize) -> Caps<'static> {
        Caps::new(self.limits.time * 2, self.limits.megabytes + self.spare_megabytes, output_bytes)
    }

    /// Runs it once, in a fresh process.
    pub fn run(&self, run_dir: &mut RunDir, arguments: &[OsString], input: &[u8], caps: Caps) -> Result<Run, Fault> {
        let mut command = self.launch.command(run_dir.folder());
        command.args(arguments);
        let run = run_dir.run(command, input, caps)?;
        if self.launch.folder.is_some() && run.end == End::Exited(os::NOT_FOUND) && !run.stderr.is_empty() {
            let message = Text::new("the command of --run was not found", "--run에 적은 명령을 찾을 수 없습니다");
            return Err(Fault::Setup { message, detail: run.stderr });
        }
        Ok(self.interpret(run, run_dir))
    }

    /// Reads a run's stderr, and puts the user's file names into it.
    fn interpret(&self, mut run: Run, run_dir: &RunDir) -> Run {
        run.stderr = run_dir.without_its_path(&run.stderr);
        if let Some((ours, theirs)) = &self.alias {
            run.stderr = run.stderr.replace(&format!("({ours}:"), &format!("({theirs}:"));
        }
        let has_failed = run.end != End::Exited(0) && matches!(run.end, End::Exited(_) | End::Crashed(_));
        if has_failed && OUT_OF_MEMORY.iter().any(|words| run.stderr.contains(words)) {
            run.end = End::OutOfMemory;
        }
        run
    }
}

/// A command that can be started many times.
#[derive(Clone, Debug, Default, PartialEq)]
struct Launch {
    executable: PathBuf,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    /// Where it runs, if not on its run folder.
    folder: Option<PathBuf>,
}

impl Launch {
    fn of(executable: impl Into<PathBuf>) -> Self {
        Self { executable: executable.into(), ..Self::default() }
    }

    fn with<T: Into<OsString>>(mut self, arguments: impl IntoIterator<Item = T>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    fn set(mut self, variable: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((variable, value.into()));
        self
    }

    fn within(self, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..self }
    }

    fn command(&self, run_dir: &Path) -> Command {
        let mut command = Command::new(&self.executable);
        os::pass_arguments(&mut command, &self.arguments);
        command.envs(self.variables.iter().cloned()).current_dir(self.folder.as_deref().unwrap_or(run_dir));
        command
    }
}
