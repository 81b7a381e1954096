use std::fmt;

use crate::game::{Bounds, Cell, Codes, Grid, Heading};
use crate::input::{Field, Format, InputError, Reader};
use crate::text::{Text, joined, text};

const ROWS: Field = Field::new("the number of rows N", "행의 수 N", 1, 20).ours(1, 1000);
const COLS: Field = Field::new("the number of columns M", "열의 수 M", 1, 20).ours(1, 1000);
const COMMANDS: Field = Field::new("the number of commands K", "명령의 수 K", 1, 1000).ours(1, 100_000);
const NUMBER: Field = Field::new("a cell's number", "칸의 수", 0, 9).ours(0, 1_000_000_000);
const CODES: Codes = Codes { first: 1, headings: &[Heading::Right, Heading::Left, Heading::Up, Heading::Down] };

/// A valid input: the map, the die's start and its commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    pub(super) map: Grid<u32>,
    pub(super) start: Cell,
    pub(super) commands: Vec<Heading>,
}

impl Format for Trip {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`N M x y K`"))?;
        let bounds = Bounds::from(0, line.number(ROWS)?, line.number(COLS)?);
        let (start, count): (_, usize) = (bounds.read_cell(&mut line)?, line.number(COMMANDS)?);
        line.end()?;

        let map = Grid::read(reader, bounds, |line, cell| match line.number(NUMBER)? {
            1.. if cell == start => Err(line.error(text!(
                "expected 0: the die starts at {start}, counted from 0",
                "주사위가 놓인 {start} 칸(0부터 셈)은 0이어야 합니다"
            ))),
            number => Ok(number),
        })?;

        let mut line = reader.line(|| Text::new("the line of commands", "명령이 적힌 줄"))?;
        let commands = (0..count).map(|_| CODES.read(&mut line)).collect::<Result<_, _>>()?;
        line.end()?;
        Ok(Self { map, start, commands })
    }
}

impl fmt::Display for Trip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Bounds { rows, cols, .. }, Cell { row, col }) = (self.map.bounds(), self.start);
        let commands = joined(self.commands.iter().map(|&heading| CODES.code(heading)), " ");
        writeln!(f, "{rows} {cols} {row} {col} {}\n{}{commands}", self.commands.len(), self.map)
    }
}
