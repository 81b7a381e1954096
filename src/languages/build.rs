//! What every build does, whatever its language.

use std::path::Path;

use super::{Built, Purpose, Recipe, local_files, other_systems, profile, stderr_mentions};
use crate::fault::Fault;
use crate::program::{CompileError, NamedFile, Places, Renaming, Workspace};

impl Recipe<'_> {
    pub fn build(&self, workspace: &Workspace) -> Result<Built, Fault> {
        let source = other_systems::adapted(self.source);
        Recipe { source: &source, ..self.clone() }.build_adapted(workspace)
    }

    fn build_adapted(&self, workspace: &Workspace) -> Result<Built, Fault> {
        let mut program = match (profile(self.source.language).build)(self, workspace)? {
            Ok(program) => program,
            Err(CompileError(words)) => {
                let places = self.places(&self.source.name, &[]);
                return Ok(Err(CompileError(places.reword(&words))));
            }
        };
        program.places = self.places(program.built_as.as_ref().unwrap_or(&self.source.name), &program.files);
        program.says_out_of_memory = |stderr| stderr_mentions(stderr, |errors| errors.out_of_memory);
        // A file that a generator reads is data of its own, and no input.
        if self.purpose != Purpose::Helper {
            program.local_files = local_files::named_in(self.source);
        }
        if other_systems::may_read_other_files(self.source) {
            program.local_files.stdin_aliases.append(&mut program.local_files.inputs);
        }
        program.caveat = other_systems::caveat(self.source);
        Ok(Ok(program))
    }

    fn places(&self, built_as: &str, companions: &[NamedFile]) -> Places {
        let path = Path::new(&self.source.path);
        let mut files = vec![Renaming { ours: built_as.to_owned(), theirs: self.source.path.clone() }];
        for NamedFile { name, .. } in companions {
            let theirs = path.with_file_name(name).display().to_string();
            files.push(Renaming { ours: name.display().to_string(), theirs });
        }
        Places { files, frame: profile(self.source.language).errors.frame }
    }
}
