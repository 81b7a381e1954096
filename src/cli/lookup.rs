//! Turns the names that a user types into games, mistakes and problem folders.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::args::{Check, Roles};
use crate::fault::Fault;
use crate::problem::folder::{Layout, look_up};
use crate::problem::{Builtin, FormId};
use crate::program::Language;
use crate::text::{Lang, Text, counted, text};

/// What `check` is to check against.
pub enum Subject {
    Game(Box<dyn Builtin>),
    Files(Box<Layout>),
}

/// Letter case, blanks and dashes do not tell names apart. Nor does Hangul that is taken apart into
/// its letters, as macOS writes file names.
fn plain(name: &str) -> String {
    name.nfc().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn names(game: &dyn Builtin) -> [String; 4] {
    let about = game.about();
    [about.id, &about.number.to_string(), about.title.get(Lang::Ko), about.title.get(Lang::En)].map(plain)
}

fn known_game(name: &str) -> Option<Box<dyn Builtin>> {
    crate::problem::all_games().into_iter().find(|game| names(&**game).contains(&plain(name)))
}

pub fn game(name: &str) -> Result<Box<dyn Builtin>, Fault> {
    known_game(name).ok_or_else(|| {
        Fault::Usage(text!(
            "there is no game called {name}\n{advice}",
            "그런 게임은 없습니다: {name}\n{advice}",
            advice = game_advice(name)
        ))
    })
}

fn game_advice(name: &str) -> Text {
    let games = crate::problem::all_games();
    let labelled = games.iter().flat_map(|game| names(&**game).map(|name| (name, game.about())));
    let list = Text::new("`banrye games` lists the games.", "게임 목록은 `banrye games`로 볼 수 있습니다.");
    match nearest(name, labelled).map(|about| (about.id, about.number)) {
        Some((id, number)) => {
            text!("Did you mean {id} ({number})? {list}", "혹시 {id}({number}번)인가요? {list}", list)
        }
        None => list,
    }
}

fn nearest<T>(name: &str, candidates: impl Iterator<Item = (String, T)>) -> Option<T> {
    let name = plain(name);
    let likeness = |other: &str| match name.chars().count() >= 2 && other.contains(&name) {
        true => 0.7,
        false => strsim::normalized_damerau_levenshtein(&name, other),
    };
    let scored = candidates.map(|(other, value)| (likeness(&other), value)).filter(|&(score, _)| score > 0.6);
    scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, value)| value)
}

/// The forms that `--mistake` names, in the catalogue's order, which is how `check` plays them.
pub fn mistakes(game: &dyn Builtin, names: &[String]) -> Result<Vec<FormId>, Fault> {
    let mut forms = Vec::new();
    for name in names {
        forms.push(mistake(game, name)?);
    }
    forms.sort_unstable();
    forms.dedup();
    if let Some([first, second]) = game.first_conflict(&forms) {
        let first = game.form_name(first);
        let second = game.form_name(second);
        return Err(Fault::Usage(text!(
            "{first} and {second} misread the same rule, so they cannot both be played",
            "같은 규칙을 서로 다르게 읽은 실수라서 함께 재생할 수 없습니다: {first}, {second}"
        )));
    }
    Ok(forms)
}

/// `name` is a mistake's id, or `ID:N` for its Nth form.
fn mistake(game: &dyn Builtin, name: &str) -> Result<FormId, Fault> {
    let (id, number) = name.split_once(':').unwrap_or((name, "1"));
    let Some(lesson) = game.lessons().iter().find(|lesson| plain(lesson.id) == plain(id)) else {
        return Err(unknown_mistake(game, id));
    };
    let nth = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    nth.and_then(|nth| lesson.forms.clone().nth(nth)).ok_or_else(|| {
        let id = lesson.id;
        let forms = counted(lesson.forms.len(), "form", "#가지");
        Fault::Usage(text!(
            "there is no {name}: {id} has {forms}, counted from 1",
            "그런 형태는 없습니다: {name}\n{id}의 형태는 {forms}이고, 번호는 1부터 셉니다.",
            forms
        ))
    })
}

fn unknown_mistake(game: &dyn Builtin, name: &str) -> Fault {
    let id = game.id();
    let guess = nearest(name, game.lessons().iter().map(|lesson| (plain(lesson.id), lesson.id)));
    let guess = guess.map(|guess| text!("Did you mean {guess}? ", "혹시 {guess}인가요? ")).unwrap_or_default();
    Fault::Usage(text!(
        "{id} has no mistake called {name}\n{guess}`banrye games {id}` lists them.",
        "{id}에 그런 실수는 없습니다: {name}\n{guess}목록은 `banrye games {id}`로 볼 수 있습니다.",
        guess
    ))
}

/// The problem, and the source unless `--run` stands for it.
pub fn subject(args: &Check) -> Result<(Subject, Option<&Path>), Fault> {
    let is_source = |path: &Path| Language::of_file(path).is_some() && !path.is_dir();
    let (name, source) = match (args.first.as_deref(), args.second.as_deref()) {
        (name, _) if args.run.is_some() => (name, None),
        (Some(source), Some(name)) if is_source(source) && !is_source(name) => (Some(name), Some(source)),
        (name, Some(source)) => (name, Some(source)),
        (Some(source), None) if is_source(source) || source.is_file() => (None, Some(source)),
        _ => {
            return Err(Fault::Usage(Text::new(
                "name the program to check, as in: banrye check 17143 my.py",
                "검사할 프로그램을 적어 주세요. 예: banrye check 17143 my.py",
            )));
        }
    };
    let subject = match (name, &args.roles.reference) {
        (Some(name), _) => named(name, &args.roles)?.ok_or_else(|| unknown(&name.to_string_lossy(), &args.roles))?,
        (None, Some(reference)) => Subject::Files(Layout::empty(id_of(reference), reference).into()),
        (None, None) => guessed(source, &args.roles)?,
    };
    Ok((with_roles(subject, &args.roles)?, source))
}

fn library(roles: &Roles) -> Option<&Path> {
    roles.library.as_deref().filter(|library| !library.is_empty()).map(Path::new)
}

/// A game wins over a folder of the same name, which `./name` still reaches.
fn named(name: &Path, roles: &Roles) -> Result<Option<Subject>, Fault> {
    let word = name.to_string_lossy();
    if let Some(game) = known_game(&word).filter(|_| !word.contains(std::path::is_separator) || !name.is_dir()) {
        return Ok(Some(Subject::Game(game)));
    }
    // Learners keep their own work in folders named by number, so the library comes first for those.
    let shelved = library(roles).and_then(|library| look_up(library, &word));
    let is_number = word.parse::<u32>().is_ok();
    let folder = if name.is_dir() && !(is_number && shelved.is_some()) { Some(name.to_owned()) } else { shelved };
    folder.map(|folder| Ok(Subject::Files(Layout::read(&folder)?.into()))).transpose()
}

/// By a number or a game's title in the source's name, or else in one of its two nearest folders' names.
fn guessed(source: Option<&Path>, roles: &Roles) -> Result<Subject, Fault> {
    let path = source.map(std::path::absolute).transpose()?.unwrap_or_default().with_extension("");
    for (depth, part) in path.iter().rev().take(3).map(|part| part.to_string_lossy()).enumerate() {
        let digits = part.split(|letter: char| !letter.is_ascii_digit()).map(|number| number.trim_start_matches('0'));
        let numbers = Vec::from_iter(digits.filter(|number| (4..=5).contains(&number.len())));
        if let Some(game) = numbers.iter().chain([&&*part]).find_map(|name| known_game(name)) {
            return Ok(Subject::Game(game));
        }
        if let Some(folder) =
            library(roles).and_then(|library| numbers.iter().find_map(|number| look_up(library, number)))
        {
            return Ok(Subject::Files(Layout::read(&folder)?.into()));
        }
        // A file that is named for one problem must not be checked against its folder's.
        if let (Some(number), 0) = (numbers.first(), depth) {
            return Err(unknown(number, roles));
        }
    }
    Err(Fault::Usage(Text::new(
        "name the problem too, as in: banrye check 17143 my.py\n`banrye games` lists the games.",
        "문제도 함께 적어 주세요. 예: banrye check 17143 my.py\n게임 목록은 `banrye games`로 볼 수 있습니다.",
    )))
}

fn unknown(name: &str, roles: &Roles) -> Fault {
    let advice = game_advice(name);
    Fault::Usage(match library(roles).map(|library| (library.is_dir(), library.display())) {
        Some((false, library)) => text!("the library {library} is no folder", "라이브러리 폴더가 없습니다: {library}"),
        Some((true, library)) => text!(
            "{name} is no game, no folder, and not in the library {library}\n{advice}",
            "게임에도, 폴더에도, 라이브러리({library})에도 없는 문제입니다: {name}\n{advice}",
            advice
        ),
        None if name.parse::<u32>().is_ok() => text!(
            "problem {name} is not built in\n{advice}\nFor thousands of other problems, clone a library once:\n  git clone --depth 1 https://github.com/testcase-ac/testcase-ac\nThen pass --library testcase-ac, or set BANRYE_LIBRARY to its path.",
            "{name}번은 내장된 문제가 아닙니다.\n{advice}\n그 밖의 수천 문제는 라이브러리를 한 번 받아 두면 검사할 수 있습니다:\n  git clone --depth 1 https://github.com/testcase-ac/testcase-ac\n그런 다음 --library testcase-ac를 붙이거나 BANRYE_LIBRARY에 그 경로를 적어 주세요.",
            advice
        ),
        None => text!(
            "{name} is no game and no folder\n{advice}",
            "그런 게임이나 폴더는 없습니다: {name}\n{advice}",
            advice
        ),
    })
}

fn id_of(reference: &Path) -> String {
    reference.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Files from the command line take the place of a folder's own.
fn with_roles(subject: Subject, roles: &Roles) -> Result<Subject, Fault> {
    let Roles { reference, generator, validator, checker, .. } = roles;
    let files: Vec<&PathBuf> = reference.iter().chain(generator).chain(validator).chain(checker).collect();
    files.iter().try_for_each(|file| file.metadata().map(drop).map_err(Fault::unreadable(file)))?;
    match subject {
        Subject::Game(_) if !files.is_empty() => Err(Fault::Usage(Text::new(
            "a built-in game has its own answers and inputs; leave the game out to use --reference and the like",
            "내장 게임은 정답과 입력을 스스로 만듭니다. --reference 등을 쓰려면 게임 이름을 빼세요",
        ))),
        Subject::Game(game) => Ok(Subject::Game(game)),
        Subject::Files(mut layout) => {
            if let Some(reference) = reference {
                layout.references = vec![reference.clone()];
            }
            layout.validator = validator.clone().or(layout.validator);
            layout.checker = checker.clone().or(layout.checker);
            if !generator.is_empty() {
                layout.generators.clone_from(generator);
            }
            Ok(Subject::Files(layout))
        }
    }
}
