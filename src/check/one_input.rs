//! Asks a problem folder for one answer, or for one input.

use std::path::Path;

use super::GivenInput;
use crate::cancel::Cancel;
use crate::fault::Fault;
use crate::folder::{Described, Folder, Layout, Settings};
use crate::format::Aim;
use crate::problem::Problem;
use crate::program::Workspace;
use crate::text::{Text, text};

const FOR_ONE_INPUT: Settings =
    Settings { has_given_inputs: true, shrink_unverified: false, may_run_warm: false, is_timed: false };

/// The answer to an input that the folder's validator accepts.
pub fn strict_answer(layout: &Layout, input: &GivenInput, cancel: &Cancel) -> Result<String, Fault> {
    if layout.validator.is_none() && layout.format.is_none() {
        let id = &layout.id;
        return Err(Fault::Usage(text!(
            "{id} has no validator (validator.*) and no input.format, so --strict cannot tell whether an input is valid",
            "{id} 문제에는 검증기(validator.*)도 input.format도 없어 --strict로 입력을 확인할 수 없습니다"
        )));
    }
    require_reference(layout)?;
    answer(layout, input, cancel)
}

/// The answer to any input. If the validator objects, its words go to `note`.
pub fn lenient_answer(
    layout: &Layout,
    input: &GivenInput,
    cancel: &Cancel,
    note: &dyn Fn(&Text),
) -> Result<String, Fault> {
    require_reference(layout)?;
    let objection = match answer(layout, input, cancel) {
        Err(Fault::Usage(objection)) if layout.validator.is_some() => objection,
        Err(Fault::Input { file, error }) if file == input.name => {
            Text::by(|lang| format!("{file}:{}: {}", error.line(), error.message(lang)))
        }
        answer => return answer,
    };
    let mut unguarded = layout.clone();
    unguarded.validator = None;
    unguarded.format = None;
    let answer = match answer(&unguarded, input, cancel) {
        // A reference need not survive an invalid input.
        Err(Fault::Setup { .. }) => return Err(Fault::Usage(objection)),
        answer => answer?,
    };
    note(&text!(
        "the judge would never send this input, so the answer may mean nothing: {objection}",
        "채점 서버는 이런 입력을 주지 않으므로 답이 무의미할 수 있습니다. {objection}",
        objection
    ));
    Ok(answer)
}

fn answer(layout: &Layout, input: &GivenInput, cancel: &Cancel) -> Result<String, Fault> {
    let workspace = Workspace::open(layout.limits, cancel)?;
    let folder = Folder::new(&workspace, layout.clone(), FOR_ONE_INPUT)?;
    Ok(folder.admit(&input.name, &input.bytes)?.expected)
}

pub fn generated(layout: &Layout, seed: u64, cancel: &Cancel) -> Result<String, Fault> {
    require_reference(layout)?;
    let workspace = Workspace::open(layout.limits, cancel)?;
    let folder = Folder::new(&workspace, layout.clone(), FOR_ONE_INPUT)?;
    folder.input_of_seed(seed)?.ok_or_else(|| {
        let id = &layout.id;
        Fault::setup(text!(
            "{id} has no generator (generator.*), so nothing can make an input",
            "{id} 문제에는 생성기(generator.*)가 없어 입력을 만들 수 없습니다"
        ))
    })
}

/// From the description at `path`. That needs no reference, so it can be tried out while it is written.
pub fn described(layout: &Layout, path: &Path, seed: u64, aim: Aim, cancel: &Cancel) -> Result<String, Fault> {
    let input = Described::read(path)?.input_of_seed(seed, aim)?;
    if layout.validator.is_some() {
        let workspace = Workspace::open(layout.limits, cancel)?;
        Folder::new(&workspace, layout.clone(), FOR_ONE_INPUT)?.insist_that_validator_accepts(&input, path)?;
    }
    Ok(input)
}

fn require_reference(layout: &Layout) -> Result<(), Fault> {
    if !layout.references.is_empty() {
        return Ok(());
    }
    let id = &layout.id;
    Err(Fault::setup(text!(
        "{id} has no reference (correct.*) in a language that banrye builds",
        "{id} 문제에는 banrye가 빌드할 수 있는 정답 코드(correct.*)가 없습니다"
    )))
}
