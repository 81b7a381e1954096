//! Resolves `distinct`, `sorted` and the rules of graphs.

use super::Parser;
use super::grammar::{RuleKind, Token};
use crate::format::description::{Bounds, Connected, Form, Key, Rules, Step};
use crate::input::InputError;
use crate::text::{Text, text};

impl Parser<'_> {
    /// Adds a rule to those of the open `repeat`, whose `steps` so far are given, or to a list.
    pub(super) fn rule(
        &mut self,
        kind: RuleKind,
        tokens: &[Token],
        steps: &[Step],
        rules: &mut Rules,
    ) -> Result<(), InputError> {
        let line = self.line;
        let names = tokens.iter().map(|&token| self.own_name(token)).collect::<Result<Vec<_>, _>>()?;
        let is_in_repeat = !self.repeats.is_empty();
        // A string in a `repeat` is one word among many, rather than a list.
        let is_list = |name: usize| match self.names[name].form {
            Form::One => false,
            Form::Spaced => true,
            Form::Packed => !is_in_repeat,
        };
        match (kind, names.as_slice()) {
            (RuleKind::Distinct, &[name]) if is_list(name) => self.names[name].distinct = Some(line),
            (RuleKind::Sorted, &[name]) if is_list(name) => self.names[name].sorted = Some(line),
            _ if !is_in_repeat => {
                return Err(self.error(Text::new(
                    "outside a `repeat`, only one list can be `distinct` or `sorted`; for two values, write `require a != b`",
                    "`repeat` 밖에서는 목록 하나에만 `distinct`나 `sorted`를 쓸 수 있습니다. 두 값이라면 `require a != b`처럼 적어 주세요",
                )));
            }
            (RuleKind::Distinct, _) => rules.distinct.push(Key { line, names, is_edge: false }),
            (RuleKind::Sorted, _) if rules.sorted.is_none() => rules.sorted = Some(Key { line, names, is_edge: false }),
            (RuleKind::Simple, _) => {
                self.vertices(&names, steps)?;
                rules.distinct.push(Key { line, names, is_edge: true });
            }
            (RuleKind::Connected | RuleKind::Tree, _) if rules.connected.is_none() => {
                let vertices = self.vertices(&names, steps)?;
                let ends = [names[0], names[1]];
                rules.connected = Some(Connected { line, ends, vertices, is_tree: kind == RuleKind::Tree });
            }
            _ => {
                return Err(self.error(Text::new(
                    "this `repeat` already has a rule of this kind; keep one of them",
                    "이 `repeat`에는 같은 종류의 조건이 이미 있습니다. 하나만 남겨 주세요",
                )));
            }
        }
        Ok(())
    }

    fn own_name(&self, token: Token) -> Result<usize, InputError> {
        let name = self.known_name(token)?;
        if self.names[name].repeats == self.repeats {
            return Ok(name);
        }
        let text = token.text;
        let message = text!(
            "this line must be indented as far as the one that has `{text}`, in the same `repeat`",
            "이 줄은 `{text}` 항목이 있는 줄과 같은 `repeat` 안에, 같은 깊이로 들여 써야 합니다"
        );
        Err(self.error_at(token, message))
    }

    /// The one range that both ends of an edge have, in every round.
    fn vertices(&self, names: &[usize], steps: &[Step]) -> Result<Bounds, InputError> {
        let is_fixed = |bounds: &Bounds| {
            bounds
                .low
                .names()
                .chain(bounds.high.names())
                .all(|name| !self.names[name].repeats.starts_with(&self.repeats))
        };
        if let &[one, other] = names
            && one != other
            && let Some([bounds]) = choices(one, steps)
            && choices(other, steps) == choices(one, steps)
            && is_fixed(bounds)
        {
            return Ok(bounds.clone());
        }
        Err(self.error(Text::new(
            "expected the two ends of an edge, with one range for both, as after `u=1..N v=1..N`",
            "간선의 양 끝 두 이름이 와야 하고, `u=1..N v=1..N`처럼 둘의 범위가 같아야 합니다",
        )))
    }
}

/// Of a single value on a plain line.
fn choices(name: usize, steps: &[Step]) -> Option<&[Bounds]> {
    let mut items = steps.iter().flat_map(|step| match step {
        Step::Line(line) => line.items.as_slice(),
        _ => &[],
    });
    items.find(|item| item.name == name && item.length.is_none()).map(|item| item.choices.as_slice())
}
