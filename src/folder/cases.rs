//! A folder's cases, in their order: small fixed inputs, a few seeds of each generator, the large fixed inputs,
//! and then further seeds, of which every other one is grown.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use super::program::{Haste, printed};
use super::text_file::read_text;
use super::{Folder, grow};
use crate::fault::Fault;
use crate::problem::{Case, LIGHT_BYTES, Origin};
use crate::program::Call;
use crate::rng::Rng;
use crate::runner::End;
use crate::text::{Text, text};

/// A generator may read its seed into an `int`.
const SEEDS: u64 = 1_000_000_000;
/// Seeds of each generator that are run however long they take.
const PLANNED_SEEDS: usize = 10;
/// A timed search stops growing inputs once the reference has been too slow for this many: it is a brute force.
const MOST_SLOW_ANSWERS: usize = 3;

impl Folder<'_> {
    pub(super) fn planned_count(&self) -> usize {
        let fixed = self.layout.fixed.len() + self.single_generators.len() + usize::from(self.layout.is_output_only);
        fixed + self.planned_seeds()
    }

    fn planned_seeds(&self) -> usize {
        self.generators.len() * PLANNED_SEEDS
    }

    pub(super) fn nth_case(&self, seed: u64, index: usize) -> Result<Option<Case>, Fault> {
        let small = self.small_fixed_count;
        let seeds = self.planned_seeds();
        let case = if index < small {
            self.fixed_case(index)?
        } else if index < small + seeds {
            self.random_case(seed, index - small, false)?
        } else if index < self.planned_count() {
            self.fixed_case(index - seeds)?
        } else if self.generators.is_empty() {
            return Ok(None);
        } else {
            let nth = seeds + index - self.planned_count();
            let round = nth / self.generators.len();
            self.random_case(seed, nth, round.is_multiple_of(2))?
        };
        Ok(Some(case))
    }

    /// What a generator prints for `seed`; several take turns. `None` if there is none.
    pub fn input_of_seed(&self, seed: u64) -> Result<Option<String>, Fault> {
        let Some(turn) = seed.checked_rem(self.generators.len() as u64) else { return Ok(None) };
        let generator = &self.generators[turn as usize];
        let seed = (seed % SEEDS).to_string();
        let what = text!("seed {seed}", "시드 {seed}");
        let input = generator.output(Call { arguments: &[&seed], ..Call::default() }, Haste::Cold, &what)?;
        self.insist_on_valid(&input, generator, &what)?;
        Ok(Some(input))
    }

    pub(super) fn fixed_case(&self, index: usize) -> Result<Case, Fault> {
        if let Some(fixed) = self.layout.fixed.get(index) {
            let label = Text::same(fixed.path.file_name().unwrap_or_default().display());
            let input = self.fitted(&fixed.path.display().to_string(), read_text(&fixed.path)?)?;
            return self.answered(input, fixed.answer.as_deref(), Origin::Fixed, label);
        }
        match self.single_generators.iter().zip(&self.layout.single_generators).nth(index - self.layout.fixed.len()) {
            Some((generator, fixed)) => {
                let what = Text::new("its one input", "입력 생성");
                let input = generator.output(Call::default(), Haste::Cold, &what)?;
                self.insist_on_valid(&input, generator, &what)?;
                self.answered(input, fixed.answer.as_deref(), Origin::Fixed, Text::same(generator.name()))
            }
            None => self.answered(String::new(), None, Origin::Fixed, Text::new("the empty input", "빈 입력")),
        }
    }

    /// The generator's own input stands in for one that cannot be grown.
    fn random_case(&self, seed: u64, nth: usize, should_grow: bool) -> Result<Case, Fault> {
        let generator = &self.generators[nth % self.generators.len()];
        let rng = &mut Rng::new(seed, nth as u64);
        let seed = rng.below(SEEDS as usize).to_string();
        let what = text!("seed {seed}", "시드 {seed}");
        let call = Call { arguments: &[&seed], ..Call::default() };
        let mut input = generator.output(call, Haste::Warm, &what)?;
        if !self.is_valid(&input)? {
            input = generator.output(call, Haste::Cold, &what)?;
            self.insist_on_valid(&input, generator, &what)?;
        }

        let name = generator.name();
        let label = text!("{name}, seed {seed}", "{name}, 시드 {seed}");
        if should_grow && let Some(case) = self.grown_case(&input, &label, rng)? {
            return Ok(case);
        }
        self.answered(input, None, Origin::Random, label)
    }

    fn grown_case(&self, input: &str, label: &Text, rng: &mut Rng) -> Result<Option<Case>, Fault> {
        let (Some(validator), Some(reference)) = (&self.validator, self.reference()) else { return Ok(None) };
        let is_too_slow = self.settings.is_timed && self.slow_answers.load(Relaxed) >= MOST_SLOW_ANSWERS;
        if input.len() > LIGHT_BYTES || is_too_slow || !self.may_grow.load(Relaxed) {
            return Ok(None);
        }
        let validate = |input: &str| validator.objection(input, Haste::Warm);
        let Some(input) = grow::grown(input, &validate, rng)? else { return Ok(None) };
        let run = reference.run_briefly(&input, Haste::Warm)?;
        if run.end == End::OutOfTime {
            self.slow_answers.fetch_add(1, Relaxed);
        }
        if run.end != End::Exited(0) {
            return Ok(None);
        }
        let label = text!("made by banrye from {label}", "banrye가 변형한 입력: {label}", label);
        Ok(Some(Case { input, expected: printed(&run), origin: Origin::Grown, label: Some(label) }))
    }

    pub(super) fn answered(
        &self,
        input: String,
        answer: Option<&Path>,
        origin: Origin,
        label: Text,
    ) -> Result<Case, Fault> {
        let haste = if origin == Origin::Random { Haste::Warm } else { Haste::Cold };
        let expected = match (answer, self.reference()) {
            (Some(answer), _) => read_text(answer)?,
            (None, Some(reference)) => reference.output(Call { input: &input, ..Call::default() }, haste, &label)?,
            (None, None) => {
                let message = text!(
                    "{label} needs an answer: pass --reference",
                    "{label}의 정답을 구하려면 --reference가 필요합니다",
                    label
                );
                return Err(Fault::Usage(message));
            }
        };
        Ok(Case { input, expected, origin, label: Some(label) })
    }
}
