//! Draws any game's [`Scene`](crate::game::Scene) as lines of text.

use anstyle::{AnsiColor, Style as Ink};

use super::cells::{Landmarks, differing_cells};
use super::output::{output_lines, printed, without_output};
use super::writer::{FAINT, NOTICE, PLAIN, STRONG, Style, WIDTH, aligned, marked, paint, widest, wrapped};
use crate::game::{Board, Bounds, Cell, Table, Token, Tone};
use crate::problem::{Frame, Prediction};
use crate::text::{Text, joined, text};

/// The widest that one picture may be, once indented.
const ROOM: usize = WIDTH - 4;
/// The most cells a side of a figure.
const FIGURE_SPAN: i32 = 20;
/// Tokens shown in one cell. A pile of ten, the tallest that the judge allows, fits.
const PILE: usize = 10;
/// Words shown of an output under a picture.
const OUTPUT_WORDS: usize = 40;
/// Two outputs of this width stand side by side.
const OUTPUT_WIDTH: usize = 34;

/// A frame to draw.
pub struct Panel<'a> {
    pub title: Option<Text>,
    pub frame: &'a Frame,
    /// The frame against which differences are marked.
    pub against: Option<&'a Frame>,
    pub differing: Vec<Cell>,
    pub landmarks: Landmarks,
}

impl<'a> Panel<'a> {
    pub fn alone(frame: &'a Frame) -> Self {
        let landmarks = frame.scene.board.as_ref().map(Landmarks::alone).unwrap_or_default();
        Self { title: None, frame, against: None, differing: Vec::new(), landmarks }
    }

    /// Two frames, each marked against the other.
    pub fn pair(official: &'a Frame, mistaken: &'a Frame, is_first_difference: bool) -> [Self; 2] {
        let mut left = Self { against: Some(mistaken), ..Self::alone(official) };
        let mut right = Self { against: Some(official), ..Self::alone(mistaken) };
        if let (Some(ours), Some(theirs)) = (&official.scene.board, &mistaken.scene.board) {
            let differing = differing_cells(ours, theirs);
            left.landmarks = Landmarks::beside(ours, theirs, &differing, is_first_difference);
            right.landmarks = Landmarks::beside(theirs, ours, &differing, is_first_difference);
            left.differing = differing.clone();
            right.differing = differing;
        }
        [left, right]
    }

    pub fn titled(self, title: Text) -> Self {
        Self { title: Some(title), ..self }
    }
}

/// Draws each panel through a window of at most `span` cells a side, narrowed until all fit.
pub fn draw(style: Style, panels: &[Panel], span: i32) -> Vec<Vec<String>> {
    // A part of a figure has no numbers to place it by, so a figure is cut only if it must be.
    let mut boards = panels.iter().filter_map(|panel| panel.frame.scene.board.as_ref());
    let span = if boards.any(|board| board.is_figure) { span.max(FIGURE_SPAN) } else { span };
    let mut cols = span;
    loop {
        let blocks: Vec<_> = panels.iter().map(|panel| draw_panel(style, panel, span, cols)).collect();
        if cols == 1 || blocks.iter().all(|block| widest(block) <= ROOM) {
            return blocks;
        }
        cols -= 1;
    }
}

fn draw_panel(style: Style, panel: &Panel, rows: i32, cols: i32) -> Vec<String> {
    let scene = &panel.frame.scene;
    let other = panel.against.map(|frame| &frame.scene);
    let mut lines = Vec::new();
    if let Some(title) = &panel.title {
        lines.push(style.inked(STRONG, title));
    }
    if let Some(board) = &scene.board {
        let window = panel.landmarks.window(board, rows, cols);
        lines.extend(draw_board(style, &board.cropped(window), &panel.differing));
    }
    if let Some(table) = &scene.table
        && !table.rows.is_empty()
    {
        lines.extend(draw_table(style, table, other.and_then(|scene| scene.table.as_ref())));
    }
    for fact in &scene.facts {
        let (label, value) = fact;
        let differs = other.is_some_and(|scene| !scene.facts.contains(fact));
        lines.push(format!("{} {}", style.inked(FAINT, label), marked(differs, style.word(value))));
    }
    let their_ending = panel.against.and_then(|frame| frame.ending.as_ref());
    if let Some(ending) = &panel.frame.ending {
        let differs = panel.against.is_some() && their_ending != Some(ending);
        lines.extend(draw_ending(style, ending, their_ending, differs));
    } else if their_ending.is_some() {
        lines.push(marked(true, style.word(&Text::new("goes on", "계속 진행"))));
    }
    lines
}

/// Marks the first word that differs or, failing that, the whole.
fn draw_ending(style: Style, ending: &Prediction, other: Option<&Prediction>, differs: bool) -> Vec<String> {
    if let Some(words) = without_output(ending) {
        return vec![marked(differs, style.inked(STRONG, &words))];
    }
    let lines = output_lines(printed(ending).unwrap_or_default(), other.and_then(printed), OUTPUT_WORDS);
    let has_mark = lines.iter().any(|line| line.has_first_difference());
    let label = style.inked(STRONG, &Text::new("prints", "출력:"));
    let output = joined(lines.iter().map(|line| line.draw(style)), " / ");
    wrapped(&marked(differs && !has_mark, format!("{label} {output}")), OUTPUT_WIDTH)
}

fn draw_board(style: Style, board: &Board, differing: &[Cell]) -> Vec<String> {
    let window = board.shown;
    let mut header = vec![String::new()];
    for col in window.col_range() {
        let mut number = paint(FAINT, &col.to_string());
        if board.pointer == Some(col) {
            number += &paint(NOTICE, &style.clean("▼"));
        }
        header.push(number);
    }
    let mut grid = vec![header];
    for row in window.row_range() {
        let mut drawn = vec![paint(FAINT, &row.to_string())];
        for col in window.col_range() {
            let cell = Cell::new(row, col);
            drawn.push(marked(differing.binary_search(&cell).is_ok(), draw_cell(style, board, cell)));
        }
        grid.push(drawn);
    }
    if board.is_figure {
        grid = grid[1..].iter().map(|drawn| drawn[1..].to_vec()).collect();
    }
    let gap = if window.cols > 8 { 1 } else { 2 };
    let mut lines = aligned(&grid, gap);
    if window != board.whole {
        let Bounds { rows, cols, .. } = board.whole;
        lines.push(style.inked(FAINT, &text!("(part of {rows}×{cols})", "({rows}×{cols} 판의 일부)")));
    }
    lines
}

fn draw_cell(style: Style, board: &Board, cell: Cell) -> String {
    let tile = board.tiles.iter().rfind(|tile| tile.cell == cell && !tile.mark.is_empty());
    let ground = tile.map(|tile| paint(ground_ink(tile.tone), &style.clean(&tile.mark)));
    let pile: Vec<&Token> = board.tokens.iter().filter(|token| token.cell == cell).collect();
    match ground {
        None if pile.is_empty() && board.is_figure => String::new(),
        None if pile.is_empty() => paint(FAINT, "."),
        None => draw_pile(style, &pile),
        Some(ground) if pile.is_empty() => ground,
        Some(ground) => format!("{ground}:{}", draw_pile(style, &pile)),
    }
}

fn draw_pile(style: Style, pile: &[&Token]) -> String {
    // An arrow already parts a token from the next.
    let ends_in_arrow = |token: &Token| token.heading.is_some() && token.detail.is_empty();
    let room = if pile.iter().all(|token| ends_in_arrow(token)) { PILE } else { PILE / 2 };
    let mut text = String::new();
    for (level, token) in pile.iter().enumerate().take(room) {
        if level > 0 && !ends_in_arrow(pile[level - 1]) {
            text.push('+');
        }
        let mut face = token.label.clone();
        if let Some(heading) = token.heading {
            face.push(heading.arrow());
        }
        face += &token.detail;
        text += &paint(ink(token.tone).bold(), &style.clean(&face));
    }
    if pile.len() > room {
        text += &style.clean("…");
    }
    text
}

fn draw_table(style: Style, table: &Table, other: Option<&Table>) -> Vec<String> {
    let header = table.columns.iter().map(|column| style.inked(FAINT, column)).collect();
    let mut grid: Vec<Vec<String>> = vec![header];
    for (row, values) in table.rows.iter().enumerate() {
        let theirs = other.and_then(|table| table.rows.get(row));
        let mut drawn = Vec::new();
        for (column, value) in values.iter().enumerate() {
            let differs = other.is_some() && theirs.and_then(|values| values.get(column)) != Some(value);
            drawn.push(marked(differs, style.word(value)));
        }
        // The last column wraps, since it may hold a long list.
        let last = drawn.pop().unwrap_or_default();
        for piece in wrapped(&last, ROOM / 2) {
            let blanks = vec![String::new(); drawn.len()];
            drawn.push(piece);
            grid.push(drawn);
            drawn = blanks;
        }
    }
    aligned(&grid, 2)
}

fn ink(tone: Tone) -> Ink {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Grey => FAINT,
        Tone::Red => AnsiColor::Red.on_default(),
        Tone::Yellow => AnsiColor::Yellow.on_default(),
        Tone::Green => AnsiColor::Green.on_default(),
        Tone::Blue => AnsiColor::BrightBlue.on_default(),
    }
}

fn ground_ink(tone: Tone) -> Ink {
    if matches!(tone, Tone::Plain | Tone::Grey) { ink(tone) } else { ink(tone).invert() }
}
