use std::fmt;

use crate::game::{Bounds, Cell, Heading, Things};
use crate::input::{Field, Format, InputError, Line, Reader};
use crate::text::{Text, text};

pub const START: Cell = Cell::new(1, 1);
pub const APPLES: Things = Things::new("apple", "사과 #개");
pub const TURNS: Things = Things::new("turn", "방향 전환 #번");

const SIDE: Field = Field::new("the board's side N", "판의 크기 N", 2, 100).ours(1, 1000);
const APPLE_COUNT: Field = Field::new("the number of apples K", "사과의 수 K", 0, 100).ours(0, 1_000_000);
const TURN_COUNT: Field = Field::new("the number of turns L", "방향 전환 횟수 L", 1, 100).ours(0, 100_000);
const SECOND: Field = Field::new("a second X", "시각 X", 1, 10_000).ours(1, 1_000_000_000);

pub fn format() -> Text {
    text!(
        "- `N`: the board's side ({n}).\n\
         - `K` ({k}), then K lines `row column`: apples on different cells, none at (1,1).\n\
         - `L` ({l}), then L lines `X C`: after second X ({x}, increasing) the snake turns left \
         if C is `L` and right if it is `D`.",
        "- `N`: 판의 크기({n}).\n\
         - `K`({k}), 이어서 K개의 줄 `행 열`: 사과의 위치. 모두 다르고 (1,1)에는 없습니다.\n\
         - `L`({l}), 이어서 L개의 줄 `X C`: X초({x}, 증가하는 순서)가 끝난 뒤 \
         C가 `L`이면 왼쪽, `D`면 오른쪽으로 돕니다.",
        n = SIDE.range(),
        k = APPLE_COUNT.range(),
        l = TURN_COUNT.range(),
        x = SECOND.range(),
    )
}

pub fn our_limits() -> Text {
    text!(
        "N up to {n}; K up to {k}; L up to {l}; X up to {x}.",
        "N은 {n}까지, K는 {k}까지, L은 {l}까지, X는 {x}까지.",
        n = SIDE.our_most(),
        k = APPLE_COUNT.our_most(),
        l = TURN_COUNT.our_most(),
        x = SECOND.our_most(),
    )
}

/// A valid input: the board, its apples and the snake's turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garden {
    pub(super) bounds: Bounds,
    pub(super) apples: Vec<Cell>,
    pub(super) turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub second: u64,
    pub is_left: bool,
}

impl Turn {
    /// The heading after this turn.
    pub fn of(self, heading: Heading) -> Heading {
        if self.is_left { heading.turned_left() } else { heading.turned_right() }
    }
}

impl Format for Garden {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let side = reader.lone_number(SIDE)?;
        let bounds = Bounds::from(1, side, side);

        let count = reader.lone_number(APPLE_COUNT.at_most(bounds.area() - 1))?;
        let apples = APPLES.read_on_cells(reader, count, bounds, check_apple)?;

        let count = reader.lone_number(TURN_COUNT)?;
        let mut last_second = 0;
        let turns = TURNS.read(reader, count, |line| {
            let turn = read_turn(line, last_second)?;
            last_second = turn.second;
            Ok(turn)
        })?;
        Ok(Self { bounds, apples, turns })
    }
}

fn check_apple(line: &mut Line, cell: Cell) -> Result<Cell, InputError> {
    line.end()?;
    if cell == START {
        return Err(line.reject(Text::new(
            "expected a cell other than the snake's",
            "뱀이 시작하는 칸에는 사과를 둘 수 없습니다",
        )));
    }
    Ok(cell)
}

fn read_turn(line: &mut Line, last: u64) -> Result<Turn, InputError> {
    let second = line.number(SECOND)?;
    if second <= last {
        return Err(line.error(text!("expected a second after {last}", "{last}초보다 뒤의 시각이어야 합니다")));
    }
    let letter = line.letter(b"LD", &Text::new("a turn (L or D)", "방향(L 또는 D)"))?;
    Ok(Turn { second, is_left: letter == b'L' })
}

impl fmt::Display for Garden {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.bounds.rows)?;
        writeln!(f, "{}", self.apples.len())?;
        for apple in &self.apples {
            writeln!(f, "{} {}", apple.row, apple.col)?;
        }
        writeln!(f, "{}", self.turns.len())?;
        for turn in &self.turns {
            let letter = if turn.is_left { 'L' } else { 'D' };
            writeln!(f, "{} {letter}", turn.second)?;
        }
        Ok(())
    }
}
