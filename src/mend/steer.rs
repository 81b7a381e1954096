//! Lets a named mistake steer the search.
//!
//! The rules with all the program's mistakes but one say exactly what it should print once that one
//! is mended. So each mistake can be found alone, even where the others hide every gain.

use super::samples::Sample;
use crate::problem::{Builtin, FormId, Prediction, fingerprint};

/// The samples that `named` explains, with the answers that they have once `mended` is gone.
pub fn without_mistake(game: &dyn Builtin, samples: &[Sample], named: &[FormId], mended: FormId) -> Vec<Sample> {
    let others: Vec<FormId> = named.iter().copied().filter(|form| *form != mended).collect();
    let retarget = |sample: &Sample| {
        let input = game.parse(&sample.case.input)?;
        let Prediction::Prints(now) = input.predict(named) else { return None };
        let Prediction::Prints(then) = input.predict(&others) else { return None };
        (sample.printed == Some(fingerprint(now.as_bytes()))).then(|| sample.expecting(then))
    };
    samples.iter().filter_map(retarget).collect()
}
