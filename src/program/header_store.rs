//! Keeps precompiled headers between checks. One is too large to hash at each use, so its size and date vouch for
//! it. That is enough, since a build that fails with one is tried again without.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use tempfile::TempDir;

use super::cache::{SEAL, age, cache_folder, digest, mark_as_used};

/// The entries used longest ago are deleted to stay below this. One for `testlib.h` takes about 65 MB.
const MOST_BYTES: u64 = 256 << 20;

/// Builds that run side by side wait for one header, rather than each making it.
static TURN: Mutex<()> = Mutex::new(());

/// The folder with the file `name`, which `make` wrote for this `key`, now or earlier. `None` if it cannot be had.
pub fn stored_header(key: &[&[u8]], name: &str, make: impl FnOnce(&Path) -> bool) -> Option<PathBuf> {
    let _turn = TURN.lock();
    let home = cache_folder("headers")?;
    let entry = home.join(digest(key));
    if !is_intact(&entry, name) {
        store(&home, &entry, name, make).ok()?;
    }
    // A read-only store works without it.
    let _ = mark_as_used(&entry);
    is_intact(&entry, name).then_some(entry)
}

fn store(home: &Path, entry: &Path, name: &str, make: impl FnOnce(&Path) -> bool) -> io::Result<()> {
    fs::create_dir_all(home)?;
    let draft = TempDir::new_in(home)?;
    if !make(&draft.path().join(name)) {
        return Ok(());
    }
    fs::write(draft.path().join(SEAL), stamp(&draft.path().join(name))?)?;
    // Another check may have been quicker.
    if !is_intact(entry, name) {
        let _ = fs::remove_dir_all(entry);
        fs::rename(draft.path(), entry)?;
    }
    prune(home, MOST_BYTES)
}

fn is_intact(entry: &Path, name: &str) -> bool {
    let Ok(stored) = fs::read_to_string(entry.join(SEAL)) else { return false };
    stamp(&entry.join(name)).is_ok_and(|actual| actual == stored)
}

fn stamp(path: &Path) -> io::Result<String> {
    let metadata = File::open(path)?.metadata()?;
    let date = metadata.modified()?.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    Ok(format!("{} {}", metadata.len(), date.as_nanos()))
}

/// A compiler that loses its header to this reads the plain one.
fn prune(home: &Path, most_bytes: u64) -> io::Result<()> {
    let mut entries: Vec<PathBuf> = fs::read_dir(home)?.flatten().map(|entry| entry.path()).collect();
    entries.sort_by_cached_key(|entry| age(entry));
    let mut bytes = 0;
    for entry in entries {
        for file in fs::read_dir(&entry).into_iter().flatten().flatten() {
            bytes += file.metadata().map_or(0, |metadata| metadata.len());
        }
        if bytes > most_bytes {
            // Another check may be pruning too.
            let _ = fs::remove_dir_all(entry);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_entries_used_longest_ago_go_first() {
        let home = TempDir::new().unwrap();
        for (name, hours) in [("old", 3), ("new", 1), ("middle", 2)] {
            let entry = home.path().join(name);
            fs::create_dir(&entry).unwrap();
            fs::write(entry.join("header"), [0; 100]).unwrap();
            let used = SystemTime::now() - Duration::from_secs(hours * 3600);
            File::create(entry.join(SEAL)).unwrap().set_modified(used).unwrap();
        }
        prune(home.path(), 250).unwrap();
        assert_eq!(["new", "middle", "old"].map(|name| home.path().join(name).exists()), [true, true, false]);
    }
}
