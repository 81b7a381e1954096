use std::fmt;

use crate::game::{Bounds, Cell, Codes, Heading, Things};
use crate::input::{Field, Format, InputError, Reader, Seen};
use crate::text::{Text, text};

pub const SHARKS: Things = Things::new("shark", "상어 #마리");
pub const CODES: Codes = Codes { first: 1, headings: &[Heading::Up, Heading::Down, Heading::Right, Heading::Left] };

const ROWS: Field = Field::new("the number of rows R", "행의 수 R", 2, 100).ours(2, 1000);
const COLS: Field = ROWS.named("the number of columns C", "열의 수 C");
const SPEED: Field = Field::new("a speed", "속력", 0, 1000).ours(0, MOST_SPEED_OR_SIZE);
const SIZE: Field = Field::new("a size", "크기", 1, 10_000).ours(1, MOST_SPEED_OR_SIZE);
const MOST_SPEED_OR_SIZE: i64 = 1_000_000_000;

pub fn format() -> Text {
    text!(
        "- `R C M`: rows and columns ({side}), and the number of sharks (0 to R×C).\n\
         - M lines `r c s d z`: row and column from 1, speed ({speed}), direction (1 up, 2 down, 3 right, \
         4 left) and size ({size}). No two sharks share a cell or a size.",
        "- `R C M`: 행과 열의 수({side}), 상어의 수(0~R×C).\n\
         - M개의 줄 `r c s d z`: 행과 열(1부터), 속력({speed}), 방향(1 위, 2 아래, 3 오른쪽, 4 왼쪽), \
         크기({size}). 칸이나 크기가 같은 상어는 없습니다.",
        side = ROWS.range(),
        speed = SPEED.range(),
        size = SIZE.range(),
    )
}

pub fn our_limits() -> Text {
    text!(
        "R and C up to {side}; speeds and sizes up to {most}.",
        "R과 C는 {side}까지, 속력과 크기는 {most}까지.",
        side = ROWS.our_most(),
        most = SIZE.our_most(),
    )
}

/// A valid input: the sea's size and its sharks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sea {
    pub(super) bounds: Bounds,
    pub(super) sharks: Vec<Shark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shark {
    pub cell: Cell,
    pub speed: u32,
    pub heading: Heading,
    pub size: u32,
}

impl Shark {
    /// The steps that take it to both ends of its row or column, and back to where it was.
    pub fn lap(&self, bounds: Bounds) -> i32 {
        let length = if self.heading.is_vertical() { bounds.rows } else { bounds.cols };
        2 * (length - 1)
    }

    /// The cells between it and the wall that it faces.
    pub fn room_ahead(&self, bounds: Bounds) -> i32 {
        match self.heading {
            Heading::Up => self.cell.row - 1,
            Heading::Down => bounds.rows - self.cell.row,
            Heading::Left => self.cell.col - 1,
            _ => bounds.cols - self.cell.col,
        }
    }
}

impl Format for Sea {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`R C M`"))?;
        let bounds = Bounds::from(1, line.number(ROWS)?, line.number(COLS)?);
        let count: usize = line.number(Field::new("the number of sharks M", "상어의 수 M", 0, bounds.area() as i64))?;
        line.end()?;

        let mut sizes = Seen::default();
        let sharks = SHARKS.read_on_cells(reader, count, bounds, |line, cell| {
            let speed = line.number(SPEED)?;
            let heading = CODES.read(line)?;
            let size = line.number(SIZE)?;
            if !sizes.insert(size as usize) {
                return Err(line.error(text!(
                    "expected a new size, but an earlier shark has size {size} too",
                    "크기는 모두 달라야 하는데, 크기가 {size}인 상어가 앞에도 있습니다"
                )));
            }
            Ok(Shark { cell, speed, heading, size })
        })?;
        Ok(Self { bounds, sharks })
    }
}

impl fmt::Display for Sea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {} {}", self.bounds.rows, self.bounds.cols, self.sharks.len())?;
        for Shark { cell, speed, heading, size } in &self.sharks {
            writeln!(f, "{} {} {speed} {} {size}", cell.row, cell.col, CODES.code(*heading))?;
        }
        Ok(())
    }
}
