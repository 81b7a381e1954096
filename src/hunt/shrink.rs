//! Shrinks a failure. The problem proposes edits; this owns the ordering, validity, the cache, the budget and
//! the best so far.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::diagnose::Inquiry;
use super::{Hunt, Stage, Trial, Verdict};
use crate::clock::Instant;
use crate::fault::Fault;
use crate::parallel;
use crate::problem::{Case, Origin, tokens};
use crate::shrinker::{Offer, Shrinker};

/// Greedy passes stall in different places, so they start from this many of the smallest failures.
const STARTS: usize = 3;
/// In runs on small inputs. A budget in runs keeps the result the same on every machine; time is only a backstop.
const BUDGET: usize = 3000;
/// A run on this many bytes costs as much as one more run.
const BYTES_PER_RUN: usize = 20_000;
/// With a named mistake, sifting an input is a prediction rather than a run, so this many times more are sifted.
const SIFTING: usize = 10;

/// The one meaning of "simpler": fewer bytes, then a lower sum of numbers.
pub fn weight(input: &str) -> (usize, u128) {
    let value = |token: &[u8]| str::from_utf8(token).ok()?.trim_start_matches('-').parse::<u64>().ok();
    (input.len(), tokens(input.as_bytes()).filter_map(value).map(u128::from).sum())
}

pub(super) struct Shrinking<'a, 'g> {
    hunt: &'a Hunt<'a>,
    inquiry: Option<&'a mut Inquiry<'g>>,
    verdict: Verdict,
    /// The failure being edited.
    current: Trial,
    /// The simplest that has been left behind.
    simplest: Option<Trial>,
    tried: HashSet<u64>,
    hasher: RandomState,
    spent: usize,
    deadline: Instant,
    fault: Option<Fault>,
}

impl<'a, 'g> Shrinking<'a, 'g> {
    /// Returns the simplest failure found, confirmed by a judged run, and what stopped the work early, if anything.
    pub fn run(hunt: &'a Hunt<'a>, failure: Trial, inquiry: Option<&'a mut Inquiry<'g>>) -> (Trial, Option<Fault>) {
        let mut shrinking = Self {
            hunt,
            inquiry,
            verdict: failure.verdict,
            current: failure.clone(),
            simplest: None,
            tried: HashSet::new(),
            hasher: RandomState::new(),
            spent: 0,
            deadline: Instant::now() + hunt.options.shrink_time,
            fault: None,
        };
        if let Err(fault) = shrinking.shrink_each_start() {
            shrinking.fault = Some(fault);
        }
        shrinking.switch_to(failure.clone());
        let simplest = shrinking.simplest.take().filter(|simplest| simplest.case.input != failure.case.input);
        match (simplest, shrinking.fault) {
            (None, fault) => (failure, fault),
            (Some(simplest), Some(fault)) => (simplest, Some(fault)),
            (Some(simplest), None) => match hunt.confirm(&simplest.case, failure.verdict) {
                Ok(None) if simplest.run.is_warm => {
                    hunt.runner.distrust_warm_runs();
                    Self::run(hunt, failure, shrinking.inquiry)
                }
                Ok(confirmed) => (confirmed.unwrap_or(failure), None),
                Err(fault) => (simplest, Some(fault)),
            },
        }
    }

    fn shrink_each_start(&mut self) -> Result<(), Fault> {
        for start in self.starts()? {
            self.switch_to(start);
            let mut before = String::new();
            while before != self.best() && !self.is_spent() {
                before = self.best().to_owned();
                self.hunt.problem.shrink(self);
            }
        }
        Ok(())
    }

    fn switch_to(&mut self, start: Trial) {
        let left = std::mem::replace(&mut self.current, start);
        if self.simplest.as_ref().is_none_or(|simplest| weight(&left.case.input) < weight(&simplest.case.input)) {
            self.simplest = Some(left);
        }
    }

    /// The smallest failures among the first one, those met while naming, and the problem's small inputs.
    fn starts(&mut self) -> Result<Vec<Trial>, Fault> {
        let (problem, halftime) = (self.hunt.problem, self.deadline - self.hunt.options.shrink_time / 2);
        let known = self.inquiry.as_ref().map(|inquiry| inquiry.failing_inputs(self.verdict)).unwrap_or_default();
        let is_named = self.inquiry.as_ref().is_some_and(|inquiry| inquiry.is_named());
        let count = known.len() + problem.small_inputs() * if is_named { SIFTING } else { 1 };
        // Inputs are made again when their turn comes, since a folder's may be huge.
        let input =
            |index: usize| known.get(index).cloned().map_or_else(|| problem.small_input(index - known.len()), Ok);
        let sifting_ends = halftime - self.hunt.options.shrink_time / 4;
        let weigh =
            |&index: &usize| (Instant::now() < sifting_ends).then(|| Ok((weight(&input(index)?), index))).transpose();
        let mut queue = parallel::map(self.hunt.options.jobs, &Vec::from_iter(0..count), weigh)?;
        queue.sort_unstable();

        let (mut starts, ceiling) = (Vec::new(), weight(self.best()));
        for (_, index) in queue.into_iter().flatten().take_while(|&(weight, _)| weight < ceiling) {
            if starts.len() == STARTS || Instant::now() > halftime || self.spent > BUDGET / 2 {
                break;
            }
            if let Ok(trial) = self.attempt(input(index)?)? {
                // Ctrl-C may come at any time, and should show this one.
                self.switch_to(trial.clone());
                starts.push(trial);
            }
        }
        starts.extend(self.simplest.clone().filter(|_| starts.len() < STARTS));
        starts.extend(starts.is_empty().then(|| self.current.clone()));
        Ok(starts)
    }

    /// Asks the cheapest questions first: most candidates never reach the user's program.
    fn attempt(&mut self, input: String) -> Result<Result<Trial, Offer>, Fault> {
        self.spent += input.len() / (BYTES_PER_RUN * 4);
        if !self.tried.insert(self.hasher.hash_one(&input)) {
            return Ok(Err(Offer::Refused));
        }
        let Some(expected) = self.hunt.problem.answer(&input)? else { return Ok(Err(Offer::Invalid)) };
        let case = Case { input, expected, origin: Origin::Shrunk, label: None };
        if self.inquiry.as_ref().is_some_and(|inquiry| !inquiry.could_show(&case)) {
            return Ok(Err(Offer::Refused));
        }
        (self.hunt.progress)(Stage::Shrinking { bytes: self.best().len() });
        let (mode, bytes) = (self.hunt.mode_for(&case), case.input.len());
        let trial = self.hunt.trial(case, mode, &|| false)?;
        let has_run_away = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit);
        self.spent += 1 + bytes / BYTES_PER_RUN + if has_run_away { BUDGET / 15 } else { 0 };
        let shows = self.inquiry.as_mut().is_none_or(|inquiry| inquiry.witness(&trial));
        Ok(if shows && trial.verdict == self.verdict { Ok(trial) } else { Err(Offer::Refused) })
    }
}

impl Shrinker for Shrinking<'_, '_> {
    fn best(&self) -> &str {
        &self.current.case.input
    }

    fn offer(&mut self, candidate: String) -> Offer {
        let is_simpler = candidate.len() < self.best().len() || weight(&candidate) < weight(self.best());
        if self.is_spent() || !is_simpler {
            return Offer::Refused;
        }
        match self.attempt(candidate) {
            Ok(Ok(trial)) => {
                self.current = trial;
                Offer::Kept
            }
            Ok(Err(refusal)) => refusal,
            Err(fault) => {
                self.fault = Some(fault);
                Offer::Refused
            }
        }
    }

    fn is_spent(&self) -> bool {
        self.fault.is_some() || self.spent >= BUDGET || Instant::now() >= self.deadline
    }
}
