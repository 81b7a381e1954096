//! The scratch folder and the child processes of one check. Neither outlives it.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use tempfile::TempDir;

use super::{RunDir, os};
use crate::fault::Fault;
use crate::game::Limits;
use crate::text::text;

/// Compilers and Node need this much, however little memory the problem allows.
const LEAST_STACK_MEGABYTES: u64 = 128;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Fails once the user has pressed Ctrl-C.
pub(super) fn check_for_interrupt() -> Result<(), Fault> {
    if IS_INTERRUPTED.load(Relaxed) { Err(Fault::Interrupted) } else { Ok(()) }
}

pub struct Workspace {
    _scratch: TempDir,
    /// The scratch folder with its links resolved, as a traceback would spell it.
    root: PathBuf,
    folders: AtomicUsize,
}

impl Workspace {
    /// From here on Ctrl-C is a [`Fault`], so that everything is cleaned up on the way out.
    pub fn open() -> Result<Self, Fault> {
        // Without a handler Ctrl-C still ends the check, only less tidily.
        let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed));
        os::adopt_orphans();
        let scratch = TempDir::with_prefix("banrye-").map_err(|error| {
            Fault::setup(text!("cannot make a scratch folder: {error}", "임시 폴더를 만들 수 없습니다: {error}"))
        })?;
        Ok(Self { root: os::resolved(scratch.path())?, _scratch: scratch, folders: AtomicUsize::new(0) })
    }

    /// Gives the programs started from now on a stack as large as the memory limit.
    pub fn allow_stack(&self, limits: Limits) {
        os::set_limits(limits.megabytes.max(LEAST_STACK_MEGABYTES) << 20);
    }

    pub(super) fn new_folder(&self) -> std::io::Result<PathBuf> {
        let folder = self.root.join(self.folders.fetch_add(1, Relaxed).to_string());
        std::fs::create_dir(&folder).map(|()| folder)
    }

    pub(super) fn run_dir(&self) -> Result<RunDir, Fault> {
        Ok(RunDir::new(self.new_folder()?)?)
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        os::kill_orphans();
    }
}
