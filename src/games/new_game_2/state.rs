use super::Setup;
use super::input::{Colour, Piece};
use crate::game::{Cell, Grid};

/// A piece is known by its place in `pieces`.
pub struct State {
    pub colours: Grid<Colour>,
    /// Each cell's pieces, from the bottom up.
    pub piles: Grid<Vec<usize>>,
    pub pieces: Vec<Piece>,
    pub turn: usize,
    /// The piece whose move it is, or has just been.
    pub mover: usize,
    /// The pieces in the air during a move, from the bottom up.
    pub load: Vec<usize>,
    /// The last turn in which each piece changed cell.
    pub moved_in: Vec<usize>,
    pub has_ended: bool,
}

impl State {
    /// As if the last piece had just ended turn 0.
    pub fn new(setup: &Setup) -> Self {
        let mut piles = Grid::new(setup.colours.bounds(), |_| Vec::new());
        for (at, piece) in setup.pieces.iter().enumerate() {
            piles[piece.cell].push(at);
        }
        Self {
            colours: setup.colours.clone(),
            piles,
            pieces: setup.pieces.clone(),
            turn: 0,
            mover: setup.pieces.len() - 1,
            load: Vec::new(),
            moved_in: vec![0; setup.pieces.len()],
            has_ended: false,
        }
    }

    pub fn turn_is_over(&self) -> bool {
        self.mover + 1 == self.pieces.len()
    }

    pub fn mover(&self) -> Piece {
        self.pieces[self.mover]
    }

    /// As the input and the events number it.
    pub fn mover_number(&self) -> usize {
        self.mover + 1
    }

    pub fn cell_ahead(&self) -> Cell {
        let mover = self.mover();
        mover.cell.next(mover.heading)
    }

    /// `None` is off the board.
    pub fn colour_ahead(&self) -> Option<Colour> {
        self.colours.get(self.cell_ahead())
    }

    pub fn reverse(&mut self, piece: usize) {
        let heading = &mut self.pieces[piece].heading;
        *heading = heading.reversed();
    }

    /// Takes a piece, and all above it, off the mover's pile.
    pub fn lift_from(&mut self, lowest: usize) {
        let pile = &mut self.piles[self.pieces[self.mover].cell];
        self.load.clear();
        if let Some(level) = pile.iter().position(|&piece| piece == lowest) {
            self.load.extend(&pile[level..]);
            pile.truncate(level);
        }
    }

    pub fn put_load_on(&mut self, cell: Cell) {
        self.piles[cell].extend(&self.load);
    }

    pub fn set_cell(&mut self, piece: usize, cell: Cell) {
        self.pieces[piece].cell = cell;
        self.moved_in[piece] = self.turn;
    }
}
