//! Many learners submit as PyPy3, so a program that is only too slow in CPython is tried under PyPy too.

use super::Request;
use crate::fault::{Fault, Warning};
use crate::hunt::{Hunt, Options, Searched};
use crate::languages::Recipe;
use crate::problem::Problem;
use crate::program::{SolutionRunner, Workspace};
use crate::source::Language;
use crate::text::{counted, text};

/// How the full-size inputs go under PyPy. `None` unless the program is Python, and PyPy is installed and builds it.
pub fn second_opinion(
    request: &Request,
    workspace: &Workspace,
    problem: &dyn Problem,
) -> Result<Option<Warning>, Fault> {
    let Some(source) = request.submission.source().filter(|source| source.language == Language::Python) else {
        return Ok(None);
    };
    let program = match (Recipe { wants_pypy: true, ..request.recipe(source) }).build(workspace) {
        Ok(Ok(program)) => program,
        Err(Fault::Interrupted) => return Err(Fault::Interrupted),
        _ => return Ok(None),
    };
    let runner = SolutionRunner::new(workspace, &program, false);
    let hunt = Hunt { problem, runner: &runner, options: request.options, progress: &|_| {} };
    let cases = hunt.full_size_cases()?;
    let hunt = Hunt { options: Options { runs: Some(cases.len()), ..hunt.options }, ..hunt };

    let pypy = &program.runtime;
    let inputs = counted(cases.len(), "full-size input", "최대 크기 입력 #개");
    let message = match hunt.search_only(&cases)? {
        Searched::Passed { .. } => {
            let took = runner.peaks().time.as_secs_f64();
            let limit = program.limits.time.as_secs_f64();
            text!(
                "{pypy} got the {inputs} right. The slowest took {took:.1} s, and the limit is {limit} s. \
                 If you submit as PyPy3, check with --pypy.",
                "{pypy}에서는 {inputs}를 모두 맞혔습니다. 가장 오래 걸린 것은 {took:.1}초이고 제한은 {limit}초입니다. \
                 PyPy3로 제출한다면 --pypy를 붙여 검사하세요.",
                inputs
            )
        }
        Searched::Failed(_) => text!(
            "It fails a full-size input under {pypy} too. To see how, check with --pypy.",
            "{pypy}에서도 최대 크기 입력을 통과하지 못합니다. 자세한 결과는 --pypy를 붙여 검사하면 볼 수 있습니다."
        ),
    };
    Ok(Some(Warning { id: "under-pypy", message }))
}
