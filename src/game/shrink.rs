//! The edits from which a game builds its shrinking: of lists, numbers and boards.

use super::{Bounds, Cell, Grid};
use crate::input::Format;
use crate::rng::Whole;
use crate::shrinker::{Offer, Shrinker};

/// A [`Shrinker`] for typed inputs. Each method is a pass that goes on from where it was after a success.
pub struct Shrink<'a, I> {
    best: I,
    shrinker: &'a mut dyn Shrinker,
}

impl<'a, I: Format> Shrink<'a, I> {
    pub fn new(best: I, shrinker: &'a mut dyn Shrinker) -> Self {
        Self { best, shrinker }
    }

    pub fn best(&self) -> &I {
        &self.best
    }

    /// Tries one edit, and tells whether it was kept.
    pub fn edit(&mut self, edit: impl FnOnce(&mut I)) -> bool {
        if self.shrinker.is_spent() {
            return false;
        }
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        let is_kept = self.shrinker.offer(candidate.to_string()) == Offer::Kept;
        if is_kept {
            self.best = candidate;
        }
        is_kept
    }

    /// Deletes runs of a list's items.
    pub fn remove<T>(&mut self, list: impl Fn(&mut I) -> &mut Vec<T>) {
        self.remove_and_mend(list, |_| {});
    }

    /// Deletes runs of a list's items, with `mend` restoring what a deletion may break.
    pub fn remove_and_mend<T>(&mut self, list: impl Fn(&mut I) -> &mut Vec<T>, mend: impl Fn(&mut I)) {
        let mut run = list(&mut self.best).len();
        while run > 0 {
            // From the back, since later items depend on earlier ones.
            let mut end = usize::MAX;
            while end > 0 && !self.shrinker.is_spent() {
                end = end.min(list(&mut self.best).len());
                let start = end.saturating_sub(run);
                self.edit(|input| {
                    list(input).drain(start..end);
                    mend(input);
                });
                end = start;
            }
            run /= 2;
        }
    }

    /// Lowers a number towards `floor`.
    pub fn lower<T: Whole>(&mut self, floor: T, number: impl Fn(&mut I) -> &mut T) {
        let floor = floor.widen();
        let mut value = number(&mut self.best).widen();
        let mut set = |value: i64| self.edit(|input| *number(input) = T::narrow(value));
        // Games are full of cycles, so a small value often does what a large one did.
        if (floor..value.min(floor + 10)).any(&mut set) {
            return;
        }
        let mut drop = (value - floor) / 2;
        while drop > 0 {
            if value - drop > floor && set(value - drop) {
                value -= drop;
            } else {
                drop /= 2;
            }
        }
    }

    /// Sets runs of a grid's cells to `plain`, apart from those whose value `is_fixed`.
    pub fn clear<T: Copy + PartialEq>(
        &mut self,
        plain: T,
        grid: impl Fn(&mut I) -> &mut Grid<T>,
        is_fixed: fn(T) -> bool,
    ) {
        let others = grid(&mut self.best).iter().filter(|&(_, value)| value != plain && !is_fixed(value));
        let cells: Vec<Cell> = others.map(|(cell, _)| cell).collect();
        let mut run = cells.len();
        while run > 0 {
            for cells in cells.chunks(run) {
                self.edit(|input| {
                    for &cell in cells {
                        grid(input)[cell] = plain;
                    }
                });
            }
            run /= 2;
        }
    }

    /// Lowers each of a grid's numbers towards `floor`, apart from those below it.
    pub fn lower_cells<T: Whole + Ord>(&mut self, floor: T, grid: impl Fn(&mut I) -> &mut Grid<T>) {
        let cells: Vec<_> = grid(&mut self.best).iter().filter(|&(_, value)| value > floor).collect();
        for (cell, _) in cells {
            self.lower(floor, |input| &mut grid(input)[cell]);
        }
    }

    /// Takes bands of rows, or of columns, out of a board. `apply` moves the input's contents to match.
    pub fn cut(&mut self, bounds: impl Fn(&I) -> Bounds, apply: impl Fn(&mut I, Cut)) {
        for is_rows in [true, false] {
            let side = |bounds: Bounds| if is_rows { bounds.rows } else { bounds.cols };
            let mut width = side(bounds(&self.best)) / 2;
            while width > 0 {
                let mut at = side(bounds(&self.best)) - width;
                while at >= 0 && side(bounds(&self.best)) > width {
                    let band = Band { at, width };
                    let from = bounds(&self.best);
                    let cut = if is_rows {
                        Cut { from, rows: band, cols: Band::NONE }
                    } else {
                        Cut { from, rows: Band::NONE, cols: band }
                    };
                    self.edit(|input| apply(input, cut));
                    at -= width;
                }
                width /= 2;
            }
        }
    }

    /// Like [`Self::cut`] for a board that must stay square: it takes as many rows as columns.
    pub fn cut_square(&mut self, bounds: impl Fn(&I) -> Bounds, apply: impl Fn(&mut I, Cut)) {
        let mut width = bounds(&self.best).rows / 2;
        while width > 0 {
            let from = bounds(&self.best);
            let is_kept = Cut::square(from, width).into_iter().any(|cut| self.edit(|input| apply(input, cut)));
            if !is_kept {
                width /= 2;
            }
        }
    }
}

/// Rows and columns to take out of a board.
#[derive(Clone, Copy)]
pub struct Cut {
    from: Bounds,
    rows: Band,
    cols: Band,
}

/// `width` neighbouring lines, the first of them `at` lines from the board's edge.
#[derive(Clone, Copy)]
struct Band {
    at: i32,
    width: i32,
}

impl Band {
    const NONE: Self = Self { at: 0, width: 0 };

    /// Where a line ends up once the band is gone. Lines count from 0 here.
    fn line_after(self, line: i32) -> i32 {
        line - (line - self.at).clamp(0, self.width)
    }

    /// Where a line that is left came from.
    fn line_before(self, line: i32) -> i32 {
        if line >= self.at { line + self.width } else { line }
    }
}

impl Cut {
    /// The ways to take `width` rows and as many columns: each from the end, the start or the middle.
    fn square(from: Bounds, width: i32) -> Vec<Self> {
        let last = from.rows - width;
        if last <= 0 {
            return Vec::new();
        }
        let bands = [last, 0, last / 2].map(|at| Band { at, width });
        bands.into_iter().flat_map(|rows| bands.map(|cols| Self { from, rows, cols })).collect()
    }

    /// The board that is left.
    pub fn bounds(self) -> Bounds {
        Bounds { rows: self.from.rows - self.rows.width, cols: self.from.cols - self.cols.width, ..self.from }
    }

    /// Where a cell ends up. One that is cut out joins the nearest that stays.
    pub fn cell(self, cell: Cell) -> Cell {
        let board = self.bounds();
        let row = board.top + self.rows.line_after(cell.row - board.top);
        let col = board.left + self.cols.line_after(cell.col - board.left);
        Cell::new(row.min(board.bottom()), col.min(board.right()))
    }

    /// Moves each of the `things` to where its `cell` ends up.
    pub fn move_each<T>(self, things: &mut [T], cell: fn(&mut T) -> &mut Cell) {
        for cell in things.iter_mut().map(cell) {
            *cell = self.cell(*cell);
        }
    }

    /// What is left of a grid.
    pub fn grid<T: Copy>(self, grid: &Grid<T>) -> Grid<T> {
        let board = self.bounds();
        Grid::new(board, |cell| {
            let row = board.top + self.rows.line_before(cell.row - board.top);
            let col = board.left + self.cols.line_before(cell.col - board.left);
            grid[Cell::new(row, col)]
        })
    }
}
