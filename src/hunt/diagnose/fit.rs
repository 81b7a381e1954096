//! Searches sets of mistakes for the smallest that predicts the program's outputs.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::evidence::{Bearing, Observation, Tally};
use crate::hunt::Verdict;
use crate::problem::{Builtin, FormId, FormSet};

/// Real programs have had five mistakes at once.
const LARGEST_SET: usize = 5;
/// How many sets of each size are grown further, once all pairs have been tried.
const BEAM: usize = 16;
/// Ranking a set takes all the evidence, so only this many are ranked: those that do best on a few small failures.
const FINALISTS: usize = 40;
/// That heat is run on the smallest failures, and on the smallest that the best set so far gets wrong.
const HEAT_FAILURES: usize = 16;
const HEAT_CONTRADICTIONS: usize = 8;
/// Unless it predicts everything, a larger set must mend this many outputs: any set can match one by luck.
const WORTH_A_MISTAKE: usize = 3;

pub(super) struct Fitter<'g> {
    game: &'g dyn Builtin,
    scores: HashMap<FormSet, Score>,
}

/// How much of the evidence a set has faced, and how much of that contradicts it.
#[derive(Default)]
struct Score {
    faced: usize,
    misses: usize,
}

#[derive(Clone, Copy)]
struct Ranked {
    set: FormSet,
    misses: usize,
}

impl<'g> Fitter<'g> {
    pub fn new(game: &'g dyn Builtin) -> Self {
        Self { game, scores: HashMap::new() }
    }

    /// Whether nothing contradicts `set`. Here and below, the evidence must only ever grow.
    pub fn fits(&mut self, evidence: &[Observation], set: FormSet) -> bool {
        self.misses(evidence, set, 0) == 0
    }

    pub fn best(&mut self, evidence: &[Observation]) -> FormSet {
        if self.fits(evidence, FormSet::EMPTY) {
            return self.best_for_breakdowns(evidence);
        }
        let mut best = Ranked { set: FormSet::EMPTY, misses: self.misses(evidence, FormSet::EMPTY, usize::MAX) };
        let mut beam = vec![best];
        for size in 1..=LARGEST_SET {
            let mut grown: Vec<FormSet> = beam.iter().flat_map(|ranked| self.grown(ranked.set)).collect();
            let mut met = HashSet::new();
            grown.retain(|&set| met.insert(set));
            // Most sets fall at their first few inputs, so looking for one that fits is far cheaper than ranking.
            if let Some(&set) = grown.iter().find(|&&set| self.fits(evidence, set)) {
                return self.pruned(evidence, set);
            }
            let misses_before = beam[0].misses;
            beam = if size == 1 {
                self.leaders(evidence, grown, usize::MAX)
            } else {
                self.leaders(evidence, finalists(evidence, grown, beam[0].set), BEAM)
            };
            let Some(&leader) = beam.first() else { break };
            // Most of the search's time would go on bugs that are in no catalogue.
            if size > 2 && leader.misses >= misses_before {
                break;
            }
            if leader.misses + WORTH_A_MISTAKE <= best.misses {
                best = leader;
            }
        }
        best.set
    }

    /// The sets one step from `set` that nothing contradicts.
    pub fn rivals(&mut self, evidence: &[Observation], set: FormSet) -> Vec<FormSet> {
        let bases = set.iter().map(|member| set.without(member)).chain([set]);
        let neighbours: BTreeSet<FormSet> = bases.flat_map(|base| self.grown(base)).collect();
        neighbours.into_iter().filter(|&other| other != set && self.fits(evidence, other)).collect()
    }

    /// `set` with each form of each mistake that it lacks, unless they conflict.
    pub fn grown(&self, set: FormSet) -> Vec<FormSet> {
        let all_forms = self.game.lessons().iter().map(|lesson| lesson.forms.clone());
        let absent = all_forms.filter(|forms| !forms.clone().any(|form| set.contains(form)));
        let can_join = |&form: &FormId| !set.iter().any(|member| self.game.conflicts(member, form));
        absent.flatten().filter(can_join).map(|form| set.with(form)).collect()
    }

    /// The contradictions of `set`, counted no further than past `bound`.
    fn misses(&mut self, evidence: &[Observation], set: FormSet, bound: usize) -> usize {
        let score = self.scores.entry(set).or_default();
        while score.faced < evidence.len() && score.misses <= bound {
            let seen = &evidence[score.faced];
            // Heavy inputs are too slow to play under hundreds of sets. They are heard in the final tally.
            if seen.has_output() && seen.case.is_light() && seen.bearing(set) == Bearing::Contradicted {
                score.misses += 1;
            }
            score.faced += 1;
        }
        score.misses
    }

    /// With no wrong answer to go by: the mistake that foresees the most crashes and time-outs.
    fn best_for_breakdowns(&self, evidence: &[Observation]) -> FormSet {
        let broken: Vec<_> = evidence.iter().filter(|seen| !seen.has_output() && seen.case.is_light()).collect();
        let foresees_any = |&set: &FormSet| broken.iter().any(|seen| seen.bearing(set) == Bearing::Foreseen);
        let merit = |&set: &FormSet| {
            let tally = Tally::of(evidence, set);
            tally.foreseen as i64 - tally.contradictions as i64
        };
        self.grown(FormSet::EMPTY).into_iter().filter(foresees_any).max_by_key(merit).unwrap_or_default()
    }

    /// The `count` sets with the fewest misses, best first.
    fn leaders(&mut self, evidence: &[Observation], sets: Vec<FormSet>, count: usize) -> Vec<Ranked> {
        let mut leaders: Vec<Ranked> = Vec::new();
        for set in sets {
            // A newcomer must do better than the last, since ties go to the earlier set.
            let bound = leaders.get(count - 1).map_or(usize::MAX, |last| last.misses.saturating_sub(1));
            let misses = self.misses(evidence, set, bound);
            let place = leaders.partition_point(|other| other.misses <= misses);
            leaders.insert(place, Ranked { set, misses });
            leaders.truncate(count);
        }
        leaders
    }

    /// The beam can carry a member that later ones make needless.
    fn pruned(&mut self, evidence: &[Observation], set: FormSet) -> FormSet {
        let mut kept = set;
        for member in set.iter() {
            if self.fits(evidence, kept.without(member)) {
                kept = kept.without(member);
            }
        }
        kept
    }
}

/// The sets that do best on a few small failures. Ties keep their order.
fn finalists(evidence: &[Observation], mut sets: Vec<FormSet>, best_so_far: FormSet) -> Vec<FormSet> {
    let mut printed: Vec<_> = evidence.iter().filter(|seen| seen.has_output() && seen.case.is_light()).collect();
    printed.sort_by_key(|seen| seen.case.input.len());
    let failures = printed.iter().filter(|seen| seen.verdict == Verdict::WrongAnswer);
    let contradictions = printed.iter().filter(|seen| seen.bearing(best_so_far) == Bearing::Contradicted);
    let heat: Vec<_> = failures.take(HEAT_FAILURES).chain(contradictions.take(HEAT_CONTRADICTIONS)).collect();

    sets.sort_by_cached_key(|&set| heat.iter().filter(|seen| seen.bearing(set) == Bearing::Contradicted).count());
    sets.truncate(FINALISTS);
    sets
}
