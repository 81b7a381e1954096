use std::fmt;

use crate::game::{Bounds, Cell, Grid};
use crate::input::{Field, Format, InputError, Reader};
use crate::text::{Text, text};

/// How the input marks the shark.
pub(super) const SHARK: u32 = 9;

const SIDE: Field = Field::new("the board's side N", "판의 크기 N", 2, 20).ours(2, 1000);
const CONTENT: Field = Field::new("a cell's content", "칸의 상태", 0, 9);

/// A valid input: the fish and the shark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tank {
    /// Each cell's fish by size, or 0. What lies under the shark does not count.
    pub(super) fish: Grid<u32>,
    pub(super) start: Cell,
}

impl Format for Tank {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let side = reader.lone_number(SIDE)?;
        let mut start = None;
        let fish =
            Grid::read(reader, Bounds::from(1, side, side), |line, cell| match (line.number(CONTENT)?, start) {
                (SHARK, None) => {
                    start = Some(cell);
                    Ok(0)
                }
                (SHARK, Some(first)) => Err(line.error(text!(
                    "expected one shark, but {first} holds a 9 too",
                    "상어는 한 마리여야 하는데, {first} 칸에도 9가 있습니다"
                ))),
                (7 | 8, _) => Err(line.error(Text::new("expected 0 to 6, or 9", "0~6 또는 9여야 합니다"))),
                (_, None) if cell == Cell::new(side, side) => Err(line.reject(Text::new(
                    "expected a shark, but the board ends with no 9",
                    "상어(9)가 없는 채로 판이 끝났습니다",
                ))),
                (size, _) => Ok(size),
            })?;
        // The last cell has refused a board with no shark.
        Ok(Self { fish, start: start.unwrap_or(Cell::new(side, side)) })
    }
}

impl fmt::Display for Tank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut board = self.fish.clone();
        board[self.start] = SHARK;
        write!(f, "{}\n{board}", board.bounds().rows)
    }
}
