use std::fmt;

use crate::game::{Bounds, Cell, Grid};
use crate::input::{Field, Format, InputError, Reader};
use crate::text::{Text, text};

pub const FIRST_BOUNDS: Bounds = Bounds::from(1, 3, 3);

const ROW: Field = Field::new("the row r", "행 r", 1, 100);
const COL: Field = ROW.named("the column c", "열 c");
const VALUE: Field = Field::new("a number of the array", "배열의 수", 1, 100).ours(1, 255);
const WANTED: Field = VALUE.named("the wanted number k", "찾는 수 k");

pub fn format() -> Text {
    text!(
        "- `r c k`: a row and a column ({line}), and the wanted number ({value}).\n\
         - Three lines of three numbers ({value}): the array.",
        "- `r c k`: 행과 열({line}), 찾는 수({value}).\n\
         - 세 줄에 세 개씩: 배열의 수({value}).",
        line = ROW.range(),
        value = VALUE.range(),
    )
}

pub fn our_limits() -> Text {
    text!("k and the array's numbers up to {value}.", "k와 배열의 수는 {value}까지.", value = VALUE.our_most())
}

/// A valid input: the array, and what to wait for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) array: Grid<u8>,
    pub(super) target: Cell,
    pub(super) wanted: u8,
}

impl Format for Puzzle {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`r c k`"))?;
        let target = Cell::new(line.number(ROW)?, line.number(COL)?);
        let wanted = line.number(WANTED)?;
        line.end()?;
        let array = Grid::read(reader, FIRST_BOUNDS, |line, _| line.number(VALUE))?;
        Ok(Self { array, target, wanted })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}\n{}", self.target.row, self.target.col, self.wanted, self.array)
    }
}
