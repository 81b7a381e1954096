//! Chooses the inputs on which to run the program next: those that could prove the leading explanation wrong.

use std::collections::HashSet;
use std::time::Duration;

use super::Inquiry;
use super::evidence::{support, without};
use super::fit::Set;
use crate::fault::Fault;
use crate::hunt::{Hunt, Stage, Verdict, weight};
use crate::parallel;
use crate::problem::{Case, Origin, ParsedInput, Prediction};
use crate::rng::Rng;
use crate::runner::RunMode;

const MOST_RUNS: usize = 200;
/// Planned cases in the opening, before any explanation is formed.
const OPENING: usize = 24;
const BATCH: usize = 16;
/// Inputs on which the leading set as a whole should be seen to matter, and each of its members.
const SUPPORT_IN_ALL: usize = 40;
const SUPPORT_EACH: usize = 10;
/// Random inputs that a leading set must survive too: the program may have a bug beside it.
const BYSTANDERS: usize = 64;
/// How many random inputs are searched for a disagreement.
const POOL: usize = 2500;
/// Runaway runs are slow and prove nothing.
const MOST_RUNAWAYS: usize = 24;

pub(super) struct Prober<'a, 'g> {
    hunt: &'a Hunt<'a>,
    inquiry: &'a mut Inquiry<'g>,
    pool: Vec<Box<dyn ParsedInput>>,
    asked: HashSet<String>,
    /// Pairs of sets that agree on all that is left of the pool.
    inseparable: HashSet<(Set, Set)>,
    bystanders: usize,
    runs: usize,
    runaways: usize,
    slowest: Option<Duration>,
}

impl<'a, 'g> Prober<'a, 'g> {
    pub fn new(hunt: &'a Hunt<'a>, inquiry: &'a mut Inquiry<'g>) -> Self {
        let asked =
            inquiry.evidence.iter().filter(|seen| seen.case.is_light()).map(|seen| seen.case.input.clone()).collect();
        let (pool, inseparable) = (Vec::new(), HashSet::new());
        Self { hunt, inquiry, pool, asked, inseparable, bystanders: 0, runs: 0, runaways: 0, slowest: None }
    }

    pub fn run(mut self) -> Result<(), Fault> {
        let mut inputs = self.opening()?;
        loop {
            // Small batches at first, so that a program that always hangs is given up on early.
            while !inputs.is_empty() && !self.is_spent() {
                let count = if self.slowest.is_some() { BATCH } else { 4 }.min(inputs.len()).min(MOST_RUNS - self.runs);
                self.probe(inputs.drain(..count).collect())?;
            }
            self.inquiry.refit();
            inputs = self.challenges();
            if inputs.is_empty() || self.is_spent() {
                return Ok(());
            }
        }
    }

    fn is_spent(&self) -> bool {
        self.runs >= MOST_RUNS || self.runaways >= if self.slowest.is_some() { MOST_RUNAWAYS } else { 4 }
    }

    /// The tiniest inputs, where one mistake shows without the others; the plan's first; each kind of boundary.
    fn opening(&mut self) -> Result<Vec<String>, Fault> {
        let game = self.inquiry.game;
        let mut inputs = (0..BATCH).map(|index| game.small_input(index)).collect::<Result<Vec<_>, _>>()?;
        // Smallest first: a program that often hangs is likeliest to finish those.
        inputs.sort_by_key(|input| weight(input));
        inputs.extend(game.plan().inputs.iter().take(OPENING.max(game.plan().essential)).cloned());
        let mut shapes = Vec::new();
        for index in game.plan().inputs.len().. {
            match game.case(0, index)? {
                Some(case) if case.origin == Origin::Boundary && !shapes.contains(&case.label) => {
                    inputs.extend(case.is_light().then_some(case.input));
                    shapes.push(case.label);
                }
                _ => break,
            }
        }
        inputs.retain(|input| self.asked.insert(input.clone()));
        Ok(inputs)
    }

    fn challenges(&mut self) -> Vec<String> {
        let Inquiry { leader, evidence, fitter, .. } = &mut *self.inquiry;
        let (leader, is_unrefuted) = (leader.clone(), fitter.misses(evidence, leader, 0) == 0);
        let mut wanted: Vec<(Set, usize)> = Vec::new();
        for &member in &leader {
            let goal = if is_unrefuted { SUPPORT_EACH.max(SUPPORT_IN_ALL / leader.len()) } else { SUPPORT_EACH };
            let short = goal.saturating_sub(support(evidence, &leader, member));
            wanted.push((without(&leader, member), short.min(BATCH / leader.len())));
        }
        if is_unrefuted && !leader.is_empty() {
            wanted.extend(fitter.rivals(evidence, &leader).into_iter().map(|rival| (rival, 1)));
        }
        let mut inputs: Vec<String> =
            wanted.into_iter().flat_map(|(other, count)| self.separating(&leader, other, count)).collect();
        while self.bystanders < BYSTANDERS && inputs.len() < BATCH {
            self.bystanders += 1;
            let input = self.drawn(POOL + self.bystanders).to_string();
            inputs.extend(self.asked.insert(input.clone()).then_some(input));
        }
        inputs
    }

    /// Up to `count` new inputs on which two sets disagree, and of those, first the ones where both print.
    fn separating(&mut self, leader: &Set, other: Set, count: usize) -> Vec<String> {
        let pair = (leader.clone(), other);
        if count == 0 || self.inseparable.contains(&pair) {
            return Vec::new();
        }
        let (mut printing, mut breaking) = (Vec::new(), Vec::new());
        for index in 0..POOL {
            if index == self.pool.len() {
                self.pool.push(self.drawn(index));
            }
            let parsed = &self.pool[index];
            let (ours, theirs) = (parsed.predict(&pair.0), parsed.predict(&pair.1));
            let found = if matches!(ours, Prediction::Prints(_)) { &mut printing } else { &mut breaking };
            if ours != theirs && found.len() < count {
                let input = parsed.to_string();
                found.extend((!self.asked.contains(&input) && !found.contains(&input)).then_some(input));
            }
            if printing.len() == count {
                break;
            }
        }
        let inputs = if printing.is_empty() { breaking } else { printing };
        if inputs.len() < count {
            self.inseparable.insert(pair);
        }
        self.asked.extend(inputs.iter().cloned());
        inputs
    }

    fn drawn(&self, index: usize) -> Box<dyn ParsedInput> {
        self.inquiry.game.draw(&mut Rng::new(!self.hunt.options.seed, index as u64))
    }

    fn probe(&mut self, inputs: Vec<String>) -> Result<(), Fault> {
        // A time-out here is no evidence, so it may come far sooner than the judge's.
        let (least, most) = (Duration::from_millis(150), Duration::from_secs(1));
        let mode = RunMode::Quick(self.slowest.map_or(most, |slowest| (slowest * 8).clamp(least, most)));
        (self.hunt.progress)(Stage::Naming { runs: self.runs });
        let trials = parallel::map(self.hunt.options.jobs, &inputs, |input| {
            let case = |expected| Case { input: input.clone(), expected, origin: Origin::Random, label: None };
            self.hunt
                .problem
                .answer(input)?
                .map(|expected| self.hunt.trial(case(expected), mode, &|| false))
                .transpose()
        })?;
        self.runs += inputs.len();
        for trial in trials.into_iter().flatten() {
            match trial.verdict {
                Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => self.runaways += 1,
                _ => self.slowest = self.slowest.max(Some(trial.run.time)),
            }
            self.inquiry.record(&trial);
        }
        Ok(())
    }
}
