//! The modules and classes beside a source that it uses, directly or not.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::code::pattern;
use super::profile;
use crate::program::{NamedFile, is_in_run_dir};
use crate::source::Source;

/// Ends a cycle of files that name each other by ever longer paths.
const MOST_COMPANIONS: usize = 200;

/// Each is named by its path from the source's folder.
pub fn companions(source: &Source) -> Vec<NamedFile> {
    follow_imports(source, |path| is_in_run_dir(path))
}

/// Every file that the source uses, wherever it lies, or would use if it were there.
pub fn possible_companions(source: &Source) -> BTreeSet<PathBuf> {
    let mut paths = BTreeSet::new();
    follow_imports(source, |path| paths.insert(source.folder.join(path)));
    paths
}

fn follow_imports(source: &Source, mut is_wanted: impl FnMut(&Path) -> bool) -> Vec<NamedFile> {
    let imports = profile(source.language).imports;
    let mut files = vec![NamedFile::new(&source.name, source.bytes())];
    for at in 0..MOST_COMPANIONS {
        let Some(user) = files.get(at) else { break };
        for path in imports(&user.name, &String::from_utf8_lossy(&user.bytes)) {
            let is_new = files.iter().all(|known| known.name != path);
            if is_new
                && is_wanted(&path)
                && source.folder.join(&path).is_file()
                && let Ok(bytes) = std::fs::read(source.folder.join(&path))
            {
                files.push(NamedFile::new(path, bytes));
            }
        }
    }
    files.split_off(1)
}

/// The files beside `user` that the first group of `regex` names in its `text`.
pub fn named_beside(user: &Path, text: &str, regex: &str, extension: &str) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for found in pattern(regex).captures_iter(text) {
        let path = user.with_file_name(&found[1]);
        paths.push(if path.extension().is_some() { path } else { path.with_extension(extension) });
    }
    paths
}
