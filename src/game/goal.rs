//! Numbers about a play that a search pushes up, since wrong programs break where such a number is at its greatest.

use super::{Play, Simulation};
use crate::text::Text;

type Score<I> = Box<dyn Fn(&I) -> i64>;

/// A number to climb. `scripts/climb` stores the best input that it finds for each, and every check runs those.
#[cfg_attr(not(test), allow(dead_code, reason = "only the climb and its tests score inputs"))]
pub struct Goal<G: Simulation> {
    pub name: Text,
    pub score: Score<G::Input>,
    /// A score that some planned input must reach.
    pub required: Option<i64>,
}

/// The best input that was found for a goal.
pub struct Extreme<'a> {
    /// The goal's English name.
    pub goal: &'a str,
    #[cfg_attr(not(test), allow(dead_code, reason = "only the climb and its tests score inputs"))]
    pub score: i64,
    pub input: &'a str,
}

impl<G: Simulation> Goal<G> {
    /// The goals that suit any game.
    pub fn common() -> Vec<Self> {
        vec![
            Self::scored("the longest game", "가장 긴 게임", step_count::<G>),
            Self::scored("the greatest answer", "가장 큰 답", greatest_number::<G>),
        ]
    }

    /// The greatest number that any one event gives.
    pub fn peak(en: &'static str, ko: &'static str, number: fn(&G::Event) -> Option<i64>) -> Self {
        Self::new(en, ko, move |_, events| events.iter().filter_map(number).max().unwrap_or(0))
    }

    /// How many events of the whole game pass a test.
    pub fn count(en: &'static str, ko: &'static str, test: fn(&G::Event) -> bool) -> Self {
        Self::new(en, ko, move |_, events| events.iter().filter(|event| test(event)).count() as i64)
    }

    /// A number that takes the input and all its events to tell.
    pub fn new(en: &'static str, ko: &'static str, number: impl Fn(&G::Input, &[G::Event]) -> i64 + 'static) -> Self {
        Self::scored(en, ko, move |input| number(input, &Play::<G>::events(input)))
    }

    /// A list of the `longest` length that the judge sends, whose first and last records both change the answer.
    pub fn list<T: 'static>(
        en: &'static str,
        ko: &'static str,
        longest: usize,
        list: fn(&mut G::Input) -> &mut Vec<T>,
    ) -> Self {
        // An end that matters outweighs any length, since it is easier to keep than to find.
        let score = move |input: &G::Input| {
            let length = list(&mut input.clone()).len();
            if length < 2 {
                return 0;
            }
            let answer = solve::<G>(input);
            let matters = |&at: &usize| {
                let mut shorter = input.clone();
                list(&mut shorter).remove(at);
                solve::<G>(&shorter) != answer
            };
            let ends = [0, length - 1].into_iter().filter(matters).count();
            (ends * longest + length) as i64
        };
        Self { required: Some(3 * longest as i64), ..Self::scored(en, ko, score) }
    }

    fn scored(en: &'static str, ko: &'static str, score: impl Fn(&G::Input) -> i64 + 'static) -> Self {
        Self { name: Text::new(en, ko), score: Box::new(score), required: None }
    }
}

impl<'a> Extreme<'a> {
    /// Reads a game's `extremes.txt`, in which each input follows a line `# GOAL: SCORE`.
    pub fn read_all(stored: &'a str) -> impl Iterator<Item = Self> {
        stored.split("# ").filter_map(|block| {
            let (heading, input) = block.split_once('\n')?;
            let (goal, score) = heading.rsplit_once(": ")?;
            Some(Self { goal, score: score.trim().parse().ok()?, input })
        })
    }
}

fn solve<G: Simulation>(input: &G::Input) -> G::Answer {
    Play::<G>::new(input, G::OFFICIAL).solve()
}

fn step_count<G: Simulation>(input: &G::Input) -> i64 {
    let mut play = Play::<G>::new(input, G::OFFICIAL);
    play.step_until(u64::MAX);
    play.steps as i64
}

fn greatest_number<G: Simulation>(input: &G::Input) -> i64 {
    let answer = solve::<G>(input).to_string();
    answer.split_whitespace().filter_map(|token| token.parse().ok()).max().unwrap_or(0)
}
