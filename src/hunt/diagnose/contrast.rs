//! With no name to give: the situations that set failing inputs apart from passing ones.

use super::evidence::{Observation, distinct};
use crate::hunt::Verdict;
use crate::problem::{Builtin, Case, Sample};
use crate::text::Text;

const MOST_SHOWN: usize = 3;
/// Counts need this many failing inputs, and this many passing ones.
const LEAST_INPUTS: usize = 3;
/// A program that fails on more inputs than this, in percent, passes only where next to nothing happens.
/// Every situation would then stand out.
const NEARLY_ALL: usize = 80;
/// A situation must occur in this many percent of the failing inputs, and in this many fewer of the passing ones.
const LEAST_SHARE: usize = 75;
const LEAST_LEAD: usize = 25;

/// In how many of how many inputs a situation occurs.
#[derive(Debug, serde::Serialize)]
pub struct Contrast {
    pub situation: Text,
    pub failing: (usize, usize),
    pub passing: (usize, usize),
}

impl Contrast {
    fn lead(&self) -> usize {
        percent(self.failing).saturating_sub(percent(self.passing))
    }
}

/// The few situations that are much more common in failing inputs. One that the `counterexample` lacks is not needed
/// for the failure, and is left out.
pub(super) fn contrasts(game: &dyn Builtin, evidence: &[Observation], counterexample: &Case) -> Vec<Contrast> {
    let light = distinct(evidence.iter().filter(|seen| seen.case.is_light()));
    let (passing, failing): (Vec<_>, Vec<_>) = light.iter().copied().partition(|seen| seen.verdict == Verdict::Passed);
    let fails_nearly_everywhere = percent((failing.len(), light.len())) > NEARLY_ALL;
    if failing.len() < LEAST_INPUTS || passing.len() < LEAST_INPUTS || fails_nearly_everywhere {
        return Vec::new();
    }
    let Some(shown) = Sample::of(game, &counterexample.input) else { return Vec::new() };

    let mut contrasts = Vec::new();
    for (at, situation) in game.situations().into_iter().enumerate() {
        let contrast = Contrast { situation, failing: count(&failing, at), passing: count(&passing, at) };
        if percent(contrast.failing) >= LEAST_SHARE && contrast.lead() >= LEAST_LEAD && shown.situations()[at] {
            contrasts.push(contrast);
        }
    }
    contrasts.sort_by_key(|contrast| std::cmp::Reverse(contrast.lead()));
    contrasts.truncate(MOST_SHOWN);
    contrasts
}

fn count(group: &[&Observation], situation: usize) -> (usize, usize) {
    let with_it = group.iter().filter(|seen| seen.sample.situations()[situation]);
    (with_it.count(), group.len())
}

fn percent((part, all): (usize, usize)) -> usize {
    100 * part / all.max(1)
}
