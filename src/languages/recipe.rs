use std::path::PathBuf;

use crate::limits::Limits;
use crate::program::{CompileError, Program};
use crate::source::Source;

/// A program, or what its compiler had against it.
pub type Built = Result<Program, CompileError>;

/// What to build, and for what. Compilers get a copy of the source, under the user's name for it.
#[derive(Clone)]
pub struct Recipe<'a> {
    pub source: &'a Source,
    /// The problem's, before they are widened for the language.
    pub limits: Limits,
    pub purpose: Purpose,
    /// A header from outside the source's folder.
    pub header: Option<PathBuf>,
    /// The language standard that an earlier build of the source settled on.
    pub standard: Option<&'static str>,
    /// Whether Python runs under PyPy.
    pub wants_pypy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Built as the judge would.
    Solution,
    /// A generator, validator or checker. Optimising one takes longer than all its runs.
    Helper,
    /// Built with the compiler's sanitizers.
    Sanitized,
}

impl<'a> Recipe<'a> {
    pub fn solution(source: &'a Source, limits: Limits) -> Self {
        Self { source, limits, purpose: Purpose::Solution, header: None, standard: None, wants_pypy: false }
    }
}
