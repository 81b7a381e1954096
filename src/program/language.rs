use std::path::Path;
use std::time::Duration;

use crate::limits::Limits;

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
}

/// What the judge adds to a problem's limits for a runtime. The figures are testcase.ac's.
#[derive(Clone, Copy)]
pub struct Allowance {
    time_factor: u32,
    extra_seconds: u64,
    memory_factor: u64,
    extra_megabytes: u64,
}

impl Allowance {
    pub const NONE: Self = Self { time_factor: 1, extra_seconds: 0, memory_factor: 1, extra_megabytes: 0 };
    pub const RUST: Self = Self { extra_megabytes: 16, ..Self::NONE };
    pub const JAVA: Self = Self { time_factor: 2, extra_seconds: 1, memory_factor: 2, extra_megabytes: 16 };
    pub const NODE: Self = Self { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_megabytes: 0 };
    pub const PYTHON: Self = Self { extra_megabytes: 32, ..Self::NODE };
    pub const PYPY: Self = Self { extra_megabytes: 128, ..Self::NODE };

    pub fn widen(self, limits: Limits) -> Limits {
        Limits {
            time: limits.time * self.time_factor + Duration::from_secs(self.extra_seconds),
            megabytes: limits.megabytes * self.memory_factor + self.extra_megabytes,
        }
    }
}
