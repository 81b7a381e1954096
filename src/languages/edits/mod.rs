//! Runs a thousand edits of a program for little more than the price of one build.
//!
//! Each language makes the program count its turns, and runs it in a host. Python compiles each
//! edit there. C, C++ and Java put all edits into one build, behind a [`switch`].

pub mod marks;
pub mod parts;
pub mod sites;
pub mod switch;

use std::borrow::Cow;

use super::Recipe;
use crate::fault::Fault;
use crate::program::edit_host::HostCommand;
use crate::program::{Program, Workspace};
use crate::source::{Edit, Syntax};

pub type ShouldStop<'a> = &'a (dyn Fn() -> bool + Sync);

/// Sets up the tools for a program that the recipe has built. `None` if it cannot run in a host.
pub type FindEditTools = fn(&Recipe, &Program, &Workspace) -> Result<Option<Box<dyn EditTools>>, Fault>;

/// What serves all the batches of one program.
pub trait EditTools: Send + Sync {
    /// `None` if that cannot be done for this program, or `should_stop` turned true.
    fn build_each(
        &self,
        workspace: &Workspace,
        syntax: &Syntax,
        edits: &[Edit],
        should_stop: ShouldStop,
    ) -> Result<Option<Box<dyn Versions>>, Fault>;
}

/// The versions of a program that one batch holds.
pub trait Versions: Sync {
    fn has(&self, edit: usize) -> bool;

    /// `None` if that version does not compile.
    fn task(&self, version: Version) -> Option<Task<'_>>;
}

#[derive(Clone, Copy)]
pub enum Version {
    Edited(usize),
    Unedited,
    /// Unedited, and noting each visit to a statement under its index in [`Syntax::statements`].
    Traced,
}

/// A host, and what to tell it to run.
pub struct Task<'a> {
    pub host: &'a HostCommand,
    pub program: Cow<'a, str>,
}
