//! The scratch folder and the child processes of one check. Neither outlives it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tempfile::TempDir;

use super::{RunDir, os};
use crate::cancel::Cancel;
use crate::fault::Fault;
use crate::limits::Limits;
use crate::text::{Text, text};

/// Compilers and Node need this much, however little memory the problem allows.
const LEAST_STACK_MEGABYTES: u64 = 128;
/// With less room than this, a compiler or a program may fail for want of it.
const LEAST_FREE_MEGABYTES: u64 = 16;
const PREFIX: &str = "banrye-";
/// A file in each scratch folder, locked for as long as its check lives.
const MARKER: &str = ".banrye-scratch";

pub struct Workspace {
    _marker: File,
    _scratch: TempDir,
    /// The scratch folder with its links resolved, as a traceback would spell it.
    root: PathBuf,
    folders: AtomicUsize,
    stack_bytes: u64,
    cancel: Cancel,
    /// The cached builds in use, each with the lock that keeps it from being pruned.
    pub(super) builds: Mutex<Vec<(PathBuf, File)>>,
}

impl Workspace {
    /// Its programs get a stack as large as the memory limit, and are stopped by `cancel`.
    pub fn open(limits: Limits, cancel: &Cancel) -> Result<Self, Fault> {
        os::prepare_for_children();
        remove_abandoned_folders();
        Self::in_new_folder(limits, cancel).map_err(|error| {
            let parent = std::env::temp_dir();
            let parent = parent.display();
            Fault::setup(text!(
                "cannot make a scratch folder in {parent}: {error}",
                "{parent}에 임시 폴더를 만들 수 없습니다: {error}"
            ))
        })
    }

    fn in_new_folder(limits: Limits, cancel: &Cancel) -> io::Result<Self> {
        let scratch = TempDir::with_prefix(PREFIX)?;
        let root = os::resolved(scratch.path())?;
        // Node looks upwards for this file, and one above the scratch folder may make every script a module.
        fs::write(root.join("package.json"), "{}")?;
        // The marker gets its name only once it is locked. Where nothing can be locked, it never does.
        let marker = File::create(root.join("marker"))?;
        if marker.lock().is_ok() {
            fs::rename(root.join("marker"), root.join(MARKER))?;
        }
        Ok(Self {
            _marker: marker,
            _scratch: scratch,
            root,
            folders: AtomicUsize::new(0),
            stack_bytes: limits.megabytes.max(LEAST_STACK_MEGABYTES) << 20,
            cancel: cancel.clone(),
            builds: Mutex::default(),
        })
    }

    /// Fails if the machine may be to blame for a failure: the disk is full, or a build has been deleted.
    pub fn check_health(&self) -> Result<(), Fault> {
        if fs4::available_space(&self.root).is_ok_and(|bytes| bytes >> 20 < LEAST_FREE_MEGABYTES) {
            let folder = self.root.parent().unwrap_or(&self.root).display();
            return Err(Fault::setup(text!(
                "the disk that holds {folder} is nearly full, so no verdict can be trusted\n\
                 Free some space, or set TMPDIR (on Windows, TMP) to a folder on another disk.",
                "{folder} 폴더가 있는 디스크가 거의 가득 차서 채점할 수 없습니다.\n\
                 공간을 비우거나, 환경 변수 TMPDIR(Windows에서는 TMP)에 다른 디스크의 폴더를 적어 주세요."
            )));
        }
        if self.builds.lock().is_ok_and(|builds| builds.iter().any(|(seal, _)| !seal.exists())) {
            return Err(Fault::setup(Text::new(
                "the cache of builds was deleted during the check; check again",
                "검사하는 도중에 빌드 캐시가 지워졌습니다. 다시 검사하세요",
            )));
        }
        Ok(())
    }

    pub fn stack_bytes(&self) -> u64 {
        self.stack_bytes
    }

    pub fn new_folder(&self) -> io::Result<PathBuf> {
        let folder = self.root.join(self.folders.fetch_add(1, Relaxed).to_string());
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    /// A file in a new folder.
    pub fn new_file(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.new_folder()?.join(name);
        fs::write(&path, text)?;
        Ok(path)
    }

    pub fn run_dir(&self) -> io::Result<RunDir> {
        RunDir::new(&self.new_folder()?, self.stack_bytes, self.cancel.clone())
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        os::kill_orphans(&self.root);
    }
}

/// A check that was killed could not remove its own.
fn remove_abandoned_folders() {
    let is_abandoned = |folder: &Path| File::open(folder.join(MARKER)).is_ok_and(|marker| marker.try_lock().is_ok());
    for entry in fs::read_dir(std::env::temp_dir()).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && is_abandoned(&entry.path()) {
            // Another check may be removing it too.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
