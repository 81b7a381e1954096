//! Runs a thousand edits of a program for little more than the price of one build.
//!
//! Each language makes the program count its turns, and runs it in a host. Python compiles each
//! edit there. C, C++ and Java put all edits into one build, behind a [`switch`].

pub mod marks;
pub mod parts;
pub mod sites;
pub mod switch;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::time::Duration;

use crate::fault::Fault;
use crate::mend::{Batch, Builder, Probe, Probed};
use crate::parallel::Pool;
use crate::program::edit_host::{HostCommand, Order, Outcome, Seat};
use crate::program::{Caps, SolutionRunner, Program, Recipe, Workspace};
use crate::runner::{End, Runner};
use crate::source::{Edit, Syntax};

pub type ShouldStop<'a> = &'a (dyn Fn() -> bool + Sync);

/// What a language's build leaves behind, so that edits can be built with the same tools.
pub(in crate::program) trait EditTools: Send + Sync {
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
pub(in crate::program) trait Versions: Sync {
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
pub(in crate::program) struct Task<'a> {
    pub host: &'a HostCommand,
    pub program: Cow<'a, str>,
}

/// Builds edited texts in place of a source. Its hosts serve all batches, and end with it.
pub struct EditBuilder<'a> {
    workspace: &'a Workspace,
    recipe: &'a Recipe<'a>,
    program: &'a Program,
    seats: Pool<Seat>,
}

impl<'a> EditBuilder<'a> {
    /// `program` is what `recipe` built.
    pub fn new(workspace: &'a Workspace, recipe: &'a Recipe<'a>, program: &'a Program) -> Self {
        Self { workspace, recipe, program, seats: Pool::new() }
    }

    fn batch(
        &self,
        syntax: &Syntax,
        edits: &[Edit],
        should_stop: ShouldStop,
    ) -> Result<Option<HostedBatch<'_>>, Fault> {
        let Some(tools) = &self.program.edit_tools else { return Ok(None) };
        let Some(versions) = tools.build_each(self.workspace, syntax, edits, should_stop)? else {
            return Ok(None);
        };
        let statement_lines = syntax.statements().map(|statement| statement.line()).collect();
        Ok(Some(HostedBatch { builder: self, versions, statement_lines }))
    }

    fn new_seat(&self) -> Result<Seat, Fault> {
        let runner = SolutionRunner::new(self.workspace, self.program, Some(self.recipe.source), false);
        Ok(Seat::new(runner.full_desk()?))
    }
}

impl Builder for EditBuilder<'_> {
    fn build(&self, text: &str) -> Result<Option<Box<dyn Runner + '_>>, Fault> {
        let source = self.recipe.source.with_text(text);
        let recipe = Recipe { source: &source, header: self.recipe.header.clone(), ..*self.recipe };
        let Ok(program) = recipe.build(self.workspace)? else { return Ok(None) };
        Ok(Some(Box::new(SolutionRunner::of(self.workspace, Cow::Owned(program), Some(&source), true))))
    }

    fn build_each(
        &self,
        syntax: &Syntax,
        edits: &[Edit],
        should_stop: ShouldStop,
    ) -> Result<Option<Box<dyn Batch + '_>>, Fault> {
        let Some(batch) = self.batch(syntax, edits, should_stop)? else { return Ok(None) };
        Ok(Some(Box::new(batch)))
    }
}

struct HostedBatch<'a> {
    builder: &'a EditBuilder<'a>,
    versions: Box<dyn Versions>,
    statement_lines: Vec<u32>,
}

impl HostedBatch<'_> {
    fn run_version(&self, version: Version, probe: Probe) -> Result<Outcome, Fault> {
        let Some(task) = self.versions.task(version) else { return Ok(Outcome::bare(End::Exited(1))) };
        let caps = Caps {
            // A host's CPU time is that of all its runs, so each one goes by the clock.
            time: Duration::MAX,
            patience: probe.most_time,
            wall_time: probe.most_time,
            ..self.builder.program.caps(probe.most_output_bytes)
        };
        let order = Order {
            program: &task.program,
            input: probe.input,
            most_turns: probe.most_turns.min(MOST_TURNS),
            is_traced: matches!(version, Version::Traced),
            caps,
        };
        self.builder.seats.lend(|| self.builder.new_seat(), |seat| seat.run(task.host, &order))
    }
}

/// Every host can count this far, on 32 bits too.
const MOST_TURNS: u64 = 2_000_000_000;

impl Batch for HostedBatch<'_> {
    fn has(&self, edit: usize) -> bool {
        self.versions.has(edit)
    }

    fn run(&self, edit: Option<usize>, probe: Probe) -> Result<Probed, Fault> {
        let version = edit.map_or(Version::Unedited, Version::Edited);
        let Outcome { end, stdout, turns, .. } = self.run_version(version, probe)?;
        Ok(Probed { end, stdout, turns })
    }

    fn reached(&self, probe: Probe) -> Result<BTreeSet<u32>, Fault> {
        let visits = self.run_version(Version::Traced, probe)?.last_visits;
        // A host that was killed tells nothing, so any statement may have been reached.
        if visits.is_empty() {
            return Ok(self.statement_lines.iter().copied().collect());
        }
        let lines = visits.keys().filter_map(|&statement| self.statement_lines.get(statement));
        Ok(lines.copied().collect())
    }
}
