use std::path::PathBuf;

use super::{local_files, profile, reports};
use crate::fault::Fault;
use crate::limits::Limits;
use crate::program::{Program, Workspace};
use crate::source::Source;

/// A program, or what its compiler had against it.
pub type Built = Result<Program, String>;

/// What to build, and for what. Compilers get a copy of the source, under the user's name for it.
#[derive(Clone)]
pub struct Recipe<'a> {
    pub source: &'a Source,
    /// The problem's, before they are widened for the language.
    pub limits: Limits,
    pub purpose: Purpose,
    /// A header from outside the source's folder.
    pub header: Option<PathBuf>,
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
        Self { source, limits, purpose: Purpose::Solution, header: None }
    }

    pub fn build(&self, workspace: &Workspace) -> Result<Built, Fault> {
        let mut built = (profile(self.source.language).build)(self, workspace)?;
        if let Ok(program) = &mut built {
            program.says_out_of_memory = |stderr| reports(stderr, |errors| errors.out_of_memory);
            // A file that a generator reads is data of its own, and no input.
            if self.purpose != Purpose::Helper {
                program.local_files = local_files::named_in(self.source);
            }
        }
        Ok(built)
    }
}
