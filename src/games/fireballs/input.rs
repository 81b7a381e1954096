use std::fmt;

use crate::game::{Bounds, Cell, Codes, Heading};
use crate::input::{Field, Format, InputError, Reader, Seen};
use crate::text::{Text, text};

const SIDE: Field = Field::new("the board's side N", "판의 크기 N", 4, 50).ours(1, 1000);
const ROUNDS: Field = Field::new("the number of rounds K", "이동 횟수 K", 1, 1000).ours(1, 100_000);
const MASS: Field = Field::new("a mass", "질량", 1, 1000).ours(1, 1_000_000_000);
const SPEED: Field = Field::new("a speed", "속력", 1, 1000).ours(0, 1_000_000_000);
pub(super) const CODES: Codes = Codes { first: 0, headings: &Heading::ALL };
/// Cells times rounds: a few seconds' work. Cells, since a few heavy fireballs can multiply until they fill the board.
const MOST_WORK: usize = 25_000_000;

/// A valid input: the board's size, its fireballs and the number of rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Volley {
    pub(super) bounds: Bounds,
    pub(super) balls: Vec<Ball>,
    pub(super) rounds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ball {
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
        let count: usize =
            line.number(Field::new("the number of fireballs M", "파이어볼의 수 M", 0, bounds.area() as i64))?;
        let rounds = bounds.read_passes(&mut line, ROUNDS, MOST_WORK)?;
        line.end()?;

        let (mut balls, mut cells) = (Vec::new(), Seen::default());
        for nth in 1..=count {
            let mut line = reader.line(|| text!("fireball {nth} of {count}", "파이어볼 {count}개 중 {nth}번째"))?;
            let cell = bounds.read_cell(&mut line)?;
            balls.push(Ball {
                cell,
                mass: line.number(MASS)?,
                speed: line.number(SPEED)?,
                heading: CODES.read(&mut line)?,
            });
            line.end()?;
            cells.claim(bounds.index(cell), &line, cell)?;
        }
        Ok(Self { bounds, balls, rounds })
    }
}

impl fmt::Display for Volley {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {} {}", self.bounds.rows, self.balls.len(), self.rounds)?;
        self.balls.iter().try_for_each(|Ball { cell, mass, speed, heading }| {
            writeln!(f, "{} {} {mass} {speed} {}", cell.row, cell.col, CODES.code(*heading))
        })
    }
}
