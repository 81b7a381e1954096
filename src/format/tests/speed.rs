//! Prints what `bench/formats.py` needs: the time of making an input, with no process round it.

use std::hint::black_box;
use std::time::Instant;

use super::{GAMES, description_of};
use crate::format::Aim;
use crate::rng::Rng;

const INPUTS: u32 = 5000;

#[test]
#[ignore = "a benchmark"]
fn small_inputs() {
    for game in GAMES {
        let description = description_of(game);
        let started = Instant::now();
        for index in 0..INPUTS {
            black_box(description.make(Aim::Small, &mut Rng::new(0, index.into())).unwrap());
        }
        println!("\nmade {game} {}", (started.elapsed() / INPUTS).as_secs_f64());
    }
}
