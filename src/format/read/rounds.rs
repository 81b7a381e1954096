//! Reads a `repeat`, and holds its rounds to the rules between them.

use std::collections::HashMap;

use super::Reader;
use crate::format::description::{Connected, Key, Repeat};
use crate::format::domain::Span;
use crate::format::graph::Components;
use crate::format::value::{Rounds, Value};
use crate::input::InputError;
use crate::text::{Text, text};

/// The input's line of each key so far.
type Seen = HashMap<Vec<Value>, u64>;

impl Reader<'_> {
    pub(super) fn repeat(&mut self, repeat: &Repeat) -> Result<(), InputError> {
        let Repeat { line, count, body, rules } = repeat;
        let count = self.known(count.value(&self.values), *line)?;
        let count = self.spend(count, body.names.len(), *line)?;
        let mut components = rules.connected.as_ref().map(|rule| self.components(rule, count)).transpose()?;
        let mut seen = vec![Seen::new(); rules.distinct.len()];
        let mut last_key = Vec::new();

        let mut rounds = Rounds::open(&mut self.values, body.names.clone());
        for _ in 0..count {
            self.block(body)?;
            for (rule, seen) in rules.distinct.iter().zip(&mut seen) {
                self.check_distinct(rule, seen)?;
            }
            if let Some(rule) = &rules.sorted {
                self.check_order(rule, &mut last_key)?;
            }
            if let (Some(rule), Some(components)) = (&rules.connected, &mut components) {
                self.check_edge(rule, components)?;
            }
            rounds.end_round(&mut self.values);
        }
        rounds.close(&mut self.values);

        if let (Some(rule), Some(components)) = (&rules.connected, components)
            && !components.are_one()
        {
            return Err(self.not_connected(rule));
        }
        Ok(())
    }

    fn check_distinct(&self, rule: &Key, seen: &mut Seen) -> Result<(), InputError> {
        let Some(key) = rule.of_round(&self.values) else { return Ok(()) };
        if rule.is_loop(&key) {
            let what = Text::new("this edge joins a vertex to itself", "이 간선은 양 끝이 같은 정점입니다");
            return Err(self.misfit(&what, rule.line));
        }
        let Some(earlier) = seen.insert(key, self.fields.line_number()) else { return Ok(()) };
        Err(self.misfit(&text!("this repeats line {earlier}", "{earlier}번째 줄과 겹칩니다"), rule.line))
    }

    fn check_order(&self, rule: &Key, last_key: &mut Vec<Value>) -> Result<(), InputError> {
        let Some(key) = rule.of_round(&self.values) else { return Ok(()) };
        if key < *last_key {
            let what = Text::new("this is less than the one before", "바로 앞의 값보다 작습니다");
            return Err(self.misfit(&what, rule.line));
        }
        *last_key = key;
        Ok(())
    }

    fn components(&self, rule: &Connected, edges: usize) -> Result<Components, InputError> {
        let vertices = self.known(Span::of(&rule.vertices, &self.values), rule.line)?;
        if vertices.size() > edges as u128 + 1 {
            return Err(self.not_connected(rule));
        }
        Ok(Components::new(vertices))
    }

    fn check_edge(&self, rule: &Connected, components: &mut Components) -> Result<(), InputError> {
        let [one, other] = rule.ends;
        if components.join(&self.values[one], &self.values[other]) || !rule.is_tree {
            return Ok(());
        }
        Err(self.misfit(&Text::new("this edge closes a cycle", "이 간선 때문에 사이클이 생깁니다"), rule.line))
    }

    fn not_connected(&self, rule: &Connected) -> InputError {
        self.misfit(&Text::new("the edges do not connect all vertices", "연결되지 않은 정점이 있습니다"), rule.line)
    }
}
