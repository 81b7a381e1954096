//! The way of a check: build, gather the first inputs, hunt, follow a failure up.

use super::follow_up::Aftermath;
use super::saved::Saved;
use super::{Progress, Request, Subject};
use crate::cancel::Cancel;
use crate::fault::Fault;
use crate::folder::Folder;
use crate::hunt::{Hunt, Report, Verdict};
use crate::languages;
use crate::outcome::{Build, FollowUp, Outcome, ProblemName, Runtime};
use crate::problem::Problem;
use crate::program::{Program, SolutionRunner, Workspace};

pub(super) type Tell<'a> = &'a (dyn Fn(Progress) + Sync);

/// Cancelled once it has found a failure, it still gives an outcome, whose report says that it was interrupted.
pub fn check(request: &Request, cancel: &Cancel, tell: Tell) -> Result<Outcome, Fault> {
    let workspace = Workspace::open(request.limits(), cancel)?;
    let outcome =
        with_problem(&workspace, request, |problem| Check { request, workspace: &workspace, problem, tell }.run());
    // A full disk makes compilers and programs fail in ways that hide the cause.
    let has_failed = match &outcome {
        Ok(outcome) => outcome.verdict() == Verdict::CompileError,
        Err(fault) => matches!(fault, Fault::Setup { .. }),
    };
    if has_failed {
        workspace.check_health()?;
    }
    outcome
}

pub(super) fn with_problem<T>(
    workspace: &Workspace,
    request: &Request,
    work: impl FnOnce(&dyn Problem) -> Result<T, Fault>,
) -> Result<T, Fault> {
    match &request.subject {
        Subject::Game(game) => work(&**game),
        Subject::Files(layout) => {
            let has_given_inputs = !request.given.is_empty();
            let folder = Folder::new(workspace, (**layout).clone(), has_given_inputs, request.shrink_unverified)?;
            work(&folder)
        }
    }
}

pub(super) fn runtime(program: Program) -> Runtime {
    Runtime { name: program.runtime, limits: program.limits, advice_if_slow: program.advice_if_slow }
}

struct Check<'a> {
    request: &'a Request,
    workspace: &'a Workspace,
    problem: &'a dyn Problem,
    tell: Tell<'a>,
}

impl Check<'_> {
    fn run(&self) -> Result<Outcome, Fault> {
        (self.tell)(Progress::BuildingProgram);
        let program = match self.request.build(self.workspace)? {
            Ok(program) => program,
            Err(compiler_output) => return Ok(self.not_built(compiler_output)),
        };
        // Only now: building the problem's programs is wasted until the user's has built.
        (self.tell)(Progress::BuildingProblem);
        self.problem.prepare(self.request.options.jobs)?;

        let saved = Saved::of(self.problem, &self.request.home);
        let mut report = self.hunt(&program, &saved)?;
        let aftermath = Aftermath {
            workspace: self.workspace,
            problem: self.problem,
            program: &program,
            request: self.request,
            saved: &saved,
            tell: self.tell,
        };
        let follow_up = aftermath.follow_up(&mut report)?;
        Ok(self.outcome(Build::Done(runtime(program)), report, follow_up))
    }

    fn hunt(&self, program: &Program, saved: &Saved) -> Result<Report, Fault> {
        let mut warnings = Vec::new();
        let mut first_cases = Vec::new();
        for given in &self.request.given {
            first_cases.push(self.problem.admit(&given.name, &given.bytes)?);
        }
        first_cases.extend(saved.load(&mut warnings)?);

        let runner = SolutionRunner::new(self.workspace, program, self.request.may_run_warm);
        let hunt = Hunt {
            problem: self.problem,
            runner: &runner,
            options: self.request.options,
            progress: &|stage| (self.tell)(Progress::Hunting(stage)),
        };
        let mut report = hunt.run(&first_cases)?;
        report.peaks = runner.peaks();
        let failed_run = report.failure.as_ref().map(|failure| &failure.trial.run);
        warnings.extend(runner.warnings(failed_run));
        for warning in warnings {
            report.warn(warning);
        }
        Ok(report)
    }

    fn not_built(&self, compiler_output: String) -> Outcome {
        let mut report = Report::default();
        report.warnings.extend(self.request.submission.source().and_then(languages::encoding_warning));
        self.outcome(Build::Failed { compiler_output }, report, FollowUp::default())
    }

    fn outcome(&self, build: Build, report: Report, follow_up: FollowUp) -> Outcome {
        let problem = ProblemName::of(self.problem);
        let program = self.request.submission.name().to_owned();
        let source = self.request.submission.source().map(|source| source.path.clone());
        Outcome { problem, program, source, seed: self.request.options.seed, build, report, follow_up }
    }
}
