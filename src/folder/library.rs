//! A clone of testcase-ac/testcase-ac, or any folder of problem folders.

use std::path::{Path, PathBuf};

/// The folder of the problem called `name`, such as `1753` or `koi/2020/1/high/1`.
pub fn look_up(library: &Path, name: &str) -> Option<PathBuf> {
    ["testcase/boj", "testcase", "boj", ""]
        .iter()
        .map(|shelf| library.join(shelf).join(name))
        .find(|path| path.is_dir())
}
