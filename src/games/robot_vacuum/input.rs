use std::fmt;

use crate::game::{Bounds, Cell, Codes, Grid, Heading};
use crate::input::{Field, Format, InputError, Reader};
use crate::text::{Text, text};

const ROWS: Field = Field::new("the number of rows N", "행의 수 N", 3, 50).ours(3, 1000);
const COLS: Field = Field::new("the number of columns M", "열의 수 M", 3, 50).ours(3, 1000);
const GROUND: Field = Field::new("floor or wall", "바닥 또는 벽", 0, 1);
const CODES: Codes = Codes { first: 0, headings: &Heading::SIDES };

/// A valid input: the room, and the robot in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(super) ground: Grid<Ground>,
    pub(super) start: Cell,
    pub(super) heading: Heading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Dirty,
    Wall,
    /// Never in an input.
    Clean,
}

impl Format for Room {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`N M`"))?;
        let bounds = Bounds::from(0, line.number(ROWS)?, line.number(COLS)?);
        line.end()?;

        let mut line = reader.line(|| Text::same("`r c d`"))?;
        let (start, heading) = (bounds.read_cell(&mut line)?, CODES.read(&mut line)?);
        line.end()?;

        let ground = Grid::read(reader, bounds, |line, cell| match line.number::<u8>(GROUND)? {
            0 if bounds.is_edge(cell) => {
                Err(line.error(Text::new("expected 1: the border is all wall", "테두리는 모두 벽(1)이어야 합니다")))
            }
            0 => Ok(Ground::Dirty),
            _ if cell == start => Err(line.error(text!(
                "expected 0: the robot starts at {start}, counted from 0",
                "로봇이 시작하는 {start} 칸(0부터 셈)은 바닥(0)이어야 합니다"
            ))),
            _ => Ok(Ground::Wall),
        })?;
        Ok(Self { ground, start, heading })
    }
}

impl fmt::Display for Ground {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Wall { "1" } else { "0" })
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Bounds { rows, cols, .. }, Cell { row, col }) = (self.ground.bounds(), self.start);
        write!(f, "{rows} {cols}\n{row} {col} {}\n{}", CODES.code(self.heading), self.ground)
    }
}
