//! Keeps builds between checks. An entry is renamed into place whole and carries a digest of its files, so that
//! two checks can run at once and a damaged entry is only built again.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::{Workspace, os};
use crate::fault::Fault;

pub(super) const SEAL: &str = ".seal";
/// Entries unused for this long are deleted, and so are the oldest beyond [`MOST_ENTRIES`] or a size.
const LIFETIME: Duration = Duration::from_secs(30 * 24 * 3600);
const MOST_ENTRIES: usize = 200;
/// A static C++ program and its host take about 4 MB.
const MOST_BYTES: u64 = 512 << 20;

/// What a compiler had against a source, in its own words.
#[derive(Debug)]
pub struct CompileError(pub String);

impl Workspace {
    /// The folder that `build` filled for this `key`, now or earlier; or the complaint that `build` returned.
    pub fn cached(
        &self,
        key: &[&[u8]],
        build: impl FnOnce(&Path) -> Result<Result<(), CompileError>, Fault>,
    ) -> Result<Result<PathBuf, CompileError>, Fault> {
        let entry = cache_folder("builds").map(|home| home.join(digest(key)));
        if let Some(entry) = &entry
            && self.claim(entry)
        {
            // A read-only cache works without it.
            let _ = mark_as_used(entry);
            return Ok(Ok(entry.clone()));
        }
        let draft = self.new_folder()?;
        if let Err(complaint) = build(&draft)? {
            return Ok(Err(complaint));
        }
        match entry {
            Some(entry) if store(&draft, &entry).is_ok() && self.claim(&entry) => Ok(Ok(entry)),
            // Where nothing can be stored, the build still serves this check.
            _ => Ok(Ok(draft)),
        }
    }

    /// Tells whether the entry is intact, and if so keeps it from being pruned until the check ends.
    fn claim(&self, entry: &Path) -> bool {
        let path = entry.join(SEAL);
        let Ok(seal) = File::open(&path) else { return false };
        // Where nothing can be locked, nothing is pruned either.
        let _ = seal.lock_shared();
        if !is_intact(entry) {
            return false;
        }
        if let Ok(mut builds) = self.builds.lock() {
            builds.push((path, seal));
        }
        true
    }
}

/// One of our folders in the user's cache.
pub fn cache_folder(name: &str) -> Option<PathBuf> {
    Some(os::plain_path(&etcetera::choose_base_strategy().ok()?.cache_dir()).join("banrye").join(name))
}

pub(super) fn mark_as_used(entry: &Path) -> io::Result<()> {
    File::options().write(true).open(entry.join(SEAL))?.set_modified(SystemTime::now())
}

/// How long ago it was last used.
fn age(entry: &Path) -> Option<Duration> {
    let metadata = entry.join(SEAL).metadata().or(entry.metadata()).ok()?;
    metadata.modified().ok()?.elapsed().ok()
}

fn store(draft: &Path, entry: &Path) -> io::Result<()> {
    let home = entry.parent().unwrap_or(entry);
    fs::create_dir_all(home)?;
    prune(home, MOST_BYTES)?;
    let copy = TempDir::new_in(home)?;
    for name in files(draft, Path::new(""))? {
        fs::create_dir_all(copy.path().join(&name).with_file_name(""))?;
        fs::copy(draft.join(&name), copy.path().join(&name))?;
    }
    fs::write(copy.path().join(SEAL), seal(copy.path())?)?;
    // The rename fails if another check was quicker, and then its entry will do; or if a damaged one is in the way.
    if fs::rename(copy.path(), entry).is_ok() || is_intact(entry) {
        return Ok(());
    }
    fs::remove_dir_all(entry).or_else(|_| fs::remove_file(entry))?;
    fs::rename(copy.path(), entry)
}

/// Deletes the entries that were used longest ago, but for those in use.
pub(super) fn prune(home: &Path, most_bytes: u64) -> io::Result<()> {
    let paths = fs::read_dir(home)?.flatten().map(|entry| entry.path());
    let mut entries: Vec<_> = paths.map(|entry| (age(&entry), entry)).collect();
    entries.sort();
    let mut bytes = 0;
    for (rank, (age, entry)) in entries.into_iter().enumerate() {
        bytes += size(&entry);
        if rank < MOST_ENTRIES && bytes <= most_bytes && age <= Some(LIFETIME) {
            continue;
        }
        let seal = File::open(entry.join(SEAL));
        let is_in_use = seal.as_ref().is_ok_and(|seal| seal.try_lock().is_err());
        if !is_in_use {
            // Another check may be pruning too.
            let _ = fs::remove_dir_all(entry);
        }
    }
    Ok(())
}

fn size(entry: &Path) -> u64 {
    let names = files(entry, Path::new("")).unwrap_or_default();
    names.iter().filter_map(|name| entry.join(name).metadata().ok()).map(|metadata| metadata.len()).sum()
}

fn is_intact(entry: &Path) -> bool {
    let Ok(stored) = fs::read_to_string(entry.join(SEAL)) else { return false };
    seal(entry).is_ok_and(|actual| actual == stored)
}

/// A digest of the entry's files, with their names and permissions.
fn seal(entry: &Path) -> io::Result<String> {
    let mut parts = Vec::new();
    for name in files(entry, Path::new(""))? {
        if name != Path::new(SEAL) {
            let path = entry.join(&name);
            parts.push(format!("{name:?} {:?}", path.metadata()?.permissions()).into_bytes());
            parts.push(fs::read(path)?);
        }
    }
    Ok(digest(&parts))
}

/// The files under `root/folder`, in order, by their paths from `root`.
fn files(root: &Path, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let name = folder.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            names.extend(files(root, &name)?);
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

pub fn digest(parts: &[impl AsRef<[u8]>]) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update(part.as_ref().len().to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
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
