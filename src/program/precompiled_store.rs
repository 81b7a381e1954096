//! Keeps what makes a compiler quicker between checks: GCC's precompiled headers, and the JVM's archive of `javac`.
//!
//! Such a file is too large to hash at each use, so its size and date vouch for it. That is enough, since no verdict
//! rests on one: a build that fails with a header is tried again without, and the JVM checks its archive itself.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use tempfile::TempDir;

use super::cache::{SEAL, cache_folder, digest, mark_as_used, prune};

/// `bits/stdc++.h` takes about 100 MB, `testlib.h` 65 MB, and `javac` 11 MB.
const MOST_BYTES: u64 = 512 << 20;

/// Builds that run side by side wait for one file, rather than each making it.
static TURN: Mutex<()> = Mutex::new(());

/// The place of one file in the store.
pub struct Precompiled {
    home: PathBuf,
    entry: PathBuf,
    name: String,
}

impl Precompiled {
    /// `key` holds all that the file depends on. `None` if the user has no cache.
    pub fn new(key: &[&str], name: &str) -> Option<Self> {
        let home = cache_folder("precompiled")?;
        Some(Self { entry: home.join(digest(key)), home, name: name.to_owned() })
    }

    /// Whether this has been asked before, in any check.
    pub fn was_wanted_before(&self) -> bool {
        let was_wanted = self.entry.exists();
        // Where nothing can be noted, nothing can be stored either.
        let _ = fs::create_dir_all(&self.entry);
        was_wanted
    }

    pub fn find(&self) -> Option<PathBuf> {
        let path = self.entry.join(&self.name);
        if fs::read_to_string(self.entry.join(SEAL)).ok()? != stamp(&path).ok()? {
            return None;
        }
        // A read-only store works without it.
        let _ = mark_as_used(&self.entry);
        Some(path)
    }

    /// `make` writes the file at the path that it is given, and tells whether it could.
    pub fn find_or_make(&self, make: impl FnOnce(&Path) -> bool) -> Option<PathBuf> {
        let _turn = TURN.lock();
        if self.find().is_none() {
            self.store(make).ok()?;
        }
        self.find()
    }

    fn store(&self, make: impl FnOnce(&Path) -> bool) -> io::Result<()> {
        fs::create_dir_all(&self.home)?;
        let draft = TempDir::new_in(&self.home)?;
        let path = draft.path().join(&self.name);
        if !make(&path) {
            return Ok(());
        }
        fs::write(draft.path().join(SEAL), stamp(&path)?)?;
        // Another check may have been quicker.
        if self.find().is_none() {
            let _ = fs::remove_dir_all(&self.entry);
            fs::rename(draft.path(), &self.entry)?;
        }
        prune(&self.home, MOST_BYTES)
    }
}

fn stamp(path: &Path) -> io::Result<String> {
    let metadata = File::open(path)?.metadata()?;
    let date = metadata.modified()?.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    Ok(format!("{} {}", metadata.len(), date.as_nanos()))
}
