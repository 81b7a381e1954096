//! From a description's text to its blocks. Each complaint has its line and a suggestion.

mod advice;
mod grammar;
mod items;
mod lines;
mod rules;
mod terms;

use grammar::{Statement, Term, Token};

use super::atom::Words;
use super::description::{Block, Description, Either, Form, Name, Repeat, Rules, Step, error_on};
use crate::input::InputError;
use crate::text::{Text, text};

const MOST_REPEATS: usize = 8;
const MOST_NAMES: usize = 500;

impl Description {
    /// `file` is what messages call it.
    pub fn parse(file: &str, text: &str) -> Result<Self, InputError> {
        let lines = lines::cleaned(text)?;
        let mut parser = Parser { lines: &lines, ..Parser::default() };
        let body = parser.whole()?;
        let Parser { names, words, .. } = parser;
        Ok(Self { file: file.to_owned(), lines, names, words, body })
    }
}

#[derive(Default)]
struct Parser<'a> {
    lines: &'a [String],
    /// The number of the line that was taken last.
    line: usize,
    names: Vec<Name>,
    /// The names that may be used here. Of two with one text, the later wins.
    visible: Vec<usize>,
    words: Words,
    /// The lines of the `repeat`s that are open, and the names in their counts.
    repeats: Vec<usize>,
    counts: Vec<Vec<usize>>,
}

impl<'a> Parser<'a> {
    fn whole(&mut self) -> Result<Block, InputError> {
        let indentation = self.next_indentation().unwrap_or_default();
        let body = self.block(indentation, &mut Rules::default())?;
        if self.next_indentation().is_some() {
            self.take_line();
            return Err(self.misplaced());
        }
        if body.names.is_empty() {
            let message = Text::new(
                "this describes nothing; write a line for each line of the input, such as `N=1..100`",
                "입력 형식이 비어 있습니다. 입력의 각 줄을 `N=1..100`처럼 적어 주세요",
            );
            return Err(error_on("", 1, message));
        }
        self.note_extents();
        Ok(body)
    }

    fn block(&mut self, indentation: usize, rules: &mut Rules) -> Result<Block, InputError> {
        let first_name = self.names.len();
        let mut steps = Vec::new();
        while let Some(statement) = self.next_statement(indentation)? {
            match statement {
                Statement::Items(items) => steps.push(Step::Line(self.items(&items, self.names.len())?)),
                Statement::Either => steps.push(Step::Either(self.either(indentation)?)),
                Statement::Repeat(count) => steps.push(Step::Repeat(self.repeat(&count, indentation)?)),
                Statement::Require(term) => {
                    steps.push(Step::Require { line: self.line, condition: self.condition(&term)? });
                }
                Statement::Rule(kind, names) => self.rule(kind, &names, &steps, rules)?,
            }
        }
        Ok(Block { steps, names: first_name..self.names.len() })
    }

    fn repeat(&mut self, count: &Term, outer: usize) -> Result<Repeat, InputError> {
        let line = self.line;
        if self.repeats.len() == MOST_REPEATS {
            return Err(self.error(text!(
                "`repeat` nests at most {MOST_REPEATS} deep; is a line indented too far?",
                "`repeat`는 {MOST_REPEATS}겹까지만 쓸 수 있습니다. 너무 깊이 들여 쓴 줄이 있지 않은가요?"
            )));
        }
        let count = self.number(count)?;
        let indentation = self.inner_indentation(outer)?;
        let names_in_count = self.note_count(&count);
        let mut rules = Rules::default();

        self.repeats.push(line);
        self.counts.push(names_in_count);
        let body = self.block(indentation, &mut rules)?;
        self.repeats.pop();
        self.counts.pop();

        if body.names.is_empty() {
            return Err(self.lacks_lines(line));
        }
        Ok(Repeat { line, count, body, rules })
    }

    fn either(&mut self, outer: usize) -> Result<Either, InputError> {
        let indentation = self.inner_indentation(outer)?;
        let first_name = self.add_name("", Form::One);
        let visible = self.visible.len();
        let mut lines = Vec::new();
        while let Some(statement) = self.next_statement(indentation)? {
            let Statement::Items(items) = statement else {
                return Err(self.error(Text::new(
                    "an `either` holds only lines of items; put this after it",
                    "`either` 안에는 항목을 적은 줄만 올 수 있습니다. 이 줄은 그 뒤로 옮기세요",
                )));
            };
            lines.push(self.items(&items, first_name)?);
            self.visible.truncate(visible);
        }
        self.visible.extend(first_name + 1..self.names.len());
        Ok(Either { lines, names: first_name..self.names.len() })
    }

    /// `None` at the end of a block.
    fn next_statement(&mut self, indentation: usize) -> Result<Option<Statement<'a>>, InputError> {
        let Some(found) = self.next_indentation().filter(|&found| found >= indentation) else { return Ok(None) };
        self.take_line();
        if found > indentation {
            return Err(self.misplaced());
        }
        if self.names.len() > MOST_NAMES {
            return Err(self.error(text!(
                "a description has at most {MOST_NAMES} names; use `repeat` or a list",
                "이름은 {MOST_NAMES}개까지만 쓸 수 있습니다. `repeat`나 목록을 쓰세요"
            )));
        }
        let text = self.text();
        grammar::statement(text).map(Some).map_err(|error| {
            let at = error.location.offset;
            InputError::new(self.line as u64, text.as_bytes(), at..text.len(), advice::on_syntax(text, at))
        })
    }

    fn next_indentation(&self) -> Option<usize> {
        let next = self.lines[self.line..].iter().find(|line| !line.is_empty())?;
        Some(next.len() - next.trim_start().len())
    }

    fn inner_indentation(&self, outer: usize) -> Result<usize, InputError> {
        self.next_indentation().filter(|&inner| inner > outer).ok_or_else(|| self.lacks_lines(self.line))
    }

    fn take_line(&mut self) {
        self.line += 1 + self.lines[self.line..].iter().take_while(|line| line.is_empty()).count();
    }

    fn text(&self) -> &'a str {
        &self.lines[self.line - 1]
    }

    fn error(&self, message: Text) -> InputError {
        error_on(self.text(), self.line, message)
    }

    fn error_at(&self, token: Token, message: Text) -> InputError {
        InputError::new(self.line as u64, self.text().as_bytes(), token.span(), message)
    }

    fn misplaced(&self) -> InputError {
        self.error(Text::new(
            "this line is indented unlike its neighbours; indent only below `repeat` and `either`, and evenly",
            "이 줄만 들여쓰기가 다릅니다. `repeat`와 `either` 아래에서만, 같은 깊이로 들여 쓰세요",
        ))
    }

    fn lacks_lines(&self, line: usize) -> InputError {
        let message = Text::new(
            "expected indented lines of items below this one, such as `    a=1..9`",
            "이 줄 아래에 `    a=1..9`처럼 들여 쓴 줄이 와야 합니다",
        );
        error_on(&self.lines[line - 1], line, message)
    }
}
