//! From a source file to a [`Program`](crate::program::Program). All that is particular to a language is in its
//! folder, and reached through its [`Profile`]; only the sanitizers, which C and C++ alone have, are called by name.

mod allowance;
mod build;
mod c;
mod code;
mod command;
mod companions;
mod crash;
mod edit_builder;
mod edits;
mod java;
mod javascript;
mod local_files;
mod native;
mod other_systems;
mod profile;
mod python;
mod recipe;
mod rust;
mod source_file;

use std::path::Path;

pub use c::{Finding, sanitize};
pub use code::mentions;
pub use command::from_command_line;
pub use companions::{companions, possible_companions};
pub use crash::crash_line;
pub use edit_builder::EditBuilder;
pub use profile::Errors;
use profile::Profile;
pub use recipe::{Built, Purpose, Recipe};
pub use source_file::{encoding_warning, read_source};

use crate::fault::Fault;
use crate::program::Workspace;
use crate::source::Language;

pub const ALL: [Language; 6] =
    [Language::C, Language::Cpp, Language::Java, Language::JavaScript, Language::Python, Language::Rust];

fn profile(language: Language) -> &'static Profile {
    match language {
        Language::C => &c::C,
        Language::Cpp => &c::CPP,
        Language::Java => &java::JAVA,
        Language::JavaScript => &javascript::JAVASCRIPT,
        Language::Python => &python::PYTHON,
        Language::Rust => &rust::RUST,
    }
}

/// Words that change when the language's compiler or interpreter does.
pub fn toolchain(language: Language, workspace: &Workspace) -> Result<String, Fault> {
    (profile(language).toolchain)(workspace)
}

pub fn language_of(path: &Path) -> Option<Language> {
    language_named(path.extension()?.to_str()?)
}

/// By an extension, or by a judge's code such as `cpp14` or `pypy3`.
pub fn language_named(name: &str) -> Option<Language> {
    let name = name.to_lowercase();
    let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    ALL.into_iter().find(|&language| profile(language).names.contains(&name))
}

/// Whether `stderr` holds some language's words for a kind of error. Any language counts, since that of a `--run`
/// command is unknown.
pub fn stderr_mentions(stderr: &str, kind: fn(&Errors) -> &[&str]) -> bool {
    let mut words = ALL.into_iter().flat_map(|language| kind(&profile(language).errors));
    words.any(|words| stderr.contains(words))
}
