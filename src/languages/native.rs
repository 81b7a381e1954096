//! What the languages that compile to an executable share.

use std::path::Path;

use crate::fault::Fault;
use crate::program::{Launch, NamedFile, Workspace};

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
) -> Result<Result<Launch, String>, Fault> {
    compile_with_shortcut(workspace, files, attempts, ingredients, || None)
}

/// The same, but first tries the `shortcut`: a quicker command for what the first attempt builds.
pub fn compile_with_shortcut(
    workspace: &Workspace,
    files: &[NamedFile],
    attempts: &[Launch],
    ingredients: &[&[u8]],
    shortcut: impl FnOnce() -> Option<Launch>,
) -> Result<Result<Launch, String>, Fault> {
    let flags = format!("{attempts:?}");
    let mut key = vec![flags.as_bytes()];
    key.extend(files.iter().map(|file| file.bytes.as_slice()));
    key.extend(ingredients);
    let folder = workspace.cached(&key, |folder| build(workspace, files, shortcut(), attempts, folder))?;
    Ok(folder.map(|folder| Launch::program(folder.join(executable_name()))))
}

fn build(
    workspace: &Workspace,
    files: &[NamedFile],
    shortcut: Option<Launch>,
    attempts: &[Launch],
    folder: &Path,
) -> Result<Option<String>, Fault> {
    for file in files {
        file.write_in(folder)?;
    }
    if let Some(shortcut) = shortcut
        && workspace.ask(&shortcut.within(folder)).is_ok_and(|reply| reply.is_success)
    {
        return Ok(None);
    }
    let mut complaint = None;
    for attempt in attempts {
        let reply = workspace.ask(&attempt.clone().within(folder))?;
        if reply.is_success {
            return Ok(None);
        }
        complaint.get_or_insert(reply.stderr);
    }
    Ok(complaint)
}
