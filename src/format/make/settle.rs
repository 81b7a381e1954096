//! Turns any values into ones that fit: what fits stays, what does not moves to the nearest that does, and what is
//! absent is drawn. From no values this makes an input; after an edit it mends one, for repairs and for shrinking.

use std::ops::Range;

use super::repair::Repair;
use super::style::Style;
use crate::format::description::{Block, Description, Either, Item, Line, Step};
use crate::format::domain::Domain;
use crate::format::expression::{Condition, Expression, Relation, Snag};
use crate::format::value::{Value, Values};
use crate::rng::Rng;

/// How often a block is mended, and after how many repairs in a row it starts afresh.
const MOST_TRIES: usize = 36;
const REPAIRS_IN_A_ROW: usize = 12;

pub struct Stuck {
    pub line: usize,
    pub why: Why,
    /// What would help.
    wish: Option<Box<Condition>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Why {
    Unmet,
    EmptyRange,
    TooLarge,
    /// The description is at fault, whatever else is drawn.
    Broken(Snag),
}

impl Stuck {
    pub fn new(line: usize, why: Why) -> Self {
        Self { line, why, wish: None }
    }

    pub fn wishing(self, left: &Expression, relation: Relation, right: Expression) -> Self {
        Self { wish: Some(Condition::Compare(left.clone(), relation, right).into()), ..self }
    }
}

pub fn known<T>(result: Result<T, Snag>, line: usize) -> Result<T, Stuck> {
    result.map_err(|snag| Stuck::new(line, Why::Broken(snag)))
}

pub struct Settler<'a> {
    pub description: &'a Description,
    pub values: Values,
    pub style: &'a mut Style,
    pub rng: &'a mut Rng,
    /// Of the item being settled.
    pub domain: Domain,
    /// The widest domain that each name has had in its `repeat`.
    pub widest: Vec<Domain>,
    /// The most values that the input may have, and how many it has so far.
    pub room: usize,
    pub used: usize,
    /// How many values have been settled, with every retry.
    pub work: usize,
}

impl<'a> Settler<'a> {
    pub fn new(
        description: &'a Description,
        values: Values,
        style: &'a mut Style,
        rng: &'a mut Rng,
        room: usize,
    ) -> Self {
        let widest = vec![Domain::default(); description.names.len()];
        Self { description, values, style, rng, domain: Domain::default(), widest, room, used: 0, work: 0 }
    }

    pub fn settled(mut self) -> Result<Values, Stuck> {
        self.block(&self.description.body)?;
        Ok(self.values)
    }

    /// Work is bounded in step with the room, so that a hopeless description is refused quickly.
    pub fn is_tired(&self) -> bool {
        self.work + self.values.scanned.get() / 4 > 30_000 + 6 * self.room
    }

    pub fn block(&mut self, block: &Block) -> Result<(), Stuck> {
        let was_loose = self.style.is_loose;
        let result = self.mend_until_settled(block);
        self.style.is_loose = was_loose;
        result
    }

    fn mend_until_settled(&mut self, block: &Block) -> Result<(), Stuck> {
        let used = self.used;
        let mut tries = 0;
        while let Err(stuck) = self.steps(block) {
            tries += 1;
            let is_own = |wish: &Condition| wish.names().iter().any(|name| block.names.contains(name));
            let is_for_outer_block = stuck.wish.as_deref().is_some_and(|wish| !is_own(wish));
            if is_for_outer_block || matches!(stuck.why, Why::TooLarge | Why::Broken(_)) {
                return Err(stuck);
            }
            if tries == MOST_TRIES || self.is_tired() {
                return Err(Stuck { wish: None, ..stuck });
            }
            self.used = used;
            match &stuck.wish {
                Some(wish) if !tries.is_multiple_of(REPAIRS_IN_A_ROW) => self.repair(wish, block.names.clone()),
                _ => {
                    self.values.forget(block.names.clone());
                    self.style.is_loose = true;
                }
            }
        }
        Ok(())
    }

    fn repair(&mut self, wish: &Condition, own: Range<usize>) {
        self.work += 1;
        Repair { values: &mut self.values, own, domains: &self.widest, rng: self.rng }.meet(wish);
    }

    fn steps(&mut self, block: &Block) -> Result<(), Stuck> {
        for step in &block.steps {
            match step {
                Step::Line(line) => self.line(line)?,
                Step::Either(either) => self.either(either)?,
                Step::Repeat(repeat) => self.repeat(repeat)?,
                Step::Require { line, condition } => {
                    if !known(condition.holds(&self.values), *line)? {
                        return Err(Stuck { line: *line, why: Why::Unmet, wish: Some(condition.clone().into()) });
                    }
                }
            }
        }
        Ok(())
    }

    fn line(&mut self, line: &Line) -> Result<(), Stuck> {
        line.items.iter().try_for_each(|item| self.item(item, line.line))
    }

    /// Takes the line that the values fit furthest, since a repair may have changed the letter that tells them apart.
    fn either(&mut self, either: &Either) -> Result<(), Stuck> {
        let count = either.lines.len();
        let first = match self.values[either.names.start].atom() {
            Some(taken) => taken as usize,
            None => self.rng.below(count),
        };
        let indices = (0..count).rev().map(|step| (first + step) % count);
        let fitting = |&index: &usize| either.lines[index].items.iter().take_while(|item| self.fits(item)).count();
        let taken = indices.max_by_key(fitting).unwrap_or_default();

        let line = &either.lines[taken];
        for name in either.names.clone() {
            if line.items.iter().all(|item| item.name != name) {
                self.values[name] = Value::Absent;
            }
        }
        self.values[either.names.start] = Value::One(taken as i128);
        self.line(line)
    }

    fn fits(&mut self, item: &Item) -> bool {
        let Some(atom) = self.values[item.name].atom() else { return false };
        let form = self.description.names[item.name].form;
        self.domain.set(&item.choices, form, &self.values).is_ok() && self.domain.contains(atom)
    }

    /// Makes room for as many things of `each` values as `count` says, which is `value`.
    pub fn reserve(&mut self, count: &Expression, value: i128, each: usize, line: usize) -> Result<usize, Stuck> {
        if value < 0 {
            return Err(Stuck::new(line, Why::Unmet).wishing(count, Relation::AtLeast, Expression::Atom(0)));
        }
        let value = usize::try_from(value).unwrap_or(usize::MAX);
        self.used = self.used.saturating_add(value.saturating_mul(each));
        if self.used > self.room { Err(Stuck::new(line, Why::TooLarge)) } else { Ok(value) }
    }
}
