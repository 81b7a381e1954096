//! Settles a `repeat`, and the rules between its rounds.

use std::collections::HashSet;
use std::mem;

use super::settle::{Settler, Stuck, Why, known};
use crate::format::description::{Key, Repeat};
use crate::format::domain::Domain;
use crate::format::expression::{Expression, Relation};
use crate::format::value::{Rounds, Value};

/// A key that is taken is drawn again so often. After that all keys are gone through in order, and each only once, so
/// that a full board takes no longer than a sparse one.
const REDRAWS: usize = 3;

#[derive(Default)]
struct Keys {
    seen: HashSet<Vec<Value>>,
    /// Of each name, as they were when the keys were first gone through.
    domains: Vec<Domain>,
    next: u128,
}

impl Settler<'_> {
    pub(super) fn repeat(&mut self, repeat: &Repeat) -> Result<(), Stuck> {
        let Repeat { line, count, body, rules } = repeat;
        let wanted = known(count.value(&self.values), *line)?;
        let count = self.reserve(count, wanted, body.names.len(), *line)?;
        let is_new = self.values[body.names.start] == Value::Absent;
        self.work += body.names.len();
        self.widest[body.names.clone()].fill(Domain::default());
        if let Some(rule) = &rules.connected {
            self.connect(repeat, rule, count)?;
        }

        let mut rounds = Rounds::open(&mut self.values, body.names.clone());
        let result = self.rounds(repeat, count, &mut rounds);
        rounds.close(&mut self.values);
        result?;

        if is_new && self.style.may_reorder && !rules.distinct.is_empty() {
            let order = self.rng.sample(0..count, count);
            self.reorder(repeat, &order);
        }
        if let Some(rule) = &rules.sorted {
            self.sort(repeat, rule, count);
        }
        rules.connected.as_ref().map_or(Ok(()), |rule| self.insist_on_connected(rule))
    }

    fn rounds(&mut self, repeat: &Repeat, count: usize, rounds: &mut Rounds) -> Result<(), Stuck> {
        let mut keys: Vec<Keys> = repeat.rules.distinct.iter().map(|_| Keys::default()).collect();
        for round in 0..count {
            let used = self.used;
            rounds.start_round(&mut self.values);
            self.round(repeat, round, &mut keys)?;
            rounds.end_round(&mut self.values);
            // The first round tells early that the rest will not fit.
            if round == 0 && (self.used - used).saturating_mul(count) > 2 * self.room {
                return Err(Stuck::new(repeat.line, Why::TooLarge));
            }
            if self.is_tired() {
                return Err(Stuck::new(repeat.line, Why::Unmet));
            }
        }
        Ok(())
    }

    fn round(&mut self, repeat: &Repeat, round: usize, keys: &mut [Keys]) -> Result<(), Stuck> {
        let rules = &repeat.rules.distinct;
        let used = self.used;
        self.block(&repeat.body)?;
        let mut redraws = 0;
        while let Some(index) = (0..rules.len()).find(|&index| self.is_taken(&rules[index], &keys[index])) {
            let rule = &rules[index];
            let must_draw = redraws < REDRAWS || rule.names.iter().any(|&name| self.values[name].atom().is_none());
            if self.is_tired() || (must_draw && redraws > 20 * REDRAWS) {
                return Err(crowded(repeat, rule, round));
            }
            if must_draw {
                rule.names.iter().for_each(|&name| self.values[name] = Value::Absent);
            } else if !self.take_next_key(rule, &mut keys[index]) {
                return Err(crowded(repeat, rule, round));
            }
            let was_loose = self.style.is_loose;
            self.style.is_loose |= redraws > 0;
            self.used = used;
            let result = self.block(&repeat.body);
            self.style.is_loose = was_loose;
            result?;
            redraws += 1;
        }
        for (rule, keys) in rules.iter().zip(keys) {
            keys.seen.extend(rule.of_round(&self.values));
        }
        Ok(())
    }

    fn is_taken(&self, rule: &Key, keys: &Keys) -> bool {
        rule.of_round(&self.values).is_some_and(|key| rule.is_loop(&key) || keys.seen.contains(&key))
    }

    /// Tells whether any was left.
    fn take_next_key(&mut self, rule: &Key, keys: &mut Keys) -> bool {
        if keys.domains.is_empty() {
            keys.domains = rule.names.iter().map(|&name| self.widest[name].clone()).collect();
        }
        let mut digits = keys.next;
        keys.next += 1;
        for (&name, domain) in rule.names.iter().zip(&keys.domains) {
            let size = domain.size().max(1);
            self.values[name] = Value::One(domain.at(digits % size));
            digits /= size;
        }
        digits == 0
    }

    /// No round depends on another, so any order keeps the other rules.
    fn sort(&mut self, repeat: &Repeat, rule: &Key, count: usize) {
        let key = |round: usize| rule.names.iter().map(move |&name| (name, round));
        let value = |(name, round): (usize, usize)| &self.values[name].items()[round];
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by(|&one, &other| key(one).map(value).cmp(key(other).map(value)));
        self.reorder(repeat, &order);
    }

    fn reorder(&mut self, repeat: &Repeat, order: &[usize]) {
        for name in repeat.body.names.clone() {
            let mut rounds = self.values.take(name).into_items();
            self.values[name] = Value::List(order.iter().map(|&round| mem::take(&mut rounds[round])).collect());
        }
    }
}

fn crowded(repeat: &Repeat, rule: &Key, rounds: usize) -> Stuck {
    Stuck::new(rule.line, Why::Unmet).wishing(&repeat.count, Relation::AtMost, Expression::Atom(rounds as i128))
}
