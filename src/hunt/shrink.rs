//! Shrinks a failure. The problem proposes edits; this owns the ordering, validity, the cache, the budget and
//! the best so far.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::diagnose::Diagnoser;
use super::{Hunt, Pacer, Report, Stage, Trial, Verdict};
use crate::clock::Instant;
use crate::fault::{Fault, Warning};
use crate::parallel;
use crate::problem::edits::edited;
use crate::problem::{Builtin, Case, Origin, Sample, tokens};
use crate::rng::Rng;
use crate::shrinker::{Offer, Shrinker};
use crate::text::{Text, text};

/// Greedy passes stall in different places, so they start from this many of the smallest failures.
const STARTS: usize = 3;
/// In runs on small inputs. A budget in runs keeps the result the same on every machine; time is only a backstop.
const BUDGET: usize = 3000;
/// A run on this many bytes costs as much as one more run.
const BYTES_PER_RUN: usize = 20_000;
/// After this many runs that had to be stopped, shrinking ends: they are slow.
const MOST_RUNAWAYS: usize = 15;
/// With a named mistake, sifting an input is a prediction rather than a run, so this many times more are sifted.
const SIFTING: usize = 10;
/// A game of this many steps is short enough to follow.
const SHORT_GAME: u64 = 8;
/// The search for a shorter game makes this many edits, and runs at most this many of them.
const SHORTENING_EDITS: usize = 1500;
const SHORTENING_RUNS: usize = 150;
/// Larger inputs are not followed by hand, and their games are costly to measure.
const MEASURED_BYTES: usize = 1000;

/// An input's bytes, then the sum of its numbers.
pub fn weight(input: &str) -> (usize, u128) {
    let value = |token: &[u8]| str::from_utf8(token).ok()?.trim_start_matches('-').parse::<u64>().ok();
    (input.len(), tokens(input.as_bytes()).filter_map(value).map(u128::from).sum())
}

/// The one meaning of "simpler": fewer bytes, then a shorter game, then a lower sum of numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Complexity {
    bytes: usize,
    steps: u64,
    sum: u128,
}

impl Hunt<'_> {
    pub(super) fn is_simpler(&self, input: &str, other: &str) -> bool {
        if input.len() != other.len() {
            return input.len() < other.len();
        }
        self.complexity(input) < self.complexity(other)
    }

    fn complexity(&self, input: &str) -> Complexity {
        let (bytes, sum) = weight(input);
        let steps = match self.problem.builtin() {
            Some(game) if bytes <= MEASURED_BYTES => Sample::of(game, input).map_or(u64::MAX, |sample| sample.steps()),
            _ => 0,
        };
        Complexity { bytes, steps, sum }
    }
}

/// What became of trying an input.
enum Attempt {
    /// It fails as the first failure did.
    Fails(Box<Trial>),
    Useless,
    Invalid,
}

pub(super) struct Shrinking<'a, 'g> {
    hunt: &'a Hunt<'a>,
    pacer: &'a Pacer,
    diagnoser: Option<&'a mut Diagnoser<'g>>,
    verdict: Verdict,
    /// The failure being edited.
    current: Trial,
    /// The simplest that has been left behind.
    simplest: Trial,
    tried: HashSet<u64>,
    hasher: RandomState,
    spent: usize,
    runaways: usize,
    started: Instant,
    fault: Option<Fault>,
}

impl<'a, 'g> Shrinking<'a, 'g> {
    /// Returns the simplest failure found, confirmed by a judged run, and what stopped the work early, if anything.
    pub fn run(
        hunt: &'a Hunt<'a>,
        pacer: &'a Pacer,
        started: Instant,
        failure: Trial,
        diagnoser: Option<&'a mut Diagnoser<'g>>,
        report: &mut Report,
    ) -> (Trial, Option<Fault>) {
        if hunt.options.shrink_time.is_zero() {
            return (failure, None);
        }
        let mut shrinking = Self {
            hunt,
            pacer,
            diagnoser,
            verdict: failure.verdict,
            current: failure.clone(),
            simplest: failure.clone(),
            tried: HashSet::new(),
            hasher: RandomState::new(),
            spent: 0,
            runaways: 0,
            started,
            fault: None,
        };
        if let Err(fault) = shrinking.shrink_each_start() {
            shrinking.fault = Some(fault);
        }
        shrinking.return_to_simplest();
        if let Some(warning) = shrinking.cut_short_warning() {
            report.warn(warning);
        }

        let Self { simplest, fault, diagnoser, .. } = shrinking;
        if simplest.case.input == failure.case.input || fault.is_some() {
            return (simplest, fault);
        }
        match hunt.confirm(&simplest.case, failure.verdict) {
            Ok(None) if simplest.run.is_warm => {
                hunt.runner.distrust_warm_runs();
                Self::run(hunt, pacer, Instant::now(), failure, diagnoser, report)
            }
            Ok(confirmed) => (confirmed.unwrap_or(failure), None),
            Err(fault) => (simplest, Some(fault)),
        }
    }

    fn shrink_each_start(&mut self) -> Result<(), Fault> {
        for start in self.starts()? {
            self.switch_to(start);
            self.descend();
        }
        if let Some(game) = self.hunt.problem.builtin() {
            self.return_to_simplest();
            self.shorten_the_game(game);
            self.descend();
        }
        Ok(())
    }

    /// Takes rounds of the problem's edits, until one changes nothing.
    fn descend(&mut self) {
        let mut before = String::new();
        while before != self.best() && !self.is_spent() {
            before = self.best().to_owned();
            self.hunt.problem.shrink(self);
        }
    }

    /// A game's own edits take things away. The smallest input that is left may still be a long game, and moving
    /// things about often finds a short one.
    fn shorten_the_game(&mut self, game: &dyn Builtin) {
        let rng = &mut Rng::new(self.hunt.options.seed, 0);
        let most_spent = self.spent + SHORTENING_RUNS;
        let mut steps = self.hunt.complexity(self.best()).steps;
        for _ in 0..SHORTENING_EDITS {
            if steps <= SHORT_GAME || self.spent >= most_spent || self.is_spent() {
                return;
            }
            let mut candidate = edited(self.best(), rng);
            while rng.chance(50) {
                candidate = edited(&candidate, rng);
            }
            let Some(parsed) = game.parse(&candidate) else { continue };
            let new_steps = parsed.steps(steps);
            if new_steps < steps && self.offer(parsed.to_string()) == Offer::Kept {
                steps = new_steps;
            }
        }
    }

    fn switch_to(&mut self, start: Trial) {
        let left = std::mem::replace(&mut self.current, start);
        if self.hunt.is_simpler(&left.case.input, &self.simplest.case.input) {
            self.simplest = left;
        }
    }

    fn return_to_simplest(&mut self) {
        if self.hunt.is_simpler(self.best(), &self.simplest.case.input) {
            self.simplest = self.current.clone();
        } else {
            self.current = self.simplest.clone();
        }
    }

    /// The simplest failures among those met while naming and the problem's small inputs, and then the first one.
    fn starts(&mut self) -> Result<Vec<Trial>, Fault> {
        let first = self.current.clone();
        let known = self.diagnoser.as_ref().map(|diagnoser| diagnoser.failing_inputs(self.verdict)).unwrap_or_default();
        let mut starts = Vec::new();
        for index in self.simplest_first(&known)? {
            let is_half_spent = self.spent > BUDGET / 2
                || self.runaways > MOST_RUNAWAYS / 2
                || self.started.elapsed() > self.hunt.options.shrink_time / 2;
            if starts.len() == STARTS || is_half_spent {
                break;
            }
            if let Attempt::Fails(trial) = self.attempt(start_input(self.hunt, &known, index)?)? {
                // Ctrl-C may come at any time, and should show this one.
                self.switch_to(*trial.clone());
                starts.push(*trial);
            }
        }
        if starts.len() < STARTS {
            starts.push(first);
        }
        Ok(starts)
    }

    /// The indices, for [`start_input`], of the inputs that are simpler than the first failure.
    /// Inputs are made again when their turn comes, since a folder's may be huge.
    fn simplest_first(&self, known: &[String]) -> Result<Vec<usize>, Fault> {
        let Self { hunt, started, .. } = *self;
        let is_named = self.diagnoser.as_ref().is_some_and(|diagnoser| diagnoser.is_named());
        let small_inputs = hunt.problem.small_inputs() * if is_named { SIFTING } else { 1 };
        let indices: Vec<usize> = (0..known.len() + small_inputs).collect();

        let ceiling = hunt.complexity(self.best());
        let measured = parallel::map(hunt.options.jobs, &indices, |&index| {
            if started.elapsed() > hunt.options.shrink_time / 4 {
                return Ok(None);
            }
            Ok(Some((hunt.complexity(&start_input(hunt, known, index)?), index)))
        })?;
        let mut queue: Vec<_> = measured.into_iter().flatten().filter(|entry| entry.0 < ceiling).collect();
        queue.sort_unstable();
        Ok(queue.into_iter().map(|(_, index)| index).collect())
    }

    /// Asks the cheapest questions first: most candidates never reach the user's program.
    fn attempt(&mut self, input: String) -> Result<Attempt, Fault> {
        self.spent += input.len() / (BYTES_PER_RUN * 4);
        let is_new = self.tried.insert(self.hasher.hash_one(&input));
        if !is_new {
            return Ok(Attempt::Useless);
        }
        let Some(expected) = self.hunt.problem.answer(&input)? else { return Ok(Attempt::Invalid) };
        let case = Case { input, expected, origin: Origin::Shrunk, label: None };
        if self.diagnoser.as_ref().is_some_and(|diagnoser| !diagnoser.could_show(&case)) {
            return Ok(Attempt::Useless);
        }

        (self.hunt.progress)(Stage::Shrinking { bytes: self.best().len() });
        self.spent += 1 + case.input.len() / BYTES_PER_RUN;
        let mode = self.hunt.mode_for(&case);
        let trial = self.pacer.trial(self.hunt, case, mode)?;
        if trial.verdict.is_runaway() {
            self.runaways += 1;
        }
        let shows_the_mistake = self.diagnoser.as_mut().is_none_or(|diagnoser| diagnoser.witness(&trial));
        if shows_the_mistake && trial.verdict == self.verdict {
            Ok(Attempt::Fails(trial.into()))
        } else {
            Ok(Attempt::Useless)
        }
    }

    fn is_time_up(&self) -> bool {
        self.started.elapsed() >= self.hunt.options.shrink_time
    }

    /// Says so if the clock ended the work, since another machine might have gone further.
    fn cut_short_warning(&self) -> Option<Warning> {
        let seconds = self.hunt.options.shrink_time.as_secs_f64();
        let message = if self.is_time_up() {
            text!(
                "Shrinking ran out of its {seconds} s, so a smaller counterexample may exist. \
                 Check again to go on from this one, or raise `--shrink-time`.",
                "반례를 줄이는 데 주어진 {seconds}초가 끝났습니다. 더 작은 반례가 있을 수 있습니다. \
                 다시 검사하면 이 반례에서 이어서 줄입니다. `--shrink-time`을 늘려도 됩니다."
            )
        } else if self.runaways >= MOST_RUNAWAYS && !self.verdict.is_runaway() {
            Text::new(
                "Shrinking ended early, because the program had to be stopped on many smaller inputs. \
                 A smaller counterexample may exist.",
                "더 작은 입력에서 프로그램이 끝나지 않는 일이 잦아 반례 줄이기를 멈췄습니다. \
                 더 작은 반례가 있을 수 있습니다.",
            )
        } else {
            return None;
        };
        Some(Warning { id: "shrinking-cut-short", message })
    }
}

/// One of the `known` failures or, past those, one of the problem's small inputs.
fn start_input(hunt: &Hunt, known: &[String], index: usize) -> Result<String, Fault> {
    match known.get(index) {
        Some(input) => Ok(input.clone()),
        None => hunt.problem.small_input(index - known.len()),
    }
}

impl Shrinker for Shrinking<'_, '_> {
    fn best(&self) -> &str {
        &self.current.case.input
    }

    fn offer(&mut self, candidate: String) -> Offer {
        if self.is_spent() || !self.hunt.is_simpler(&candidate, self.best()) {
            return Offer::Refused;
        }
        match self.attempt(candidate) {
            Ok(Attempt::Fails(trial)) => {
                self.current = *trial;
                Offer::Kept
            }
            Ok(Attempt::Useless) => Offer::Refused,
            Ok(Attempt::Invalid) => Offer::Invalid,
            Err(fault) => {
                self.fault = Some(fault);
                Offer::Refused
            }
        }
    }

    fn is_spent(&self) -> bool {
        self.fault.is_some() || self.spent >= BUDGET || self.runaways >= MOST_RUNAWAYS || self.is_time_up()
    }
}
