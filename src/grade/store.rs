//! Remembered grades: one file each, in the user's cache. A failure here costs only a second check.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::gradebook::Grade;
use crate::program::cache_folder;

const LIFETIME: Duration = Duration::from_secs(90 * 24 * 3600);

pub struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    pub fn open() -> Self {
        let folder = cache_folder("grades");
        if let Some(folder) = &folder {
            remove_old(folder);
        }
        Self { folder }
    }

    pub fn recall(&self, key: &str) -> Option<Grade> {
        let bytes = fs::read(self.folder.as_ref()?.join(key)).ok()?;
        Some(Grade { is_remembered: true, ..serde_json::from_slice(&bytes).ok()? })
    }

    pub fn remember(&self, key: &str, grade: &Grade) {
        if let Some(folder) = &self.folder {
            let _ = write(folder, key, grade);
        }
    }
}

/// The file is renamed into place whole, so that two commands can grade at once.
fn write(folder: &Path, key: &str, grade: &Grade) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(&serde_json::to_vec(grade)?)?;
    file.persist(folder.join(key))?;
    Ok(())
}

fn remove_old(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let modified = entry.metadata().and_then(|metadata| metadata.modified());
        if modified.is_ok_and(|modified| modified.elapsed().is_ok_and(|age| age > LIFETIME)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
