//! The last word on a fix: it is built afresh, and checked as any program is.

use super::{Mender, Stage};
use crate::fault::Fault;
use crate::hunt::{self, Hunt, Searched};
use crate::problem::Case;

const RANDOM_INPUTS_OF_A_GAME: usize = 300;
/// Fewer, since each costs a run of the generator, the validator and the reference.
const RANDOM_INPUTS_OF_A_FOLDER: usize = 200;

pub enum Confirmation {
    Passed { inputs: usize },
    Failed(Case),
    NotBuilt,
}

impl Mender<'_> {
    /// Tries `text` on every input in `failures`, on the whole plan, and on random inputs.
    pub(super) fn confirm(&self, text: &str, failures: &[Case]) -> Result<Confirmation, Fault> {
        let is_game = self.problem.builtin().is_some();
        let random = if is_game { RANDOM_INPUTS_OF_A_GAME } else { RANDOM_INPUTS_OF_A_FOLDER };
        let inputs = failures.len() + self.problem.planned() + random;
        (self.progress)(Stage::Confirming { run: 0, inputs });
        let Some(runner) = self.builder.build(text)? else { return Ok(Confirmation::NotBuilt) };

        let options = hunt::Options {
            seed: self.options.seed,
            runs: Some(inputs),
            jobs: self.options.jobs,
            ..hunt::Options::default()
        };
        let progress = |stage| {
            if let hunt::Stage::Searching { run, .. } = stage {
                (self.progress)(Stage::Confirming { run, inputs });
            }
        };
        let hunt = Hunt { problem: self.problem, runner: &*runner, options, progress: &progress };
        Ok(match hunt.search_only(failures)? {
            Searched::Passed { inputs } => Confirmation::Passed { inputs },
            Searched::Failed(case) => Confirmation::Failed(case),
        })
    }
}
