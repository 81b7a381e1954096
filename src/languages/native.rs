//! What the languages that compile to an executable share.

use std::fs;
use std::path::Path;

use crate::fault::Fault;
use crate::program::{CompileError, Launch, NamedFile, Workspace};

/// A file of each build: the number of the attempt that worked, a line end, and what the compiler said.
const LOG: &str = ".log";

pub struct Executable {
    pub launch: Launch,
    /// Which of the attempts built it.
    pub attempt: usize,
    pub diagnostics: String,
}

/// The name that each compiler is told to give its output.
pub fn executable_name() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}

/// Builds `files` by the first of the `attempts` that works, or gives the first one's complaint. A cached build
/// serves while those, and the `ingredients` that lie elsewhere, are the same.
pub fn compile(
    workspace: &Workspace,
    files: &[NamedFile],
    attempts: &[Launch],
    ingredients: &[&[u8]],
) -> Result<Result<Executable, CompileError>, Fault> {
    compile_with_shortcut(workspace, files, attempts, ingredients, || None)
}

/// The same, but first tries the `shortcut`: a quicker command for what the first attempt builds.
pub fn compile_with_shortcut(
    workspace: &Workspace,
    files: &[NamedFile],
    attempts: &[Launch],
    ingredients: &[&[u8]],
    shortcut: impl FnOnce() -> Option<Launch>,
) -> Result<Result<Executable, CompileError>, Fault> {
    let flags = format!("{attempts:?}");
    let mut key = vec![LOG.as_bytes(), flags.as_bytes()];
    key.extend(files.iter().map(|file| file.bytes.as_slice()));
    key.extend(ingredients);
    let folder = match workspace.cached(&key, |folder| build(workspace, files, shortcut(), attempts, folder))? {
        Ok(folder) => folder,
        Err(complaint) => return Ok(Err(complaint)),
    };
    let log = fs::read_to_string(folder.join(LOG))?;
    let (attempt, diagnostics) = log.split_once('\n').unwrap_or_default();
    Ok(Ok(Executable {
        launch: Launch::program(folder.join(executable_name())),
        attempt: attempt.parse().unwrap_or_default(),
        diagnostics: diagnostics.to_owned(),
    }))
}

fn build(
    workspace: &Workspace,
    files: &[NamedFile],
    shortcut: Option<Launch>,
    attempts: &[Launch],
    folder: &Path,
) -> Result<Result<(), CompileError>, Fault> {
    for file in files {
        file.write_in(folder)?;
    }
    if let Some(shortcut) = shortcut
        && let Ok(reply) = workspace.run_tool(&shortcut.within(folder))
        && reply.is_success
    {
        fs::write(folder.join(LOG), format!("0\n{}", reply.stderr))?;
        return Ok(Ok(()));
    }
    let mut complaint = None;
    for (number, attempt) in attempts.iter().enumerate() {
        let reply = workspace.run_tool(&attempt.clone().within(folder))?;
        if reply.is_success {
            fs::write(folder.join(LOG), format!("{number}\n{}", reply.stderr))?;
            return Ok(Ok(()));
        }
        complaint.get_or_insert(reply.stderr);
    }
    Ok(Err(CompileError(complaint.unwrap_or_default())))
}
