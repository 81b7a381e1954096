use std::fmt;

use crate::game::{Bounds, Cell, Codes, Grid, Heading};
use crate::input::{Field, Format, InputError, Line, Reader};
use crate::text::{Text, text};

const ROWS: Field = Field::new("the number of rows N", "행의 수 N", 3, 50).ours(3, 1000);
const COLS: Field = ROWS.named("the number of columns M", "열의 수 M");
const GROUND: Field = Field::new("floor or wall", "바닥 또는 벽", 0, 1);
const CODES: Codes = Codes { first: 0, headings: &Heading::SIDES };

pub fn format() -> Text {
    text!(
        "- `N M`: rows and columns ({sides}).\n\
         - `r c d`: the robot's cell, counted from 0, and its heading: 0 up, 1 right, 2 down, 3 left.\n\
         - N lines of M values: 0 is floor and 1 is wall. The border is all wall, and the robot is \
         on floor.",
        "- `N M`: 행과 열의 수({sides}).\n\
         - `r c d`: 로봇의 위치(0부터 셈)와 방향. 0은 위, 1은 오른쪽, 2는 아래, 3은 왼쪽입니다.\n\
         - N개의 줄에 M개씩: 0은 바닥, 1은 벽. 테두리는 모두 벽이고 로봇은 바닥에 있습니다.",
        sides = ROWS.range(),
    )
}

pub fn our_limits() -> Text {
    text!("N and M up to {side}.", "N과 M은 {side}까지.", side = ROWS.our_most())
}

/// A valid input: the room, and the robot in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(super) ground: Grid<Ground>,
    pub(super) start: Cell,
    pub(super) heading: Heading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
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
        let start = bounds.read_cell(&mut line)?;
        let heading = CODES.read(&mut line)?;
        line.end()?;

        let ground = Grid::read(reader, bounds, |line, cell| read_ground(line, bounds, cell, start))?;
        Ok(Self { ground, start, heading })
    }
}

fn read_ground(line: &mut Line, bounds: Bounds, cell: Cell, start: Cell) -> Result<Ground, InputError> {
    let is_wall = line.number::<u8>(GROUND)? == 1;
    if !is_wall && bounds.is_edge(cell) {
        return Err(line.error(Text::new("expected 1: the border is all wall", "테두리는 모두 벽(1)이어야 합니다")));
    }
    if is_wall && cell == start {
        return Err(line.error(text!(
            "expected 0: the robot starts at {start}, counted from 0",
            "로봇이 시작하는 {start} 칸(0부터 셈)은 바닥(0)이어야 합니다"
        )));
    }
    Ok(if is_wall { Ground::Wall } else { Ground::Dirty })
}

impl fmt::Display for Ground {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Wall { "1" } else { "0" })
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Bounds { rows, cols, .. } = self.ground.bounds();
        writeln!(f, "{rows} {cols}")?;
        writeln!(f, "{} {} {}", self.start.row, self.start.col, CODES.code(self.heading))?;
        write!(f, "{}", self.ground)
    }
}
