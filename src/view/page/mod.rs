//! One self-contained page that plays a replay. Its script holds no rule of any game: it draws these frames.

use serde_json::{Value, json};

use super::parting::{OFFICIAL, mistaken_title};
use super::picture::{ending, first_difference};
use super::replay::{NO_DIFFERENCE, Replay, left_out};
use crate::game::{Board, Cell, Table, Tile};
use crate::problem::Frame;
use crate::text::{Lang, Text, clipped};

const SCRIPT: &str =
    concat!(include_str!("words.js"), include_str!("board.js"), include_str!("panels.js"), include_str!("player.js"));

/// With the input and the script, these keep a page under 5 MB.
const FRAME_BYTES: usize = 3_500_000;
const INPUT_CHARACTERS: usize = 400_000;
const RESULT_CHARACTERS: usize = 2000;
const STEPS: u64 = 3000;
/// The most cells a side.
const SPAN: i32 = 30;

/// What `check` adds to a replay.
#[derive(Default)]
pub struct Extras {
    pub program: Option<String>,
    pub results: Vec<(Text, String)>,
    pub notes: Vec<Text>,
}

pub fn render(replay: &Replay, extras: &Extras, lang: Lang) -> String {
    let difference = replay.first_difference();
    let mut reel = Reel::record(replay, replay.window(difference, STEPS), lang);
    if let Some(step) = difference.filter(|&step| replay.from.is_none() && replay.to.is_none() && step > reel.last) {
        reel = Reel::record(replay, step.saturating_sub(5)..=step.saturating_add(STEPS), lang);
    }
    let is_alike = !replay.forms.is_empty() && difference.is_none();
    let notes = extras
        .notes
        .iter()
        .cloned()
        .chain(left_out(reel.first..=reel.last, reel.length))
        .chain(is_alike.then_some(NO_DIFFERENCE));
    let lessons = replay.game.lessons_of(replay.forms).into_iter().map(|lesson| {
        json!({"id": lesson.id, "cause": lesson.cause.get(lang), "rule": lesson.rule.get(lang), "hint": lesson.hint.get(lang)})
    });
    let subtitle = Vec::from_iter(extras.program.iter().map(Text::same).chain([replay.subtitle()]));
    let (input, titles) = (replay.parsed.to_string(), [OFFICIAL, mistaken_title(replay.forms)]);
    let code = if lang == Lang::Ko { "ko" } else { "en" };
    let data = json!({
        "lang": code,
        "title": replay.game.title().get(lang),
        "subtitle": Text::join(&subtitle, " · ").get(lang),
        "legend": replay.game.legend().get(lang),
        "input": clipped(&input, INPUT_CHARACTERS),
        "inputIsCut": input.len() > INPUT_CHARACTERS,
        "results": Vec::from_iter(extras.results.iter().map(|(label, value)| json!([label.get(lang), clipped(value, RESULT_CHARACTERS)]))),
        "lessons": Vec::from_iter(lessons),
        "notes": Vec::from_iter(notes.map(|note| note.get(lang).to_owned())),
        "firstDifference": difference.filter(|step| (reel.first..=reel.last).contains(step)),
        "sides": Vec::from_iter(titles.iter().zip(reel.sides).map(|(title, frames)| json!({"title": title.get(lang), "frames": frames}))),
    });
    // The data goes in last, so that nothing in it is taken for a placeholder, and without `<`, so that it stays data.
    include_str!("page.html")
        .replace("{{lang}}", code)
        .replace("{{style}}", include_str!("page.css"))
        .replace("{{script}}", SCRIPT)
        .replacen("{{data}}", &data.to_string().replace('<', "\\u003c"), 1)
}

/// As many of the wanted steps as fit.
struct Reel {
    sides: Vec<Vec<Value>>,
    first: u64,
    last: u64,
    /// The steps of the whole game.
    length: u64,
}

impl Reel {
    fn record(replay: &Replay, steps: std::ops::RangeInclusive<u64>, lang: Lang) -> Self {
        let mut sides = replay.sides();
        sides.skip_to(*steps.start());
        let (first, mut bytes) = (sides.step, 0);
        let mut reels = vec![(Vec::new(), None); sides.frames().len()];
        loop {
            let frames = sides.frames();
            let focus = focus(&frames);
            for (frame, (reel, tiles)) in frames.iter().zip(&mut reels) {
                if frame.step == sides.step || reel.is_empty() {
                    let mut value = frame_json(frame, lang);
                    value["step"] = sides.step.into();
                    value["board"] = frame.scene.board.as_ref().map(|board| board_json(board, focus, tiles)).into();
                    bytes += value.to_string().len();
                    reel.push(value);
                }
            }
            if bytes > FRAME_BYTES || sides.step >= *steps.end() || !sides.advance() {
                break;
            }
        }
        let last = sides.step;
        sides.skip_to(u64::MAX);
        Self { sides: reels.into_iter().map(|(reel, _)| reel).collect(), first, last, length: sides.step }
    }
}

/// Both sides look at one place, where they differ if they do.
fn focus(frames: &[Frame]) -> Cell {
    match Vec::from_iter(frames.iter().filter_map(|frame| frame.scene.board.as_ref()))[..] {
        [official, mistaken] => first_difference(official, mistaken).unwrap_or(official.focus),
        [board] => board.focus,
        _ => Cell::new(0, 0),
    }
}

fn frame_json(frame: &Frame, lang: Lang) -> Value {
    let words = |texts: &[Text]| json!(Vec::from_iter(texts.iter().map(|text| text.get(lang))));
    let table = |table: &Table| json!({"columns": words(&table.columns), "rows": Vec::from_iter(table.rows.iter().map(|row| words(row)))});
    json!({
        "moment": frame.moment.get(lang),
        "narration": words(&frame.narration),
        "facts": Vec::from_iter(frame.scene.facts.iter().map(|(label, value)| [label.get(lang), value.get(lang)])),
        "ending": frame.ending.as_ref().map(|prediction| ending(prediction).get(lang).to_owned()),
        "table": frame.scene.table.as_ref().map(table),
    })
}

/// Tiles that are the same as `last_tiles` are left out.
fn board_json(board: &Board, focus: Cell, last_tiles: &mut Option<Vec<Tile>>) -> Value {
    let Board { whole, shown, pointer, tiles, tokens, .. } = board.cropped(board.shown.window(focus, SPAN, SPAN));
    let changed = (last_tiles.as_ref() != Some(&tiles)).then(|| last_tiles.insert(tiles));
    let tiles =
        changed.map(|tiles| Vec::from_iter(tiles.iter().map(|t| json!([t.cell.row, t.cell.col, t.tone, t.mark]))));
    let tokens = tokens.iter().map(|t| json!([t.id, t.cell.row, t.cell.col, t.tone, t.label, t.heading, t.detail]));
    json!({"whole": whole, "shown": shown, "pointer": pointer, "tiles": tiles, "tokens": Vec::from_iter(tokens)})
}
