//! Searches sets of mistakes for the smallest that predicts the program's outputs.

use std::collections::{BTreeSet, HashMap};

use super::evidence::{Bearing, Observation, Tally, without};
use crate::problem::{Builtin, FormId};

/// Real programs have had five mistakes at once.
const LARGEST_SET: usize = 5;
/// How many sets of each size are grown further, once all pairs have been tried.
const BEAM: usize = 16;
/// Unless it predicts everything, a larger set must mend this many outputs: any set can match one by luck.
const WORTH_A_MISTAKE: usize = 3;

/// Sorted, so that mistakes are always applied in the catalogue's order.
pub(super) type Set = Vec<FormId>;

pub(super) struct Fitter<'g> {
    game: &'g dyn Builtin,
    /// For each set, how much of the evidence it has faced, and how much of that contradicts it.
    scores: HashMap<Set, (usize, usize)>,
}

impl<'g> Fitter<'g> {
    pub fn new(game: &'g dyn Builtin) -> Self {
        Self { game, scores: HashMap::new() }
    }

    /// The contradictions of `set`, counted no further than past `bound`. Evidence must only ever grow.
    pub fn misses(&mut self, evidence: &[Observation], set: &Set, bound: usize) -> usize {
        let (faced, misses) = self.scores.entry(set.clone()).or_default();
        while let Some(observation) = evidence.get(*faced).filter(|_| *misses <= bound) {
            // Heavy inputs are too slow to play under hundreds of sets. They are heard in the final tally.
            let counts = observation.has_output() && observation.case.is_light();
            *misses += usize::from(counts && observation.bearing(set) == Bearing::Contradicted);
            *faced += 1;
        }
        *misses
    }

    pub fn best(&mut self, evidence: &[Observation]) -> Set {
        let mut best = (self.misses(evidence, &Set::new(), usize::MAX), Set::new());
        if best.0 == 0 {
            return self.best_for_breakdowns(evidence);
        }
        let mut beam = vec![best.clone()];
        for size in 1..=LARGEST_SET {
            let before = beam.first().map(|leader| leader.0);
            let grown: BTreeSet<Set> = beam.iter().flat_map(|(_, set)| self.grown(set)).collect();
            beam = self.leaders(evidence, grown, if size == 1 { usize::MAX } else { BEAM });
            match beam.first() {
                Some((0, set)) => return self.pruned(evidence, set.clone()),
                // Most of the search's time would go on bugs that are in no catalogue.
                Some(leader) if size > 2 && Some(leader.0) >= before => break,
                Some(leader) if leader.0 + WORTH_A_MISTAKE <= best.0 => best = leader.clone(),
                _ => {}
            }
        }
        best.1
    }

    /// The sets one step from `set` that nothing contradicts.
    pub fn rivals(&mut self, evidence: &[Observation], set: &Set) -> Vec<Set> {
        let smaller: Vec<Set> = set.iter().map(|&member| without(set, member)).collect();
        let neighbours: BTreeSet<Set> = smaller.iter().chain([set]).flat_map(|base| self.grown(base)).collect();
        neighbours.into_iter().filter(|other| other != set && self.misses(evidence, other, 0) == 0).collect()
    }

    /// With no wrong answer to go by: the mistake that foresees the most crashes and time-outs.
    fn best_for_breakdowns(&mut self, evidence: &[Observation]) -> Set {
        let broken = evidence.iter().filter(|observation| !observation.has_output() && observation.case.is_light());
        let foresees = |set: &Set| broken.clone().any(|observation| observation.bearing(set) == Bearing::Foreseen);
        let candidates = self.grown(&Set::new()).into_iter().filter(foresees);
        let merit = |tally: Tally| tally.foreseen as i64 - tally.contradictions as i64;
        candidates.max_by_key(|set| merit(Tally::of(evidence, set))).unwrap_or_default()
    }

    fn leaders(&mut self, evidence: &[Observation], sets: BTreeSet<Set>, count: usize) -> Vec<(usize, Set)> {
        let mut leaders: Vec<(usize, Set)> = Vec::new();
        for set in sets {
            let bound = leaders.get(count - 1).map_or(usize::MAX, |last| last.0);
            let misses = self.misses(evidence, &set, bound);
            leaders.insert(leaders.partition_point(|other| other.0 <= misses), (misses, set));
            leaders.truncate(count);
        }
        leaders
    }

    /// The beam can carry a member that later ones make needless.
    fn pruned(&mut self, evidence: &[Observation], mut set: Set) -> Set {
        for member in set.clone() {
            if self.misses(evidence, &without(&set, member), 0) == 0 {
                set = without(&set, member);
            }
        }
        set
    }

    /// `set` with each form of each mistake that it lacks, unless they conflict.
    fn grown(&self, set: &Set) -> Vec<Set> {
        let absent = self.game.lessons().iter().filter(|lesson| !set.iter().any(|form| lesson.forms.contains(form)));
        let with = |form: FormId| {
            let mut larger = set.clone();
            larger.insert(set.partition_point(|&member| member < form), form);
            larger
        };
        let can_join = |&form: &FormId| !set.iter().any(|&member| self.game.conflicts(member, form));
        absent.flat_map(|lesson| lesson.forms.clone()).filter(can_join).map(with).collect()
    }
}
