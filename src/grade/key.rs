//! A digest of all that a solution's result depends on. A result is remembered under it, so any change drops it.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use crate::cancel::Cancel;
use crate::check::Request;
use crate::check::ingredients::{Ingredients, saved_files};
use crate::languages;
use crate::program::{Workspace, digest};
use crate::source::Language;

/// A larger file is known by its size and the time of its last change.
const MOST_READ_BYTES: u64 = 1 << 20;

pub struct Keys<'a> {
    /// What all solutions share: banrye's version, and the flags.
    common: String,
    /// For each of the languages, once it is needed. `None` if its tool does not work.
    toolchains: [OnceLock<Option<String>>; languages::ALL.len()],
    cancel: &'a Cancel,
}

impl<'a> Keys<'a> {
    pub fn new(flags: String, cancel: &'a Cancel) -> Self {
        // Two builds from source may bear one version.
        let executable = std::env::current_exe().map(|path| describe(&path)).unwrap_or_default();
        let common = format!("{} {executable} {flags}", env!("CARGO_PKG_VERSION"));
        Self { common, toolchains: Default::default(), cancel }
    }

    /// `None` for a command, whose files are unknown.
    pub fn of(&self, request: &Request) -> Option<String> {
        let source = request.submission.source()?;
        let ingredients = Ingredients::of(request);
        let mut parts = vec![self.common.clone(), request.subject.id().to_owned(), source.path.clone()];
        parts.push(digest(&[source.bytes()]));
        for &language in &ingredients.languages {
            parts.push(self.toolchain(language, request).unwrap_or_default());
        }
        for path in ingredients.files.iter().chain(&saved_files(request)) {
            if path.is_file() {
                parts.push(format!("{path:?} {}", describe(path)));
            }
        }
        Some(digest(&parts))
    }

    fn toolchain(&self, language: Language, request: &Request) -> Option<String> {
        let at = languages::ALL.iter().position(|&other| other == language)?;
        let ask = || languages::toolchain(language, &Workspace::open(request.limits(), self.cancel).ok()?).ok();
        self.toolchains[at].get_or_init(ask).clone()
    }
}

/// Words that change when the file does.
fn describe(path: &Path) -> String {
    let Ok(metadata) = path.metadata() else { return String::new() };
    if metadata.len() > MOST_READ_BYTES {
        return format!("{} {:?}", metadata.len(), metadata.modified().ok());
    }
    fs::read(path).map(|bytes| digest(&[bytes])).unwrap_or_default()
}
