//! Chooses a game's first cases. Our answers cost microseconds and the user's program milliseconds, so it pays
//! to sift many inputs for the few that expose every known mistake and reach every situation.

use super::{Builtin, Prediction, ParsedInput};
use crate::game::{Rng, Size};

/// How many inputs should hit each target: a real program's form of a mistake may slip past some.
const DEPTH: usize = 6;
/// Candidates tried on every target. Later ones are tried only on targets that are still short of inputs.
const THOROUGH: u64 = 40;
/// Candidates that are tiny or small. Later ones may be any quick input, and only serve targets with no input yet.
const SMALL: u64 = 200;
const MOST: u64 = 4000;

pub struct Plan {
    /// Those that expose the most come first.
    pub inputs: Vec<String>,
    /// How many of the first inputs hit every target once.
    pub essential: usize,
}

struct Candidate {
    input: String,
    /// Forms of mistakes by their ids, then situations.
    hits: Vec<usize>,
}

impl Plan {
    pub(super) fn new(game: &dyn Builtin, seed: u64) -> Self {
        let targets = game.form_count() + game.situations().len();
        let mut pool = gather(game, seed, targets);
        let mut plan = Self { inputs: Vec::new(), essential: 0 };
        let mut counts = vec![0; targets];
        for depth in 1..=DEPTH {
            loop {
                let gain =
                    |candidate: &Candidate| candidate.hits.iter().filter(|&&target| counts[target] < depth).count();
                let best = (0..pool.len()).max_by_key(|&at| (gain(&pool[at]), !pool[at].input.len()));
                let Some(best) = best.filter(|&at| gain(&pool[at]) > 0) else { break };
                let Candidate { input, hits } = pool.remove(best);
                hits.into_iter().for_each(|target| counts[target] += 1);
                plan.inputs.push(input);
            }
            if depth == 1 {
                plan.essential = plan.inputs.len();
            }
        }
        plan
    }
}

fn gather(game: &dyn Builtin, seed: u64, targets: usize) -> Vec<Candidate> {
    let (mut pool, mut counts) = (Vec::<Candidate>::new(), vec![0; targets]);
    for index in 0..MOST {
        let enough = if index < THOROUGH {
            usize::MAX
        } else if index < SMALL {
            DEPTH
        } else {
            1
        };
        let open: Vec<usize> = (0..targets).filter(|&target| counts[target] < enough).collect();
        if open.is_empty() {
            break;
        }
        let rng = &mut Rng::new(seed, index);
        let parsed = match index {
            SMALL.. => game.draw(rng),
            _ => game.random(rng, if index % 3 == 0 { Size::Tiny } else { Size::Small }),
        };
        let hits = hits(&*parsed, game.form_count(), open);
        if !hits.is_empty() {
            let input = parsed.to_string();
            if pool.iter().all(|other| other.input != input) {
                hits.iter().for_each(|&target| counts[target] += 1);
                pool.push(Candidate { input, hits });
            }
        }
    }
    pool
}

fn hits(parsed: &dyn ParsedInput, forms: usize, mut targets: Vec<usize>) -> Vec<usize> {
    let right = std::cell::LazyCell::<Prediction, _>::new(|| parsed.predict(&[]));
    let situations = std::cell::LazyCell::new(|| parsed.situations());
    targets.retain(|&target| match target.checked_sub(forms) {
        None => parsed.predict(&[target]) != *right,
        Some(situation) => situations[situation],
    });
    targets
}
