//! Writes values as the judge would send them.

use super::description::{Block, Description, Form, Line, Step};
use super::value::{Value, Values};

impl Description {
    pub(super) fn write(&self, values: &Values) -> String {
        let mut writer = Writer { description: self, values, round: Vec::new(), text: String::new() };
        writer.block(&self.body);
        writer.text
    }
}

struct Writer<'a> {
    description: &'a Description,
    values: &'a Values,
    /// Of each `repeat` that is open.
    round: Vec<usize>,
    text: String,
}

impl<'a> Writer<'a> {
    fn value(&self, name: usize) -> &'a Value {
        self.values[name].at(&self.round).unwrap_or(&Value::Absent)
    }

    fn block(&mut self, block: &Block) {
        for step in &block.steps {
            match step {
                Step::Line(line) => self.line(line),
                Step::Either(either) => {
                    let taken = self.value(either.names.start).atom().unwrap_or_default();
                    self.line(&either.lines[taken as usize]);
                }
                Step::Repeat(repeat) => {
                    for round in 0..self.value(repeat.body.names.start).items().len() {
                        self.round.push(round);
                        self.block(&repeat.body);
                        self.round.pop();
                    }
                }
                Step::Require { .. } => {}
            }
        }
    }

    fn line(&mut self, line: &Line) {
        let start = self.text.len();
        for item in &line.items {
            let is_packed = self.description.names[item.name].form == Form::Packed;
            let mut needs_space = self.text.len() > start;
            self.value(item.name).each_atom(&mut |atom| {
                if needs_space {
                    self.text.push(' ');
                }
                self.description.words.write(atom, &mut self.text);
                needs_space = !is_packed;
            });
        }
        self.text.push('\n');
    }
}
