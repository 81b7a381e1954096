//! `latest.in`, a copy of a problem's newest counterexample at a path that a debugger can be given once.
//!
//! A user may have a file of that name too. So `latest.sum` holds a digest of the copy, and tells it from theirs.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::program::digest;

pub const NAME: &str = "latest.in";
const SUM: &str = "latest.sum";
/// Of an input, its answer and its provenance.
const EXTENSIONS: [&str; 3] = ["in", "out", "json"];

/// Our copy in `folder`, unless the user has changed it or put their own in its place.
pub fn read(folder: &Path) -> Option<Vec<u8>> {
    let mut sum = File::open(folder.join(SUM)).ok()?;
    // Where nothing can be locked, two checks at once may keep a copy too many.
    let _ = sum.lock_shared();
    let mut expected = String::new();
    sum.read_to_string(&mut expected).ok()?;
    let input = fs::read(folder.join(NAME)).ok()?;
    (digest(&[&input]) == expected).then_some(input)
}

/// Renames a file of the user's that is in the way, with its answer. It is still tried under its new name.
pub fn make_room(folder: &Path) -> io::Result<()> {
    let path = folder.join(NAME);
    if path.symlink_metadata().is_err() || read(folder).is_some() {
        return Ok(());
    }
    let mut names = (1_u64..).map(|nth| folder.join(format!("mine-{nth}.in")));
    let is_free = |name: &Path| EXTENSIONS.iter().all(|extension| !name.with_extension(extension).exists());
    let free = names.find(|name| is_free(name)).unwrap_or_default();
    for extension in EXTENSIONS {
        let file = path.with_extension(extension);
        if file.symlink_metadata().is_ok() {
            fs::rename(file, free.with_extension(extension))?;
        }
    }
    Ok(())
}

/// Call [`make_room`] first.
pub fn write(folder: &Path, input: &str) -> io::Result<()> {
    let mut sum = File::options().create(true).write(true).truncate(false).open(folder.join(SUM))?;
    let _ = sum.lock();
    let path = folder.join(NAME);
    // Half an input, as a full disk leaves it, would pass for the user's.
    fs::write(&path, input).inspect_err(|_| _ = fs::remove_file(&path))?;
    sum.set_len(0)?;
    sum.write_all(digest(&[input]).as_bytes())
}
