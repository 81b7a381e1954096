//! The files that a check's outcome depends on.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::{Request, Subject, saved};
use crate::languages::{possible_companions, read_source};
use crate::source::{Language, Source};

#[derive(Default)]
pub struct Ingredients {
    /// Of the program and of the problem. Some do not exist, and would count if they did.
    pub files: BTreeSet<PathBuf>,
    /// Of each program.
    pub languages: Vec<Language>,
}

impl Ingredients {
    pub fn of(request: &Request) -> Self {
        let mut ingredients = Self::default();
        if let Some(source) = request.submission.source() {
            ingredients.add(source);
        }
        if let Subject::Files(layout) = &request.subject {
            ingredients.files.extend(layout.data_files());
            for path in layout.programs() {
                ingredients.files.insert(path.to_owned());
                if let Ok(source) = read_source(path, layout.language_of(path)) {
                    ingredients.add(&source);
                }
            }
        }
        ingredients
    }

    fn add(&mut self, source: &Source) {
        self.files.insert(source.folder.join(&source.name));
        self.files.extend(possible_companions(source));
        self.languages.push(source.language);
    }
}

/// The problem's saved inputs, each with its answer and its provenance. A check itself adds to these.
pub fn saved_files(request: &Request) -> Vec<PathBuf> {
    let inputs = saved::inputs(&saved::folder(&request.home, request.subject.id()));
    let with_its_files = |input: &PathBuf| ["in", "out", "json"].map(|extension| input.with_extension(extension));
    inputs.iter().flat_map(with_its_files).collect()
}
