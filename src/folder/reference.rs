//! A wrong reference would accuse a right program, so it is tested first.

use super::program::{FolderProgram, Haste, printed};
use super::{Folder, checker};
use crate::fault::Fault;
use crate::parallel;
use crate::problem::{Case, Comparison, compare_tokens};
use crate::runner::End;
use crate::text::text;

/// How many of the folder's own answers the reference must match, and the size of their inputs.
const TESTED_ANSWERS: usize = 20;
const TESTED_BYTES: u64 = 64 << 10;

impl Folder<'_> {
    /// Holds the reference to the folder's own answers, on the few smallest inputs: it may be a slow one.
    pub(super) fn test_reference(&self, jobs: usize) -> Result<(), Fault> {
        let Some(reference) = self.reference() else { return Ok(()) };
        let mut cases = Vec::new();
        for (index, fixed) in self.layout.fixed.iter().enumerate() {
            let is_small = fixed.path.metadata().is_ok_and(|metadata| metadata.len() <= TESTED_BYTES);
            if fixed.answer.is_some() && is_small && cases.len() < TESTED_ANSWERS {
                cases.push(self.fixed_case(index)?);
            }
        }
        parallel::map(jobs, &cases, |case| self.test_answer(reference, case)).map(drop)
    }

    fn test_answer(&self, reference: &FolderProgram, case: &Case) -> Result<(), Fault> {
        let label = case.label.clone().unwrap_or_default();
        let run = reference.run_briefly(&case.input, Haste::Cold)?;
        match run.end {
            End::Exited(0) => {}
            End::OutOfTime => return Ok(()),
            _ => return Err(reference.failure(run, &label)),
        }
        let comparison = match &self.checker {
            Some(checker) => checker::compare(checker, case, &run.stdout)?,
            None => compare_tokens(case.expected.as_bytes(), &run.stdout),
        };
        if comparison != Comparison::Different {
            return Ok(());
        }
        let what = text!(
            "disagrees with the folder's own answer to {label}. It printed:",
            "{label}에 대한 출력이 폴더에 있는 정답과 다릅니다. 출력한 내용은 아래와 같습니다.",
            label
        );
        Err(reference.fault(&what, printed(&run)))
    }
}
