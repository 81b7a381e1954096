//! The values that an item may take, once its bounds are known. Each has a position, in the order written.

use super::atom::{self, Atom, Words};
use super::description::{Bounds, Form};
use super::expression::{Expression, Snag};
use super::value::Values;
use crate::text::{Text, text};

#[derive(Clone, Default)]
pub struct Domain {
    /// None is empty.
    spans: Vec<Span>,
    size: u128,
}

#[derive(Clone, Copy)]
pub struct Span {
    pub low: Atom,
    pub high: Atom,
}

impl Span {
    pub fn of(bounds: &Bounds, values: &Values) -> Result<Self, Snag> {
        let bound = |expression: &Expression| match expression {
            Expression::Atom(atom) => Ok(*atom),
            _ => Some(expression.value(values)?).filter(|&atom| atom::is_number(atom)).ok_or(Snag::Overflow),
        };
        Ok(Self { low: bound(&bounds.low)?, high: bound(&bounds.high)? })
    }

    pub fn size(self) -> u128 {
        (self.high - self.low + 1).max(0) as u128
    }

    pub fn contains(self, atom: Atom) -> bool {
        (self.low..=self.high).contains(&atom)
    }

    fn is_of_characters(self) -> bool {
        (0 <= self.low && self.high <= 9) || atom::is_letter(self.low)
    }
}

impl Domain {
    /// In place, since it is done for every value of an input.
    pub fn set(&mut self, choices: &[Bounds], form: Form, values: &Values) -> Result<(), Snag> {
        self.spans.clear();
        self.size = 0;
        for bounds in choices {
            let span = Span::of(bounds, values)?;
            if span.size() == 0 {
                continue;
            }
            if form == Form::Packed && !span.is_of_characters() {
                return Err(Snag::NoCharacter);
            }
            self.spans.push(span);
            self.size += span.size();
        }
        Ok(())
    }

    pub fn size(&self) -> u128 {
        self.size
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn contains(&self, atom: Atom) -> bool {
        self.spans.iter().any(|span| span.contains(atom))
    }

    /// Past the end, the last.
    pub fn at(&self, mut position: u128) -> Atom {
        for span in &self.spans {
            if position < span.size() {
                return span.low + position as Atom;
            }
            position -= span.size();
        }
        self.spans.last().map_or(0, |span| span.high)
    }

    pub fn position(&self, atom: Atom) -> u128 {
        let before = self.spans.iter().take_while(|span| !span.contains(atom));
        let within = self.spans.iter().find(|span| span.contains(atom));
        before.map(|span| span.size()).sum::<u128>() + within.map_or(0, |span| atom.abs_diff(span.low))
    }

    pub fn nearest(&self, atom: Atom) -> Atom {
        let nearest_of_each = self.spans.iter().map(|span| atom.clamp(span.low, span.high));
        nearest_of_each.min_by_key(|near| near.abs_diff(atom)).unwrap_or(atom)
    }

    pub fn hull(&self) -> Span {
        Span { low: self.nearest(Atom::MIN), high: self.nearest(Atom::MAX) }
    }

    /// Such as "0 to 6, 9".
    pub fn in_words(&self, words: &Words) -> Text {
        let spelt = |atom| {
            let mut text = String::new();
            words.write(atom, &mut text);
            text
        };
        let span_in_words = |span: &Span| {
            let low = spelt(span.low);
            let high = spelt(span.high);
            if low == high { Text::same(low) } else { text!("{low} to {high}", "{low}~{high}") }
        };
        if self.spans.is_empty() {
            return Text::new("whose range is empty here", "여기서는 범위가 비어 있음");
        }
        Text::join(&self.spans.iter().map(span_in_words).collect::<Vec<_>>(), ", ")
    }
}
