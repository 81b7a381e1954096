//! A description, with its names resolved. Each `line` is a line's number in its file.

use std::ops::Range;

use super::atom::Words;
use super::expression::{Condition, Expression};
use super::value::{Value, Values};
use crate::input::InputError;
use crate::text::{Text, text};

/// The most values in an input, which bounds time and memory.
pub const MOST_VALUES: usize = 3_000_000;

pub struct Description {
    pub(super) file: String,
    pub(super) lines: Vec<String>,
    pub(super) names: Vec<Name>,
    pub(super) words: Words,
    pub(super) body: Block,
}

#[derive(Default)]
pub struct Name {
    pub text: String,
    /// The lines of the `repeat`s round it, from the outermost.
    pub repeats: Vec<usize>,
    pub form: Form,
    /// Whether it is a string whose length is a range.
    pub varies_in_length: bool,
    /// The names in the count of each of those `repeat`s, and then in its own length.
    pub counted_by: Vec<Vec<usize>>,
    /// The names in the top of its range.
    pub bounded_by: Vec<usize>,
    /// Whether its range starts at 0.
    pub counts_from_zero: bool,
    pub role: Role,
    /// The lines that say so of the values within this list.
    pub distinct: Option<usize>,
    pub sorted: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    #[default]
    One,
    Spaced,
    Packed,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Role {
    #[default]
    Data,
    /// Such as a board's side, which limits many values.
    Extent,
    /// It says how many values or rounds follow.
    Count,
}

pub struct Block {
    pub steps: Vec<Step>,
    /// Those of nested blocks too.
    pub names: Range<usize>,
}

pub enum Step {
    Line(Line),
    Either(Either),
    Repeat(Repeat),
    Require { line: usize, condition: Condition },
}

pub struct Line {
    pub line: usize,
    pub items: Vec<Item>,
}

pub struct Either {
    pub lines: Vec<Line>,
    /// The first has no text, and holds the index of the line that was taken.
    pub names: Range<usize>,
}

pub struct Item {
    pub name: usize,
    /// Of a list.
    pub length: Option<Bounds>,
    pub choices: Vec<Bounds>,
    pub written: String,
}

#[derive(Clone, PartialEq)]
pub struct Bounds {
    pub low: Expression,
    pub high: Expression,
}

pub struct Repeat {
    pub line: usize,
    pub count: Expression,
    pub body: Block,
    pub rules: Rules,
}

/// What holds between the rounds of a `repeat`.
#[derive(Default)]
pub struct Rules {
    pub distinct: Vec<Key>,
    pub sorted: Option<Key>,
    pub connected: Option<Connected>,
}

pub struct Key {
    pub line: usize,
    pub names: Vec<usize>,
    /// Whether its two names are the ends of an edge, which is no loop and has no direction.
    pub is_edge: bool,
}

pub struct Connected {
    pub line: usize,
    pub ends: [usize; 2],
    pub vertices: Bounds,
    pub is_tree: bool,
}

impl Bounds {
    pub fn exactly(value: Expression) -> Self {
        Self { low: value.clone(), high: value }
    }
}

impl Key {
    /// `None` for a round that lacks one of the names.
    pub fn of_round(&self, values: &Values) -> Option<Vec<Value>> {
        let mut key: Vec<Value> = self.names.iter().map(|&name| values[name].clone()).collect();
        if self.is_edge {
            key.sort();
        }
        (!key.contains(&Value::Absent)).then_some(key)
    }

    pub fn is_loop(&self, key: &[Value]) -> bool {
        self.is_edge && key.first() == key.last()
    }
}

impl Description {
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Less its indentation.
    pub(super) fn statement(&self, line: usize) -> &str {
        self.lines[line - 1].trim_start()
    }

    pub(super) fn error(&self, line: usize, message: Text) -> InputError {
        error_on(&self.lines[line - 1], line, message)
    }
}

/// About all of a line but its indentation.
pub fn error_on(text: &str, line: usize, message: Text) -> InputError {
    let start = text.len() - text.trim_start().len();
    InputError::new(line as u64, text.as_bytes(), start..text.len(), message)
}

pub fn too_large() -> Text {
    let millions = MOST_VALUES / 1_000_000;
    text!(
        "this takes the input past banrye's limit of {millions} million values",
        "입력이 banrye의 한도(값 {millions}00만 개)를 넘습니다"
    )
}
