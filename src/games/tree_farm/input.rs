use std::fmt;

use crate::game::{Bounds, Cell, Grid, Things};
use crate::input::{Field, Format, InputError, Reader};
use crate::text::{Text, round_number, text};

pub const TREES: Things = Things::new("tree", "나무 #그루");

const SIDE: Field = Field::new("the field's side N", "땅의 크기 N", 1, 10).ours(1, 100);
const TREE_COUNT: Field = Field::new("the number of trees M", "나무의 수 M", 1, 10_000);
const YEARS: Field = Field::new("the number of years K", "햇수 K", 1, 1000).ours(1, 100_000);
const SUPPLY: Field = Field::new("a cell's yearly food", "겨울에 더하는 양분", 1, 100).ours(0, 1000);
const AGE: Field = Field::new("a tree's age", "나무의 나이", 1, 10).ours(1, 1000);
/// Cells times years: a few seconds' work.
const MOST_WORK: usize = 10_000_000;

pub fn format() -> Text {
    text!(
        "- `N M K`: the field's side ({n}), trees (1 to N×N) and years ({k}).\n\
         - N lines of N numbers: A, the food that each cell gains in winter ({supply}).\n\
         - M lines `row column age`: trees on different cells, aged {age}. Rows and columns count from 1.",
        "- `N M K`: 땅의 크기({n}), 나무의 수(1~N×N), 햇수({k}).\n\
         - N개의 줄에 N개씩: 겨울마다 각 칸에 더하는 양분 A({supply}).\n\
         - M개의 줄 `행 열 나이`: 나무의 위치와 나이({age}). 위치는 모두 다르고, 행과 열은 1부터 셉니다.",
        n = SIDE.range(),
        k = YEARS.range(),
        supply = SUPPLY.range(),
        age = AGE.range(),
    )
}

pub fn our_limits() -> Text {
    text!(
        "N up to {n}; K up to {k}, with N×N×K up to {work}; yearly food and ages up to {age}.",
        "N은 {n}까지, K는 {k}까지(단, N×N×K는 {work}까지), 양분과 나이는 {age}까지.",
        n = SIDE.our_most(),
        k = YEARS.our_most(),
        work = round_number(MOST_WORK as i64),
        age = AGE.our_most(),
    )
}

/// A valid input: the yearly food, the first trees and the time to simulate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Farm {
    pub(super) supply: Grid<usize>,
    pub(super) trees: Vec<Tree>,
    pub(super) years: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tree {
    pub cell: Cell,
    pub age: usize,
}

impl Format for Farm {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`N M K`"))?;
        let side = line.number(SIDE)?;
        let bounds = Bounds::from(1, side, side);
        let count = line.number(TREE_COUNT.at_most(bounds.area()))?;
        let years = bounds.read_passes(&mut line, YEARS, MOST_WORK)?;
        line.end()?;

        let supply = Grid::read(reader, bounds, |line, _| line.number(SUPPLY))?;
        let trees =
            TREES.read_on_cells(reader, count, bounds, |line, cell| Ok(Tree { cell, age: line.number(AGE)? }))?;
        Ok(Self { supply, trees, years })
    }
}

impl fmt::Display for Farm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}\n{}", self.supply.bounds().rows, self.trees.len(), self.years, self.supply)?;
        for Tree { cell, age } in &self.trees {
            writeln!(f, "{} {} {age}", cell.row, cell.col)?;
        }
        Ok(())
    }
}
