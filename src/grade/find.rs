//! Finds the solutions in files and folders, and the problem of each.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use ignore::{DirEntry, WalkBuilder};

use crate::check::Subject;
use crate::check::guess::{Guess, guess};
use crate::check::lookup::{self, Roles};
use crate::fault::Fault;
use crate::gradebook::{Skip, Skipped};
use crate::languages::language_of;
use crate::text::Text;

/// What a problem folder calls the programs that solve nothing.
const HELPERS: [&str; 4] = ["generator", "singlegen", "validator", "checker"];

pub struct Finder<'a> {
    /// The problem of every solution, in place of the one that its path names.
    pub problem: Option<&'a Path>,
    pub roles: &'a Roles,
}

pub struct Solution {
    pub path: PathBuf,
    /// The problem's id.
    pub problem: String,
}

impl Finder<'_> {
    /// The solutions in the order of their paths, each once. All other sources go to `skipped`.
    pub fn find(&self, roots: &[PathBuf], skipped: &mut Vec<Skipped>) -> Vec<Solution> {
        let mut solutions = Vec::new();
        let mut seen = HashSet::new();
        for root in roots {
            for path in self.sources(root, skipped) {
                if !seen.insert(std::path::absolute(&path).unwrap_or_default()) {
                    continue;
                }
                match self.problem_of(&path) {
                    Ok(problem) => solutions.push(Solution { path, problem }),
                    Err(reason) => skipped.push(Skipped::new(&path, reason)),
                }
            }
        }
        solutions
    }

    pub fn subject(&self, source: &Path) -> Result<Subject, Fault> {
        lookup::subject(self.problem, Some(source), self.roles)
    }

    /// A file that is named is taken whatever `.gitignore` says.
    fn sources(&self, root: &Path, skipped: &mut Vec<Skipped>) -> Vec<PathBuf> {
        let mut skip = |path: &Path, error: io::Error| {
            skipped.push(Skipped::new(path, Skip::Fault(Fault::unreadable(path)(error))));
        };
        let mut sources = Vec::new();
        match root.metadata() {
            Err(error) => skip(root, error),
            Ok(metadata) if !metadata.is_dir() => sources.push(root.to_owned()),
            Ok(_) => {
                for entry in self.walk(root) {
                    match entry {
                        Ok(entry) if is_source(entry.path()) => sources.push(without_dot(entry.path())),
                        Ok(_) => {}
                        Err(error) => {
                            let kind = error.io_error().map_or(io::ErrorKind::Other, io::Error::kind);
                            skip(&without_dot(path_of(&error).unwrap_or(root)), kind.into());
                        }
                    }
                }
            }
        }
        sources
    }

    fn walk(&self, root: &Path) -> ignore::Walk {
        // In a repository, a `.gitignore` above its top does not count. Elsewhere, as in an unpacked one, any does.
        let whole_root = root.canonicalize().unwrap_or_default();
        let is_in_repository = whole_root.ancestors().any(|folder| folder.join(".git").exists());
        let library = self.roles.library.as_ref().and_then(|library| library.canonicalize().ok());
        let is_library = move |entry: &DirEntry| {
            library.is_some() && entry.path().is_dir() && entry.path().canonicalize().ok() == library
        };
        WalkBuilder::new(root)
            .require_git(is_in_repository)
            .filter_entry(move |entry| !is_library(entry))
            .sort_by_file_name(Ord::cmp)
            .build()
    }

    fn problem_of(&self, source: &Path) -> Result<String, Skip> {
        if self.problem.is_none() {
            let path = std::path::absolute(source).unwrap_or_default();
            match guess(&path, self.roles.library.as_deref()) {
                Guess::Game(_) | Guess::InLibrary(_) => {}
                Guess::Unavailable(_) if self.roles.library.is_some() => return Err(Skip::NotInLibrary),
                Guess::Unavailable(_) => return Err(Skip::NotBuiltIn),
                Guess::OtherJudge => return Err(Skip::OtherJudge),
                Guess::Nothing => return Err(Skip::NoProblemNamed),
            }
        }
        if is_helper(source) {
            return Err(Skip::NoSolution);
        }
        if language_of(source).is_none() {
            return Err(Skip::Fault(Fault::Usage(Text::new(
                "it is in no language that banrye can build",
                "banrye가 빌드할 수 있는 언어가 아닙니다",
            ))));
        }
        Ok(self.subject(source).map_err(Skip::Fault)?.id().to_owned())
    }
}

fn is_source(path: &Path) -> bool {
    language_of(path).is_some() && path.is_file()
}

fn is_helper(source: &Path) -> bool {
    let name = source.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.split(['_', '.']).next().is_some_and(|role| HELPERS.contains(&role))
}

fn without_dot(path: &Path) -> PathBuf {
    path.strip_prefix(".").unwrap_or(path).to_owned()
}

fn path_of(error: &ignore::Error) -> Option<&Path> {
    match error {
        ignore::Error::WithPath { path, .. } => Some(path),
        ignore::Error::WithDepth { err, .. } => path_of(err),
        _ => None,
    }
}
