use std::path::{Path, PathBuf};

use super::edits::FindEditTools;
use super::{Built, Recipe};
use crate::fault::Fault;
use crate::program::Workspace;

/// All that the rest of banrye needs to know of a language.
pub struct Profile {
    /// Its extensions, the usual one first, and judges' codes for it less their version.
    pub names: &'static [&'static str],
    pub build: fn(&Recipe, &Workspace) -> Result<Built, Fault>,
    /// The [identity](crate::program::Tool::identity) of its compiler or interpreter.
    pub toolchain: fn(&Workspace) -> Result<String, Fault>,
    /// For a language that is parsed: how many edits of a program are built and run.
    pub edit_tools: Option<FindEditTools>,
    /// The files that a file, given by its path and text, could mean to use. Most do not exist.
    pub imports: fn(&Path, &str) -> Vec<PathBuf>,
    /// A pattern for a comment, for a source that is not parsed.
    pub comment: &'static str,
    /// A pattern for the names that open a file.
    pub readers: &'static str,
    /// And for those that open it to write, unless only a mode tells that.
    pub writers: Option<&'static str>,
    pub errors: Errors,
}

/// What its runtime prints to stderr, by the kind of error.
pub struct Errors {
    pub out_of_memory: &'static [&'static str],
    pub deep_recursion: &'static [&'static str],
    pub end_of_input: &'static [&'static str],
    /// Any exception that nothing caught.
    pub uncaught: &'static [&'static str],
    /// The exceptions that unreadable data or a failed assertion raises in a sound program.
    pub bad_data: &'static [&'static str],
    /// A pattern for a frame whose place is not written `file:line:`, with the groups `file`, `line` and `function`.
    pub frame: Option<&'static str>,
    pub is_deepest_frame_last: bool,
}

impl Errors {
    pub const NONE: Self = Self {
        out_of_memory: &[],
        deep_recursion: &[],
        end_of_input: &[],
        uncaught: &[],
        bad_data: &[],
        frame: None,
        is_deepest_frame_last: false,
    };
}
