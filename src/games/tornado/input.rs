use std::fmt;

use crate::game::{Bounds, Cell, Grid};
use crate::input::{Field, Format, InputError, Reader};
use crate::text::{Text, text};

const SIDE: Field = Field::new("the board's side N", "격자의 크기 N", 3, 499).ours(3, 1999);
const SAND: Field = Field::new("an amount of sand", "모래의 양", 0, 1000).ours(0, 1_000_000_000);

pub fn format() -> Text {
    text!(
        "- `N`: the board's side ({n}), which is odd.\n\
         - N lines of N amounts of sand ({sand}). The middle cell has 0.",
        "- `N`: 격자의 크기({n}). 홀수입니다.\n\
         - N개의 줄에 N개씩: 모래의 양({sand}). 가운데 칸은 0입니다.",
        n = SIDE.range(),
        sand = SAND.range(),
    )
}

pub fn our_limits() -> Text {
    text!(
        "N up to {n}; amounts up to {sand}.",
        "N은 {n}까지, 모래의 양은 {sand}까지.",
        n = SIDE.our_most(),
        sand = SAND.our_most(),
    )
}

/// A valid input: the sand on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Desert {
    pub(super) sand: Grid<i64>,
}

pub fn middle(bounds: Bounds) -> Cell {
    Cell::new(bounds.rows / 2 + 1, bounds.cols / 2 + 1)
}

impl Format for Desert {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`N`"))?;
        let side: i32 = line.number(SIDE)?;
        if side % 2 == 0 {
            return Err(line.error(Text::new("expected an odd N", "N은 홀수여야 합니다")));
        }
        line.end()?;

        let bounds = Bounds::from(1, side, side);
        let sand = Grid::read(reader, bounds, |line, cell| {
            let amount = line.number(SAND)?;
            if cell == middle(bounds) && amount != 0 {
                return Err(line.error(Text::new("expected 0 in the middle cell", "가운데 칸은 0이어야 합니다")));
            }
            Ok(amount)
        })?;
        Ok(Self { sand })
    }
}

impl fmt::Display for Desert {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.sand.bounds().rows, self.sand)
    }
}
