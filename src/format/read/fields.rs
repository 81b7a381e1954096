//! Cuts an input into lines and fields, as people save them.

use std::ops::Range;

use crate::format::atom::Words;
use crate::input::InputError;
use crate::text::Text;

/// Spreadsheets put these between and round fields.
const PUNCTUATION: [char; 3] = [',', ';', '"'];

/// A copy reads the same fields again.
#[derive(Clone)]
pub struct Fields<'a> {
    /// Those of [`PUNCTUATION`] that no word has; a space for the others.
    separators: [char; 3],
    rest: &'a str,
    line: &'a str,
    line_number: u64,
    /// The field that was read last.
    field: Range<usize>,
    is_in_line: bool,
}

impl<'a> Fields<'a> {
    pub fn new(input: &'a str, words: &Words) -> Self {
        let separators = PUNCTUATION.map(|mark| if words.use_character(mark) { ' ' } else { mark });
        Self { separators, rest: input, line: "", line_number: 0, field: 0..0, is_in_line: false }
    }

    /// The next field of this line; empty at its end. After [`Self::end_line`], the first of the next that has one.
    pub fn next(&mut self) -> &'a str {
        if self.is_in_line {
            return self.next_in_line();
        }
        self.is_in_line = true;
        while !self.rest.is_empty() {
            self.start_line();
            let field = self.next_in_line();
            if !field.is_empty() {
                return field;
            }
        }
        self.start_line();
        ""
    }

    /// Gives a field that is left over, or else moves on. A line of empty lists has read nothing, and takes no line.
    pub fn end_line(&mut self) -> Option<&'a str> {
        let last = self.field.clone();
        if self.is_in_line && !self.next_in_line().is_empty() {
            return Some(&self.line[self.field.clone()]);
        }
        self.field = last;
        self.is_in_line = false;
        None
    }

    pub fn is_past_the_end(&self) -> bool {
        self.line.is_empty()
    }

    pub fn line_number(&self) -> u64 {
        self.line_number.max(1)
    }

    pub fn error_at_field(&self, message: Text) -> InputError {
        InputError::new(self.line_number(), self.line.as_bytes(), self.field.clone(), message)
    }

    pub fn error_at_line(&self, message: Text) -> InputError {
        InputError::new(self.line_number(), self.line.as_bytes(), 0..self.line.len(), message)
    }

    fn start_line(&mut self) {
        let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let (line, rest) = self.rest.split_at(end);
        self.line = line;
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        self.line_number += 1;
        self.field = 0..0;
    }

    fn next_in_line(&mut self) -> &'a str {
        let is_separator = |character| is_blank(character) || self.separators.contains(&character);
        let rest = self.line[self.field.end..].trim_start_matches(is_separator);
        let start = self.line.len() - rest.len();
        self.field = start..start + rest.find(is_separator).unwrap_or(rest.len());
        &self.line[self.field.clone()]
    }
}

/// With the zero-width space, and the mark of a joined-on file.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200B}' | '\u{FEFF}')
}
