use std::fmt;

use crate::game::{Bounds, Cell, Grid};
use crate::input::{Field, Format, InputError, Line, Reader};
use crate::text::{Text, text};

/// How the input marks the shark.
pub const SHARK: u32 = 9;

const SIDE: Field = Field::new("the board's side N", "판의 크기 N", 2, 20).ours(2, 1000);
const CONTENT: Field = Field::new("a cell's content", "칸의 상태", 0, 9);

pub fn format() -> Text {
    text!(
        "- `N`: the board's side ({n}).\n\
         - N lines of N values: 0 is empty, 1 to 6 a fish of that size, and the only 9 is the shark.",
        "- `N`: 판의 크기({n}).\n\
         - N개의 줄에 N개씩: 0은 빈칸, 1~6은 그 크기의 물고기, 하나뿐인 9는 상어.",
        n = SIDE.range(),
    )
}

pub fn our_limits() -> Text {
    text!("N up to {n}.", "N은 {n}까지.", n = SIDE.our_most())
}

/// A valid input: the fish and the shark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tank {
    /// Each cell's fish by size, or 0. What lies under the shark does not count.
    pub(super) fish: Grid<u32>,
    pub(super) start: Cell,
}

impl Tank {
    pub(super) fn fish_count(&self) -> usize {
        self.fish.values().iter().filter(|&&size| size != 0).count()
    }
}

impl Format for Tank {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let side = reader.lone_number(SIDE)?;
        let last_cell = Cell::new(side, side);
        let mut shark = None;
        let fish = Grid::read(reader, Bounds::from(1, side, side), |line, cell| {
            let content = read_content(line, shark)?;
            if content == SHARK {
                shark = Some(cell);
                return Ok(0);
            }
            if cell == last_cell && shark.is_none() {
                return Err(line.reject(Text::new(
                    "expected a shark, but the board ends with no 9",
                    "상어(9)가 없는 채로 판이 끝났습니다",
                )));
            }
            Ok(content)
        })?;
        // The last cell has refused a board with no shark.
        Ok(Self { fish, start: shark.unwrap_or(last_cell) })
    }
}

fn read_content(line: &mut Line, earlier_shark: Option<Cell>) -> Result<u32, InputError> {
    let content = line.number(CONTENT)?;
    if matches!(content, 7 | 8) {
        return Err(line.error(Text::new("expected 0 to 6, or 9", "0~6 또는 9여야 합니다")));
    }
    if content == SHARK
        && let Some(first) = earlier_shark
    {
        return Err(line.error(text!(
            "expected one shark, but {first} holds a 9 too",
            "상어는 한 마리여야 하는데, {first} 칸에도 9가 있습니다"
        )));
    }
    Ok(content)
}

impl fmt::Display for Tank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut board = self.fish.clone();
        board[self.start] = SHARK;
        write!(f, "{}\n{board}", board.bounds().rows)
    }
}
