use std::fmt;

use crate::game::{Bounds, Cell, Codes, Heading, Things};
use crate::input::{Field, Format, InputError, Reader};
use crate::text::{Text, round_number, text};

pub const BALLS: Things = Things::new("fireball", "파이어볼 #개");
pub const CODES: Codes = Codes { first: 0, headings: &Heading::ALL };

const SIDE: Field = Field::new("the board's side N", "판의 크기 N", 4, 50).ours(1, 1000);
const ROUNDS: Field = Field::new("the number of rounds K", "이동 횟수 K", 1, 1000).ours(1, 100_000);
const MASS: Field = Field::new("a mass", "질량", 1, 1000).ours(1, 1_000_000_000);
const SPEED: Field = Field::new("a speed", "속력", 1, 1000).ours(0, 1_000_000_000);

/// Cells times rounds: a few seconds' work. Cells, since a few heavy fireballs can
/// multiply until they fill the board.
const MOST_WORK: usize = 25_000_000;

pub fn format() -> Text {
    text!(
        "- `N M K`: the board's side ({n}), the number of fireballs (0 to N×N) and of rounds ({k}).\n\
         - M lines `r c m s d`: row, column, mass and speed ({m}), and direction, from 0 for up \
         clockwise to 7. The cells all differ.",
        "- `N M K`: 판의 크기({n}), 파이어볼의 수(0~N×N), 이동 횟수({k}).\n\
         - M개의 줄 `r c m s d`: 행, 열, 질량과 속력({m}), 방향(위쪽이 0, 시계 방향으로 7까지). \
         칸은 모두 다릅니다.",
        n = SIDE.range(),
        k = ROUNDS.range(),
        m = MASS.range(),
    )
}

pub fn our_limits() -> Text {
    text!(
        "N up to {n}; K up to {k}, with N×N×K up to {work}; masses and speeds up to {m}.",
        "N은 {n}까지, K는 {k}까지(단, N×N×K는 {work}까지), 질량과 속력은 {m}까지.",
        n = SIDE.our_most(),
        k = ROUNDS.our_most(),
        work = round_number(MOST_WORK as i64),
        m = MASS.our_most(),
    )
}

/// A valid input: the board's size, its fireballs and the number of rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Volley {
    pub(super) bounds: Bounds,
    pub(super) balls: Vec<Ball>,
    pub(super) rounds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub cell: Cell,
    pub mass: i64,
    pub speed: i64,
    pub heading: Heading,
}

impl Format for Volley {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`N M K`"))?;
        let side = line.number(SIDE)?;
        let bounds = Bounds::from(1, side, side);
        let count_field = Field::new("the number of fireballs M", "파이어볼의 수 M", 0, bounds.area() as i64);
        let count = line.number(count_field)?;
        let rounds = bounds.read_passes(&mut line, ROUNDS, MOST_WORK)?;
        line.end()?;

        let balls = BALLS.read_on_cells(reader, count, bounds, |line, cell| {
            let mass = line.number(MASS)?;
            let speed = line.number(SPEED)?;
            let heading = CODES.read(line)?;
            Ok(Ball { cell, mass, speed, heading })
        })?;
        Ok(Self { bounds, balls, rounds })
    }
}

impl fmt::Display for Volley {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {} {}", self.bounds.rows, self.balls.len(), self.rounds)?;
        for &Ball { cell, mass, speed, heading } in &self.balls {
            writeln!(f, "{} {} {mass} {speed} {}", cell.row, cell.col, CODES.code(heading))?;
        }
        Ok(())
    }
}
