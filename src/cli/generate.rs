//! `banrye generate`.

use std::fs;
use std::path::Path;

use super::args::{self, Generate};
use super::console::Console;
use crate::check::names;
use crate::fault::Fault;
use crate::game::Size;
use crate::problem::Builtin;
use crate::rng::Rng;
use crate::text::text;

pub fn generate(args: &Generate, console: &Console) -> Result<(), Fault> {
    let game = &*names::game(&args.game)?;
    if let Some(folder) = &args.out {
        return suite(game, folder, args, console);
    }
    let size = match args.size {
        args::Size::Tiny => Size::Tiny,
        args::Size::Small => Size::Small,
        args::Size::Medium => Size::Medium,
        args::Size::Large => Size::Large,
    };
    let input = game.random(&mut Rng::new(args.seed, 0), size);
    Ok(console.print_plain(&input.to_string())?)
}

/// A file of a suite.
struct SuiteFile {
    name: String,
    text: String,
}

fn suite(game: &dyn Builtin, folder: &Path, args: &Generate, console: &Console) -> Result<(), Fault> {
    let files = suite_files(game, args.full)?;
    if !args.force {
        refuse_to_overwrite(folder, &files)?;
    }
    write_all(folder, &files)?;
    let pairs = files.len() / 2;
    let mistakes = game.lessons().len();
    let folder = folder.display();
    console.note(&text!(
        "wrote {pairs} pairs to {folder}; they catch all {mistakes} known mistakes",
        "{folder}에 입력과 정답 {pairs}쌍을 만들었습니다. 알려진 실수 {mistakes}가지를 모두 잡습니다"
    ));
    Ok(())
}

fn suite_files(game: &dyn Builtin, is_full: bool) -> Result<Vec<SuiteFile>, Fault> {
    let plan = game.plan();
    let mut indices: Vec<usize> = (0..plan.essential).collect();
    if is_full {
        indices.extend(plan.inputs.len()..game.planned());
    }
    let mut files = Vec::new();
    for (number, index) in (1..).zip(indices) {
        let Some(case) = game.case(0, index)? else { continue };
        files.push(SuiteFile { name: format!("{number:02}.in"), text: case.input });
        files.push(SuiteFile { name: format!("{number:02}.out"), text: case.expected });
    }
    Ok(files)
}

fn refuse_to_overwrite(folder: &Path, files: &[SuiteFile]) -> Result<(), Fault> {
    for file in files {
        let path = folder.join(&file.name);
        if path.symlink_metadata().is_ok() {
            let path = path.display();
            return Err(Fault::Usage(text!(
                "{path} is already there, so nothing was written; choose another folder, or pass --force",
                "{path} 파일이 이미 있어 아무것도 쓰지 않았습니다. 다른 폴더를 고르거나 --force를 붙이세요"
            )));
        }
    }
    Ok(())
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
