//! What the languages that compile to an executable share.

use std::fs;
use std::path::{Path, PathBuf};

use crate::fault::Fault;
use crate::program::{CompileError, Launch, NamedFile, Workspace};

/// A file of each build: the number of the attempt that worked, a line end, and what the compiler said.
const LOG: &str = ".log";

/// A step of a build: done, or what the compiler had against it.
pub type Step = Result<Result<(), CompileError>, Fault>;

/// A cached build serves while its files, attempts and ingredients are the same.
pub struct Compilation<'a> {
    pub files: &'a [NamedFile],
    /// The first that works is taken. If none does, the first one's complaint is given.
    pub attempts: &'a [Launch],
    /// All else that the build depends on.
    pub ingredients: &'a [&'a [u8]],
    /// A quicker command for what the first attempt builds.
    pub shortcut: &'a dyn Fn() -> Option<Launch>,
    /// Makes the executable of what an attempt has left in a folder.
    pub link: &'a dyn Fn(&Path) -> Step,
}

pub struct Executable {
    pub launch: Launch,
    pub folder: PathBuf,
    /// Which of the attempts built it.
    pub attempt: usize,
    pub diagnostics: String,
}

/// The name that each compiler is told to give its output.
pub fn executable_name() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

/// The command by which a user runs it.
pub fn run_by_hand() -> String {
    format!(".{}program", std::path::MAIN_SEPARATOR)
}

impl Compilation<'_> {
    pub fn run(&self, workspace: &Workspace) -> Result<Result<Executable, CompileError>, Fault> {
        let flags = format!("{:?}", self.attempts);
        let mut key = vec![LOG.as_bytes(), flags.as_bytes()];
        key.extend(self.files.iter().map(|file| file.bytes.as_slice()));
        key.extend(self.ingredients);
        let build = |folder: &Path| match self.compile(workspace, folder)? {
            Ok(()) => (self.link)(folder),
            Err(complaint) => Ok(Err(complaint)),
        };
        let folder = match workspace.cached(&key, build)? {
            Ok(folder) => folder,
            Err(complaint) => return Ok(Err(complaint)),
        };
        let log = fs::read_to_string(folder.join(LOG))?;
        let (attempt, diagnostics) = log.split_once('\n').unwrap_or_default();
        Ok(Ok(Executable {
            launch: Launch::program(folder.join(executable_name())),
            folder,
            attempt: attempt.parse().unwrap_or_default(),
            diagnostics: diagnostics.to_owned(),
        }))
    }

    fn compile(&self, workspace: &Workspace, folder: &Path) -> Step {
        for file in self.files {
            file.write_in(folder)?;
        }
        if let Some(shortcut) = (self.shortcut)()
            && let Ok(reply) = workspace.run_tool(&shortcut.within(folder))
            && reply.is_success
        {
            fs::write(folder.join(LOG), format!("0\n{}", reply.stderr))?;
            return Ok(Ok(()));
        }
        let mut complaint = None;
        for (number, attempt) in self.attempts.iter().enumerate() {
            let reply = workspace.run_tool(&attempt.clone().within(folder))?;
            if reply.is_success {
                fs::write(folder.join(LOG), format!("{number}\n{}", reply.stderr))?;
                return Ok(Ok(()));
            }
            complaint.get_or_insert(reply.stderr);
        }
        Ok(Err(CompileError(complaint.unwrap_or_default())))
    }
}
