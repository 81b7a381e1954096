//! A small change to a program's text.

use std::ops::Range;

/// Replaces some bytes of the text. An empty range inserts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// The line that it blames, from 1.
    pub line: u32,
    /// In the order of the text, and not overlapping.
    pub splices: Vec<Splice>,
}

impl Edit {
    pub fn new(line: u32, range: Range<usize>, text: impl Into<String>) -> Self {
        Self { line, splices: vec![Splice { range, text: text.into() }] }
    }

    /// Both edits at once, blaming this one's line. `None` if they overlap.
    pub fn and(mut self, other: Self) -> Option<Self> {
        self.splices.extend(other.splices);
        self.splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
        let overlaps = self.splices.windows(2).any(|pair| pair[0].range.end > pair[1].range.start);
        if overlaps { None } else { Some(self) }
    }

    pub fn apply(&self, text: &str) -> String {
        self.apply_within(text, 0..text.len())
    }

    /// One `part` of the text, changed by those splices that lie wholly in it.
    pub fn apply_within(&self, text: &str, part: Range<usize>) -> String {
        let mut edited = String::with_capacity(part.len());
        let mut copied = part.start;
        for splice in &self.splices {
            if copied <= splice.range.start && splice.range.end <= part.end {
                edited.push_str(&text[copied..splice.range.start]);
                edited.push_str(&splice.text);
                copied = splice.range.end;
            }
        }
        edited.push_str(&text[copied..part.end]);
        edited
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splices_apply_in_the_order_of_the_text() {
        let edit = Edit::new(1, 4..5, "22").and(Edit::new(1, 0..1, "y")).unwrap();
        assert_eq!(edit.apply("x = 1;"), "y = 22;");
        assert_eq!(edit.apply_within("x = 1;", 2..6), "= 22;");
    }

    #[test]
    fn overlapping_edits_do_not_combine() {
        assert_eq!(Edit::new(1, 0..3, "a").and(Edit::new(1, 2..4, "b")), None);
    }
}
