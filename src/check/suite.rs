//! A few cases that between them fail every `rejected*` program of a problem folder.

use std::path::Path;
use std::time::Duration;

use crate::cancel::Cancel;
use crate::fault::Fault;
use crate::folder::{Folder, Layout, Settings};
use crate::hunt::{Hunt, Options, Report, Verdict, unstable_warning};
use crate::languages::{Recipe, read_source};
use crate::problem::{Case, Problem};
use crate::program::{SolutionRunner, Workspace};
use crate::text::Text;
use crate::view::suite::{Fate, Rejected};

pub struct Suite {
    pub cases: Vec<Case>,
    pub programs: Vec<Rejected>,
}

pub struct SuiteRequest<'a> {
    pub layout: &'a Layout,
    /// For the hunt of each program.
    pub options: Options,
    /// Whether to add the folder's planned cases. They are also added to a suite that would be empty.
    pub is_full: bool,
}

/// `tell` gets the name of each program as its turn comes.
pub fn suite(request: &SuiteRequest, cancel: &Cancel, tell: &dyn Fn(&str)) -> Result<Suite, Fault> {
    let layout = request.layout;
    let workspace = Workspace::open(layout.limits, cancel)?;
    let settings = Settings { has_given_inputs: false, shrink_unverified: false, may_run_warm: true, is_timed: true };
    let folder = Folder::new(&workspace, layout.clone(), settings)?;
    folder.prepare(request.options.jobs)?;

    let mut builder = Builder { request, workspace: &workspace, folder: &folder, cases: Vec::new() };
    let mut programs = Vec::new();
    for path in &layout.rejected {
        let name = path.file_name().unwrap_or_default().display().to_string();
        tell(&name);
        programs.push(Rejected { name, fate: builder.fail(path)? });
    }
    if request.is_full || builder.cases.is_empty() {
        builder.add_planned()?;
    }
    Ok(Suite { cases: builder.cases, programs })
}

struct Builder<'a> {
    request: &'a SuiteRequest<'a>,
    workspace: &'a Workspace,
    folder: &'a Folder<'a>,
    cases: Vec<Case>,
}

impl Builder<'_> {
    /// Adds a case that the program fails, unless the suite has one.
    fn fail(&mut self, path: &Path) -> Result<Fate, Fault> {
        let layout = self.request.layout;
        let Some(language) = layout.language_of(path) else {
            let why = Text::new("banrye does not build its language", "banrye가 빌드할 수 없는 언어입니다");
            return Ok(Fate::NotRun(why));
        };
        let source = read_source(path, Some(language))?;
        let program = match Recipe::solution(&source, layout.limits).build(self.workspace) {
            Ok(Ok(program)) => program,
            Ok(Err(_)) => return Ok(Fate::NotRun(Text::new("it does not build", "컴파일 에러"))),
            // A missing compiler stops only the programs that need it.
            Err(Fault::Setup { message, .. }) => return Ok(Fate::NotRun(message)),
            Err(fault) => return Err(fault),
        };
        let runner = SolutionRunner::new(self.workspace, &program, true);

        if !self.cases.is_empty() {
            let runs = Some(self.cases.len());
            let only_the_suite = Options { runs, shrink_time: Duration::ZERO, ..self.request.options };
            let report = self.hunt(&runner, only_the_suite)?;
            if let (Some(case), Some(failure)) = (&report.first_failure, &report.failure) {
                return Ok(self.caught_by(case, failure.trial.verdict, &report));
            }
        }
        let report = self.hunt(&runner, self.request.options)?;
        Ok(match &report.failure {
            Some(failure) => self.caught_by(&failure.trial.case, failure.trial.verdict, &report),
            None => Fate::Passed { runs: report.runs() },
        })
    }

    fn hunt(&self, runner: &SolutionRunner, options: Options) -> Result<Report, Fault> {
        let hunt = Hunt { problem: self.folder, runner, options, progress: &|_| {} };
        let report = hunt.run(&self.cases)?;
        if report.was_interrupted {
            return Err(Fault::Interrupted);
        }
        Ok(report)
    }

    fn caught_by(&mut self, case: &Case, verdict: Verdict, report: &Report) -> Fate {
        let is_unstable = report.warnings.contains(&unstable_warning());
        Fate::Failed { case: self.add(case), verdict, is_unstable }
    }

    /// Returns the case's number in the suite, from 1.
    fn add(&mut self, case: &Case) -> usize {
        if let Some(index) = self.cases.iter().position(|other| other.input == case.input) {
            return index + 1;
        }
        self.cases.push(case.clone());
        self.cases.len()
    }

    fn add_planned(&mut self) -> Result<(), Fault> {
        for index in 0..self.folder.planned() {
            if let Some(case) = self.folder.case(self.request.options.seed, index)? {
                self.add(&case);
            }
        }
        Ok(())
    }
}
