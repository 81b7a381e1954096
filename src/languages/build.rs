//! What every build does, whatever its language.

use super::{Built, Purpose, Recipe, local_files, profile, reports};
use crate::fault::Fault;
use crate::program::Workspace;

impl Recipe<'_> {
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
