//! The way of a check: build, gather the first inputs, hunt, follow a failure up.

use super::follow_up::Aftermath;
use super::saved::Saved;
use super::{Progress, Request, Subject, Submission};
use crate::cancel::Cancel;
use crate::fault::Fault;
use crate::folder::{Folder, Settings};
use crate::hunt::{Hunt, Report, Verdict};
use crate::languages::{self, Built, Recipe};
use crate::outcome::{Build, FollowUp, Outcome, ProblemName, Runtime};
use crate::problem::Problem;
use crate::program::{Program, SolutionRunner, Workspace};

type Tell<'a> = &'a (dyn Fn(Progress) + Sync);

/// Cancelled once it has found a failure, it still gives an outcome, whose report says that it was interrupted.
pub fn check(request: &Request, cancel: &Cancel, tell: Tell) -> Result<Outcome, Fault> {
    let workspace = Workspace::open(request.limits(), cancel)?;
    let outcome = check_in(&workspace, request, tell);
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

fn check_in(workspace: &Workspace, request: &Request, tell: Tell) -> Result<Outcome, Fault> {
    match &request.subject {
        Subject::Game(game) => Check { request, workspace, problem: &**game, tell }.run(),
        Subject::Files(layout) => {
            let settings = Settings {
                has_given_inputs: !request.given.is_empty(),
                shrink_unverified: request.shrink_unverified,
                may_run_warm: request.may_run_warm,
                is_timed: request.options.runs.is_none(),
            };
            let folder = Folder::new(workspace, (**layout).clone(), settings)?;
            Check { request, workspace, problem: &folder, tell }.run()
        }
    }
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
        let program = match self.build()? {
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
        let runtime = Runtime { name: program.runtime, limits: program.limits, advice_if_slow: program.advice_if_slow };
        Ok(self.outcome(Build::Done(runtime), report, follow_up))
    }

    fn build(&self) -> Result<Built, Fault> {
        let limits = self.request.limits();
        match &self.request.submission {
            Submission::Source(source) => Recipe::solution(source, limits).build(self.workspace),
            Submission::Command(line) => languages::from_command_line(line, limits).map(Ok),
        }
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
        let problem = ProblemName {
            id: self.problem.id().to_owned(),
            title: self.problem.title(),
            is_game: self.problem.builtin().is_some(),
        };
        let program = self.request.submission.name().to_owned();
        Outcome { problem, program, seed: self.request.options.seed, build, report, follow_up }
    }
}
