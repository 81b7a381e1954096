use std::fmt;

use crate::game::{Bounds, Cell, Codes, Heading};
use crate::input::{Field, Format, InputError, Reader, Seen};
use crate::text::{Text, text};

const ROWS: Field = Field::new("the number of rows R", "행의 수 R", 2, 100).ours(2, 1000);
const COLS: Field = Field::new("the number of columns C", "열의 수 C", 2, 100).ours(2, 1000);
const SPEED: Field = Field::new("a speed", "속력", 0, 1000).ours(0, 1_000_000_000);
const SIZE: Field = Field::new("a size", "크기", 1, 10_000).ours(1, 1_000_000_000);
pub(super) const CODES: Codes =
    Codes { first: 1, headings: &[Heading::Up, Heading::Down, Heading::Right, Heading::Left] };

/// A valid input: the sea's size and its sharks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sea {
    pub(super) bounds: Bounds,
    pub(super) sharks: Vec<Shark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shark {
    pub cell: Cell,
    pub speed: u32,
    pub heading: Heading,
    pub size: u32,
}

impl Format for Sea {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`R C M`"))?;
        let bounds = Bounds::from(1, line.number(ROWS)?, line.number(COLS)?);
        let count: usize = line.number(Field::new("the number of sharks M", "상어의 수 M", 0, bounds.area() as i64))?;
        line.end()?;

        let (mut sharks, mut cells, mut sizes) = (Vec::with_capacity(count), Seen::default(), Seen::default());
        for nth in 1..=count {
            let mut line = reader.line(|| text!("shark {nth} of {count}", "상어 {count}마리 중 {nth}번째"))?;
            let cell = bounds.read_cell(&mut line)?;
            let (speed, heading, size) = (line.number(SPEED)?, CODES.read(&mut line)?, line.number(SIZE)?);
            if !sizes.insert(size as usize) {
                return Err(line.error(text!(
                    "expected a new size, but an earlier shark has size {size} too",
                    "크기는 모두 달라야 하는데, 크기가 {size}인 상어가 앞에도 있습니다"
                )));
            }
            line.end()?;
            cells.claim(bounds.index(cell), &line, cell)?;
            sharks.push(Shark { cell, speed, heading, size });
        }
        Ok(Self { bounds, sharks })
    }
}

impl fmt::Display for Sea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {} {}", self.bounds.rows, self.bounds.cols, self.sharks.len())?;
        self.sharks.iter().try_for_each(|Shark { cell, speed, heading, size }| {
            writeln!(f, "{} {} {speed} {} {size}", cell.row, cell.col, CODES.code(*heading))
        })
    }
}
