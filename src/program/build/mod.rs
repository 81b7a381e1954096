//! From a source file to a [`Program`](super::Program). Compilers get a copy, under the user's name for it.

mod java;
mod native;
mod script;

use std::path::PathBuf;

pub use java::Jdk;

use super::{Built, Language, Source, Workspace};
use crate::fault::Fault;
use crate::game::Limits;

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
    Autopsy,
}

impl Recipe<'_> {
    pub fn build(&self, workspace: &Workspace) -> Result<Built, Fault> {
        match self.source.language {
            Language::C | Language::Cpp => native::c_family(self, workspace),
            Language::Rust => native::rust(self, workspace),
            Language::Java => java::build(self, workspace),
            Language::Python => script::python(self, workspace),
            Language::JavaScript => script::javascript(self, workspace),
        }
    }

    fn widened_limits(&self) -> Limits {
        self.source.language.widen(self.limits)
    }
}
