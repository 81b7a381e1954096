use std::path::Path;
use std::time::Duration;

use crate::limits::Limits;

/// Memory is widened no further than this, or a runaway on every core would bring a laptop down.
const WIDEST_MEGABYTES: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Cpp,
    C,
    Rust,
    Java,
    Python,
    JavaScript,
}

impl Language {
    pub fn of_file(path: &Path) -> Option<Self> {
        Self::named(path.extension()?.to_str()?)
    }

    /// By an extension, or by a judge's code such as `cpp14` or `pypy3`.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name.to_lowercase().trim_end_matches(|letter: char| letter.is_ascii_digit()) {
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "c" => Self::C,
            "rs" | "rust" => Self::Rust,
            "java" => Self::Java,
            "py" | "python" | "pypy" => Self::Python,
            "js" | "cjs" | "mjs" | "nodejs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// The limits that the judge gives this language.
    pub(super) fn widen(self, limits: Limits) -> Limits {
        let time = match self {
            Self::Cpp | Self::C | Self::Rust => limits.time,
            Self::Java => limits.time * 2 + Duration::from_secs(1),
            Self::Python | Self::JavaScript => limits.time * 3 + Duration::from_secs(2),
        };
        let is_native = matches!(self, Self::Cpp | Self::C | Self::Rust);
        let megabytes = if is_native { 0 } else { (limits.megabytes * 2 + 32).min(WIDEST_MEGABYTES) };
        Limits { time, megabytes: megabytes.max(limits.megabytes) }
    }
}
