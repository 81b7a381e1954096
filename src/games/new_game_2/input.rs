use std::fmt;

use crate::game::{Bounds, Cell, Codes, Grid, Heading};
use crate::input::{Field, Format, InputError, Reader, Seen};
use crate::text::{Text, text};

const SIDE: Field = Field::new("the board's side N", "판의 크기 N", 4, 12).ours(1, 1000);
const PIECES: Field = Field::new("the number of pieces K", "말의 수 K", 4, 10).ours(1, 1000);
const COLOUR: Field = Field::new("a colour", "칸의 색", 0, 2);
const CODES: Codes = Codes { first: 1, headings: &[Heading::Right, Heading::Left, Heading::Up, Heading::Down] };

/// A valid input: the board's colours and where the pieces start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) colours: Grid<Colour>,
    pub(super) pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colour {
    White,
    Red,
    Blue,
}

impl Colour {
    pub const ALL: [Self; 3] = [Self::White, Self::Red, Self::Blue];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Piece {
    pub cell: Cell,
    pub heading: Heading,
}

impl Format for Setup {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let mut line = reader.line(|| Text::same("`N K`"))?;
        let (side, count): (i32, usize) = (line.number(SIDE)?, line.number(PIECES)?);
        line.end()?;
        let bounds = Bounds::from(1, side, side);
        let colours = Grid::read(reader, bounds, |line, _| Ok(Colour::ALL[line.number::<usize>(COLOUR)?]))?;

        let (mut pieces, mut cells) = (Vec::new(), Seen::default());
        for nth in 1..=count {
            let mut line = reader.line(|| text!("piece {nth} of {count}", "말 {count}개 중 {nth}번"))?;
            let (cell, heading) = (bounds.read_cell(&mut line)?, CODES.read(&mut line)?);
            line.end()?;
            cells.claim(bounds.index(cell), &line, cell)?;
            pieces.push(Piece { cell, heading });
        }
        Ok(Self { colours, pieces })
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}\n{}", self.colours.bounds().rows, self.pieces.len(), self.colours)?;
        self.pieces
            .iter()
            .try_for_each(|Piece { cell, heading }| writeln!(f, "{} {} {}", cell.row, cell.col, CODES.code(*heading)))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}
