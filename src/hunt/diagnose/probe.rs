//! Runs the program on the inputs that could prove the leading explanation wrong.

use std::collections::HashSet;
use std::time::Duration;

use super::evidence::support;
use super::pool::Pool;
use super::{Diagnoser, refute};
use crate::fault::Fault;
use crate::hunt::{Hunt, Pacer, Stage, weight};
use crate::parallel;
use crate::problem::{Case, Origin, Sample};
use crate::rng::Rng;
use crate::runner::RunMode;

/// Challenges end after this many runs.
const MOST_RUNS: usize = 300;
/// Tiny inputs, and planned ones, that are run before any explanation is formed.
const OPENING_TINY: usize = 16;
const OPENING_PLANNED: usize = 24;
const BATCH: usize = 16;
/// Until a run has ended by itself, so that a program that always hangs is given up on early.
const FIRST_BATCH: usize = 4;
/// Inputs on which the leading set as a whole should be seen to matter, and each of its members.
const SUPPORT_IN_ALL: usize = 40;
const SUPPORT_EACH: usize = 10;
/// Random inputs that a leading set must survive too, for each member: the program may have a bug beside it,
/// and a larger set imitates more bugs.
const BYSTANDERS_EACH: usize = 64;
/// How many leaders in turn face edits of their failures.
const REFUTATIONS: usize = 3;
/// How many of the simplest inputs are run for a mistake that a second bug hides.
const SIMPLEST: usize = 32;
/// Runaway runs are slow and prove nothing.
const MOST_RUNAWAYS: usize = 24;
/// A time-out here is no evidence, so it may come far sooner than the judge's.
const LEAST_TIME: Duration = Duration::from_millis(150);
const MOST_TIME: Duration = Duration::from_secs(1);

pub(super) struct Prober<'a, 'g> {
    hunt: &'a Hunt<'a>,
    pacer: &'a Pacer,
    pub diagnoser: &'a mut Diagnoser<'g>,
    pool: Pool<'g>,
    asked: HashSet<String>,
    runs: usize,
    runaways: usize,
    /// The longest run that ended by itself.
    slowest: Option<Duration>,
}

impl<'a, 'g> Prober<'a, 'g> {
    pub fn new(hunt: &'a Hunt<'a>, pacer: &'a Pacer, diagnoser: &'a mut Diagnoser<'g>) -> Self {
        let light = diagnoser.evidence.iter().filter(|seen| seen.case.is_light());
        let asked = light.map(|seen| seen.case.input.clone()).collect();
        let pool = Pool::new(diagnoser.game, !hunt.options.seed);
        Self { hunt, pacer, diagnoser, pool, asked, runs: 0, runaways: 0, slowest: None }
    }

    /// Runs the tiniest inputs, where one mistake shows without the others; the plan's first; each kind of boundary.
    pub fn open(&mut self) -> Result<(), Fault> {
        let game = self.diagnoser.game;
        // Smallest first: a program that often hangs is likeliest to finish those.
        let mut inputs = self.small_inputs(OPENING_TINY)?;
        let plan = game.plan();
        inputs.extend(plan.inputs.iter().take(OPENING_PLANNED.max(plan.essential)).cloned());

        let mut shapes = Vec::new();
        for index in plan.inputs.len().. {
            let Some(case) = game.case(0, index)? else { break };
            if case.origin != Origin::Boundary || shapes.contains(&case.label) {
                break;
            }
            if case.is_light()
                && let Some(sample) = Sample::of(game, &case.input)
            {
                inputs.push(sample.kept_by(game).input.clone());
            }
            shapes.push(case.label);
        }
        self.probe(inputs)
    }

    /// Tests the leader, and each new leader, until one has withstood all or the runs are spent.
    pub fn test_leaders(&mut self) -> Result<(), Fault> {
        self.challenge()?;
        for _ in 0..REFUTATIONS {
            if self.diagnoser.leader == self.diagnoser.edited_for {
                break;
            }
            self.try_to_refute()?;
            self.challenge()?;
        }
        Ok(())
    }

    /// Runs the simplest of the game's small inputs, and returns them.
    pub fn try_the_simplest(&mut self) -> Result<Vec<String>, Fault> {
        let mut inputs = self.small_inputs(self.diagnoser.game.small_inputs())?;
        // A crowded board takes no more bytes than an empty one, so here the sum of the numbers decides.
        inputs.sort_by_cached_key(|input| weight(input).1);
        inputs.truncate(SIMPLEST);
        self.probe(inputs.clone())?;
        Ok(inputs)
    }

    /// Whether too many runs had to be stopped.
    pub fn has_given_up(&self) -> bool {
        self.runaways >= if self.slowest.is_some() { MOST_RUNAWAYS } else { FIRST_BATCH }
    }

    /// The game's first `count` small inputs, smallest first.
    fn small_inputs(&self, count: usize) -> Result<Vec<String>, Fault> {
        let game = self.diagnoser.game;
        let mut inputs = (0..count).map(|index| game.small_input(index)).collect::<Result<Vec<_>, _>>()?;
        inputs.sort_by_cached_key(|input| weight(input));
        Ok(inputs)
    }

    fn challenge(&mut self) -> Result<(), Fault> {
        loop {
            self.diagnoser.refit();
            if self.runs >= MOST_RUNS || self.has_given_up() {
                return Ok(());
            }
            let inputs = self.challenges();
            if inputs.is_empty() {
                return Ok(());
            }
            self.probe(inputs)?;
        }
    }

    /// Inputs on which each member of the leader matters, inputs that tell it from its rivals, and bystanders.
    fn challenges(&mut self) -> Vec<String> {
        let leader = self.diagnoser.leader;
        let Diagnoser { evidence, fitter, .. } = &mut *self.diagnoser;
        let fits = fitter.fits(evidence, leader);
        let mut inputs = Vec::new();
        for member in leader.iter() {
            let goal = if fits { SUPPORT_EACH.max(SUPPORT_IN_ALL / leader.len()) } else { SUPPORT_EACH };
            let lacking = goal.saturating_sub(support(evidence, leader, member).len());
            let count = lacking.min(BATCH / leader.len());
            inputs.extend(self.pool.separating(leader, leader.without(member), count, &self.asked));
        }
        let bystanders = BYSTANDERS_EACH * if fits { leader.len().max(1) } else { 1 };
        while inputs.len() < BATCH
            && let Some(sample) = self.pool.bystander(bystanders)
        {
            if !self.asked.contains(&sample.input) {
                inputs.push(sample.input.clone());
            }
        }
        // A rival that fits as well is costly to tell apart, so that waits until nothing else is left to try.
        if inputs.is_empty() && fits && !leader.is_empty() {
            for rival in fitter.rivals(evidence, leader) {
                inputs.extend(self.pool.separating(leader, rival, 1, &self.asked));
            }
        }
        inputs
    }

    /// Runs edits of the failures that the leader explains, and notes the members that they discredit.
    fn try_to_refute(&mut self) -> Result<(), Fault> {
        let leader = self.diagnoser.leader;
        let rng = &mut Rng::new(self.hunt.options.seed, self.runs as u64);
        // No name is exact without these runs, so a program that often hangs gets a fresh allowance for them.
        let earlier_runaways = std::mem::take(&mut self.runaways);
        for member in leader.iter() {
            let edits = refute::edits(self.diagnoser.game, &self.diagnoser.evidence, leader, member, rng);
            self.probe(edits.iter().map(|edit| edit.input.clone()).collect())?;
            if refute::discredit(&edits, &self.diagnoser.evidence, leader) {
                self.diagnoser.discredited = self.diagnoser.discredited.with(member);
            }
        }
        self.runaways += earlier_runaways;
        self.diagnoser.edited_for = leader;
        Ok(())
    }

    /// Runs those of the inputs that are new, a batch at a time.
    fn probe(&mut self, mut inputs: Vec<String>) -> Result<(), Fault> {
        inputs.retain(|input| self.asked.insert(input.clone()));
        while !inputs.is_empty() && !self.has_given_up() {
            let size = if self.slowest.is_some() { BATCH } else { FIRST_BATCH };
            let batch: Vec<String> = inputs.drain(..size.min(inputs.len())).collect();
            self.run_batch(&batch)?;
        }
        Ok(())
    }

    fn run_batch(&mut self, inputs: &[String]) -> Result<(), Fault> {
        let Self { hunt, pacer, .. } = *self;
        let time = self.slowest.map_or(MOST_TIME, |slowest| (slowest * 8).clamp(LEAST_TIME, MOST_TIME));
        (hunt.progress)(Stage::Naming { runs: self.runs });
        let trials = parallel::map(hunt.options.jobs, inputs, |input| {
            let Some(expected) = hunt.problem.answer(input)? else { return Ok(None) };
            let case = Case { input: input.clone(), expected, origin: Origin::Random, label: None };
            pacer.trial(hunt, case, RunMode::Quick(time)).map(Some)
        })?;
        self.runs += inputs.len();
        for trial in trials.into_iter().flatten() {
            if trial.verdict.is_runaway() {
                self.runaways += 1;
            } else {
                self.slowest = self.slowest.max(Some(trial.run.time));
            }
            self.diagnoser.record(&trial);
        }
        Ok(())
    }
}
