//! Draws any game's [`Scene`] as lines of text.

use anstyle::{AnsiColor, Style as Ink};

use super::writer::{FAINT, NOTICE, PLAIN, STRONG, Style, WIDTH, aligned, paint, widest, wrapped};
use crate::game::{Board, Bounds, Cell, Scene, Table, Tile, Token, Tone};
use crate::problem::{Frame, Prediction};
use crate::text::{Text, clipped, joined, text};

/// The widest that one picture may be, once indented.
const ROOM: usize = WIDTH - 4;
/// Tokens shown in one cell. A pile of ten, the tallest that the judge allows, fits.
const PILE: usize = 10;

/// A frame to draw, and the one against which its differences are marked.
pub struct Panel<'a> {
    pub title: Option<Text>,
    pub frame: &'a Frame,
    pub against: Option<&'a Frame>,
}

/// Draws each panel through one window of at most `span` cells a side, on the first cell that differs.
pub fn draw(style: Style, panels: &[Panel], span: i32) -> Vec<Vec<String>> {
    let boards = || panels.iter().filter_map(|panel| Some((panel.frame.scene.board.as_ref()?, panel.against)));
    let difference = boards().find_map(|(board, against)| first_difference(board, against?.scene.board.as_ref()?));
    let focus = difference.or(boards().next_back().map(|(board, _)| board.focus)).unwrap_or(Cell::new(0, 0));
    let mut cols = span;
    loop {
        let blocks: Vec<_> =
            panels.iter().map(|panel| block(style, panel, |board| board.shown.window(focus, span, cols))).collect();
        if cols == 1 || blocks.iter().all(|block| widest(block) <= ROOM) {
            return blocks;
        }
        cols -= 1;
    }
}

/// The first cell that holds different things on two boards.
pub fn first_difference(board: &Board, other: &Board) -> Option<Cell> {
    let (ours, theirs) = (Contents::of(board), Contents::of(other));
    board.shown.cells().find(|&cell| other.shown.contains(cell) && !ours.agrees_with(&theirs, cell))
}

/// What a game that has ended did.
pub fn ending(prediction: &Prediction) -> Text {
    match prediction {
        Prediction::Prints(output) if output.is_empty() => Text::new("prints nothing", "출력 없음"),
        Prediction::Prints(output) => {
            let output = clipped(&joined(output.lines(), " / "), 24);
            text!("prints {output}", "출력: {output}")
        }
        Prediction::Crashes => Text::new("crashes", "비정상 종료"),
        Prediction::Hangs => Text::new("never ends", "끝나지 않음"),
    }
}

fn block(style: Style, panel: &Panel, window: impl Fn(&Board) -> Bounds) -> Vec<String> {
    let (Scene { board, table, facts }, other) = (&panel.frame.scene, panel.against.map(|frame| &frame.scene));
    let mut lines = Vec::from_iter(panel.title.iter().map(|title| style.inked(STRONG, title)));
    if let Some(board) = board {
        lines.extend(grid(style, board, other.and_then(|scene| scene.board.as_ref()), window(board)));
    }
    if let Some(table) = table.as_ref().filter(|table| !table.rows.is_empty()) {
        lines.extend(rows(style, table, other.and_then(|scene| scene.table.as_ref())));
    }
    for fact in facts {
        let differs = other.is_some_and(|scene| !scene.facts.contains(fact));
        lines.push(format!("{} {}", style.inked(FAINT, &fact.0), marked(differs, style.word(&fact.1))));
    }
    if let Some(prediction) = &panel.frame.ending {
        let differs = panel.against.is_some_and(|frame| frame.ending != panel.frame.ending);
        lines.push(marked(differs, style.inked(STRONG, &ending(prediction))));
    }
    lines
}

/// Brackets, so that a difference shows without colour.
fn marked(differs: bool, text: String) -> String {
    if differs { format!("{}{text}{}", paint(NOTICE, "["), paint(NOTICE, "]")) } else { text }
}

fn grid(style: Style, board: &Board, other: Option<&Board>, window: Bounds) -> Vec<String> {
    let (contents, other) = (Contents::of(board), other.map(Contents::of));
    let pointer =
        |col: i32| if board.pointer == Some(col) { paint(NOTICE, &style.clean("▼")) } else { String::new() };
    let header = window.col_range().map(|col| paint(FAINT, &col.to_string()) + &pointer(col));
    let mut cells = vec![Vec::from_iter([String::new()].into_iter().chain(header))];
    for row in window.row_range() {
        let drawn = window.col_range().map(|col| Cell::new(row, col)).map(|cell| {
            marked(other.as_ref().is_some_and(|other| !contents.agrees_with(other, cell)), contents.draw(style, cell))
        });
        cells.push([paint(FAINT, &row.to_string())].into_iter().chain(drawn).collect());
    }
    let mut lines = aligned(&cells, if window.cols > 8 { 1 } else { 2 });
    if window != board.whole {
        let Bounds { rows, cols, .. } = board.whole;
        lines.push(style.inked(FAINT, &text!("(part of {rows}×{cols})", "({rows}×{cols} 판의 일부)")));
    }
    lines
}

/// The last column wraps, since it may hold a whole bag.
fn rows(style: Style, table: &Table, other: Option<&Table>) -> Vec<String> {
    let mut cells = vec![Vec::from_iter(table.columns.iter().map(|column| style.inked(FAINT, column)))];
    for (at, row) in table.rows.iter().enumerate() {
        let differs = |column: usize| {
            other.is_some_and(|other| other.rows.get(at).and_then(|row| row.get(column)) != row.get(column))
        };
        let mut row: Vec<_> =
            row.iter().enumerate().map(|(column, cell)| marked(differs(column), style.word(cell))).collect();
        for piece in wrapped(&row.pop().unwrap_or_default(), ROOM / 2) {
            cells.push(row.iter_mut().map(std::mem::take).chain([piece]).collect());
        }
    }
    aligned(&cells, 2)
}

/// A board's tiles and tokens by cell.
struct Contents<'a> {
    shown: Bounds,
    cells: Vec<(Option<&'a Tile>, Vec<&'a Token>)>,
}

impl<'a> Contents<'a> {
    fn of(board: &'a Board) -> Self {
        let (shown, mut cells) = (board.shown, vec![(None, Vec::new()); board.shown.area()]);
        board.tiles.iter().for_each(|tile| cells[shown.index(tile.cell)].0 = Some(tile));
        board.tokens.iter().for_each(|token| cells[shown.index(token.cell)].1.push(token));
        Self { shown, cells }
    }

    fn agrees_with(&self, other: &Self, cell: Cell) -> bool {
        let look = |contents: &Self| {
            let (tile, tokens) = &contents.cells[contents.shown.index(cell)];
            (*tile, Vec::from_iter(tokens.iter().map(|&token| (&token.label, token.heading, &token.detail))))
        };
        !other.shown.contains(cell) || look(self) == look(other)
    }

    fn draw(&self, style: Style, cell: Cell) -> String {
        let (tile, tokens) = &self.cells[self.shown.index(cell)];
        let mut text = match tile.filter(|tile| !tile.mark.is_empty()) {
            Some(tile) => paint(ground(tile.tone), &style.clean(&tile.mark)) + if tokens.is_empty() { "" } else { ":" },
            None if tokens.is_empty() => paint(FAINT, "."),
            None => String::new(),
        };
        // An arrow already parts a token from the next.
        let ends_in_arrow = |token: &Token| token.heading.is_some() && token.detail.is_empty();
        let room = if tokens.iter().all(|token| ends_in_arrow(token)) { PILE } else { PILE / 2 };
        for (at, token) in tokens.iter().enumerate().take(room) {
            let arrow = String::from_iter(token.heading.map(|heading| heading.arrow()));
            text += if at == 0 || ends_in_arrow(tokens[at - 1]) { "" } else { "+" };
            text += &paint(ink(token.tone).bold(), &style.clean(&format!("{}{arrow}{}", token.label, token.detail)));
        }
        text + &style.clean(if tokens.len() > room { "…" } else { "" })
    }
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

fn ground(tone: Tone) -> Ink {
    if matches!(tone, Tone::Plain | Tone::Grey) { ink(tone) } else { ink(tone).invert() }
}
