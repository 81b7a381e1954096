//! Finds the problem that a user means: a game, a folder, or one of a library's.

use std::path::{Path, PathBuf};

use super::Subject;
use super::guess::{Guess, guess};
use super::names::{game_advice, game_with_part, known_game};
use crate::fault::Fault;
use crate::folder::{Layout, look_up};
use crate::text::{Text, text};

/// Where else a problem may be, and files that take the place of its own.
#[derive(Clone, Default)]
pub struct Roles {
    pub library: Option<PathBuf>,
    pub reference: Option<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub format: Option<PathBuf>,
}

/// With no `name` and no reference, the path of the `source` must tell.
pub fn subject(name: Option<&Path>, source: Option<&Path>, roles: &Roles) -> Result<Subject, Fault> {
    let subject = match (name, &roles.reference) {
        (Some(name), _) => named(name, roles)?,
        (None, Some(reference)) => {
            let id = reference.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            Subject::Files(Layout::empty(id, reference).into())
        }
        (None, None) if roles.format.is_some() && roles.library.is_none() => {
            return Err(Fault::Usage(Text::new(
                "--format makes inputs, but their answers need an accepted program; pass it with --reference",
                "--format으로 만든 입력의 답을 구하려면 정답 코드가 필요합니다. --reference로 지정하세요",
            )));
        }
        (None, None) => guessed(source, roles)?,
    };
    with_roles(subject, roles)
}

fn folder(path: &Path) -> Result<Subject, Fault> {
    Ok(Subject::Files(Layout::read(path)?.into()))
}

fn in_library(name: &str, roles: &Roles) -> Option<PathBuf> {
    look_up(roles.library.as_ref()?, name)
}

/// A game wins over a folder of the same name, which `./name` still reaches. A part of a title comes last.
fn named(name: &Path, roles: &Roles) -> Result<Subject, Fault> {
    let word = name.to_string_lossy();
    let is_path_to_folder = word.contains(std::path::is_separator) && name.is_dir();
    if !is_path_to_folder && let Some(game) = known_game(&word) {
        return Ok(Subject::Game(game));
    }
    // Learners keep their own work in folders named by number, so the library comes first for those.
    let is_number = word.parse::<u32>().is_ok();
    match in_library(&word, roles) {
        Some(path) if is_number || !name.is_dir() => folder(&path),
        _ if name.is_dir() => folder(name),
        _ => game_with_part(&word)?.map(Subject::Game).ok_or_else(|| unknown(&word, roles)),
    }
}

/// By a number or a game's title in the source's path.
fn guessed(source: Option<&Path>, roles: &Roles) -> Result<Subject, Fault> {
    let path = source.map(std::path::absolute).transpose()?.unwrap_or_default();
    match guess(&path, roles.library.as_deref()) {
        Guess::Game(game) => Ok(Subject::Game(game)),
        Guess::InLibrary(path) => folder(&path),
        Guess::Unavailable(number) => Err(unknown(&number, roles)),
        Guess::OtherJudge | Guess::Nothing => Err(Fault::Usage(Text::new(
            "name the problem too, as in: banrye check 17143 my.py\n`banrye games` lists the games.",
            "문제도 함께 적어 주세요. 예: banrye check 17143 my.py\n문제 목록은 `banrye games`로 볼 수 있습니다.",
        ))),
    }
}

fn unknown(name: &str, roles: &Roles) -> Fault {
    let advice = game_advice(name);
    let library = roles.library.as_deref().unwrap_or("".as_ref()).display();
    Fault::Usage(match &roles.library {
        Some(path) if !path.is_dir() => {
            text!("the library {library} is no folder", "라이브러리 폴더가 없습니다: {library}")
        }
        Some(_) => text!(
            "{name} is no game, no folder, and not in the library {library}\n{advice}",
            "내장 문제에도, 폴더에도, 라이브러리({library})에도 없는 문제입니다: {name}\n{advice}",
            advice
        ),
        None if name.parse::<u32>().is_ok() => text!(
            "problem {name} is not built in\n{advice}\n\
             For thousands of other problems, clone a library once:\n  \
             git clone --depth 1 https://github.com/testcase-ac/testcase-ac\n\
             Then pass --library testcase-ac, or set BANRYE_LIBRARY to its path.",
            "{name}번은 내장된 문제가 아닙니다.\n{advice}\n\
             그 밖의 수천 문제는 라이브러리를 한 번 받아 두면 검사할 수 있습니다:\n  \
             git clone --depth 1 https://github.com/testcase-ac/testcase-ac\n\
             그런 다음 --library testcase-ac를 붙이거나 BANRYE_LIBRARY에 그 경로를 적어 주세요.",
            advice
        ),
        None => {
            text!("{name} is no game and no folder\n{advice}", "그런 문제나 폴더는 없습니다: {name}\n{advice}", advice)
        }
    })
}

/// Files from the command line take the place of a folder's own.
fn with_roles(subject: Subject, roles: &Roles) -> Result<Subject, Fault> {
    let Roles { reference, generators, validator, checker, format, .. } = roles;
    let files: Vec<&PathBuf> =
        reference.iter().chain(generators).chain(validator).chain(checker).chain(format).collect();
    for file in &files {
        file.metadata().map_err(Fault::unreadable(file))?;
    }
    let Subject::Files(mut layout) = subject else {
        if files.is_empty() {
            return Ok(subject);
        }
        return Err(Fault::Usage(Text::new(
            "a built-in game has its own answers and inputs; leave the game out to use --reference and the like",
            "내장 문제는 정답과 입력을 스스로 만듭니다. --reference 등을 쓰려면 문제 이름을 빼세요",
        )));
    };
    if let Some(reference) = reference {
        layout.references = vec![reference.clone()];
    }
    if !generators.is_empty() {
        layout.generators.clone_from(generators);
    }
    layout.validator = validator.clone().or(layout.validator);
    layout.checker = checker.clone().or(layout.checker);
    layout.format = format.clone().or(layout.format);
    Ok(Subject::Files(layout))
}
