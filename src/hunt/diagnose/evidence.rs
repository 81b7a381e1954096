//! What the program did on each input, and how that bears on a set of mistakes.

use crate::hunt::{Trial, Verdict};
use crate::problem::{Builtin, Case, FormId, Origin, ParsedInput, Prediction, fingerprint};

pub(super) struct Observation {
    pub case: Case,
    pub parsed: Box<dyn ParsedInput>,
    pub verdict: Verdict,
    /// The fingerprint of the output.
    output: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bearing {
    /// The rules give the program's output, right or wrong.
    Predicted,
    Contradicted,
    /// The rules crash or hang where the program did. Unrelated bugs do that too, so it never proves a name.
    Foreseen,
    /// The rules crash, and the program printed a wrong answer, as C++ may after a stray write.
    Murky,
    /// The program crashed or hung, and the rules do not say why.
    Silent,
}

impl Observation {
    pub fn of(game: &dyn Builtin, trial: &Trial) -> Option<Self> {
        let parsed = game.parse(&trial.case.input)?;
        Some(Self { case: trial.case.clone(), parsed, verdict: trial.verdict, output: trial.fingerprint })
    }

    pub fn of_pass(game: &dyn Builtin, case: &Case) -> Option<Self> {
        let (parsed, output) = (game.parse(&case.input)?, fingerprint(case.expected.as_bytes()));
        Some(Self { case: case.clone(), parsed, verdict: Verdict::Passed, output })
    }

    pub fn has_output(&self) -> bool {
        matches!(self.verdict, Verdict::Passed | Verdict::WrongAnswer)
    }

    /// Shrunk inputs resemble each other and are easy to match by luck: they can refute a name, but not support it.
    pub fn is_independent(&self) -> bool {
        self.case.origin != Origin::Shrunk
    }

    pub fn bearing(&self, forms: &[FormId]) -> Bearing {
        match (self.parsed.predict(forms), self.verdict) {
            (Prediction::Prints(output), _) if self.has_output() && fingerprint(output.as_bytes()) == self.output => {
                Bearing::Predicted
            }
            (Prediction::Crashes, Verdict::WrongAnswer) => Bearing::Murky,
            _ if self.has_output() => Bearing::Contradicted,
            (Prediction::Prints(_), _) => Bearing::Silent,
            _ => Bearing::Foreseen,
        }
    }

    /// Whether this is a failure that the mistakes account for.
    pub fn shows(&self, forms: &[FormId]) -> bool {
        self.verdict != Verdict::Passed && matches!(self.bearing(forms), Bearing::Predicted | Bearing::Foreseen)
    }
}

/// Counts of how a set of mistakes fares on all the evidence.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Tally {
    /// Runs that printed an answer, the wrong ones among them, and those of these that are predicted.
    pub outputs: usize,
    pub failures: usize,
    pub explained: usize,
    /// Crashes and time-outs, and those of them that are foreseen.
    pub breakdowns: usize,
    pub foreseen: usize,
    pub contradictions: usize,
    pub(super) contradicting_passes: usize,
    pub(super) murky: usize,
    pub(super) independently_explained: usize,
}

impl Tally {
    pub(super) fn of(evidence: &[Observation], forms: &[FormId]) -> Self {
        let mut tally = Self::default();
        for observation in evidence {
            let (bearing, is_wrong) = (observation.bearing(forms), observation.verdict == Verdict::WrongAnswer);
            let is_explained = is_wrong && bearing == Bearing::Predicted;
            tally.outputs += usize::from(observation.has_output());
            tally.failures += usize::from(is_wrong);
            tally.explained += usize::from(is_explained);
            tally.independently_explained += usize::from(is_explained && observation.is_independent());
            tally.breakdowns += usize::from(!observation.has_output());
            tally.foreseen += usize::from(bearing == Bearing::Foreseen);
            tally.contradictions += usize::from(bearing == Bearing::Contradicted);
            tally.contradicting_passes += usize::from(bearing == Bearing::Contradicted && !is_wrong);
            tally.murky += usize::from(bearing == Bearing::Murky);
        }
        tally
    }
}

/// Whether the predicted failures differ in their output. Any bug that stalls a game prints -1, say, so one output
/// matched again and again means little.
pub(super) fn explains_varied_outputs(evidence: &[Observation], forms: &[FormId]) -> bool {
    let mut explained = evidence.iter().filter(|seen| seen.has_output() && seen.shows(forms));
    explained.next().is_some_and(|first| explained.any(|seen| seen.output != first.output))
}

/// `forms` less one.
pub(super) fn without(forms: &[FormId], left_out: FormId) -> Vec<FormId> {
    forms.iter().copied().filter(|&form| form != left_out).collect()
}

/// How many independent outputs would be mispredicted, or breakdowns unforeseen, without one of `forms`.
pub(super) fn support(evidence: &[Observation], forms: &[FormId], member: FormId) -> usize {
    let others = without(forms, member);
    let needs_it = |observation: &&Observation| {
        matches!(
            (observation.bearing(forms), observation.bearing(&others)),
            (Bearing::Predicted, Bearing::Contradicted) | (Bearing::Foreseen, Bearing::Silent)
        )
    };
    evidence.iter().filter(|observation| observation.is_independent()).filter(needs_it).count()
}
