//! Chooses a game's first cases. Our answers cost microseconds and the user's program milliseconds, so it pays
//! to sift many inputs for the few that expose every known mistake and reach every situation.

use std::cell::LazyCell;
use std::cmp::Reverse;

use super::builtin::Plan;
use super::{Builtin, ParsedInput};
use crate::game::Size;
use crate::rng::Rng;

/// How many inputs should hit each target: a real program's form of a mistake may slip past some.
const DEPTH: usize = 6;
/// Candidates tried on every target. Later ones are tried only on targets that are still short of inputs.
const THOROUGH: u64 = 40;
/// Candidates that are tiny or small. Later ones may be any quick input, and only serve targets with no input yet.
const SMALL: u64 = 200;
const MOST: u64 = 4000;

/// What an input can hit: the forms of mistakes by their ids, and then the situations.
type Target = usize;

struct Candidate {
    input: String,
    hits: Vec<Target>,
}

pub(super) fn choose(game: &dyn Builtin, seed: u64) -> Plan {
    let targets = game.form_count() + game.situations().len();
    let mut pool = gather(game, seed, targets);
    let mut plan = Plan { inputs: Vec::new(), essential: 0 };
    let mut times_hit = vec![0; targets];
    for depth in 1..=DEPTH {
        while let Some(best) = most_useful(&pool, |target| times_hit[target] < depth) {
            let candidate = pool.remove(best);
            for target in candidate.hits {
                times_hit[target] += 1;
            }
            plan.inputs.push(candidate.input);
        }
        if depth == 1 {
            plan.essential = plan.inputs.len();
        }
    }
    plan
}

/// The place of the shortest candidate that hits the most open targets, if any hits one.
fn most_useful(pool: &[Candidate], is_open: impl Fn(Target) -> bool) -> Option<usize> {
    let gain = |at: usize| pool[at].hits.iter().filter(|&&target| is_open(target)).count();
    let best = (0..pool.len()).max_by_key(|&at| (gain(at), Reverse(pool[at].input.len())))?;
    (gain(best) > 0).then_some(best)
}

fn gather(game: &dyn Builtin, seed: u64, targets: usize) -> Vec<Candidate> {
    let mut pool: Vec<Candidate> = Vec::new();
    let mut times_hit = vec![0; targets];
    for index in 0..MOST {
        let enough = match index {
            0..THOROUGH => usize::MAX,
            THOROUGH..SMALL => DEPTH,
            _ => 1,
        };
        let open: Vec<Target> = (0..targets).filter(|&target| times_hit[target] < enough).collect();
        if open.is_empty() {
            break;
        }
        let parsed = nth_candidate(game, seed, index);
        let hits = hits(&*parsed, game.form_count(), open);
        if hits.is_empty() {
            continue;
        }
        let input = parsed.to_string();
        if pool.iter().any(|other| other.input == input) {
            continue;
        }
        for &target in &hits {
            times_hit[target] += 1;
        }
        pool.push(Candidate { input, hits });
    }
    pool
}

fn nth_candidate(game: &dyn Builtin, seed: u64, index: u64) -> Box<dyn ParsedInput> {
    let rng = &mut Rng::new(seed, index);
    if index >= SMALL {
        return game.draw(rng);
    }
    let size = if index.is_multiple_of(3) { Size::Tiny } else { Size::Small };
    game.random(rng, size)
}

/// Those of `targets` that the input hits.
fn hits(parsed: &dyn ParsedInput, form_count: usize, mut targets: Vec<Target>) -> Vec<Target> {
    let right = LazyCell::new(|| parsed.predict(&[]));
    let situations = LazyCell::new(|| parsed.situations());
    targets.retain(|&target| {
        if target < form_count { parsed.predict(&[target]) != *right } else { situations[target - form_count] }
    });
    targets
}
