use std::fmt;

use crate::game::{Bounds, Cell};
use crate::input::{Field, Format, InputError, Reader, Seen};
use crate::text::{Text, text};

pub(super) const START: Cell = Cell::new(1, 1);

const SIDE: Field = Field::new("the board's side N", "판의 크기 N", 2, 100).ours(1, 1000);
const APPLES: Field = Field::new("the number of apples K", "사과의 수 K", 0, 100).ours(0, 1_000_000);
const TURNS: Field = Field::new("the number of turns L", "방향 전환 횟수 L", 1, 100).ours(0, 100_000);
const SECOND: Field = Field::new("a second X", "시각 X", 1, 10_000).ours(1, 1_000_000_000);

/// A valid input: the board, its apples and the snake's turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garden {
    pub(super) bounds: Bounds,
    pub(super) apples: Vec<Cell>,
    pub(super) turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub second: u64,
    pub is_left: bool,
}

impl Format for Garden {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let side = reader.lone_number(SIDE)?;
        let bounds = Bounds::from(1, side, side);

        let count: usize = reader.lone_number(APPLES.at_most(bounds.area() - 1))?;
        let (mut apples, mut cells) = (Vec::new(), Seen::default());
        for nth in 1..=count {
            let mut line = reader.line(|| text!("apple {nth} of {count}", "사과 {count}개 중 {nth}번째"))?;
            let cell = bounds.read_cell(&mut line)?;
            line.end()?;
            if cell == START {
                return Err(line.reject(Text::new(
                    "expected a cell other than the snake's",
                    "뱀이 시작하는 칸에는 사과를 둘 수 없습니다",
                )));
            }
            cells.claim(bounds.index(cell), &line, cell)?;
            apples.push(cell);
        }

        let count: usize = reader.lone_number(TURNS)?;
        let mut turns = Vec::<Turn>::new();
        for nth in 1..=count {
            let mut line = reader.line(|| text!("turn {nth} of {count}", "방향 전환 {count}개 중 {nth}번째"))?;
            let second = line.number(SECOND)?;
            if let Some(last) = turns.last().map(|turn| turn.second).filter(|&last| last >= second) {
                return Err(line.error(text!("expected a second after {last}", "{last}초보다 뒤의 시각이어야 합니다")));
            }
            let is_left = line.letter(b"LD", &Text::new("a turn (L or D)", "방향(L 또는 D)"))? == b'L';
            line.end()?;
            turns.push(Turn { second, is_left });
        }
        Ok(Self { bounds, apples, turns })
    }
}

impl fmt::Display for Garden {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}\n{}", self.bounds.rows, self.apples.len())?;
        self.apples.iter().try_for_each(|cell| writeln!(f, "{} {}", cell.row, cell.col))?;
        writeln!(f, "{}", self.turns.len())?;
        self.turns.iter().try_for_each(|turn| writeln!(f, "{} {}", turn.second, if turn.is_left { 'L' } else { 'D' }))
    }
}
