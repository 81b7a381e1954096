//! `banrye check`: finds the problem, builds the program, hunts, saves, and reports.

use std::io::Read;
use std::path::Path;

use indicatif::ProgressBar;

use super::Exit;
use super::args::{Check, Search};
use super::console::Console;
use super::lookup::{self, Subject};
use super::page_file;
use super::saved::Saved;
use crate::fault::Fault;
use crate::game::Limits;
use crate::hunt::{Failure, Hunt, Match, Options, Report, Stage, Verdict};
use crate::problem::Problem;
use crate::problem::folder::Folder;
use crate::program::{SolutionRunner, Program, Purpose, Recipe, Source, Workspace, autopsy};
use crate::text::{Text, text};
use crate::view::{self, Checked};

const MOST_INPUT_BYTES: u64 = 256 << 20;

pub fn check(args: &Check, console: &Console) -> Result<Exit, Fault> {
    let (subject, source) = lookup::subject(args)?;
    let source = source.map(|path| Source::read(path, None)).transpose()?;
    args.html.as_deref().map(page_file::check_path).transpose()?;
    // Read before the workspace takes over Ctrl-C, since stdin may never end.
    let given = args.input.iter().map(|path| read_given(console, path)).collect::<Result<_, _>>()?;
    let (workspace, options) = (Workspace::open()?, options(args));
    let session = Session {
        args,
        console,
        given,
        options,
        workspace: &workspace,
        bar: console.progress("{spinner} {wide_msg}", 0),
    };
    match subject {
        Subject::Game(game) => session.check(&*game, source.as_ref(), &|| Ok(())),
        Subject::Files(layout) => {
            let folder = Folder::new(&workspace, *layout, !args.input.is_empty(), args.roles.shrink_unverified)?;
            session.check(&folder, source.as_ref(), &|| folder.prepare(options.jobs))
        }
    }
}

/// An `--input` file's name and bytes.
fn read_given(console: &Console, path: &Path) -> Result<(String, Vec<u8>), Fault> {
    let ((name, file), mut bytes) = (console.open(Some(path))?, Vec::new());
    if file.take(MOST_INPUT_BYTES).read_to_end(&mut bytes).map_err(Fault::unreadable(path))? as u64 == MOST_INPUT_BYTES
    {
        return Err(Fault::Usage(text!("{name} is over 256 MB", "{name} 파일이 256 MB를 넘습니다")));
    }
    Ok((name, bytes))
}

fn options(args: &Check) -> Options {
    let Search { seed, runs, time, shrink_time, jobs, .. } = args.search;
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let (runs, jobs) = (runs.map(|runs| runs as usize), jobs.map_or_else(cores, usize::from));
    Options { seed, runs, time, shrink_time, jobs, explain: !args.no_explain }
}

struct Session<'a> {
    args: &'a Check,
    console: &'a Console,
    given: Vec<(String, Vec<u8>)>,
    options: Options,
    workspace: &'a Workspace,
    bar: ProgressBar,
}

impl Session<'_> {
    /// `prepare` builds the problem's own programs, which is wasted until the user's has built.
    fn check(
        &self,
        problem: &dyn Problem,
        source: Option<&Source>,
        prepare: &dyn Fn() -> Result<(), Fault>,
    ) -> Result<Exit, Fault> {
        let (search, usual) = (&self.args.search, problem.limits());
        let limits = Limits {
            time: search.time_limit.unwrap_or(usual.time),
            megabytes: search.memory_limit.unwrap_or(usual.megabytes),
        };
        self.workspace.allow_stack(limits);
        let name = source.map(|source| &source.name).or(self.args.run.as_ref()).map_or("", String::as_str);
        self.announce(&text!("Building {name}", "{name} 빌드 중"));
        let recipe = source.map(|source| Recipe { source, limits, purpose: Purpose::Solution, header: None });
        let program = match recipe.as_ref().map(|recipe| recipe.build(self.workspace)).transpose()? {
            None => Program::from_command_line(name, limits)?,
            Some(Ok(program)) => program,
            Some(Err(complaint)) => return self.not_built(problem, name, &complaint),
        };
        self.announce(&Text::new("Building the problem's programs", "문제의 프로그램 빌드 중"));
        prepare()?;

        let (saved, mut warnings) = (Saved::of(problem), Vec::new());
        let mut first = saved.load(problem, &mut warnings)?;
        for (name, bytes) in &self.given {
            first.push(problem.admit(name, bytes)?);
        }
        let contestant = SolutionRunner::new(self.workspace, &program, source, !search.cold);
        let mut report =
            Hunt { problem, runner: &contestant, options: self.options, progress: &|stage| self.show(stage) }
                .run(&first)?;
        warnings.extend(contestant.warnings(report.failure.as_ref().map(|failure| &failure.trial.run)));
        let sanitizer = recipe.and_then(|recipe| self.sanitize(&recipe, &mut report));
        let path = report.failure.as_ref().map(|failure| saved.store(&failure.trial.case));
        let path = path.and_then(|path| path.map_err(|warning| warnings.push(warning)).ok());
        warnings.into_iter().for_each(|warning| report.warn(warning));

        let label = if source.is_some() { format!("{name} ({})", program.runtime) } else { name.to_owned() };
        let (seed, limits, saved, sanitizer) = (search.seed, program.limits, path.as_deref(), sanitizer.as_deref());
        self.report(&Checked {
            problem,
            program: &label,
            runtime: &program.runtime,
            report: &report,
            seed,
            limits,
            saved,
            sanitizer,
        })
    }

    /// For a crash, or a wrong answer with no name. Whatever goes wrong here, the counterexample is still shown.
    fn sanitize(&self, recipe: &Recipe, report: &mut Report) -> Option<String> {
        let Failure { trial, diagnosis, .. } =
            report.failure.as_ref().filter(|_| self.options.explain && !report.was_interrupted)?;
        let is_named = diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.matching == Match::Exact);
        if trial.verdict != Verdict::RuntimeError && (trial.verdict != Verdict::WrongAnswer || is_named) {
            return None;
        }
        self.announce(&Text::new("Looking for memory errors", "메모리 오류를 찾는 중"));
        let finding = autopsy(self.workspace, recipe, &trial.case.input);
        report.was_interrupted = matches!(finding, Err(Fault::Interrupted));
        finding.ok()?
    }

    fn announce(&self, doing: &Text) {
        self.bar.set_message(self.console.style.word(doing));
    }

    fn show(&self, stage: Stage) {
        if self.bar.is_hidden() {
            return;
        }
        self.announce(&match stage {
            Stage::Searching { run, planned } if run <= planned => {
                text!("Planned input {run} of {planned}", "계획한 입력 {run}/{planned}")
            }
            Stage::Searching { run, .. } => text!("Random inputs: {run} runs so far", "무작위 입력: 지금까지 {run}개"),
            Stage::Naming { runs } => text!(
                "Found one. Looking for the cause: {runs} runs",
                "반례를 찾았습니다. 원인을 찾는 중: {runs}번 실행"
            ),
            Stage::Shrinking { bytes } => text!(
                "Found one. Shrinking: {bytes} bytes (Ctrl-C shows it now)",
                "반례를 찾았습니다. 줄이는 중: {bytes}바이트(Ctrl-C를 누르면 바로 보여 줍니다)"
            ),
        });
    }

    fn not_built(&self, problem: &dyn Problem, name: &str, complaint: &str) -> Result<Exit, Fault> {
        let style = self.console.style;
        self.print(
            || view::heading(style, problem, name) + &view::not_built(style, complaint),
            || view::json::not_built(problem.id(), self.options.seed, complaint, style.lang),
        )?;
        Ok(Exit::NotBuilt)
    }

    fn report(&self, checked: &Checked) -> Result<Exit, Fault> {
        let (style, report) = (self.console.style, checked.report);
        self.print(
            || view::heading(style, checked.problem, checked.program) + &checked.text(style),
            || view::json::checked(checked, style.lang),
        )?;
        match self.args.html.as_deref().map(|path| (path, checked.page(style.lang))) {
            Some((path, Some(page))) => page_file::write(self.console, path, &page)?,
            Some((_, None)) => self.console.note(&Text::new(
                "no page was written: only a counterexample to a built-in game has a replay",
                "웹 페이지는 만들지 않았습니다. 리플레이는 내장 게임의 반례에만 있습니다",
            )),
            None => {}
        }
        match (report.was_interrupted, &report.failure) {
            (true, _) => Err(Fault::Interrupted),
            (false, Some(_)) => Ok(Exit::Found),
            (false, None) => Ok(Exit::Clean),
        }
    }

    /// The exit code still tells the verdict when nobody reads the report.
    fn print(&self, text: impl Fn() -> String, json: impl Fn() -> serde_json::Value) -> Result<(), Fault> {
        self.bar.finish_and_clear();
        let printed = if self.args.json {
            self.console.print_plain(&view::json::line(&json()))
        } else {
            self.console.print(&text())
        };
        match printed.map_err(Fault::from) {
            Err(Fault::OutputClosed) => Ok(()),
            printed => printed,
        }
    }
}
