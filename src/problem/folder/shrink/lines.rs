//! An input as lines of tokens, which is all that we know of its format.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;

/// A line with more tokens than this holds data, not counts.
pub const SHORT_LINE: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i64),
    Word(Rc<str>),
}

impl Token {
    /// Only what would be written back the same is a number: `007` is a word.
    pub fn new(text: &str) -> Self {
        let number = text.parse::<i64>().ok().filter(|number| itoa::Buffer::new().format(*number) == text);
        number.filter(|number| number.unsigned_abs() < 1 << 62).map_or_else(|| Self::Word(text.into()), Self::Number)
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
pub struct Lines(pub Vec<Vec<Token>>);

impl Lines {
    pub fn parse(text: &str) -> Self {
        Self(text.lines().map(|line| line.split_ascii_whitespace().map(Token::new).collect()).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn width(&self, line: usize) -> usize {
        self.0.get(line).map_or(0, Vec::len)
    }

    pub fn number(&self, place: Place) -> Option<i64> {
        self.0.get(place.line)?.get(place.column)?.number()
    }

    /// The number at `place`, if it could count something.
    pub fn count(&self, place: Place) -> Option<usize> {
        self.number(place)?.try_into().ok()
    }

    /// Changes the numbers at `places`.
    pub fn change(&mut self, places: &[Place], change: impl Fn(i64) -> i64) {
        for place in places {
            if let Some(Token::Number(number)) = self.0.get_mut(place.line).and_then(|line| line.get_mut(place.column))
            {
                *number = change(*number);
            }
        }
    }

    /// The places of the numbers in a rectangle.
    pub fn numbers(&self, lines: Range<usize>, columns: Range<usize>) -> Vec<Place> {
        let row =
            |line: usize| (columns.start..columns.end.min(self.width(line))).map(move |column| Place { line, column });
        lines.flat_map(row).filter(|&place| self.number(place).is_some()).collect()
    }

    /// The numbers of the first two lines, where sizes and positions usually stand.
    pub fn header(&self) -> Vec<Place> {
        let short = (0..2).filter(|&line| self.width(line) <= SHORT_LINE + 2);
        short.flat_map(|line| self.numbers(line..line + 1, 0..usize::MAX)).collect()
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

    /// The numbers after `count` that could be positions among the things it counts: they, and all of their
    /// column in their block, lie between 0 and it.
    pub fn indices(&self, count: Place) -> Vec<Vec<Place>> {
        let size = self.number(count).unwrap_or(0);
        let columns = |block: Range<usize>| {
            let width = self.width(block.start);
            let step = if width > SHORT_LINE { width } else { 1 };
            (0..width).step_by(step).map(move |column| self.numbers(block.clone(), column..column + step))
        };
        let is_index =
            |&place: &Place| place > count && self.number(place).is_some_and(|number| (0..=size).contains(&number));
        self.blocks()
            .into_iter()
            .flat_map(columns)
            .filter(|column| !column.is_empty() && column.iter().all(is_index))
            .collect()
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for line in &self.0 {
            for (column, token) in line.iter().enumerate() {
                write!(f, "{}{token}", if column == 0 { "" } else { " " })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
