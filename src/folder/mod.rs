//! A problem that is given as files: a reference, generators, a validator, a checker, and fixed cases.

mod checker;
mod constraints;
mod layout;
mod library;
mod metadata;
mod pairs;
mod program;
mod reference;
mod shrink;
mod text_file;

use std::path::Path;
use std::sync::OnceLock;

use constraints::InferredConstraints;
pub use layout::Layout;
pub use library::look_up;
use program::{FolderProgram, printed};

pub use text_file::read_text;
use text_file::text_of;

use crate::fault::{Fault, Warning};
use crate::languages::Purpose;
use crate::limits::Limits;
use crate::parallel;
use crate::problem::{Case, Comparison, Origin, Problem, compare_text};
use crate::program::Workspace;
use crate::rng::Rng;
use crate::runner::End;
use crate::shrinker::Shrinker;
use crate::text::{Text, text};

/// Seeds of each generator that are run however long they take.
const PLANNED_SEEDS: usize = 5;
/// Seeds of each generator that are sifted for a small failure.
const SIFTED_SEEDS: usize = 200;

pub struct Folder<'a> {
    layout: Layout,
    references: Vec<FolderProgram<'a>>,
    generators: Vec<FolderProgram<'a>>,
    single_generators: Vec<FolderProgram<'a>>,
    validator: Option<FolderProgram<'a>>,
    checker: Option<FolderProgram<'a>>,
    /// Whether to shrink even with no validator, going by the inputs' [`InferredConstraints`].
    may_guess: bool,
    constraints: OnceLock<InferredConstraints>,
}

impl<'a> Folder<'a> {
    pub fn new(
        workspace: &'a Workspace,
        mut layout: Layout,
        has_given_inputs: bool,
        may_guess: bool,
    ) -> Result<Self, Fault> {
        layout.settle(has_given_inputs).map_err(|why| {
            let id = &layout.id;
            Fault::setup(text!("cannot check against {id}: {why}", "{id} 문제로는 검사할 수 없습니다. {why}", why))
        })?;
        let helper = |path: &Path| FolderProgram::new(workspace, &layout, path, Purpose::Helper);
        let solution = |path: &Path| FolderProgram::new(workspace, &layout, path, Purpose::Solution);
        Ok(Self {
            references: layout.references.iter().map(|path| solution(path)).collect(),
            generators: layout.generators.iter().map(|path| helper(path)).collect(),
            single_generators: layout.single_generators.iter().map(|fixed| helper(&fixed.path)).collect(),
            validator: layout.validator.as_deref().map(helper),
            checker: layout.checker.as_deref().map(helper),
            // With no generator there is no smaller input to fall back on.
            may_guess: may_guess || has_given_inputs && layout.generators.is_empty(),
            constraints: OnceLock::new(),
            layout,
        })
    }

    /// The first that builds; or the first, which will say why it does not.
    fn reference(&self) -> Option<&FolderProgram<'a>> {
        self.references.iter().find(|reference| reference.program().is_ok()).or(self.references.first())
    }

    fn fixed_count(&self) -> usize {
        self.layout.fixed.len() + self.single_generators.len() + usize::from(self.layout.is_output_only)
    }

    fn fixed_case(&self, index: usize) -> Result<Case, Fault> {
        if let Some(fixed) = self.layout.fixed.get(index) {
            let label = Text::same(fixed.path.file_name().unwrap_or_default().display());
            return self.answered(read_text(&fixed.path)?, fixed.answer.as_deref(), Origin::Fixed, label);
        }
        match self.single_generators.iter().zip(&self.layout.single_generators).nth(index - self.layout.fixed.len()) {
            Some((generator, fixed)) => {
                let input = self.generated(generator, &[], &Text::new("its one input", "입력 생성"))?;
                self.answered(input, fixed.answer.as_deref(), Origin::Fixed, Text::same(generator.name()))
            }
            None => self.answered(String::new(), None, Origin::Fixed, Text::new("the empty input", "빈 입력")),
        }
    }

    /// What a generator prints for `seed`; several take turns. `None` if there is none.
    pub fn input_of_seed(&self, seed: u64) -> Option<Result<String, Fault>> {
        let turn = seed.checked_rem(self.generators.len() as u64)?;
        let seed = (seed % 1_000_000_000).to_string();
        Some(self.generated(&self.generators[turn as usize], &[&seed], &text!("seed {seed}", "시드 {seed}")))
    }

    fn generated(&self, generator: &FolderProgram, arguments: &[&str], what: &Text) -> Result<String, Fault> {
        let input = generator.output(arguments, "", what)?;
        match self.objection(&input)? {
            None => Ok(input),
            Some((validator, detail)) => {
                let fault = text!(
                    "made an input that {validator} rejects ({what})",
                    "{validator}가 거부하는 입력을 만들었습니다({what})",
                    what
                );
                Err(generator.fault(&fault, detail))
            }
        }
    }

    /// The validator's name and words, if it rejects `input`.
    fn objection(&self, input: &str) -> Result<Option<(String, String)>, Fault> {
        let Some(validator) = &self.validator else { return Ok(None) };
        let run = validator.run(&[], input, &[])?;
        Ok((run.end != End::Exited(0)).then(|| (validator.name(), run.stderr)))
    }

    fn answered(&self, input: String, answer: Option<&Path>, origin: Origin, label: Text) -> Result<Case, Fault> {
        let expected = match (answer, self.reference()) {
            (Some(answer), _) => read_text(answer)?,
            (None, Some(reference)) => reference.output(&[], &input, &label)?,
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

impl Problem for Folder<'_> {
    fn id(&self) -> &str {
        &self.layout.id
    }

    fn location(&self) -> Option<&Path> {
        Some(&self.layout.location)
    }

    fn title(&self) -> Text {
        Text::same(self.layout.title.as_ref().unwrap_or(&self.layout.id))
    }

    fn limits(&self) -> Limits {
        self.layout.limits
    }

    /// Builds, `jobs` at a time, the programs that any search will need. The others wait until they are asked for.
    fn prepare(&self, jobs: usize) -> Result<(), Fault> {
        let mut needed: Vec<&FolderProgram> = self.checker.iter().chain(&self.generators).collect();
        if !self.references.is_empty() {
            needed.splice(0..0, &self.validator);
        }
        // All are built side by side, and a reference that does not build gives way to the next.
        let all: Vec<&FolderProgram> = self.references.iter().take(1).chain(needed.iter().copied()).collect();
        parallel::map(jobs, &all, |program| Ok(program.program().is_ok()))?;
        for program in self.reference().into_iter().chain(needed) {
            program.program()?;
        }
        self.test_reference(jobs)
    }

    fn planned(&self) -> usize {
        self.fixed_count() + self.generators.len() * PLANNED_SEEDS
    }

    fn case(&self, seed: u64, index: usize) -> Result<Option<Case>, Fault> {
        let Some(nth) = index.checked_sub(self.fixed_count()) else { return self.fixed_case(index).map(Some) };
        let Some(turn) = nth.checked_rem(self.generators.len()) else { return Ok(None) };
        let generator = &self.generators[turn];
        let seed = Rng::new(seed, nth as u64).below(1_000_000_000).to_string();
        let input = self.generated(generator, &[&seed], &text!("seed {seed}", "시드 {seed}"))?;
        let name = generator.name();
        self.answered(input, None, Origin::Random, text!("{name}, seed {seed}", "{name}, 시드 {seed}")).map(Some)
    }

    fn admit(&self, file: &str, bytes: &[u8]) -> Result<Case, Fault> {
        let input = text_of(bytes)?;
        let is_same = |fixed: &&layout::Fixed| {
            fixed.path.metadata().is_ok_and(|metadata| metadata.len() <= 4 * input.len() as u64 + 2)
                && read_text(&fixed.path).is_ok_and(|text| text == input)
        };
        if let Some(fixed) = self.layout.fixed.iter().find(is_same) {
            return self.answered(input, fixed.answer.as_deref(), Origin::Given, Text::same(file));
        }
        let is_valid_as_it_is = self.validator.is_some() && self.objection(&input)?.is_none();
        let input = if is_valid_as_it_is { input } else { tidied(&input) };
        if let Some((validator, words)) = self.objection(&input)? {
            let words = words.trim();
            return Err(Fault::Usage(text!(
                "{validator} rejects {file}\n{words}",
                "{validator}가 {file} 파일을 거부했습니다.\n{words}"
            )));
        }
        self.answered(input, None, Origin::Given, Text::same(file))
    }

    fn answer(&self, input: &str) -> Result<Option<String>, Fault> {
        let Some(reference) = self.reference() else { return Ok(None) };
        if self.objection(input)?.is_some() {
            return Ok(None);
        }
        let run = reference.run(&[], input, &[])?;
        Ok((run.end == End::Exited(0)).then(|| printed(&run)))
    }

    fn compare(&self, case: &Case, output: &[u8]) -> Result<Comparison, Fault> {
        match &self.checker {
            Some(checker) => checker::compare(checker, case, output),
            None => Ok(compare_text(case.expected.as_bytes(), output)),
        }
    }

    fn small_inputs(&self) -> usize {
        self.generators.len() * SIFTED_SEEDS
    }

    fn small_input(&self, index: usize) -> Result<String, Fault> {
        let generator = &self.generators[index % self.generators.len()];
        let seed = index / self.generators.len();
        generator.output(&[&seed.to_string()], "", &text!("seed {seed}", "시드 {seed}"))
    }

    fn shrink(&self, shrinker: &mut dyn Shrinker) {
        match (self.reference(), &self.validator) {
            (Some(_), Some(_)) => shrink::every_way(shrinker),
            (Some(_), None) if self.may_guess => {
                let constraints = self.constraints.get_or_init(|| {
                    let samples =
                        (0..self.small_inputs().min(SIFTED_SEEDS)).map_while(|index| self.small_input(index).ok());
                    InferredConstraints::common_to(samples)
                        .unwrap_or_else(|| InferredConstraints::of_one(shrinker.best()))
                });
                shrink::cautiously(shrinker, &|input| constraints.hold_for(input));
            }
            _ => {}
        }
    }

    fn shrink_warning(&self) -> Option<Warning> {
        let (id, message) = match (self.reference(), &self.validator) {
            (Some(_), Some(_)) => return None,
            (Some(_), None) if self.may_guess => (
                "unverified-input",
                Text::new(
                    "There is no validator, so nothing has verified that this input keeps to the problem's constraints. Read it against them, or pass --validator.",
                    "검증기가 없어 이 입력이 문제의 조건을 지키는지 확인하지 못했습니다. 조건과 직접 맞춰 보거나 --validator를 지정하세요.",
                ),
            ),
            (Some(_), None) => (
                "not-shrunk",
                Text::new(
                    "This is the smallest failure that was found, unedited: with no validator, most edits make invalid inputs. Pass --validator, or --shrink-unverified to take the risk.",
                    "찾은 반례 중 가장 작은 것을 그대로 보여 줍니다. 검증기 없이 입력을 고치면 대개 조건에 어긋나기 때문입니다. --validator를 지정하거나, 그래도 줄이려면 --shrink-unverified를 쓰세요.",
                ),
            ),
            (None, _) => (
                "not-shrunk",
                Text::new(
                    "The input is not shrunk: with no reference, nothing can answer a smaller one. Pass --reference.",
                    "정답 코드가 없어 더 작은 입력의 답을 알 수 없으므로 입력을 줄이지 않았습니다. --reference를 지정하세요.",
                ),
            ),
        };
        Some(Warning { id, message })
    }
}

/// Validators are strict about blanks that no editor shows.
fn tidied(input: &str) -> String {
    let lines = input.trim_end().trim_start_matches('\n').lines();
    lines.map(|line| format!("{}\n", line.trim_end())).collect()
}
