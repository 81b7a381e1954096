use std::path::{Path, PathBuf};

use crate::languages::code::pattern;

/// `from a.b import c` may load any of `a`, `a.b` and `a.b.c`, each as a module or as a package.
pub fn modules(user: &Path, text: &str) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for found in pattern(r"(?:from[ \t]+(\.*)(\S*)[ \t]+)?import[ \t]*(\([^)]*|[^\n;#]+)").captures_iter(text) {
        let dots = found.get(1).map_or(0, |dots| dots.len());
        let package = found.get(2).map_or("", |package| package.as_str());
        let root = if dots == 0 { None } else { user.ancestors().nth(dots) };
        for name in found[3].split(|letter: char| letter.is_whitespace() || "(,".contains(letter)) {
            let mut module = root.map(Path::to_owned).unwrap_or_default();
            for part in package.split('.').chain(name.split('.')).filter(|part| !part.is_empty()) {
                module.push(part);
                paths.push(module.with_extension("py"));
                paths.push(module.join("__init__.py"));
            }
        }
    }
    paths
}
