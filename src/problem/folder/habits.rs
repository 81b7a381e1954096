//! A weak stand-in for a validator: the facts that every input seen so far has in common.

use std::collections::{BTreeMap, HashSet};

/// A `usize` before an `i64` is a place on the first line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    HeaderAtLeast(usize, i64),
    /// There are this many more lines than that number says.
    LinesBeyond(usize, i64),
    TokensBeyond(usize, i64),
    ColumnWithin {
        column: usize,
        header: usize,
    },
    ColumnIsDistinct(usize),
    HasSymbol(char),
    SymbolCount(char, usize),
}

pub struct Habits(HashSet<Fact>);

impl Habits {
    pub fn common_to(inputs: impl Iterator<Item = String>) -> Option<Self> {
        inputs.map(|input| facts(&input)).reduce(|common, facts| &common & &facts).map(Self)
    }

    /// Most facts of a single input are accidents, so few are kept.
    pub fn of_one(input: &str) -> Self {
        let is_telling = |fact: &Fact| {
            matches!(fact, Fact::HeaderAtLeast(_, 1) | Fact::LinesBeyond(_, 0..=2) | Fact::SymbolCount(_, 1))
        };
        Self(facts(input).into_iter().filter(is_telling).collect())
    }

    pub fn hold_for(&self, input: &str) -> bool {
        self.0.is_subset(&facts(input))
    }
}

fn facts(input: &str) -> HashSet<Fact> {
    const PLACES: usize = 6;
    let number = |line: &str, place: usize| line.split_whitespace().nth(place)?.parse::<i64>().ok();
    let column = |column: usize| Vec::from_iter(input.lines().skip(1).filter_map(|line| number(line, column)));
    let columns = Vec::from_iter((0..PLACES).map(column).enumerate());
    let mut facts = HashSet::new();
    for (header, value) in (0..PLACES).filter_map(|place| Some((place, number(input.lines().next()?, place)?))) {
        let beyond = |count: usize| (count as i64).saturating_sub(value);
        facts.extend((0..=value.min(10)).map(|floor| Fact::HeaderAtLeast(header, floor)));
        facts.insert(Fact::LinesBeyond(header, beyond(input.lines().count())));
        facts.insert(Fact::TokensBeyond(header, beyond(input.split_whitespace().count())));
        let within = columns.iter().filter(|(_, numbers)| numbers.iter().all(|&number| number <= value));
        facts.extend(within.map(|&(column, _)| Fact::ColumnWithin { column, header }));
    }
    let distinct = columns.iter().filter(|(_, numbers)| HashSet::<&i64>::from_iter(numbers).len() == numbers.len());
    facts.extend(distinct.map(|&(column, _)| Fact::ColumnIsDistinct(column)));
    let mut symbols = BTreeMap::<char, usize>::new();
    for symbol in input.chars().filter(|symbol| !symbol.is_whitespace() && !symbol.is_ascii_digit()) {
        *symbols.entry(symbol).or_default() += 1;
    }
    facts.extend(
        symbols.into_iter().flat_map(|(symbol, count)| [Fact::HasSymbol(symbol), Fact::SymbolCount(symbol, count)]),
    );
    facts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_start_a_wrong_count_and_too_small_a_size_are_noticed() {
        let habits = Habits::common_to(["2\nS.\n.#\n", "3\n...\n.S.\n...\n"].map(String::from).into_iter()).unwrap();
        assert!(habits.hold_for("2\n..\nS.\n"));
        assert_eq!(["2\n..\n..\n", "3\n..\nS.\n", "1\nS\n"].map(|input| habits.hold_for(input)), [false; 3]);
    }
}
