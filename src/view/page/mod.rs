//! One self-contained page that plays a replay. Its script holds no rule of any game: it draws [`data`].

mod check;
mod data;
mod recording;

pub use check::of_check;

use data::{Findings, Mistake, Output, Page, Side, in_language, to_json};
use recording::Recording;

use super::first_difference::{OFFICIAL, mistaken_title};
use super::replay::{CHOOSE_STEPS, Replay, left_out};
use crate::text::{Lang, Text, clipped};

const SCRIPT: &str = concat!(
    include_str!("words.js"),
    include_str!("elements.js"),
    include_str!("board.js"),
    include_str!("findings.js"),
    include_str!("side.js"),
    include_str!("player.js"),
);

const INPUT_BYTES: usize = 400_000;
/// What is shown of a longer input, which could not be copied and run in any case.
const INPUT_GLIMPSE: usize = 2000;

/// The page of `banrye replay`.
pub fn of_replay(replay: &Replay, lang: Lang) -> String {
    let mut page = play(replay, &CHOOSE_STEPS, lang);
    page.findings.outputs = page.sides.iter().map(|side| side.answer.clone()).collect();
    for lesson in replay.game.lessons_of(replay.forms) {
        page.findings.mistakes.push(Mistake::new(&Text::new("Mistake", "실수"), &lesson, lang));
    }
    html(&page, lang)
}

/// A page with no findings yet. `advice` says how to see the steps that it leaves out.
fn play(replay: &Replay, advice: &Text, lang: Lang) -> Page {
    let Recording { steps, consecutive, first_difference, finish } = Recording::of(replay, lang);

    let mut step_notes = Vec::new();
    let shows_difference = first_difference.is_some_and(|step| consecutive.contains(&step));
    if let Some(note) = left_out(consecutive, finish.last_step) {
        step_notes.push(Text::join(&[note, advice.clone()], " "));
    }
    if !shows_difference {
        step_notes.extend(replay.difference_note(first_difference));
    }

    let titles = [OFFICIAL, mistaken_title(replay.forms)];
    let answer_titles = replay.answer_titles();
    let mut sides = Vec::new();
    for (side, ending) in finish.endings.iter().enumerate() {
        let answer = Output::new(&answer_titles[side], ending, finish.endings.get(1 - side), lang);
        sides.push(Side { title: titles[side].get(lang).to_owned(), answer });
    }

    let input = replay.parsed.to_string();
    let input_is_cut = input.len() > INPUT_BYTES;
    Page {
        title: replay.game.title().get(lang).to_owned(),
        subtitle: replay.parsed.extent().get(lang).to_owned(),
        legend: replay.game.page_legend().get(lang).to_owned(),
        input: if input_is_cut { clipped(&input, INPUT_GLIMPSE) } else { input },
        input_is_cut,
        findings: Findings::default(),
        step_notes: in_language(&step_notes, lang),
        first_difference,
        last_step: finish.last_step,
        sides,
        steps,
    }
}

fn html(page: &Page, lang: Lang) -> String {
    // Without `<`, the data stays data. It goes in last, so that nothing in it is taken for a placeholder.
    let data = to_json(page).replace('<', "\\u003c");
    include_str!("page.html")
        .replace("{{lang}}", if lang == Lang::Ko { "ko" } else { "en" })
        .replace("{{style}}", include_str!("page.css"))
        .replace("{{script}}", SCRIPT)
        .replacen("{{data}}", &data, 1)
}
