//! Gives a `repeat` the edges that make it a tree or a connected graph, before its rounds are settled.

use super::settle::{Settler, Stuck, Why, known};
use crate::format::description::{Connected, Repeat};
use crate::format::domain::Span;
use crate::format::expression::{Expression, Operator, Relation};
use crate::format::graph::Components;
use crate::format::value::Value;
use crate::rng::Rng;

#[derive(Clone, Copy)]
enum Shape {
    Bush,
    Path,
    Star,
    Binary,
    Deep,
}

impl Shape {
    /// One of the `child` vertices before it.
    fn parent(self, child: usize, rng: &mut Rng) -> usize {
        match self {
            Self::Bush => rng.below(child),
            Self::Path => child - 1,
            Self::Star => 0,
            Self::Binary => (child - 1) / 2,
            Self::Deep => child - 1 - rng.below(child.min(3)),
        }
    }
}

impl Settler<'_> {
    /// Keeps the edges that join something, and joins the rest with edges that are absent or not needed.
    pub(super) fn connect(&mut self, repeat: &Repeat, rule: &Connected, count: usize) -> Result<(), Stuck> {
        let vertices = known(Span::of(&rule.vertices, &self.values), rule.line)?;
        let relation = if rule.is_tree { Relation::Equal } else { Relation::AtLeast };
        if !relation.allows((count as u128 + 1).cmp(&vertices.size())) {
            let needed = Expression::binary(rule.vertices.high.clone(), Operator::Subtract, rule.vertices.low.clone());
            return Err(Stuck::new(rule.line, Why::Unmet).wishing(&repeat.count, relation, needed));
        }

        let [mut ones, mut others] = rule.ends.map(|name| self.values.take(name).into_items());
        ones.resize(count, Value::Absent);
        others.resize(count, Value::Absent);
        let mut components = Components::new(vertices);
        let spare: Vec<usize> = (0..count).filter(|&edge| !components.join(&ones[edge], &others[edge])).collect();

        let mut firsts = components.firsts();
        let is_shuffled = self.style.may_reorder && self.rng.chance(70);
        if is_shuffled {
            firsts = self.rng.sample(firsts, usize::MAX);
        }
        let shape = self.rng.pick(&[Shape::Bush, Shape::Bush, Shape::Path, Shape::Star, Shape::Binary, Shape::Deep]);
        let spare = if is_shuffled { self.rng.sample(spare, usize::MAX) } else { spare };
        for (child, edge) in (1..firsts.len()).zip(spare) {
            ones[edge] = firsts[shape.parent(child, self.rng)].clone();
            others[edge] = firsts[child].clone();
            if is_shuffled && self.rng.chance(50) {
                std::mem::swap(&mut ones[edge], &mut others[edge]);
            }
        }
        self.values[rule.ends[0]] = Value::List(ones);
        self.values[rule.ends[1]] = Value::List(others);
        Ok(())
    }

    /// Another guarantee may have moved an edge.
    pub(super) fn insist_on_connected(&self, rule: &Connected) -> Result<(), Stuck> {
        let mut components = Components::new(known(Span::of(&rule.vertices, &self.values), rule.line)?);
        let [ones, others] = rule.ends.map(|name| self.values[name].items());
        for (one, other) in ones.iter().zip(others) {
            components.join(one, other);
        }
        if components.are_one() { Ok(()) } else { Err(Stuck::new(rule.line, Why::Unmet)) }
    }
}
