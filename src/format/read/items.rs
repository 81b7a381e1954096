//! Reads one item of a line.

use std::collections::HashSet;

use super::{Reader, quoted};
use crate::format::atom;
use crate::format::description::{Form, Item};
use crate::format::domain::Span;
use crate::format::value::Value;
use crate::input::InputError;
use crate::text::{Text, text};

impl Reader<'_> {
    pub(super) fn item(&mut self, item: &Item, line: usize) -> Result<Value, InputError> {
        let form = self.description.names[item.name].form;
        let set = self.domain.set(&item.choices, form, &self.values);
        self.known(set, line)?;
        let Some(length) = &item.length else { return self.field(item, line) };

        let length = self.known(Span::of(length, &self.values), line)?;
        let list = if form == Form::Packed && length.high > 0 {
            self.characters(item, length, line)?
        } else {
            let length = self.spend(length.high, 1, line)?;
            (0..length).map(|_| self.field(item, line)).collect::<Result<_, _>>()?
        };
        self.check_list(item, &list)?;
        Ok(Value::List(list))
    }

    fn field(&mut self, item: &Item, line: usize) -> Result<Value, InputError> {
        let field = self.fields.next();
        let words = &self.description.words;
        let fits = |&atom: &i128| self.domain.contains(atom);
        let atom = words.atom(field).filter(fits).or_else(|| words.in_any_case(field).find(fits));
        atom.map(Value::One).ok_or_else(|| self.expected(item, field, line))
    }

    /// Their case matters: it is part of a string.
    fn characters(&mut self, item: &Item, length: Span, line: usize) -> Result<Vec<Value>, InputError> {
        let field = self.fields.next();
        if field.is_empty() {
            return Err(self.expected(item, field, line));
        }
        if let Some(stranger) = field.chars().find(|&character| !self.domain.contains(atom::of_character(character))) {
            return Err(self.expected(item, &stranger.to_string(), line));
        }
        let found = field.chars().count() as i128;
        if !length.contains(found) {
            let Span { low, high } = length;
            let wanted = if low == high { Text::same(low) } else { text!("{low} to {high}", "{low}~{high}") };
            let what = text!(
                "expected {wanted} characters with nothing between them, found {found}",
                "붙여 쓴 {wanted}글자가 와야 하는데 {found}글자가 있습니다",
                wanted
            );
            return Err(self.fields.error_at_field(self.citing(&what, line, &item.written)));
        }
        self.spend(found, 1, line)?;
        Ok(field.chars().map(|character| Value::One(atom::of_character(character))).collect())
    }

    fn check_list(&self, item: &Item, list: &[Value]) -> Result<(), InputError> {
        let name = &self.description.names[item.name];
        let mut seen = HashSet::new();
        if let Some(line) = name.distinct
            && let Some(index) = list.iter().position(|value| !seen.insert(value))
        {
            let nth = index + 1;
            let what = text!("value {nth} repeats an earlier one", "{nth}번째 값이 앞의 값과 겹칩니다");
            return Err(self.misfit(&what, line));
        }
        if let Some(line) = name.sorted
            && let Some(index) = list.windows(2).position(|pair| pair[0] > pair[1])
        {
            let nth = index + 2;
            let what = text!("value {nth} is less than the one before", "{nth}번째 값이 바로 앞의 값보다 작습니다");
            return Err(self.misfit(&what, line));
        }
        Ok(())
    }

    fn expected(&self, item: &Item, field: &str, line: usize) -> InputError {
        let name = &self.description.names[item.name].text;
        let range = self.domain.in_words(&self.description.words);
        let wanted = text!("{name} ({range})", "{name}({range})", range).subject();
        let what = if !field.is_empty() {
            let found = quoted(field).subject();
            text!("expected {wanted}, found {found}", "{wanted} 와야 하는데 {found} 있습니다", wanted, found)
        } else if self.fields.is_past_the_end() {
            text!("expected {wanted}, but the input ends here", "{wanted} 와야 하는데 입력이 끝났습니다", wanted)
        } else {
            text!("expected {wanted}, but the line ends here", "{wanted} 와야 하는데 줄이 끝났습니다", wanted)
        };
        let mut message = self.citing(&what, line, &item.written);
        if let Some(advice) = self.advice(item, field) {
            message = Text::join(&[message, advice], ". ");
        }
        self.fields.error_at_field(message)
    }

    /// For the slips that a description most often has.
    fn advice(&self, item: &Item, field: &str) -> Option<Text> {
        let names = &self.description.names;
        let is_choice = |text: &str| self.description.words.atom(text).is_some_and(|atom| self.domain.contains(atom));
        if atom::number(field).is_some()
            && let Some(other) = names[..item.name].iter().find(|other| is_choice(&other.text))
        {
            let other = &other.text;
            return Some(text!(
                "Alone, `{other}` is a word; for the number, write `{other}..{other}`",
                "`{other}`만 적으면 글자 그대로를 뜻합니다. 그 수를 뜻하려면 `{other}..{other}`처럼 적어 주세요"
            ));
        }
        let is_run = field.len() > 1 && field.chars().all(|character| is_choice(&character.to_string()));
        (is_run && names[item.name].form == Form::Spaced).then_some(Text::new(
            "For values with nothing between them, write `{N}` in place of `[N]`",
            "붙여 쓴 값이라면 `[N]` 대신 `{N}`처럼 적어 주세요",
        ))
    }
}
