//! A folder's description of its input, in the place of a generator and a validator. It may allow more than the
//! statement does, so an input that the reference cannot answer is dropped, and held against nobody.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use super::Folder;
use super::drops::{Drops, Reason};
use super::program::{FolderProgram, Haste, printed};
use super::text_file::{read_text, text_of};
use crate::fault::{Fault, Warning};
use crate::format::{Aim, Description, Unmade};
use crate::input::InputError;
use crate::problem::{Case, Origin};
use crate::program::Call;
use crate::rng::Rng;
use crate::runner::{End, Run};
use crate::text::{Text, clipped, text};

/// The first inputs, and how many of each.
const PLAN: [(Aim, usize); 8] = [
    (Aim::Least, 1),
    (Aim::Tiny, 12),
    (Aim::Small, 30),
    (Aim::Crowded, 40),
    (Aim::Bounds, 12),
    (Aim::Medium, 8),
    (Aim::Most, 1),
    (Aim::Full, 2),
];
/// How many inputs may be dropped in a row before the search ends.
const MOST_TRIES: usize = 60;
/// How many inputs are sifted for a small failure.
pub const SIFTED_INPUTS: usize = 400;
const MOST_BYTES: u64 = 1 << 20;

pub struct Described {
    pub description: Description,
    drops: Drops,
    /// Why there was no input of full size.
    unmet: OnceLock<InputError>,
}

impl Described {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let file = path.display().to_string();
        // The parser refuses far less than this, and the file may have no end.
        let source = File::open(path).map(|source| source.take(MOST_BYTES));
        let text = source.and_then(text_of).map_err(Fault::unreadable(path))?;
        let description = Description::parse(&file, &text).map_err(|error| Fault::Input { file, error })?;
        Ok(Self { description, drops: Drops::default(), unmet: OnceLock::new() })
    }

    pub fn planned(&self) -> usize {
        PLAN.iter().map(|(_, count)| count).sum()
    }

    pub fn input_of_seed(&self, seed: u64, aim: Aim) -> Result<String, Fault> {
        self.description.try_out().map_err(|error| self.fault(error))?;
        let made = self.description.make(aim, &mut Rng::new(seed, 0));
        made.map_err(|(Unmade::Unmet(error) | Unmade::Broken(error))| self.fault(error))
    }

    /// Empty, and so not valid, if none could be made.
    pub fn small_input(&self, index: usize) -> String {
        let aim = self.within_reach([Aim::Tiny, Aim::Small, Aim::Small, Aim::Crowded][index % 4]);
        self.description.make(aim, &mut Rng::new(0, index as u64)).unwrap_or_default()
    }

    /// The description's name and its complaint, if `input` does not fit.
    pub fn objection(&self, input: &str) -> Option<(String, String)> {
        let error = self.description.check(input).err()?;
        Some((self.description.file().to_owned(), error.to_string()))
    }

    fn fault(&self, error: InputError) -> Fault {
        Fault::Input { file: self.description.file().to_owned(), error }
    }

    /// What the reference has shown that it can answer, in the place of `aim`.
    fn within_reach(&self, aim: Aim) -> Aim {
        match aim {
            Aim::Least | Aim::Tiny => aim,
            _ if self.drops.call_for_low_values() => Aim::Modest,
            Aim::Full | Aim::Most if self.drops.rule_out_full_size() => Aim::Medium,
            _ => aim,
        }
    }

    fn unmet_warning(&self) -> Option<Warning> {
        let error = self.unmet.get()?;
        let place = format!("{}:{}", self.description.file(), error.line());
        let why = Text::by(|lang| error.message(lang).to_owned());
        let message = text!(
            "An input of full size could not be made. {place}: {why}.",
            "최대 크기의 입력을 만들지 못했습니다. {place}: {why}.",
            why
        );
        Some(Warning { id: "format-unmet", message })
    }
}

impl Folder<'_> {
    /// `input` as the judge would send it, if there is a description to tell how that is.
    pub(super) fn fitted(&self, file: &str, input: String) -> Result<String, Fault> {
        let Some(described) = &self.described else { return Ok(input) };
        described.description.tidied(&input).map_err(|error| Fault::Input { file: file.to_owned(), error })
    }

    /// For an `input` that was made from the description at `path`.
    pub fn insist_that_validator_accepts(&self, input: &str, path: &Path) -> Result<(), Fault> {
        let Some((validator, detail)) = self.objection(input)? else { return Ok(()) };
        let path = path.display();
        let message = text!(
            "{path} allows an input that {validator} rejects; add the missing guarantee with `require`",
            "{path}의 형식으로 만든 입력이 검증기({validator})를 통과하지 못했습니다. 빠진 조건을 `require`로 추가하세요"
        );
        Err(Fault::Setup { message, detail })
    }

    /// A wrong description would accuse a right program, so the folder's own inputs must fit it.
    pub(super) fn test_description(&self) -> Result<(), Fault> {
        let Some(described) = &self.described else { return Ok(()) };
        for fixed in &self.layout.fixed {
            self.fitted(&fixed.path.display().to_string(), read_text(&fixed.path)?)?;
        }
        described.description.try_out().map_err(|error| described.fault(error))
    }

    /// The `nth` case after the folder's own plan. Past the description's plan, it takes turns with the generators.
    pub(super) fn later_case(&self, described: &Described, seed: u64, nth: usize) -> Result<Option<Case>, Fault> {
        if let Some(past_plan) = nth.checked_sub(described.planned())
            && !self.generators.is_empty()
            && past_plan.is_multiple_of(2)
        {
            return self.nth_case(seed, self.planned_count() + past_plan / 2);
        }
        let Some(reference) = self.reference() else { return Ok(None) };
        let rng = &mut Rng::new(seed, nth as u64);
        let mut aim = nth_aim(nth, rng);
        for _ in 0..MOST_TRIES {
            if described.drops.end_the_search() {
                break;
            }
            if let Some(case) = self.described_case(described, reference, described.within_reach(aim), rng)? {
                return Ok(Some(case));
            }
            aim = rng.pick(&[Aim::Tiny, Aim::Small, Aim::Small]);
        }
        described.drops.fault_if_all(described.description.file()).map_or(Ok(None), Err)
    }

    /// `None` if the input could not be made, or was dropped.
    fn described_case(
        &self,
        described: &Described,
        reference: &FolderProgram,
        aim: Aim,
        rng: &mut Rng,
    ) -> Result<Option<Case>, Fault> {
        let is_full = matches!(aim, Aim::Full | Aim::Most);
        let input = match described.description.make(aim, rng) {
            Ok(input) => input,
            Err(Unmade::Broken(error)) => return Err(described.fault(error)),
            Err(Unmade::Unmet(error)) => {
                if is_full {
                    described.unmet.get_or_init(|| error);
                }
                return Ok(None);
            }
        };
        let detail = |words: &str| format!("{}\n{words}", clipped(&input, 300));
        if let Some(validator) = &self.validator
            && let Some(words) = validator.objection(&input, Haste::Warm)?
        {
            described.drops.add(Reason::Rejected, detail(&words));
            return Ok(None);
        }

        let run = if is_full { self.run_in_full(reference, &input)? } else { run_guardedly(reference, &input)? };
        let reason = match run.end {
            End::Exited(0) => {
                described.drops.count_kept();
                let origin = if is_full { Origin::FullSize } else { Origin::Random };
                let label = Some(Text::same(described.description.file()));
                return Ok(Some(Case { input, expected: printed(&run), origin, label }));
            }
            End::OutOfTime | End::Stalled if is_full => Reason::SlowAtFullSize,
            End::OutOfTime | End::Stalled => Reason::Slow,
            _ => Reason::Crashed,
        };
        described.drops.add(reason, detail(&run.stderr));
        Ok(None)
    }

    /// With the time that the judge gives its slowest languages.
    fn run_in_full(&self, reference: &FolderProgram, input: &str) -> Result<Run, Fault> {
        let time = self.layout.limits.time * 3 + Duration::from_secs(2);
        reference.run_within(time, Call { input, ..Call::default() }, Haste::Cold)
    }

    /// What a search should say of the description. `failure` is its counterexample.
    pub(super) fn described_warnings(&self, failure: Option<&Case>) -> Vec<Warning> {
        let Some(described) = &self.described else { return Vec::new() };
        let file = described.description.file();
        let is_ours = failure.is_some_and(|case| !matches!(case.origin, Origin::Given | Origin::Fixed));
        let has_sample = self.settings.has_given_inputs || !self.layout.fixed.is_empty();
        let mut warnings = Vec::new();
        if self.validator.is_none() && is_ours {
            warnings.push(described_input_warning(file));
        }
        if self.validator.is_none() && !has_sample && !self.references.is_empty() {
            warnings.push(no_sample_warning(file));
        }
        warnings.extend(described.drops.warning(file));
        warnings.extend(described.unmet_warning());
        warnings
    }
}

/// For an input that may hang the reference. Only a fresh process shows that it crashes.
pub fn run_guardedly(reference: &FolderProgram, input: &str) -> Result<Run, Fault> {
    let run = reference.run_briefly(input, Haste::Warm)?;
    if run.is_warm && !matches!(run.end, End::Exited(0) | End::OutOfTime | End::Stalled) {
        return reference.run_briefly(input, Haste::Cold);
    }
    Ok(run)
}

fn nth_aim(nth: usize, rng: &mut Rng) -> Aim {
    let mut planned = PLAN.iter().flat_map(|&(aim, count)| std::iter::repeat_n(aim, count));
    planned.nth(nth).unwrap_or_else(|| match rng.below(400) {
        0 => Aim::Full,
        1..30 => Aim::Tiny,
        30..80 => Aim::Bounds,
        80..130 => Aim::Medium,
        130..270 => Aim::Crowded,
        _ => Aim::Small,
    })
}

fn described_input_warning(file: &str) -> Warning {
    let message = text!(
        "This input fits {file}, but a description may leave out a guarantee. If the input breaks one that the \
         statement gives, add it there, as in `require a != b` or `distinct r c`, and check again.",
        "이 입력은 {file}의 형식에는 맞지만, 형식에 빠진 조건이 있을 수 있습니다. 문제에서 보장한 조건에 어긋나는 \
         입력이라면 `require a != b`나 `distinct r c`처럼 그 조건을 추가하고 다시 검사하세요."
    );
    Warning { id: "described-input", message }
}

fn no_sample_warning(file: &str) -> Warning {
    let message = text!(
        "No sample has shown that {file} describes the real input. Pass the statement's with `--input`.",
        "{file}의 형식이 실제 입력과 맞는지 예제로 확인하지 못했습니다. 문제의 예제 입력을 `--input`으로 넘겨 주세요."
    );
    Warning { id: "format-untested", message }
}
