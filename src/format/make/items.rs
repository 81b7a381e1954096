//! Settles one item of a line.

use std::collections::HashSet;

use super::settle::{Settler, Stuck, Why, known};
use crate::format::atom::Atom;
use crate::format::description::{Bounds, Item};
use crate::format::domain::Span;
use crate::format::expression::{Expression, Relation};
use crate::format::value::Value;

/// A value that is taken is drawn again so often, before the first free one is used.
const REDRAWS: usize = 2;

impl Settler<'_> {
    pub(super) fn item(&mut self, item: &Item, line: usize) -> Result<(), Stuck> {
        let name = item.name;
        self.work += 1;
        known(self.domain.set(&item.choices, self.description.names[name].form, &self.values), line)?;
        if self.domain.size() > self.widest[name].size() {
            self.widest[name].clone_from(&self.domain);
        }
        let length = item.length.as_ref().map(|length| self.length(name, length, line)).transpose()?;
        if self.domain.size() == 0 && length != Some(0) {
            return Err(empty_range(&item.choices[0], line));
        }
        let Some(length) = length else {
            let atom = self.fitted(name, self.values[name].atom());
            self.values[name] = Value::One(atom);
            return Ok(());
        };
        self.list(item, length)
    }

    fn length(&mut self, name: usize, bounds: &Bounds, line: usize) -> Result<usize, Stuck> {
        let span = known(Span::of(bounds, &self.values), line)?;
        let length = match &self.values[name] {
            _ if span.size() == 0 => return Err(empty_range(bounds, line)),
            _ if span.size() == 1 => span.low,
            Value::List(list) => (list.len() as Atom).clamp(span.low, span.high),
            _ => span.low + self.style.size(name, span.size(), self.rng) as Atom,
        };
        self.reserve(&bounds.low, length, 1, line)
    }

    fn fitted(&mut self, name: usize, atom: Option<Atom>) -> Atom {
        match atom {
            Some(atom) => self.domain.nearest(atom),
            None => self.style.value(name, self.description.names[name].role, &self.domain, self.rng),
        }
    }

    fn list(&mut self, item: &Item, length: usize) -> Result<(), Stuck> {
        let name = &self.description.names[item.name];
        let mut list = self.values.take(item.name).into_items();
        let is_new = list.is_empty();
        self.work += length;
        list.resize(length, Value::Absent);
        for value in &mut list {
            *value = Value::One(self.fitted(item.name, value.atom()));
        }

        if let (Some(line), Some(bounds)) = (name.distinct, &item.length)
            && let Err(most) = self.make_distinct(item.name, &mut list)
        {
            let most = Expression::Atom(most as Atom);
            return Err(Stuck::new(line, Why::Unmet).wishing(&bounds.high, Relation::AtMost, most));
        }
        if is_new && self.style.may_reorder {
            match self.rng.below(16) {
                0 => list.sort_unstable(),
                1 => list.sort_unstable_by(|one, other| other.cmp(one)),
                _ if name.distinct.is_some() => list = self.rng.sample(list, length),
                _ => {}
            }
        }
        if name.sorted.is_some() {
            list.sort_unstable();
        }
        self.values[item.name] = Value::List(list);
        Ok(())
    }

    /// Fails with the number of values that there are.
    fn make_distinct(&mut self, name: usize, list: &mut [Value]) -> Result<(), usize> {
        let mut seen = HashSet::with_capacity(list.len());
        let repeated: Vec<&mut Value> = list.iter_mut().filter(|value| !seen.insert(value.atom())).collect();
        let mut positions = 0..self.domain.size();
        for value in repeated {
            let drawn = (0..REDRAWS).map(|_| self.fitted(name, None)).find(|&atom| seen.insert(Some(atom)));
            let mut in_order = positions.by_ref().map(|position| self.domain.at(position));
            let free = drawn.or_else(|| in_order.find(|&atom| seen.insert(Some(atom))));
            *value = Value::One(free.ok_or(seen.len())?);
        }
        Ok(())
    }
}

fn empty_range(bounds: &Bounds, line: usize) -> Stuck {
    Stuck::new(line, Why::EmptyRange).wishing(&bounds.low, Relation::AtMost, bounds.high.clone())
}
