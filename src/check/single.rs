//! One run on one input. Nothing is searched, shrunk or saved.

use super::follow_up::known_error;
use super::saved::Saved;
use super::steps::{Tell, runtime, with_problem};
use super::{Progress, Request};
use crate::cancel::Cancel;
use crate::fault::{Fault, Warning};
use crate::hunt::{Framing, HASH_SEEDS, Trial, Verdict, unstable_warning};
use crate::languages;
use crate::outcome::{Build, ProblemName, SingleRun};
use crate::problem::{Case, Origin, Problem};
use crate::program::{CompileError, Program, SolutionRunner, Workspace};
use crate::runner::{self, RunMode, Runner};
use crate::text::Text;

/// The input is the first that the request gives, or the newest counterexample, or the problem's first example.
pub fn run_once(request: &Request, cancel: &Cancel, tell: Tell) -> Result<SingleRun, Fault> {
    let workspace = Workspace::open(request.limits(), cancel)?;
    let single = with_problem(&workspace, request, |problem| run_in(&workspace, request, problem, tell))?;
    if single.verdict() != Verdict::Passed {
        workspace.check_health()?;
    }
    Ok(single)
}

fn run_in(workspace: &Workspace, request: &Request, problem: &dyn Problem, tell: Tell) -> Result<SingleRun, Fault> {
    let single = |build, trial: Option<Trial>, warnings| SingleRun {
        problem: ProblemName::of(problem),
        program: request.submission.name().to_owned(),
        source: request.submission.source().map(|source| source.path.clone()),
        build,
        error: trial.as_ref().and_then(|trial| known_error(&trial.run.stderr)),
        trial,
        warnings,
    };
    tell(Progress::BuildingProgram);
    let program = match request.build(workspace)? {
        Ok(program) => program,
        Err(CompileError(compiler_output)) => {
            let warnings = request.submission.source().and_then(languages::encoding_warning).into_iter().collect();
            return Ok(single(Build::Failed { compiler_output }, None, warnings));
        }
    };
    tell(Progress::Running);
    let case = choose_case(request, problem)?;
    let mut warnings = Vec::new();
    let trial = run_case(workspace, &program, problem, &case, &mut warnings)?;
    Ok(single(Build::Done(runtime(&program, problem)), Some(trial), warnings))
}

fn choose_case(request: &Request, problem: &dyn Problem) -> Result<Case, Fault> {
    if let Some(given) = request.given.first() {
        return problem.admit(&given.name, &given.bytes);
    }
    if let Some(saved) = Saved::of(problem, &request.home).newest()? {
        return Ok(saved);
    }
    if let Some(example) = problem.builtin().and_then(|game| game.examples().first()) {
        let case = problem.admit("", example.as_bytes())?;
        return Ok(Case { origin: Origin::Fixed, label: Some(Text::new("example 1", "예제 1")), ..case });
    }
    problem.case(request.options.seed, 0)?.ok_or(Fault::Usage(Text::new(
        "this problem has no input of its own; pass --input",
        "이 문제에는 준비된 입력이 없습니다. --input으로 입력을 지정하세요",
    )))
}

fn run_case(
    workspace: &Workspace,
    program: &Program,
    problem: &dyn Problem,
    case: &Case,
    warnings: &mut Vec<Warning>,
) -> Result<Trial, Fault> {
    let runner = SolutionRunner::new(workspace, program, false).keeping_all_stderr();
    let run_under = |hash_seed| {
        let run = runner.run(runner::Request {
            input: &case.input,
            expected_bytes: case.expected.len(),
            mode: RunMode::Judged,
            hash_seed,
            is_cancelled: &|| false,
        })?;
        Trial::judge(problem, case.clone(), run, hash_seed, Framing::WHOLE)
    };
    let mut trial = run_under(0)?;
    // A counterexample that fails under some orders of a set must not seem mended.
    let may_need_another_order = case.origin == Origin::Saved && case.is_light() && runner.has_random_hash_order();
    if trial.verdict == Verdict::Passed && may_need_another_order {
        for hash_seed in 1..HASH_SEEDS {
            let other = run_under(hash_seed)?;
            if other.verdict != Verdict::Passed {
                warnings.push(unstable_warning());
                trial = other;
                break;
            }
        }
    }
    let has_failed = trial.verdict != Verdict::Passed;
    warnings.extend(runner.warnings(has_failed.then_some(&trial.run)));
    Ok(trial)
}
