//! Gathers what `show` tells of a problem. None of a folder's programs is run.

use super::Subject;
use crate::fault::Fault;
use crate::folder::{Layout, read_text};
use crate::problem::Builtin;
use crate::text::{Text, text};
use crate::view::{Example, Statement};

pub fn statement(subject: &Subject) -> Result<Statement<'_>, Fault> {
    match subject {
        Subject::Game(game) => of_game(&**game),
        Subject::Files(layout) => of_folder(layout),
    }
}

fn of_game(game: &dyn Builtin) -> Result<Statement<'_>, Fault> {
    let mut examples = Vec::new();
    for &input in game.examples() {
        examples.push(Example { input: input.to_owned(), output: game.answer(input)?, file: None });
    }
    Ok(Statement {
        id: game.id(),
        title: game.title(),
        limits: game.limits(),
        examples,
        game: Some(game),
        description: None,
    })
}

fn of_folder(layout: &Layout) -> Result<Statement<'_>, Fault> {
    let mut examples = Vec::new();
    for fixed in &layout.fixed {
        examples.push(Example {
            input: read_text(&fixed.path)?,
            output: fixed.answer.as_deref().map(read_text).transpose()?,
            file: Some(fixed.path.display().to_string()),
        });
    }
    let description = layout.location.join("description.md");
    // A learner's own folder may be named after a problem.
    if examples.is_empty() && layout.title.is_none() && layout.references.is_empty() && !description.is_file() {
        let folder = layout.location.display();
        return Err(Fault::Usage(text!(
            "the folder {folder} holds no problem: no title, no reference and no example\n\
             For a built-in game, give its number; `banrye games` lists them.",
            "{folder} 폴더는 문제 폴더가 아닙니다. 제목도, 정답 코드도, 예제도 없습니다.\n\
             내장된 문제라면 번호로 적어 주세요. 목록은 `banrye games`로 볼 수 있습니다."
        )));
    }
    Ok(Statement {
        id: &layout.id,
        title: Text::same(layout.title.as_ref().unwrap_or(&layout.id)),
        limits: layout.limits,
        examples,
        game: None,
        description: description.is_file().then(|| description.display().to_string()),
    })
}
