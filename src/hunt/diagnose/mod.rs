//! Names a program's mistakes, by finding the rules that print what it prints. A wrong name is worse than none.

mod evidence;
mod fit;
mod probe;

pub use evidence::Tally;
use evidence::{Observation, explains_varied_outputs, support};
use fit::{Fitter, Set};
use probe::Prober;

use super::{Hunt, Trial, Verdict, weight};
use crate::fault::Fault;
use crate::problem::{Builtin, Case, FormId, Lesson, Prediction};
use crate::text::Text;

/// One small input often matches a listed mistake by luck. This many unshrunk failures have not been seen to.
const FAILURES_FOR_EXACT: usize = 10;
/// Each mistake of an exact set, and a closest set as a whole, must account for this many inputs.
const LEAST_SUPPORT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Match {
    Exact,
    Closest,
    None,
}

#[derive(Debug, serde::Serialize)]
pub struct Diagnosis {
    pub matching: Match,
    pub forms: Vec<FormId>,
    pub lessons: Vec<Lesson>,
    /// Other sets of as many mistakes that fit as well.
    pub ties: Vec<Vec<&'static str>>,
    pub tally: Tally,
    /// With no name: the situations that set failing inputs apart.
    pub contrasts: Vec<Contrast>,
}

/// In how many of how many inputs a situation occurs.
#[derive(Debug, serde::Serialize)]
pub struct Contrast {
    pub situation: Text,
    pub failing: (usize, usize),
    pub passing: (usize, usize),
}

/// The evidence so far, and the set of mistakes that fits it best.
pub(super) struct Inquiry<'g> {
    game: &'g dyn Builtin,
    evidence: Vec<Observation>,
    fitter: Fitter<'g>,
    leader: Set,
    /// The leader, once the evidence is in and if it deserves mention.
    named: Set,
}

impl<'g> Inquiry<'g> {
    pub fn new(game: &'g dyn Builtin, failure: &Trial, passes: &[Case]) -> Self {
        let passes = passes.iter().filter_map(|case| Observation::of_pass(game, case));
        let evidence = Observation::of(game, failure).into_iter().chain(passes).collect();
        Self { game, evidence, fitter: Fitter::new(game), leader: Set::new(), named: Set::new() }
    }

    pub fn investigate(&mut self, hunt: &Hunt) -> Result<(), Fault> {
        Prober::new(hunt, self).run()?;
        // A member that hardly ever matters must not cost the others their name.
        let mut set = self.leader.clone();
        set.retain(|&member| support(&self.evidence, &self.leader, member) >= LEAST_SUPPORT);
        if self.grade(&set).0 != Match::None {
            self.named = set;
        }
        Ok(())
    }

    pub fn is_named(&self) -> bool {
        !self.named.is_empty()
    }

    /// Takes the name back, when no confirmed failure shows it.
    pub fn withdraw(&mut self) {
        self.named.clear();
    }

    /// Whether the named mistakes, if any, spoil this case.
    pub fn could_show(&self, case: &Case) -> bool {
        let is_spoilt = |input| self.game.parse(input).map(|parsed| parsed.predict(&self.named));
        !self.is_named() || is_spoilt(&case.input) != Some(Prediction::Prints(case.expected.clone()))
    }

    /// Takes note of a run, and tells whether it shows the named mistakes, if any.
    pub fn witness(&mut self, trial: &Trial) -> bool {
        if trial.case.is_light() && self.evidence.iter().all(|seen| seen.case.input != trial.case.input) {
            self.record(trial);
        }
        !self.is_named() || Observation::of(self.game, trial).is_some_and(|seen| seen.shows(&self.named))
    }

    /// The smallest failure that shows the named mistakes, a wrong answer if there is one.
    pub fn showcase(&self) -> Option<(Case, Verdict)> {
        let shown = self.evidence.iter().filter(|seen| seen.shows(&self.named));
        shown
            .min_by_key(|seen| (!seen.has_output(), weight(&seen.case.input)))
            .map(|seen| (seen.case.clone(), seen.verdict))
    }

    pub fn failing_inputs(&self, verdict: Verdict) -> Vec<String> {
        let failures = self.evidence.iter().filter(|seen| seen.verdict == verdict && seen.case.is_light());
        failures.map(|seen| seen.case.input.clone()).collect()
    }

    pub fn diagnosis(mut self) -> Diagnosis {
        let (matching, tally) = self.grade(&self.named);
        if matching == Match::None {
            // Probes are hurried. Their time-outs count only for a program that has been seen to time out in full.
            let first = self.evidence.first().map(|seen| seen.verdict);
            self.evidence.retain(|seen| seen.verdict != Verdict::TimeLimit || first == Some(Verdict::TimeLimit));
            let (tally, contrasts) = (Tally::of(&self.evidence, &[]), self.contrasts());
            return Diagnosis { matching, forms: Vec::new(), lessons: Vec::new(), ties: Vec::new(), tally, contrasts };
        }
        let ids = |set: &Set| self.game.lessons_of(set).iter().map(|lesson| lesson.id).collect::<Vec<_>>();
        let mut ties: Vec<_> = self.fitter.rivals(&self.evidence, &self.named).iter().map(ids).collect();
        ties.retain(|tie| matching == Match::Exact && tie.len() == self.named.len() && *tie != ids(&self.named));
        ties.dedup();
        Diagnosis {
            matching,
            lessons: self.game.lessons_of(&self.named),
            forms: self.named,
            ties,
            tally,
            contrasts: Vec::new(),
        }
    }

    fn record(&mut self, trial: &Trial) {
        self.evidence.extend(Observation::of(self.game, trial));
    }

    fn refit(&mut self) {
        self.leader = self.fitter.best(&self.evidence);
    }

    fn grade(&self, set: &Set) -> (Match, Tally) {
        let tally = Tally::of(&self.evidence, set);
        let is_supported =
            !set.is_empty() && set.iter().all(|&member| support(&self.evidence, set, member) >= LEAST_SUPPORT);
        let predicts_all =
            tally.contradictions + tally.murky == 0 && tally.independently_explained >= FAILURES_FOR_EXACT;
        let predicts_most = 2 * tally.explained > tally.failures
            && 2 * tally.contradicting_passes <= tally.explained
            && (tally.contradictions == 0 || explains_varied_outputs(&self.evidence, set));
        let foresees_most = 10 * tally.foreseen >= 9 * tally.breakdowns
            && 4 * tally.contradictions < tally.foreseen
            && tally.outputs >= tally.failures + LEAST_SUPPORT;
        let matching = match is_supported {
            true if predicts_all => Match::Exact,
            true if predicts_most || foresees_most => Match::Closest,
            _ => Match::None,
        };
        (matching, tally)
    }

    /// The few situations that are much more common in failing inputs than in passing ones.
    fn contrasts(&self) -> Vec<Contrast> {
        let light = self.evidence.iter().filter(|seen| seen.case.is_light());
        let (passing, failing): (Vec<_>, Vec<_>) = light.partition(|seen| seen.verdict == Verdict::Passed);
        let [passing, failing] =
            [passing, failing].map(|group| Vec::from_iter(group.iter().map(|seen| seen.parsed.situations())));
        let count = |group: &[Vec<bool>], at: usize| (group.iter().filter(|occurs| occurs[at]).count(), group.len());
        let percent = |(with, all): (usize, usize)| (100 * with / all.max(1)) as i64;
        let lead = |contrast: &Contrast| percent(contrast.failing) - percent(contrast.passing);
        let situations = self.game.situations().into_iter().enumerate();
        let mut contrasts: Vec<_> = situations
            .map(|(at, situation)| Contrast { situation, failing: count(&failing, at), passing: count(&passing, at) })
            .filter(|contrast| {
                failing.len().min(passing.len()) >= LEAST_SUPPORT
                    && percent(contrast.failing) >= 75
                    && lead(contrast) >= 25
            })
            .collect();
        contrasts.sort_by_key(|contrast| -lead(contrast));
        contrasts.truncate(3);
        contrasts
    }
}
