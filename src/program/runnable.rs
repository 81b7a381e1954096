//! Something that is ready to run.

use super::{Caps, HostRecipe, Launch, LocalFiles, NamedFile, Places, RunDir, Workspace, os, quoted};
use crate::fault::{Fault, Warning};
use crate::limits::Limits;
use crate::runner::{End, Run};
use crate::text::Text;

#[derive(Clone)]
pub struct Program {
    /// Its language and the version in use, such as `Python 3.11`.
    pub runtime: String,
    /// The flag of the language standard under which it built, if several were tried.
    pub standard: Option<&'static str>,
    /// The problem's limits, widened for its language.
    pub limits: Limits,
    /// Memory that its runtime may take beyond the limit.
    pub spare_megabytes: u64,
    pub launch: Launch,
    pub host: Option<HostRecipe>,
    /// Changes a launch so that sets and hash maps take the order of a seed other than 0.
    pub reseed: fn(Launch, u32) -> Launch,
    /// Set if the order of a set may show in its output, and differs between starts that lack this variable.
    pub hash_seed_variable: Option<&'static str>,
    /// A script and its modules, which are copied to each run folder.
    pub files: Vec<NamedFile>,
    pub local_files: LocalFiles,
    /// The name that its source had to be built or run under, if not its own.
    pub built_as: Option<String>,
    pub places: Places,
    /// Reads the stderr of a run that has failed.
    pub says_out_of_memory: fn(&str) -> bool,
    /// The commands by which the user can build it as we did, and run it.
    pub by_hand: Vec<String>,
    pub advice_if_slow: Option<Text>,
    pub warnings: Vec<Warning>,
    /// What may explain a failure that the judge would not see.
    pub caveat: Option<Warning>,
    pub suspicions: Vec<Suspicion>,
}

/// A warning of the compiler's that nearly always means a bug.
#[derive(Clone)]
pub struct Suspicion {
    /// The line that it names, and perhaps that of a declaration.
    pub lines: Vec<u32>,
    pub warning: Warning,
}

impl Program {
    pub fn new(runtime: String, limits: Limits, launch: Launch) -> Self {
        Self {
            runtime,
            standard: None,
            limits,
            spare_megabytes: 16,
            launch,
            host: None,
            reseed: |launch, _| launch,
            hash_seed_variable: None,
            files: Vec::new(),
            local_files: LocalFiles::default(),
            built_as: None,
            places: Places::default(),
            says_out_of_memory: |_| false,
            by_hand: Vec::new(),
            advice_if_slow: None,
            warnings: Vec::new(),
            caveat: None,
            suspicions: Vec::new(),
        }
    }

    /// A run folder with all that the program needs in it.
    pub fn run_dir(&self, workspace: &Workspace) -> Result<RunDir, Fault> {
        let mut run_dir = self.judges_run_dir(workspace)?;
        for name in &self.local_files.inputs {
            run_dir.serve_input_as(name.as_ref());
        }
        Ok(run_dir)
    }

    /// A run folder without the input files that only the user's own machine has.
    pub(super) fn judges_run_dir(&self, workspace: &Workspace) -> Result<RunDir, Fault> {
        let mut run_dir = workspace.run_dir()?;
        for file in &self.files {
            file.write_in(run_dir.folder())?;
        }
        for name in &self.local_files.stdin_aliases {
            run_dir.serve_input_as(name.as_ref());
        }
        Ok(run_dir)
    }

    /// The commands that repeat a run on the file `input`.
    pub fn commands(&self, input: &str, hash_seed: u32) -> Vec<String> {
        let mut commands = self.by_hand.clone();
        if let Some(run) = commands.last_mut() {
            *run = format!("{run} < {}", quoted(input));
            if let Some(variable) = self.hash_seed_variable {
                *run = os::with_variable(variable, &hash_seed.to_string(), run);
            }
        }
        commands
    }

    /// Stops a run at twice the time limit, since this machine is not the judge's.
    pub fn caps(&self, output_bytes: usize) -> Caps<'static> {
        Caps::new(self.limits.time * 2, self.limits.megabytes + self.spare_megabytes, output_bytes)
    }

    /// Runs it once, in a fresh process.
    pub fn run(&self, run_dir: &mut RunDir, arguments: &[&str], input: &[u8], caps: Caps) -> Result<Run, Fault> {
        self.run_launch(&self.launch.clone().with(arguments), run_dir, input, caps)
    }

    pub(super) fn run_launch(
        &self,
        launch: &Launch,
        run_dir: &mut RunDir,
        input: &[u8],
        caps: Caps,
    ) -> Result<Run, Fault> {
        let run = run_dir.run(launch, input, caps)?;
        let is_users_command = launch.folder.is_some();
        if is_users_command && run.end == End::Exited(os::NOT_FOUND) && !run.stderr.is_empty() {
            let message = Text::new("the command of --run was not found", "--run에 적은 명령을 찾을 수 없습니다");
            return Err(Fault::Setup { message, detail: run.stderr });
        }
        Ok(self.interpret(run, run_dir))
    }

    /// Reads a run's stderr, and puts the user's paths into it.
    pub(super) fn interpret(&self, mut run: Run, run_dir: &RunDir) -> Run {
        run.stderr = self.places.reword(&run_dir.without_its_path(&run.stderr));
        let has_failed = run.end != End::Exited(0) && matches!(run.end, End::Exited(_) | End::Crashed(_));
        if has_failed && (self.says_out_of_memory)(&run.stderr) {
            run.end = End::OutOfMemory;
        }
        run
    }
}
