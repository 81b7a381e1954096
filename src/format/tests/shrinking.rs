use super::{described, description_of, inputs_of, numbers};
use crate::format::Description;
use crate::hunt::weight;
use crate::shrinker::{Offer, Shrinker};

/// Keeps what is simpler and fails, and insists that every try fits.
struct Judge<'a> {
    description: &'a Description,
    fails: fn(&[Vec<i64>]) -> bool,
    best: String,
}

impl Shrinker for Judge<'_> {
    fn best(&self) -> &str {
        &self.best
    }

    fn offer(&mut self, candidate: String) -> Offer {
        assert_eq!(self.description.check(&candidate), Ok(()), "{candidate}");
        if weight(&candidate) >= weight(&self.best) || !(self.fails)(&numbers(&candidate)) {
            return Offer::Refused;
        }
        self.best = candidate;
        Offer::Kept
    }

    fn is_spent(&self) -> bool {
        false
    }
}

/// From the largest failure that is still quick to shrink.
fn shrunk(description: &Description, fails: fn(&[Vec<i64>]) -> bool) -> String {
    let failures = inputs_of(description).into_iter().filter(|input| input.len() < 1500 && fails(&numbers(input)));
    let best = failures.max_by_key(String::len).unwrap();
    assert!(best.len() > 100, "{best}");
    let mut judge = Judge { description, fails, best };
    let mut before = String::new();
    while before != judge.best {
        before.clone_from(&judge.best);
        description.shrink(&mut judge);
    }
    judge.best
}

#[test]
fn a_board_shrinks_round_the_things_that_matter() {
    let two_in_a_column = |lines: &[Vec<i64>]| {
        let sharks = &lines[1..];
        sharks.iter().any(|one| sharks.iter().any(|other| one[1] == other[1] && one[0] < other[0]))
    };
    assert_eq!(numbers(&shrunk(&description_of("fishing-king"), two_in_a_column))[0], [2, 2, 2]);
}

#[test]
fn a_permutation_stays_one() {
    let description = described("N=1..200\nP[N]=1..N\ndistinct P");
    assert_eq!(shrunk(&description, |lines| !lines[1].is_sorted()), "2\n2 1\n");
}

#[test]
fn one_test_of_many_is_kept() {
    let description = described("T=1..20\nrepeat T\n  n=1..20\n  A[n]=0..9");
    assert_eq!(shrunk(&description, |lines| lines[1..].chunks(2).any(|test| test[1].contains(&7))), "1\n1\n7\n");
}

#[test]
fn a_tree_stays_one() {
    let description = described("N=1..100\nrepeat N-1\n  u=1..N v=1..N\n  tree u v");
    let has_a_fork = |lines: &[Vec<i64>]| {
        let ends = lines[1..].concat();
        ends.iter().any(|vertex| ends.iter().filter(|&end| end == vertex).count() >= 3)
    };
    assert_eq!(numbers(&shrunk(&description, has_a_fork))[0], [4]);
}
