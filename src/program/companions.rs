//! The modules and classes beside a source that it uses, directly or not.

use std::path::{Path, PathBuf};

use super::source::pattern;
use super::{Language, Source};

/// Ends a cycle of files that name each other by ever longer paths.
const MOST_COMPANIONS: usize = 200;

impl Source {
    /// Each by its path from the source's folder, with its bytes.
    pub(super) fn companions(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let mut files = vec![(PathBuf::from(&self.name), self.bytes.clone())];
        for at in 0..MOST_COMPANIONS {
            let Some((user, bytes)) = files.get(at) else { break };
            for path in candidates(self.language, user, &String::from_utf8_lossy(bytes)) {
                let is_new = files.iter().all(|(known, _)| *known != path);
                if is_new && let Ok(bytes) = std::fs::read(self.folder.join(&path)) {
                    files.push((path, bytes));
                }
            }
        }
        files.split_off(1)
    }
}

/// The files that `text`, of the file `user`, could mean. Most do not exist.
fn candidates(language: Language, user: &Path, text: &str) -> Vec<PathBuf> {
    let beside = |regex: &str, extension: &str| {
        let mut paths = Vec::new();
        for found in pattern(regex).captures_iter(text) {
            let path = user.with_file_name(&found[1]);
            paths.push(if path.extension().is_some() { path } else { path.with_extension(extension) });
        }
        paths
    };
    match language {
        // The compiler finds headers where they are.
        Language::C | Language::Cpp => Vec::new(),
        Language::Java => beside(r"\b([A-Z]\w*)", "java"),
        Language::JavaScript => beside(r#"(?:require\s*\(|from)\s*['"]\./([^'"\n]+)"#, "js"),
        Language::Rust => beside(r"mod\s+(\w+)\s*;", "rs"),
        Language::Python => python_modules(user, text),
    }
}

/// `from a.b import c` may load any of `a`, `a.b` and `a.b.c`, each as a module or as a package.
fn python_modules(user: &Path, text: &str) -> Vec<PathBuf> {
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
