use crate::game::{Bounds, Cell};

/// One of the purifier's two winds.
pub struct Wind {
    pub is_upper: bool,
    /// The row along which it sets out.
    pub row: i32,
    /// Its cells, from the outlet on.
    pub path: Vec<Cell>,
}

impl Wind {
    /// The upper wind and the lower of a purifier whose upper half is in `row`.
    pub fn pair(room: Bounds, row: i32) -> [Self; 2] {
        let upper = Self { is_upper: true, row, path: path(room, row, room.top) };
        let lower = Self { is_upper: false, row: row + 1, path: path(room, row + 1, room.bottom()) };
        [upper, lower]
    }

    pub fn first_cell(&self) -> Cell {
        self.path[0]
    }

    pub fn last_cell(&self) -> Cell {
        self.path[self.path.len() - 1]
    }
}

/// Along `row`, by the right wall to the row at the `edge`, back along that, and by the left wall.
fn path(room: Bounds, row: i32, edge: i32) -> Vec<Cell> {
    let towards_edge = (edge - row).signum();
    let rows_between = (1..(edge - row).abs()).map(|steps| row + steps * towards_edge);
    let mut path = Vec::new();
    path.extend((2..=room.cols).map(|col| Cell::new(row, col)));
    path.extend(rows_between.clone().map(|row| Cell::new(row, room.cols)));
    path.extend(room.col_range().rev().map(|col| Cell::new(edge, col)));
    path.extend(rows_between.rev().map(|row| Cell::new(row, 1)));
    path
}
