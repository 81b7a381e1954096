//! `banrye generate`.

use std::fs;
use std::path::Path;

use super::args::{self, Generate};
use super::console::Console;
use super::lookup;
use crate::fault::Fault;
use crate::game::Size;
use crate::problem::Builtin;
use crate::rng::Rng;
use crate::text::text;

pub fn generate(args: &Generate, console: &Console) -> Result<(), Fault> {
    let game = &*lookup::game(&args.game)?;
    if let Some(folder) = &args.out {
        return suite(game, folder, args, console);
    }
    let size = match args.size {
        args::Size::Tiny => Size::Tiny,
        args::Size::Small => Size::Small,
        args::Size::Medium => Size::Medium,
        args::Size::Large => Size::Large,
    };
    Ok(console.print_plain(&game.random(&mut Rng::new(args.seed, 0), size).to_string())?)
}

fn suite(game: &dyn Builtin, folder: &Path, args: &Generate, console: &Console) -> Result<(), Fault> {
    let (plan, mut files) = (game.plan(), Vec::new());
    let shapes = (plan.inputs.len()..game.planned()).filter(|_| args.full);
    for (number, index) in (1..).zip((0..plan.essential).chain(shapes)) {
        let Some(case) = game.case(0, index)? else { continue };
        files.extend(
            [("in", case.input), ("out", case.expected)]
                .map(|(kind, text)| (folder.join(format!("{number:02}.{kind}")), text)),
        );
    }
    // Nothing is written unless all can be.
    if let Some((path, _)) = files.iter().find(|(path, _)| !args.force && path.symlink_metadata().is_ok()) {
        let path = path.display();
        return Err(Fault::Usage(text!(
            "{path} is already there, so nothing was written; choose another folder, or pass --force",
            "{path} 파일이 이미 있어 아무것도 쓰지 않았습니다. 다른 폴더를 고르거나 --force를 붙이세요"
        )));
    }
    fs::create_dir_all(folder).map_err(Fault::unwritable(folder))?;
    files.iter().try_for_each(|(path, text)| fs::write(path, text).map_err(Fault::unwritable(path)))?;
    let (cases, mistakes, folder) = (files.len() / 2, game.lessons().len(), folder.display());
    console.note(&text!(
        "wrote {cases} pairs to {folder}; they catch all {mistakes} known mistakes",
        "{folder}에 입력과 정답 {cases}쌍을 만들었습니다. 알려진 실수 {mistakes}가지를 모두 잡습니다"
    ));
    Ok(())
}
