//! `banrye generate`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::args::{self, Generate};
use super::console::Console;
use super::{Exit, signals};
use crate::check::suite::{Suite, SuiteRequest, suite};
use crate::check::{Subject, one_input};
use crate::fault::Fault;
use crate::folder::Layout;
use crate::format::Aim;
use crate::game::Size;
use crate::hunt::Options;
use crate::problem::{Builtin, Case};
use crate::rng::Rng;
use crate::text::{Text, counted, text};
use crate::view::suite::{case_name, fates};

/// The most time spent on shrinking each case of a folder's suite.
const SHRINK_TIME: Duration = Duration::from_secs(20);

pub fn generate(args: &Generate, console: &Console) -> Result<Exit, Fault> {
    match (args.problem.subject()?, &args.out) {
        (Subject::Game(game), None) => console.print_data(&game_input(&*game, args))?,
        (Subject::Files(layout), None) => console.print_data(&folder_input(&layout, args)?)?,
        (Subject::Game(game), Some(out)) => game_suite(&*game, out, args, console)?,
        (Subject::Files(layout), Some(out)) => return folder_suite(&layout, out, args, console),
    }
    Ok(Exit::Clean)
}

fn game_input(game: &dyn Builtin, args: &Generate) -> String {
    let size = match args.size {
        Some(args::Size::Tiny) => Size::Tiny,
        Some(args::Size::Small) | None => Size::Small,
        Some(args::Size::Medium) => Size::Medium,
        Some(args::Size::Large) => Size::Large,
    };
    game.random(&mut Rng::new(args.seed, 0), size).to_string()
}

fn folder_input(layout: &Layout, args: &Generate) -> Result<String, Fault> {
    if let Some(path) = &layout.format
        && (layout.generators.is_empty() || args.size.is_some())
    {
        let aim = match args.size {
            Some(args::Size::Tiny) => Aim::Tiny,
            Some(args::Size::Small) | None => Aim::Small,
            Some(args::Size::Medium) => Aim::Medium,
            Some(args::Size::Large) => Aim::Full,
        };
        return one_input::described(layout, path, args.seed, aim, &signals::take_over());
    }
    if args.size.is_some() {
        return Err(Fault::Usage(Text::new(
            "--size is for built-in games; a folder's generator chooses the size itself",
            "--size는 내장 문제에만 쓸 수 있습니다. 문제 폴더에서는 생성기가 크기를 정합니다",
        )));
    }
    one_input::generated(layout, args.seed, &signals::take_over())
}

fn game_suite(game: &dyn Builtin, out: &Path, args: &Generate, console: &Console) -> Result<(), Fault> {
    let plan = game.plan();
    let mut indices: Vec<usize> = (0..plan.essential).collect();
    if args.full {
        indices.extend(plan.inputs.len()..game.planned());
    }
    let mut cases = Vec::new();
    for index in indices {
        cases.extend(game.case(0, index)?);
    }
    let wrote = write_suite(out, &cases, args.force)?;
    let mistakes = game.lessons().len();
    console.note(&text!(
        "{wrote}; they catch all {mistakes} known mistakes",
        "{wrote}. 알려진 실수 {mistakes}가지를 모두 잡습니다",
        wrote
    ));
    Ok(())
}

fn folder_suite(layout: &Layout, out: &Path, args: &Generate, console: &Console) -> Result<Exit, Fault> {
    // Every suite has this file, and the search may be long.
    if !args.force {
        refuse_to_overwrite(&out.join(case_name(1) + ".in"))?;
    }
    let options = Options {
        time: args.time,
        shrink_time: SHRINK_TIME,
        jobs: std::thread::available_parallelism().map_or(1, usize::from),
        ..Options::default()
    };
    let request = SuiteRequest { layout, options, is_full: args.full };
    let bar = console.progress("{spinner} {wide_msg}", 0);
    let suite = suite(&request, &signals::take_over(), &|name| {
        let doing = text!("Looking for an input that fails {name}", "{name}의 반례를 찾는 중");
        bar.set_message(console.style.word(&doing));
    })?;
    bar.finish_and_clear();

    let wrote = write_suite(out, &suite.cases, args.force)?;
    console.print(&fates(console.style, &suite.programs))?;
    console.note(&text!("{wrote}; {tally}", "{wrote}. {tally}", wrote, tally = tally(&suite)));
    if layout.checker.is_some() {
        console.note(&Text::new(
            "other answers may be right too, so judge these cases with the folder's checker",
            "정답이 여러 가지일 수 있으니, 채점할 때는 문제 폴더의 체커를 쓰세요",
        ));
    }
    let is_complete = suite.programs.iter().all(|program| program.is_caught());
    Ok(if is_complete { Exit::Clean } else { Exit::Found })
}

fn tally(suite: &Suite) -> Text {
    if suite.programs.is_empty() {
        return Text::new(
            "the folder has no rejected* program, so these are its fixed and first generated inputs",
            "rejected* 코드가 없어 고정 입력과 생성기의 입력 몇 개만 담았습니다",
        );
    }
    let caught = suite.programs.iter().filter(|program| program.is_caught()).count();
    let programs = counted(suite.programs.len(), "rejected program", "rejected 코드 #개");
    text!("the suite fails {caught} of {programs}", "{programs} 중 {caught}개를 잡습니다", programs)
}

/// A file of a suite.
struct SuiteFile<'a> {
    name: String,
    text: &'a str,
}

/// Returns the words for what it did.
fn write_suite(folder: &Path, cases: &[Case], may_overwrite: bool) -> Result<Text, Fault> {
    let mut files = Vec::new();
    for (number, case) in (1..).zip(cases) {
        files.push(SuiteFile { name: case_name(number) + ".in", text: &case.input });
        files.push(SuiteFile { name: case_name(number) + ".out", text: &case.expected });
    }
    if !may_overwrite {
        for file in &files {
            refuse_to_overwrite(&folder.join(&file.name))?;
        }
    }
    write_all(folder, &files)?;
    let pairs = counted(cases.len(), "pair", "#쌍");
    let folder = folder.display();
    Ok(text!("wrote {pairs} to {folder}", "{folder}에 입력과 정답 {pairs}을 만들었습니다", pairs))
}

fn refuse_to_overwrite(path: &Path) -> Result<(), Fault> {
    if path.symlink_metadata().is_err() {
        return Ok(());
    }
    let path = path.display();
    Err(Fault::Usage(text!(
        "{path} is already there, so nothing was written; choose another folder, or pass --force",
        "{path} 파일이 이미 있어 아무것도 쓰지 않았습니다. 다른 폴더를 고르거나 --force를 붙이세요"
    )))
}

/// The files are moved into place once all are whole, so a full disk leaves the folder as it was.
fn write_all(folder: &Path, files: &[SuiteFile]) -> Result<(), Fault> {
    fs::create_dir_all(folder).map_err(Fault::unwritable(folder))?;
    let drafts = tempfile::tempdir_in(folder).map_err(Fault::unwritable(folder))?;
    for SuiteFile { name, text } in files {
        fs::write(drafts.path().join(name), text).map_err(Fault::unwritable(&folder.join(name)))?;
    }
    for SuiteFile { name, .. } in files {
        let path = folder.join(name);
        fs::rename(drafts.path().join(name), &path).map_err(Fault::unwritable(&path))?;
    }
    Ok(())
}
