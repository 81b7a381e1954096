//! Runs a batch of edits on the samples, and scores each.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::operators::Candidate;
use super::samples::{Patience, Sample};
use super::{Batch, Mender, Stage};
use crate::fault::Fault;
use crate::parallel;
use crate::runner::End;
use crate::source::{Edit, Kind, Syntax};

/// How many samples an edit is scored on, once it has failed one.
const SCORED_SAMPLES: usize = 48;
/// An edit that fails this many inputs that used to pass is not worth more runs.
const MOST_BROKEN: usize = 3;
/// Nor is one that mends only its first failing input of this many.
const MOST_UNMENDED: usize = 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// How many failing inputs it was run on, and how many of them it passes.
    pub failing: usize,
    pub mended: usize,
    /// How many passing inputs it was run on, and how many of them it fails.
    pub passing: usize,
    pub broken: usize,
}

impl Score {
    pub fn is_perfect(self) -> bool {
        self.mended == self.failing && self.broken == 0
    }

    /// At most 1. Breaking counts double, since a step towards the truth seldom breaks anything.
    pub fn merit(self) -> f64 {
        let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        share(self.mended, self.failing) - 2.0 * share(self.broken, self.passing)
    }

    pub fn count(&mut self, used_to_pass: bool, passes: bool) {
        if used_to_pass {
            self.passing += 1;
            self.broken += usize::from(!passes);
        } else {
            self.failing += 1;
            self.mended += usize::from(passes);
        }
    }

    fn is_settled(self) -> bool {
        let is_hopeless = self.broken >= MOST_BROKEN || (self.mended == 1 && self.failing >= MOST_UNMENDED);
        is_hopeless || (!self.is_perfect() && self.failing + self.passing >= SCORED_SAMPLES)
    }
}

/// An edit that mends at least one input.
#[derive(Clone, Copy, Debug)]
pub struct Scored {
    /// Its place in the round's candidates.
    pub index: usize,
    pub score: Score,
}

enum Outcome {
    Passed,
    Failed,
    OutOfTurns,
}

pub struct Round<'a> {
    pub mender: &'a Mender<'a>,
    pub syntax: &'a Syntax,
    pub candidates: &'a [Candidate],
    pub batch: &'a dyn Batch,
}

impl Round<'_> {
    /// The edits that mend the first failing sample, best first.
    pub fn score_all(&self, samples: &[Sample]) -> Result<Vec<Scored>, Fault> {
        let order = interleaved(samples);
        let Some(gate) = order.first().filter(|first| !first.passes) else { return Ok(Vec::new()) };
        let reached = self.batch.reached(gate.probe(Patience::Long))?;
        let is_worth_a_run =
            |&index: &usize| self.batch.has(index) && is_reached(&self.candidates[index].edit, self.syntax, &reached);
        let mut waiting: Vec<usize> = (0..self.candidates.len()).filter(is_worth_a_run).collect();

        let mut scored: Vec<Scored> = Vec::new();
        for patience in [Patience::Short, Patience::Long] {
            let tried = AtomicUsize::new(0);
            let outcomes = parallel::map(self.mender.options.jobs, &waiting, |&index| {
                (self.mender.progress)(Stage::Trying { tried: tried.fetch_add(1, Relaxed), edits: waiting.len() });
                let outcome = self.run(index, gate, patience)?;
                let score = if matches!(outcome, Outcome::Passed) { self.score(index, &order[1..])? } else { None };
                Ok((index, outcome, score))
            })?;
            waiting.clear();
            for (index, outcome, score) in outcomes {
                scored.extend(score.map(|score| Scored { index, score }));
                if matches!(outcome, Outcome::OutOfTurns) {
                    waiting.push(index);
                }
            }
            if scored.iter().any(|edit| edit.score.is_perfect()) {
                break;
            }
        }
        scored
            .sort_by(|one, other| other.score.merit().total_cmp(&one.score.merit()).then(one.index.cmp(&other.index)));
        Ok(scored)
    }

    /// Debug prints make every input fail, and so hide what any other edit gains. This is the way
    /// to remove them that passes most samples, unless it passes all and so is a fix by itself.
    pub fn best_without_debug_prints(&self, samples: &[Sample]) -> Result<Option<&Edit>, Fault> {
        let mut most_passed = samples.iter().filter(|sample| sample.passes).count();
        if most_passed > samples.len() / 10 {
            return Ok(None);
        }
        let mut best = None;
        for (index, candidate) in self.candidates.iter().enumerate() {
            if !candidate.drops_debug_prints() || !self.batch.has(index) {
                continue;
            }
            let mut passed = 0;
            for sample in samples {
                passed += usize::from(matches!(self.run(index, sample, Patience::Long)?, Outcome::Passed));
            }
            if passed == samples.len() {
                return Ok(None);
            }
            if passed > most_passed {
                most_passed = passed;
                best = Some(&candidate.edit);
            }
        }
        Ok(best)
    }

    pub fn passes(&self, index: usize, sample: &Sample) -> Result<bool, Fault> {
        let run = self.batch.run(Some(index), sample.probe(Patience::Long))?;
        sample.accepts(self.mender.problem, &run)
    }

    /// Scores an edit that has passed the first failing sample. `None` if time ran out.
    fn score(&self, index: usize, others: &[&Sample]) -> Result<Option<Score>, Fault> {
        let mut score = Score { failing: 1, mended: 1, ..Score::default() };
        let mut hangs = 0;
        for sample in others {
            if self.mender.is_over() {
                return Ok(None);
            }
            let outcome = self.run(index, sample, Patience::Long)?;
            score.count(sample.passes, matches!(outcome, Outcome::Passed));
            hangs += usize::from(matches!(outcome, Outcome::OutOfTurns));
            if hangs > 1 {
                return Ok(None);
            }
            if score.is_settled() {
                break;
            }
        }
        Ok(Some(score))
    }

    fn run(&self, index: usize, sample: &Sample, patience: Patience) -> Result<Outcome, Fault> {
        if self.mender.is_over() {
            return Ok(Outcome::Failed);
        }
        let run = self.batch.run(Some(index), sample.probe(patience))?;
        if run.end == End::OutOfTime {
            return Ok(Outcome::OutOfTurns);
        }
        Ok(if sample.accepts(self.mender.problem, &run)? { Outcome::Passed } else { Outcome::Failed })
    }
}

/// Failing and passing samples in turn, so that a bad edit soon shows.
fn interleaved(samples: &[Sample]) -> Vec<&Sample> {
    let (passing, failing): (Vec<&Sample>, Vec<&Sample>) = samples.iter().partition(|sample| sample.passes);
    let pairs = (0..samples.len()).flat_map(|at| [failing.get(at), passing.get(at)]);
    pairs.flatten().copied().collect()
}

/// An edit to code that the failing input never runs cannot mend it.
fn is_reached(edit: &Edit, syntax: &Syntax, reached: &BTreeSet<u32>) -> bool {
    edit.splices.iter().any(|splice| match syntax.node_at(splice.range.clone()).statement() {
        Some(statement) if statement.kind() != Kind::Declaration => reached.contains(&statement.line()),
        _ => true,
    })
}
