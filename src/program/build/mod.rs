//! From a source file to a [`Program`]. Compilers get a copy, under the user's name for it.

mod java;
mod native;
mod script;

use std::path::PathBuf;

pub use java::Jdk;

use super::{Built, Language, LocalFiles, Program, Source, Workshop};
use crate::fault::Fault;
use crate::limits::Limits;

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
    pub fn build(&self, workshop: &Workshop) -> Result<Built, Fault> {
        let built = match self.source.language {
            Language::C | Language::Cpp => native::c_family(self, workshop),
            Language::Rust => native::rust(self, workshop),
            Language::Java => java::build(self, workshop),
            Language::Python => script::python(self, workshop),
            Language::JavaScript => script::javascript(self, workshop),
        }?;
        // A file that a generator reads is data of its own, and no input.
        if self.purpose == Purpose::Helper {
            return Ok(built);
        }
        Ok(built.map(|program| Program { local_files: LocalFiles::named_in(self.source), ..program }))
    }
}
