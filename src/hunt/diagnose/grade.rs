//! How much may be claimed for a set of mistakes.

use super::evidence::{Observation, Tally, different_outputs, distinct, explained, support};
use crate::problem::{FormId, FormSet};

/// One small input often matches a listed mistake by luck. This many distinct failures have not been seen to.
pub(super) const CONVINCING_FAILURES: usize = 10;
/// Each named mistake must account for this many pieces of evidence.
pub(super) const LEAST_SUPPORT: usize = 3;
/// A name that rests on the simplest inputs alone must predict this many different outputs: theirs are small numbers.
const OUTPUTS_ON_SIMPLEST: usize = 5;

/// `set` less the members that hardly ever matter, which must not cost the others their name.
pub(super) fn supported_part(evidence: &[Observation], set: FormSet) -> FormSet {
    set.iter().filter(|&member| support(evidence, set, member).len() >= LEAST_SUPPORT).collect()
}

pub(super) fn predicts_all(evidence: &[Observation], set: FormSet) -> bool {
    let tally = Tally::of(evidence, set);
    tally.contradictions == 0 && tally.murky == 0 && explained(evidence, set).len() >= CONVINCING_FAILURES
}

pub(super) fn predicts_most(evidence: &[Observation], set: FormSet) -> bool {
    let tally = Tally::of(evidence, set);
    // Any bug that stalls a game prints -1, say, so one output matched again and again means little.
    let is_varied = different_outputs(evidence.iter().filter(|seen| seen.is_explained_by(set))) > 1;
    2 * tally.explained > tally.failures
        && 2 * tally.contradicting_passes <= tally.explained
        && (tally.contradictions == 0 || is_varied)
}

/// Whether the set crashes or hangs where the program does, and the program is right elsewhere.
pub(super) fn foresees_most(evidence: &[Observation], set: FormSet) -> bool {
    let tally = Tally::of(evidence, set);
    10 * tally.foreseen >= 9 * tally.breakdowns
        && 4 * tally.contradictions < tally.foreseen
        && tally.outputs >= tally.failures + LEAST_SUPPORT
}

/// Whether the set holds on the simplest inputs, where a second bug has little room to hide it.
pub(super) fn predicts_the_simplest(simplest: &[&Observation], set: FormSet) -> bool {
    let tally = Tally::of(simplest.iter().copied(), set);
    let explained = distinct(simplest.iter().copied().filter(|seen| seen.is_explained_by(set)));
    3 * tally.contradictions <= tally.explained
        && explained.len() >= CONVINCING_FAILURES
        && different_outputs(explained) >= OUTPUTS_ON_SIMPLEST
}

/// Whether the set looks like an imitation of one bug that is in no catalogue: it is not quite right, and some
/// member serves only to correct the others. One unlisted bug is then likelier than that bug and all of these.
pub(super) fn is_patchwork(evidence: &[Observation], set: FormSet) -> bool {
    let is_contradicted = Tally::of(evidence, set).contradictions > 0;
    is_contradicted && set.len() > 1 && !set.iter().all(|member| stands_alone(evidence, set, member))
}

/// Whether `member` by itself accounts for a good part of the evidence for it.
fn stands_alone(evidence: &[Observation], set: FormSet, member: FormId) -> bool {
    let support = support(evidence, set, member);
    let alone = support.iter().filter(|seen| seen.shows(FormSet::only(member))).count();
    3 * alone >= support.len()
}

/// Whether most failures would be explained whichever member were left out. The members are then several ways to one
/// result, such as a snake that never bites itself, and one unlisted bug is likelier to be behind that.
pub(super) fn is_redundant(evidence: &[Observation], set: FormSet) -> bool {
    let explained = explained(evidence, set);
    let needing_none = explained.iter().filter(|seen| !set.iter().any(|member| seen.needs(set, member)));
    2 * needing_none.count() > explained.len()
}
