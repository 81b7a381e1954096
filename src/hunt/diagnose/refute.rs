//! Inputs made to refute a name. Random inputs are tidy, and a broader bug may agree with a listed mistake on all of
//! them. The two part at the mistake's edge: one edit away from a failure, where the mistake stops mattering.

use super::evidence::{Bearing, Observation, explained};
use crate::hunt::edits::edited;
use crate::problem::{Builtin, FormId, FormSet, Sample};
use crate::rng::Rng;

/// How many failures are edited for each mistake. They are spread over this many times as many of the smallest.
const PARENTS: usize = 10;
const SPREAD: usize = 3;
/// How often each is edited. Twins are rare, so the edits past the first few look only for those.
const EDITS_EACH: usize = 60;
const FIRST_EDITS: usize = 12;
/// How many edits of each kind are run for each mistake.
const RUNS_OF_A_KIND: usize = 8;
/// A mistake is discredited by this many twins, if they are most of its twins.
const LEAST_TWINS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The official game is the same, yet the mistake no longer matters: a record that is never reached, say.
    Twin,
    /// The game has changed, and the mistake no longer matters.
    Cured,
    /// The mistake matters, and in a new way.
    Shifted,
}

/// An edit of a failure that the leading set explains.
pub(super) struct Edit {
    pub input: String,
    kind: Kind,
}

/// Edits on which `set` says that the effect of `member` changes.
pub(super) fn edits(
    game: &dyn Builtin,
    evidence: &[Observation],
    set: FormSet,
    member: FormId,
    rng: &mut Rng,
) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for parent in parents(evidence, set, member) {
        // One of each kind from a parent, so that they are separate evidence.
        let mut wanted = vec![Kind::Twin, Kind::Cured, Kind::Shifted];
        wanted.retain(|&kind| edits.iter().filter(|edit| edit.kind == kind).count() < RUNS_OF_A_KIND);
        for nth in 0..EDITS_EACH {
            let Some(sample) = Sample::of(game, &edited(&parent.input, rng)) else { continue };
            if nth >= FIRST_EDITS && !has_same_answer(&sample, parent) {
                continue;
            }
            if let Some(kind) = kind_of(&sample, parent, set, member)
                && wanted.contains(&kind)
            {
                wanted.retain(|&other| other != kind);
                edits.push(Edit { input: sample.input.clone(), kind });
            }
        }
    }
    edits
}

/// The failures to edit. A member that few failures need may show only on edits, so it gets the others too.
fn parents(evidence: &[Observation], set: FormSet, member: FormId) -> Vec<&Sample> {
    let mut failures = explained(evidence, set);
    failures.retain(|seen| seen.case.is_light());
    failures.sort_by_key(|seen| seen.case.input.len());
    let mut stride = 1;
    if failures.iter().filter(|seen| seen.needs(set, member)).count() >= PARENTS {
        failures.retain(|seen| seen.needs(set, member));
        stride = (failures.len() / PARENTS).min(SPREAD);
        failures.truncate(PARENTS * stride);
    }
    failures.iter().take(PARENTS * SPREAD).step_by(stride).map(|seen| &*seen.sample).collect()
}

fn kind_of(edit: &Sample, parent: &Sample, set: FormSet, member: FormId) -> Option<Kind> {
    let matters = |sample: &Sample| sample.outcome(set) != sample.outcome(set.without(member));
    let is_unchanged = edit.outcome(set) == parent.outcome(set);
    if !edit.outcome(set).is_output() || (is_unchanged && matters(parent)) {
        None
    } else if matters(edit) {
        Some(Kind::Shifted)
    } else if !matters(parent) {
        None
    } else if has_same_answer(edit, parent) && edit.story() == parent.story() {
        Some(Kind::Twin)
    } else {
        Some(Kind::Cured)
    }
}

fn has_same_answer(one: &Sample, other: &Sample) -> bool {
    one.outcome(FormSet::EMPTY) == other.outcome(FormSet::EMPTY)
}

/// Whether the program went on failing in the same games once the mistake's cause was taken away. Its bug is then
/// a broader one, and the mistake's hint would send the reader to the wrong place.
pub(super) fn discredit(edits: &[Edit], evidence: &[Observation], set: FormSet) -> bool {
    let is_twin =
        |seen: &&Observation| edits.iter().any(|edit| edit.kind == Kind::Twin && edit.input == seen.case.input);
    let twins: Vec<&Observation> = evidence.iter().filter(is_twin).collect();
    let contradicting = twins.iter().filter(|seen| seen.bearing(set) == Bearing::Contradicted).count();
    contradicting >= LEAST_TWINS && 2 * contradicting > twins.len()
}
