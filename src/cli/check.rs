//! `banrye check`: turns the arguments into a request, and shows the outcome.

use std::io::Read;
use std::path::Path;
use std::sync::OnceLock;

use super::args::{self, Check, Search, Target};
use super::console::Console;
use super::{Exit, page_file, signals, unless_closed};
use crate::cancel::Cancel;
use crate::check::lookup::{self, Roles};
use crate::check::{self, GivenInput, Progress, Request, Subject, Submission};
use crate::fault::Fault;
use crate::hunt::{Options, Stage};
use crate::languages::{language_of, read_source};
use crate::mend;
use crate::outcome::Outcome;
use crate::text::{Text, text};
use crate::view;

const MOST_INPUT_BYTES: u64 = 256 << 20;

pub fn check(args: &Check, console: &Console) -> Result<Exit, Fault> {
    if let Some(path) = &args.html {
        page_file::check_path(path)?;
    }
    // Before Ctrl-C is taken over, since stdin may never end.
    let request = request(args, console)?;
    let cancel = signals::take_over();

    let outcome = run_and_report(args, &request, &cancel, console)?;
    if outcome.report.was_interrupted {
        return Err(Fault::Interrupted);
    }
    Ok(Exit::of(outcome.verdict()))
}

pub fn run_and_report(args: &Check, request: &Request, cancel: &Cancel, console: &Console) -> Result<Outcome, Fault> {
    let bar = console.progress("{spinner} {wide_msg}", 0);
    // A person gets the counterexample at once, and the lines when they are known.
    let printed_early = OnceLock::new();
    let outcome = check::check(request, cancel, &|progress| {
        if let Progress::Found(outcome) = progress
            && !args.json
        {
            printed_early.get_or_init(|| bar.suspend(|| console.print(&view::before_lines(console.style, outcome))));
        }
        if !bar.is_hidden() {
            bar.set_message(console.style.word(&describe(progress, request.submission.name())));
        }
    })?;
    bar.finish_and_clear();
    if args.watch && outcome.report.was_interrupted {
        // It is about a file that has been saved since.
        return Ok(outcome);
    }

    let printed = match printed_early.into_inner() {
        Some(printed) => printed.and_then(|()| console.print(&view::lines(console.style, &outcome))),
        None if args.json => console.print_plain(&view::json::outcome(&outcome, console.style.lang)),
        None => console.print(&view::outcome(console.style, &outcome)),
    };
    if args.watch {
        printed?;
    } else {
        unless_closed(printed)?;
    }
    if let Some(path) = &args.html {
        write_page(&outcome, path, console)?;
    }
    Ok(outcome)
}

pub fn request(args: &Check, console: &Console) -> Result<Request, Fault> {
    let (subject, submission) = subject_and_submission(&args.target, &roles(&args.roles))?;
    Ok(Request {
        given: args.input.iter().map(|path| read_given(path, console)).collect::<Result<_, _>>()?,
        shows_fix: args.fix,
        shrink_unverified: args.shrink_unverified,
        ..request_with(&args.search, args.no_explain, subject, submission)
    })
}

pub fn request_with(search: &Search, no_explain: bool, subject: Subject, submission: Submission) -> Request {
    Request {
        options: Options {
            seed: search.seed,
            runs: search.runs.map(|runs| runs as usize),
            time: search.time,
            shrink_time: search.shrink_time,
            jobs: jobs(search),
            explain: !no_explain,
            ..Options::default()
        },
        fix_time: search.fix_time,
        time_limit: search.limits.time_limit,
        memory_limit: search.limits.memory_limit,
        wants_pypy: search.limits.pypy,
        may_run_warm: !search.cold,
        ..Request::new(subject, submission)
    }
}

pub fn jobs(search: &Search) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    search.jobs.map_or(cores, usize::from)
}

pub fn roles(args: &args::Roles) -> Roles {
    Roles {
        library: args.library.path(),
        reference: args.reference.clone(),
        generators: args.generator.clone(),
        validator: args.validator.clone(),
        checker: args.checker.clone(),
        format: args.format.clone(),
    }
}

/// The problem may be left out, or come after the source.
pub fn subject_and_submission(args: &Target, roles: &Roles) -> Result<(Subject, Submission), Fault> {
    let first = args.first.as_deref();
    if let Some(line) = &args.run {
        return Ok((lookup::subject(first, None, roles)?, Submission::Command(line.clone())));
    }
    let is_source = |path: &Path| language_of(path).is_some() && !path.is_dir();
    let (problem, source) = match (first, args.second.as_deref()) {
        (Some(source), Some(problem)) if is_source(source) && !is_source(problem) => (Some(problem), source),
        (problem, Some(source)) => (problem, source),
        (Some(source), None) if is_source(source) || source.is_file() => (None, source),
        _ => {
            return Err(Fault::Usage(Text::new(
                "name the program to check, as in: banrye check 17143 my.py",
                "검사할 프로그램을 적어 주세요. 예: banrye check 17143 my.py",
            )));
        }
    };
    let subject = lookup::subject(problem, Some(source), roles)?;
    Ok((subject, Submission::Source(read_source(source, None)?)))
}

pub fn read_given(path: &Path, console: &Console) -> Result<GivenInput, Fault> {
    let (name, file) = console.open(Some(path))?;
    let mut bytes = Vec::new();
    file.take(MOST_INPUT_BYTES).read_to_end(&mut bytes).map_err(Fault::unreadable(path))?;
    if bytes.len() as u64 == MOST_INPUT_BYTES {
        return Err(Fault::Usage(text!("{name} is over 256 MB", "{name} 파일이 256 MB를 넘습니다")));
    }
    Ok(GivenInput { name, bytes })
}

pub fn describe(progress: Progress, program: &str) -> Text {
    match progress {
        Progress::BuildingProgram => text!("Building {program}", "{program} 빌드 중"),
        Progress::BuildingProblem => Text::new("Building the problem's programs", "문제의 프로그램 빌드 중"),
        Progress::Hunting(Stage::Searching { run, planned }) if run <= planned => {
            text!("Planned input {run} of {planned}", "준비된 테스트 {run}/{planned}")
        }
        Progress::Hunting(Stage::Searching { run, .. }) => {
            text!("Random inputs: {run} runs so far", "무작위 입력: 지금까지 {run}개")
        }
        Progress::Hunting(Stage::Naming { runs }) => {
            text!("Found one. Looking for the cause: {runs} runs", "반례를 찾았습니다. 원인을 찾는 중: {runs}번 실행")
        }
        Progress::Hunting(Stage::Shrinking { bytes }) => text!(
            "Found one. Shrinking: {bytes} bytes (Ctrl-C shows it now)",
            "반례를 찾았습니다. 줄이는 중: {bytes}바이트(Ctrl-C를 누르면 바로 보여 줍니다)"
        ),
        Progress::Running => text!("Running {program}", "{program} 실행 중"),
        Progress::Sanitizing => Text::new("Looking for memory errors", "메모리 오류를 찾는 중"),
        Progress::Found(_) | Progress::Mending(mend::Stage::Building) => {
            Text::new("Looking for the line (Ctrl-C stops)", "틀린 줄을 찾는 중(Ctrl-C로 중단)")
        }
        Progress::Mending(mend::Stage::Trying { edit, edits }) => text!(
            "Looking for the line: edit {edit} of {edits} (Ctrl-C stops)",
            "틀린 줄을 찾는 중: 수정 {edit}/{edits}(Ctrl-C로 중단)"
        ),
        Progress::Mending(mend::Stage::Confirming { run, inputs }) => text!(
            "Testing a promising edit: input {run} of {inputs} (Ctrl-C stops)",
            "찾은 수정을 확인하는 중: 입력 {run}/{inputs}(Ctrl-C로 중단)"
        ),
    }
}

fn write_page(outcome: &Outcome, path: &Path, console: &Console) -> Result<(), Fault> {
    match view::page::of_check(outcome, console.style.lang) {
        Some(page) => page_file::write(console, path, &page)?,
        None => console.note(&Text::new(
            "no page was written: only a counterexample to a built-in game has a replay",
            "웹 페이지는 만들지 않았습니다. 리플레이는 내장 문제의 반례에만 있습니다",
        )),
    }
    Ok(())
}
