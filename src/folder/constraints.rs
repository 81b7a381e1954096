//! A weak stand-in for a validator: the facts that every input seen so far has in common.

use std::collections::{BTreeMap, HashSet};

/// How many columns, of the first line and of the others, are looked at.
const COLUMNS: usize = 6;
/// The highest lower bound that is inferred for a number.
const HIGHEST_FLOOR: i64 = 10;

/// `header` is the column of a number on the first line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    HeaderAtLeast {
        header: usize,
        floor: i64,
    },
    /// There are `extra` more lines than that number says.
    LinesBeyond {
        header: usize,
        extra: i64,
    },
    TokensBeyond {
        header: usize,
        extra: i64,
    },
    /// No number in the column is greater than that one.
    ColumnWithin {
        column: usize,
        header: usize,
    },
    ColumnIsDistinct {
        column: usize,
    },
    HasSymbol {
        symbol: char,
    },
    SymbolCount {
        symbol: char,
        count: usize,
    },
}

pub struct InferredConstraints(HashSet<Fact>);

impl InferredConstraints {
    pub fn common_to(inputs: impl Iterator<Item = String>) -> Option<Self> {
        let common = inputs.map(|input| facts(&input)).reduce(|common, facts| &common & &facts)?;
        Some(Self(common))
    }

    /// Most facts of a single input are accidents, so few are kept.
    pub fn of_one(input: &str) -> Self {
        let mut facts = facts(input);
        facts.retain(|fact| {
            matches!(
                fact,
                Fact::HeaderAtLeast { floor: 1, .. }
                    | Fact::LinesBeyond { extra: 0..=2, .. }
                    | Fact::SymbolCount { count: 1, .. }
            )
        });
        Self(facts)
    }

    pub fn hold_for(&self, input: &str) -> bool {
        self.0.is_subset(&facts(input))
    }
}

fn facts(input: &str) -> HashSet<Fact> {
    let mut facts = HashSet::new();
    add_header_facts(input, &mut facts);
    add_column_facts(input, &mut facts);
    add_symbol_facts(input, &mut facts);
    facts
}

fn add_header_facts(input: &str, facts: &mut HashSet<Fact>) {
    let lines = input.lines().count() as i64;
    let tokens = input.split_whitespace().count() as i64;
    for (header, value) in header_numbers(input) {
        for floor in 0..=value.min(HIGHEST_FLOOR) {
            facts.insert(Fact::HeaderAtLeast { header, floor });
        }
        facts.insert(Fact::LinesBeyond { header, extra: lines.saturating_sub(value) });
        facts.insert(Fact::TokensBeyond { header, extra: tokens.saturating_sub(value) });
    }
}

fn add_column_facts(input: &str, facts: &mut HashSet<Fact>) {
    for column in 0..COLUMNS {
        let numbers: Vec<i64> = input.lines().skip(1).filter_map(|line| number(line, column)).collect();
        for (header, value) in header_numbers(input) {
            if numbers.iter().all(|&number| number <= value) {
                facts.insert(Fact::ColumnWithin { column, header });
            }
        }
        let distinct: HashSet<&i64> = numbers.iter().collect();
        if distinct.len() == numbers.len() {
            facts.insert(Fact::ColumnIsDistinct { column });
        }
    }
}

fn add_symbol_facts(input: &str, facts: &mut HashSet<Fact>) {
    let mut counts = BTreeMap::<char, usize>::new();
    for symbol in input.chars() {
        if !symbol.is_whitespace() && !symbol.is_ascii_digit() {
            *counts.entry(symbol).or_default() += 1;
        }
    }
    for (symbol, count) in counts {
        facts.insert(Fact::HasSymbol { symbol });
        facts.insert(Fact::SymbolCount { symbol, count });
    }
}

/// The numbers of the first line, by their columns.
fn header_numbers(input: &str) -> BTreeMap<usize, i64> {
    let first_line = input.lines().next().unwrap_or_default();
    (0..COLUMNS).filter_map(|column| Some((column, number(first_line, column)?))).collect()
}

fn number(line: &str, column: usize) -> Option<i64> {
    line.split_whitespace().nth(column)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_start_a_wrong_count_and_too_small_a_size_are_noticed() {
        let seen = ["2\nS.\n.#\n", "3\n...\n.S.\n...\n"].map(String::from);
        let constraints = InferredConstraints::common_to(seen.into_iter()).unwrap();
        assert!(constraints.hold_for("2\n..\nS.\n"));
        for input in ["2\n..\n..\n", "3\n..\nS.\n", "1\nS\n"] {
            assert!(!constraints.hold_for(input), "{input}");
        }
    }
}
