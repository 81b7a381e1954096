use std::fmt;
use std::ops::Range;

use crate::text::{Lang, Text};

/// What is wrong with an input, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

// Boxed, so that the readers' results stay small on their hot paths.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: u64,
    text: String,
    span: Range<usize>,
    message: Text,
}

impl InputError {
    /// `span` counts bytes of `text`, which need not be UTF-8.
    #[cold]
    pub(crate) fn new(line: u64, text: &[u8], span: Range<usize>, message: Text) -> Self {
        let before = String::from_utf8_lossy(&text[..span.start]);
        let marked = String::from_utf8_lossy(&text[span.clone()]);
        let after = String::from_utf8_lossy(&text[span.end..]);
        let span = before.len()..before.len() + marked.len();
        Self(Box::new(Details { line, text: [before, marked, after].concat(), span, message }))
    }

    /// An error about all of `text`.
    pub(super) fn of_line(line: u64, text: &[u8], message: Text) -> Self {
        Self::new(line, text, 0..text.len(), message)
    }

    /// The line's number in the file, from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The line's text; empty if the line is missing.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The bytes of [`text`](Self::text) that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    /// What was expected there.
    pub fn message(&self, lang: Lang) -> &str {
        self.0.message.get(lang)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line(), self.message(Lang::En))
    }
}

impl std::error::Error for InputError {}
