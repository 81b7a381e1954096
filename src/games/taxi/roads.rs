//! Shortest routes on the map.

use super::input::FREE;
use crate::game::{Cell, Grid, Heading};

/// A breadth-first search of all that can be reached from a cell.
pub struct Search {
    pub distances: Grid<Option<i64>>,
    /// In the order in which they were met.
    pub reached: Vec<Cell>,
}

impl Search {
    pub fn new(map: &Grid<u8>, from: Cell) -> Self {
        Self::trying(map, from, Heading::SIDES)
    }

    /// Looks round each cell in the order of `headings`.
    pub fn trying(map: &Grid<u8>, from: Cell, headings: [Heading; 4]) -> Self {
        let mut distances = Grid::filled(map.bounds(), None);
        let mut reached = Vec::with_capacity(map.bounds().area());
        distances[from] = Some(0);
        reached.push(from);
        let mut next = 0;
        while let Some(&cell) = reached.get(next) {
            next += 1;
            for other in headings.map(|heading| cell.next(heading)) {
                if map.get(other) == Some(FREE) && distances[other].is_none() {
                    distances[other] = distances[cell].map(|distance| distance + 1);
                    reached.push(other);
                }
            }
        }
        Self { distances, reached }
    }

    /// A shortest route from `cell` back to where the search began; empty if there is none.
    pub fn route_from(&self, cell: Cell) -> Vec<Cell> {
        let nearer = |cell: &Cell| {
            let distance = self.distances[*cell]?;
            cell.neighbours().into_iter().find(|&other| self.distances.get(other) == Some(Some(distance - 1)))
        };
        std::iter::successors(self.distances[cell].map(|_| cell), nearer).collect()
    }
}
