//! Where two outputs first differ, and the part of each that shows it.

use super::writer::{FAINT, Style, excerpt};
use crate::text::{counted, text};

/// Lines and letters that are shown before a difference, when the start must be left out.
const LINES_BEFORE: usize = 2;
const LETTERS_BEFORE: usize = 24;
/// A difference this far into its line would be cut off or wrapped out of sight.
const FAR_LETTERS: usize = 120;

/// A place in an output, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub line: usize,
    pub letter: usize,
}

impl Spot {
    fn at(text: &str, byte: usize) -> Self {
        let before = &text[..byte];
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        Self { line: before.matches('\n').count(), letter: last_line.chars().count() }
    }
}

/// The first value that differs or is missing; if there is none, the first line laid out otherwise.
pub struct Difference {
    pub expected: Spot,
    pub printed: Spot,
}

impl Difference {
    pub fn between(expected: &str, printed: &str) -> Self {
        let mut expected_rest = expected.trim_ascii_end();
        let mut printed_rest = printed.trim_ascii_end();
        while !expected_rest.is_empty() || !printed_rest.is_empty() {
            expected_rest = expected_rest.trim_ascii_start();
            printed_rest = printed_rest.trim_ascii_start();
            let value = first_value(expected_rest);
            if value != first_value(printed_rest) {
                let shared = shared_start(value, first_value(printed_rest));
                return Self {
                    expected: Spot::at(expected, expected.trim_ascii_end().len() - expected_rest.len() + shared),
                    printed: Spot::at(printed, printed.trim_ascii_end().len() - printed_rest.len() + shared),
                };
            }
            expected_rest = &expected_rest[value.len()..];
            printed_rest = &printed_rest[value.len()..];
        }
        Self::of_layout(expected, printed)
    }

    fn of_layout(expected: &str, printed: &str) -> Self {
        for (line, (wanted, got)) in expected.lines().zip(printed.lines()).enumerate() {
            if wanted.trim_ascii_end() != got.trim_ascii_end() {
                let letter = wanted[..shared_start(wanted, got)].chars().count();
                let spot = Spot { line, letter };
                return Self { expected: spot, printed: spot };
            }
        }
        Self { expected: Spot::default(), printed: Spot::default() }
    }
}

fn first_value(text: &str) -> &str {
    text.split_ascii_whitespace().next().unwrap_or_default()
}

/// How many bytes both start with.
fn shared_start(one: &str, other: &str) -> usize {
    let shared = one.chars().zip(other.chars()).take_while(|(one, other)| one == other);
    shared.map(|(letter, _)| letter.len_utf8()).sum()
}

/// Like [`excerpt`], but `spot` is always among the `most` lines.
pub fn excerpt_around(style: Style, text: &str, spot: Spot, most: usize) -> Vec<String> {
    let is_in_sight = spot.line + LINES_BEFORE < most || text.lines().count() <= most;
    let first = if is_in_sight { 0 } else { spot.line.saturating_sub(LINES_BEFORE) };
    let mut rest = String::new();
    for (number, line) in text.lines().enumerate().skip(first) {
        if number == spot.line && spot.letter > FAR_LETTERS {
            rest.push('…');
            rest.extend(line.chars().skip(spot.letter - LETTERS_BEFORE));
        } else {
            rest.push_str(line);
        }
        rest.push('\n');
    }
    let mut lines = excerpt(style, &rest, most);
    if first > 0 {
        let above = counted(first, "line", "#줄");
        lines.insert(0, style.inked(FAINT, &text!("… {above} above", "… 앞의 {above} 생략", above)));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Lang, joined};

    /// What is shown of each output, in four lines.
    fn shown(expected: &str, printed: &str) -> [String; 2] {
        let difference = Difference::between(expected, printed);
        [(expected, difference.expected), (printed, difference.printed)].map(|(text, spot)| {
            let lines = excerpt_around(Style::of(Lang::En), text, spot, 4);
            anstream::adapter::strip_str(&lines.join("|")).to_string()
        })
    }

    #[test]
    fn a_late_line_is_shown() {
        let expected = joined(1..=50, "\n");
        assert_eq!(
            shown(&expected, &expected.replace("37", "삼")),
            ["… 34 lines above|35|36|37|38|… and 12 more", "… 34 lines above|35|36|삼|38|… and 12 more"]
        );
        assert_eq!(shown(&expected, &expected.replace("37", " 37"))[1], "… 34 lines above|35|36| 37|38|… and 12 more");
        assert_eq!(shown(&expected, &joined(1..=49, "\n")), ["… 47 lines above|48|49|50", "… 46 lines above|47|48|49"]);
    }

    #[test]
    fn a_late_value_or_letter_of_a_long_line_is_shown() {
        for separator in [" ", ""] {
            let expected = joined(1..=900, separator);
            let [wanted, got] = shown(&expected, &expected.replace("765", "7x5"));
            assert!(wanted.contains("765") && got.contains("7x5"), "{wanted}\n{got}");
        }
    }

    #[test]
    fn short_outputs_are_shown_whole() {
        assert_eq!(shown("1\n2\n3\n4\n", "1\n2\n3\n5\n"), ["1|2|3|4", "1|2|3|5"]);
    }
}
