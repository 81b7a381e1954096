//! Text to be put into a program, around and between its nodes.

use std::cmp::Reverse;
use std::ops::Range;

use crate::source::Edit;

#[derive(Clone, Default)]
pub struct Marks {
    marks: Vec<Mark>,
}

#[derive(Clone)]
struct Mark {
    at: usize,
    side: Side,
    text: String,
}

/// Orders the marks at one place, so that they nest as their ranges do.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    After { start: Reverse<usize>, serial: Reverse<usize> },
    Between { serial: usize },
    Before { end: Reverse<usize>, serial: usize },
}

impl Marks {
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        let side = Side::Between { serial: self.marks.len() };
        self.marks.push(Mark { at, side, text: text.into() });
    }

    /// Of two wraps round the same range, the later is the inner one.
    pub fn wrap(&mut self, range: Range<usize>, before: impl Into<String>, after: impl Into<String>) {
        let serial = self.marks.len();
        let side = Side::Before { end: Reverse(range.end), serial };
        self.marks.push(Mark { at: range.start, side, text: before.into() });
        let side = Side::After { start: Reverse(range.start), serial: Reverse(serial) };
        self.marks.push(Mark { at: range.end, side, text: after.into() });
    }

    /// The same marks in the edited text. `None` if the edit replaces the place of one.
    pub fn after(&self, edit: &Edit) -> Option<Self> {
        let mut moved = self.clone();
        for splice in edit.splices.iter().rev() {
            let Range { start, end } = splice.range;
            for mark in &mut moved.marks {
                // What is put at the edge of a wrapped range falls inside it.
                let is_after = matches!(mark.side, Side::After { .. });
                if mark.at > end || (mark.at == end && is_after) {
                    mark.at = mark.at - splice.range.len() + splice.text.len();
                } else if mark.at > start || (mark.at == start && is_after) {
                    return None;
                }
            }
        }
        Some(moved)
    }

    /// One `part` of the text, with the marks that lie in it.
    pub fn apply_within(mut self, text: &str, part: Range<usize>) -> String {
        self.marks.retain(|mark| part.start <= mark.at && mark.at <= part.end);
        self.marks.sort_by(|one, other| (one.at, &one.side).cmp(&(other.at, &other.side)));
        let mut marked = String::new();
        let mut copied = part.start;
        for mark in self.marks {
            marked.push_str(&text[copied..mark.at]);
            marked.push_str(&mark.text);
            copied = mark.at;
        }
        marked.push_str(&text[copied..part.end]);
        marked
    }

    pub fn apply(self, text: &str) -> String {
        self.apply_within(text, 0..text.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_at_one_place_nest() {
        let mut marks = Marks::default();
        marks.wrap(0..1, "(", ")");
        marks.wrap(1..2, "<", ">");
        marks.wrap(0..2, "[", "]");
        marks.wrap(0..2, "{", "}");
        marks.insert(1, ",");
        assert_eq!(marks.apply("ab"), "[{(a),<b>}]");
    }

    #[test]
    fn marks_follow_an_edit_unless_it_replaces_their_place() {
        let mut marks = Marks::default();
        marks.wrap(1..2, "(", ")");
        let marked = |edit: Edit| Some(marks.after(&edit)?.apply(&edit.apply("abc")));
        assert_eq!(marked(Edit::new(1, 1..2, "xy")).unwrap(), "a(xy)c");
        assert_eq!(marked(Edit::new(1, 1..1, "x")).unwrap(), "a(xb)c");
        assert_eq!(marked(Edit::new(1, 2..2, "x")).unwrap(), "a(bx)c");
        assert_eq!(marked(Edit::new(1, 0..2, "x")), None);
    }
}
