//! An input as lines of tokens, which is all that we know of its format.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use crate::rng::Rng;

/// A line with more tokens than this holds data, not counts.
pub const SHORT_LINE: usize = 6;
pub const ALL_COLUMNS: Range<usize> = 0..usize::MAX;
/// Larger numbers are words, so that sums of numbers cannot overflow.
const NUMBER_BOUND: u64 = 1 << 62;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i64),
    Word(Rc<str>),
}

impl Token {
    /// Only what would be written back the same is a number: `007` is a word.
    pub fn new(text: &str) -> Self {
        if let Ok(number) = text.parse::<i64>()
            && number.unsigned_abs() < NUMBER_BOUND
            && itoa::Buffer::new().format(number) == text
        {
            return Self::Number(number);
        }
        Self::Word(text.into())
    }

    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn letters(&self) -> Vec<char> {
        self.to_string().chars().collect()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug)]
pub struct Lines {
    pub rows: Vec<Vec<Token>>,
}

impl Lines {
    pub fn parse(text: &str) -> Self {
        let tokens = |line: &str| line.split_ascii_whitespace().map(Token::new).collect();
        Self { rows: text.lines().map(tokens).collect() }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn tokens(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }

    pub fn width(&self, line: usize) -> usize {
        self.rows.get(line).map_or(0, Vec::len)
    }

    pub fn number(&self, place: Place) -> Option<i64> {
        self.rows.get(place.line)?.get(place.column)?.number()
    }

    /// The number at `place`, if it could count something.
    pub fn count(&self, place: Place) -> Option<usize> {
        self.number(place)?.try_into().ok()
    }

    /// Changes the numbers at `places`.
    pub fn change(&mut self, places: &[Place], change: impl Fn(i64) -> i64) {
        for place in places {
            let token = self.rows.get_mut(place.line).and_then(|row| row.get_mut(place.column));
            if let Some(Token::Number(number)) = token {
                *number = change(*number);
            }
        }
    }

    /// The places of the numbers in a rectangle.
    pub fn numbers(&self, lines: Range<usize>, columns: Range<usize>) -> Vec<Place> {
        let mut places = Vec::new();
        for line in lines {
            for column in columns.start..columns.end.min(self.width(line)) {
                let place = Place { line, column };
                if self.number(place).is_some() {
                    places.push(place);
                }
            }
        }
        places
    }

    /// The numbers of the first two lines, where sizes and positions usually stand.
    pub fn header(&self) -> Vec<Place> {
        let mut places = self.numbers(0..2, 0..SHORT_LINE + 2);
        places.retain(|place| self.width(place.line) <= SHORT_LINE + 2);
        places
    }

    /// The runs of lines with equally many tokens. The first line always stands alone.
    pub fn blocks(&self) -> Vec<Range<usize>> {
        let mut blocks = Vec::<Range<usize>>::new();
        for line in 0..self.len() {
            match blocks.last_mut() {
                Some(block) if line > 1 && self.width(line) == self.width(block.start) => block.end += 1,
                _ => blocks.push(line..line + 1),
            }
        }
        blocks
    }

    /// The first line, where the sizes are, or as a rule the block of another line.
    pub fn some_block(&self, rng: &mut Rng) -> Range<usize> {
        let line = if self.len() < 2 || rng.chance(20) { 0 } else { rng.range(1..=self.len() - 1) };
        self.blocks().into_iter().find(|block| block.contains(&line)).unwrap_or_default()
    }

    /// The numbers after `count` that could be positions among the things it counts: they, and all of their
    /// column in their block, lie between 0 and it.
    pub fn indices(&self, count: Place) -> Vec<Place> {
        let size = self.number(count).unwrap_or(0);
        let is_index =
            |&place: &Place| place > count && self.number(place).is_some_and(|number| (0..=size).contains(&number));
        let mut indices = Vec::new();
        for block in self.blocks() {
            for column in self.columns(block) {
                if column.iter().all(is_index) {
                    indices.extend(column);
                }
            }
        }
        indices
    }

    /// The numbers of each column of a block. Long lines hold data of one kind, so they count as one.
    pub fn columns(&self, block: Range<usize>) -> Vec<Vec<Place>> {
        let width = self.width(block.start);
        if width > SHORT_LINE {
            return vec![self.numbers(block, ALL_COLUMNS)];
        }
        (0..width).map(|column| self.numbers(block.clone(), column..column + 1)).collect()
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for line in &self.rows {
            for (column, token) in line.iter().enumerate() {
                let gap = if column == 0 { "" } else { " " };
                write!(f, "{gap}{token}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
