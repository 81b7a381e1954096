//! Which cells of two boards differ, and which part of a large board to show.

use std::collections::BTreeSet;

use crate::game::{Board, Bounds, Cell, Heading};

/// The cells that look different on two boards, in reading order. What either leaves out is unknown.
pub fn differing_cells(board: &Board, other: &Board) -> Vec<Cell> {
    let ours = layers(board);
    let theirs = layers(other);
    let mut cells: Vec<Cell> = ours.symmetric_difference(&theirs).map(|layer| layer.cell).collect();
    cells.dedup();
    cells.retain(|&cell| board.shown.contains(cell) && other.shown.contains(cell));
    cells
}

/// A tile or a token, as it reads without colour.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Layer<'a> {
    cell: Cell,
    /// 0 for the ground, then upwards through the pile.
    level: usize,
    label: &'a str,
    arrow: Option<char>,
    detail: &'a str,
}

fn layers(board: &Board) -> BTreeSet<Layer<'_>> {
    let mut layers = Vec::new();
    for tile in &board.tiles {
        layers.push(Layer { cell: tile.cell, level: 0, label: &tile.mark, arrow: None, detail: "" });
    }
    let mut tokens: Vec<_> = board.tokens.iter().collect();
    tokens.sort_by_key(|token| token.cell);
    for pile in tokens.chunk_by(|a, b| a.cell == b.cell) {
        for (level, token) in (1..).zip(pile) {
            let arrow = token.heading.map(Heading::arrow);
            layers.push(Layer { cell: token.cell, level, label: &token.label, arrow, detail: &token.detail });
        }
    }
    layers.into_iter().collect()
}

/// The cells that a window should hold, the most important first.
#[derive(Clone, Default)]
pub struct Landmarks(Vec<Cell>);

impl Landmarks {
    pub fn alone(board: &Board) -> Self {
        Self(vec![board.focus])
    }

    /// For a board beside `other`. Both look at their first difference; after it, each follows its
    /// own action, and they look at one place for as long as that holds both.
    pub fn beside(board: &Board, other: &Board, differing: &[Cell], is_first_difference: bool) -> Self {
        let upper = board.focus.min(other.focus);
        let lower = board.focus.max(other.focus);
        let nearest = differing.iter().copied().min_by_key(|cell| cell.steps_to(upper));
        if is_first_difference && let Some(difference) = nearest {
            return Self(vec![difference, upper, lower]);
        }
        let mut cells = vec![board.focus, other.focus];
        cells.extend(nearest);
        Self(cells)
    }

    pub fn foremost(&self) -> Option<Cell> {
        self.0.first().copied()
    }

    /// At most `rows` by `cols` of the board, around as many landmarks as fit.
    pub fn window(&self, board: &Board, rows: i32, cols: i32) -> Bounds {
        let mut top_left = self.foremost().unwrap_or(board.focus);
        let mut bottom_right = top_left;
        for cell in &self.0 {
            let from = Cell::new(top_left.row.min(cell.row), top_left.col.min(cell.col));
            let to = Cell::new(bottom_right.row.max(cell.row), bottom_right.col.max(cell.col));
            if to.row - from.row < rows && to.col - from.col < cols {
                top_left = from;
                bottom_right = to;
            }
        }
        let row = (top_left.row + bottom_right.row + 1).div_euclid(2);
        let col = (top_left.col + bottom_right.col + 1).div_euclid(2);
        board.shown.window(Cell::new(row, col), rows, cols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Token, Tone};

    fn board(focus: Cell, labels: &[(&str, Cell)]) -> Board {
        let mut board = Board::new(Bounds::from(1, 100, 100), focus);
        for (id, &(label, cell)) in (0..).zip(labels) {
            board.place(Token::new(id, cell, Tone::Plain, label));
        }
        board
    }

    #[test]
    fn a_cell_differs_by_its_ground_by_who_is_there_or_by_the_order_of_its_pile() {
        let [ground, pile, left, same] = [1, 2, 3, 4].map(|row| Cell::new(row, 1));
        let mut ours = board(same, &[("a", pile), ("b", pile), ("c", left), ("d", same)]);
        let mut theirs = board(left, &[("d", same), ("b", pile), ("a", pile)]);
        ours.paint(ground, Tone::Red, 5);
        theirs.paint(ground, Tone::Red, 6);
        assert_eq!(differing_cells(&ours, &theirs), [ground, pile, left]);
    }

    #[test]
    fn a_window_leaves_the_action_only_for_the_first_difference() {
        let head = Cell::new(80, 80);
        let tail = Cell::new(5, 5);
        let board = board(head, &[]);
        let window = |cell, is_first| Landmarks::beside(&board, &board, &[cell], is_first).window(&board, 10, 10);
        assert!(window(tail, true).contains(tail));
        assert!(window(tail, false).contains(head));

        let near = Cell::new(71, 89);
        for is_first in [true, false] {
            assert!(window(near, is_first).contains(head) && window(near, is_first).contains(near));
        }
    }
}
