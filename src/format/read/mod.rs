//! The validator. Each complaint has the input's line and the description's.

mod fields;
mod items;
mod rounds;

use fields::Fields;
pub use fields::is_blank;

use super::description::{Block, Description, Either, Line, MOST_VALUES, Step, too_large};
use super::domain::Domain;
use super::expression::Snag;
use super::value::{Value, Values};
use crate::input::InputError;
use crate::text::{Text, clipped, text};

impl Description {
    pub fn check(&self, input: &str) -> Result<(), InputError> {
        self.read(input).map(drop)
    }

    /// `input` as the judge would send it.
    pub fn tidied(&self, input: &str) -> Result<String, InputError> {
        Ok(self.write(&self.read(input)?))
    }

    pub(super) fn read(&self, input: &str) -> Result<Values, InputError> {
        let mut reader = Reader {
            description: self,
            fields: Fields::new(input, &self.words),
            values: Values::new(self.names.len()),
            domain: Domain::default(),
            used: 0,
        };
        reader.block(&self.body)?;
        reader.end()?;
        Ok(reader.values)
    }
}

struct Reader<'a> {
    description: &'a Description,
    fields: Fields<'a>,
    values: Values,
    /// Of the item being read.
    domain: Domain,
    /// Of [`MOST_VALUES`].
    used: usize,
}

impl Reader<'_> {
    fn block(&mut self, block: &Block) -> Result<(), InputError> {
        for step in &block.steps {
            match step {
                Step::Line(line) => self.line(line)?,
                Step::Either(either) => self.either(either)?,
                Step::Repeat(repeat) => self.repeat(repeat)?,
                Step::Require { line, condition } => {
                    if !self.known(condition.holds(&self.values), *line)? {
                        let what = Text::new("the input breaks a guarantee", "입력이 조건을 어깁니다");
                        return Err(self.misfit(&what, *line));
                    }
                }
            }
        }
        Ok(())
    }

    fn line(&mut self, line: &Line) -> Result<(), InputError> {
        for item in &line.items {
            self.values[item.name] = self.item(item, line.line)?;
        }
        let Some(field) = self.fields.end_line() else { return Ok(()) };
        let what = text!(
            "expected the end of the line, found {found}",
            "줄이 끝나야 하는데 {found} 더 있습니다",
            found = quoted(field).subject()
        );
        Err(self.fields.error_at_field(self.citing(&what, line.line, self.description.statement(line.line))))
    }

    /// Where no line fits, the one that went furthest has the complaint.
    fn either(&mut self, either: &Either) -> Result<(), InputError> {
        let start = self.fields.clone();
        let used = self.used;
        let mut errors = Vec::new();
        for (index, line) in either.lines.iter().enumerate() {
            self.fields = start.clone();
            self.used = used;
            self.values.forget(either.names.clone());
            self.values[either.names.start] = Value::One(index as i128);
            match self.line(line) {
                Ok(()) => return Ok(()),
                Err(error) => errors.push(error),
            }
        }
        errors.into_iter().rev().max_by_key(|error| error.span().start).map_or(Ok(()), Err)
    }

    fn end(&mut self) -> Result<(), InputError> {
        if self.fields.next().is_empty() {
            return Ok(());
        }
        let Description { file, lines, .. } = self.description;
        let last = lines.iter().rposition(|line| !line.is_empty()).unwrap_or_default() + 1;
        Err(self.fields.error_at_line(text!(
            "the input goes on, but its description has ended ({file}:{last}); is a count too small, or a line left out?",
            "입력 형식은 끝났는데({file}:{last}) 입력이 더 있습니다. 개수가 너무 작거나 빠뜨린 줄이 있지 않은가요?"
        )))
    }

    /// Counts `count` things of `each` values against the limit.
    fn spend(&mut self, count: i128, each: usize, line: usize) -> Result<usize, InputError> {
        if count < 0 {
            let what = text!("the count comes to {count}", "개수가 음수({count})가 됩니다");
            return Err(self.misfit(&what, line));
        }
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        self.used = self.used.saturating_add(count.saturating_mul(each));
        if self.used > MOST_VALUES { Err(self.misfit(&too_large(), line)) } else { Ok(count) }
    }

    fn known<T>(&self, result: Result<T, Snag>, line: usize) -> Result<T, InputError> {
        result.map_err(|snag| self.misfit(&snag.message(), line))
    }

    /// At the input's line that was read last.
    fn misfit(&self, what: &Text, line: usize) -> InputError {
        self.fields.error_at_line(self.citing(what, line, self.description.statement(line)))
    }

    fn citing(&self, what: &Text, line: usize, written: &str) -> Text {
        let file = &self.description.file;
        text!("{what} ({file}:{line}: `{written}`)", "{what} ({file}:{line}: `{written}`)", what)
    }
}

fn quoted(field: &str) -> Text {
    Text::same(format!("`{}`", clipped(field, 24)))
}
