//! Resolves a line of items, and notes what each name is for.

use super::Parser;
use super::grammar::{self, Choice, Length, Term, Token, WrittenItem};
use crate::format::atom;
use crate::format::description::{Bounds, Form, Item, Line, Name, Role};
use crate::format::domain::Span;
use crate::format::expression::{Expression, Operator};
use crate::format::value::Values;
use crate::input::InputError;
use crate::text::{Text, text};

const LONGEST_WORD: usize = 40;

impl Parser<'_> {
    /// The names from `shared` on are those of an `either`, whose lines may each have them.
    pub(super) fn items(&mut self, written: &[WrittenItem], shared: usize) -> Result<Line, InputError> {
        let items = written.iter().map(|item| self.item(item, shared)).collect::<Result<_, _>>()?;
        Ok(Line { line: self.line, items })
    }

    fn item(&mut self, written: &WrittenItem, shared: usize) -> Result<Item, InputError> {
        let (form, length) = match &written.length {
            Length::One => (Form::One, None),
            Length::Spaced(length) => (Form::Spaced, Some(Bounds::exactly(self.number(length)?))),
            Length::Packed(length, None) => (Form::Packed, Some(Bounds::exactly(self.number(length)?))),
            Length::Packed(low, Some(high)) => {
                let Bounds { low, high } = self.bounds(low, high)?;
                // With no count to tell of it, an empty string cannot be told from a missing one.
                (Form::Packed, Some(Bounds { low: Expression::binary(low, Operator::Max, Expression::Atom(1)), high }))
            }
        };
        let choices = written.choices.iter().map(|choice| self.choice(choice, form)).collect::<Result<Vec<_>, _>>()?;
        let name = self.define(written.name, form, shared)?;
        let item = Item { name, length, choices, written: self.text()[written.span.clone()].to_owned() };
        self.note_uses(&item);
        Ok(item)
    }

    fn define(&mut self, token: Token, form: Form, shared: usize) -> Result<usize, InputError> {
        let text = token.text;
        // The name of a finished `repeat` may be used anew.
        let is_taken = self.look_up(text).is_some_and(|name| self.closed_repeats(name) == 0);
        let earlier = (shared..self.names.len()).find(|&name| self.names[name].text == text);
        if is_taken || earlier.is_some_and(|name| self.names[name].form != form) {
            let message = text!(
                "`{text}` is already a name; choose another, such as `{text}2`",
                "이미 쓴 이름입니다: `{text}`. `{text}2`처럼 다른 이름을 붙여 주세요"
            );
            return Err(self.error_at(token, message));
        }
        let name = earlier.unwrap_or_else(|| self.add_name(text, form));
        self.visible.push(name);
        Ok(name)
    }

    pub(super) fn add_name(&mut self, text: &str, form: Form) -> usize {
        let repeats = self.repeats.clone();
        let counted_by = self.counts.clone();
        self.names.push(Name { text: text.to_owned(), repeats, form, counted_by, ..Name::default() });
        self.names.len() - 1
    }

    fn note_uses(&mut self, item: &Item) {
        if let Some(length) = &item.length {
            let counts = self.note_count(&length.high);
            self.names[item.name].counted_by.truncate(self.repeats.len());
            self.names[item.name].counted_by.push(counts);
            self.names[item.name].varies_in_length |= length.low != length.high;
        }
        for choice in &item.choices {
            self.names[item.name].bounded_by.extend(choice.high.names());
            self.names[item.name].counts_from_zero |= choice.low == Expression::Atom(0);
        }
    }

    /// Gives the names in a count.
    pub(super) fn note_count(&mut self, count: &Expression) -> Vec<usize> {
        for name in count.names() {
            self.names[name].role = Role::Count;
        }
        count.names().collect()
    }

    /// A name is an extent if it bounds a size, or many values.
    pub(super) fn note_extents(&mut self) {
        for name in (0..self.names.len()).rev() {
            for bound in self.names[name].bounded_by.clone() {
                let bounds_many = self.names[name].counted_by.len() > self.names[bound].counted_by.len();
                if (bounds_many || self.names[name].role != Role::Data) && self.names[bound].role == Role::Data {
                    self.names[bound].role = Role::Extent;
                }
            }
        }
    }

    fn choice(&mut self, choice: &Choice, form: Form) -> Result<Bounds, InputError> {
        match choice {
            Choice::Range(low, high) => match self.letters(low, high, form) {
                Some(letters) => self.unless_empty(letters),
                None => self.bounds(low, high),
            },
            Choice::Quoted(word) => self.word(*word),
            Choice::Bare(word) => self.bare(*word),
        }
    }

    fn bounds(&mut self, low: &Term, high: &Term) -> Result<Bounds, InputError> {
        let bounds = Bounds { low: self.number(low)?, high: self.number(high)? };
        self.unless_empty(bounds)
    }

    /// Bounds with names in them can be judged only on an input.
    fn unless_empty(&self, bounds: Bounds) -> Result<Bounds, InputError> {
        if bounds.low.names().chain(bounds.high.names()).next().is_some() {
            return Ok(bounds);
        }
        let span = Span::of(&bounds, &Values::new(0)).map_err(|snag| self.error(snag.message()))?;
        if span.size() == 0 {
            return Err(self.error(Text::new(
                "a range on this line is empty; write its low end first",
                "이 줄에 비어 있는 범위가 있습니다. 작은 쪽을 먼저 적어 주세요",
            )));
        }
        Ok(Bounds { low: Expression::Atom(span.low), high: Expression::Atom(span.high) })
    }

    /// `a..z`, unless those are the names of numbers.
    fn letters(&self, low: &Term, high: &Term, form: Form) -> Option<Bounds> {
        let first = lone_letter(low)?;
        let last = lone_letter(high)?;
        let is_number = |term: &Term| match term {
            Term::Name(name, _) => self.look_up(name.text).is_some_and(|name| self.rank(name) == 0),
            _ => false,
        };
        let is_alphabet = first.eq_ignore_ascii_case(&'a') && last.eq_ignore_ascii_case(&'z');
        let has_number = is_number(high) || (is_number(low) && form != Form::Packed && !is_alphabet);
        let bound = |letter| Expression::Atom(atom::of_character(letter));
        (!has_number && first.is_lowercase() == last.is_lowercase())
            .then(|| Bounds { low: bound(first), high: bound(last) })
    }

    /// A word stands for itself, but `N-1` is a number, and `1-9` is surely a slip.
    fn bare(&mut self, word: Token) -> Result<Bounds, InputError> {
        let text = word.text;
        let after_digits = text.trim_start_matches('-').trim_start_matches(|digit: char| digit.is_ascii_digit());
        let is_dashed_range = after_digits.len() < text.len() && after_digits.starts_with('-');
        if !is_dashed_range
            && let Ok(term @ Term::Binary(..) | term @ Term::Minus(_)) = grammar::arithmetic(text)
            && let Ok(value) = self.number(&term)
        {
            return self.unless_empty(Bounds::exactly(value));
        }
        let has_marks = text.contains("..") || text.contains([',', '~', '=']) || text.trim_matches('-').contains('-');
        if has_marks && text.contains(char::is_alphanumeric) {
            let message = Text::new(
                "write a range of whole numbers as `1..N`, and choices as `U|D`; a word like this one goes in quotes",
                "정수의 범위는 `1..N`, 여러 값 중 하나는 `U|D`처럼 적습니다. 이 글자 그대로를 뜻한다면 따옴표로 감싸세요",
            );
            return Err(self.error_at(word, message));
        }
        self.word(word)
    }

    fn word(&mut self, word: Token) -> Result<Bounds, InputError> {
        if word.text.chars().count() > LONGEST_WORD || word.text.contains(char::is_control) {
            let message = text!(
                "a word has at most {LONGEST_WORD} characters, all of them printable",
                "단어는 눈에 보이는 글자로 {LONGEST_WORD}자까지만 쓸 수 있습니다"
            );
            return Err(self.error_at(word, message));
        }
        Ok(Bounds::exactly(Expression::Atom(self.words.add(word.text))))
    }
}

fn lone_letter(term: &Term) -> Option<char> {
    let token = match term {
        Term::Name(token, indices) if indices.is_empty() => token,
        Term::Quoted(token) => token,
        _ => return None,
    };
    token.text.parse().ok().filter(char::is_ascii_alphabetic)
}
