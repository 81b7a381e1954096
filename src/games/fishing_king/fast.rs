//! The tuned solver. A shark is a phase on its lap of 2(n-1) steps, and a second is two tight passes:
//! one moves everybody, and vectorises; one stamps cells, biggest shark first, so that the first stamp wins.
//!
//! Sharks eat each other quickly, unless they swim in step. But then the sea soon repeats itself, and those who have
//! lived through one period never meet. So the rest of the game needs only one more period of swimming.

use std::cmp::Reverse;
use std::hint::select_unpredictable as select;

use super::Sea;
use super::input::Shark;
use crate::game::{Bounds, Heading};

pub fn solve(sea: &Sea) -> u64 {
    let rows = sea.bounds.rows as usize;
    let cols = sea.bounds.cols as usize;
    let mut shoal = Shoal::new(sea);
    let period = shoal.period(cols / 2).unwrap_or(cols);
    // Cells run down the columns, which makes the fisher's column one slice. The last holds the dead.
    // A bit to a cell keeps the largest board in the processor's cache.
    let mut stamps = vec![0_u64; sea.bounds.area() / 64 + 1];
    let mut total = 0;
    for col in 0..period {
        stamps.fill(0);
        shoal.stamp(&mut stamps);
        let mut column = col * rows..(col + 1) * rows;
        let is_stamped = |cell: &usize| stamps[cell / 64] >> (cell % 64) & 1 == 1;
        if let Some(cell) = column.find(is_stamped) {
            total += u64::from(shoal.catch(cell as u32));
        }
        shoal.drop_the_dead();
        shoal.swim();
    }
    if period < cols {
        total += fish_in_peace(shoal, rows, cols, period);
    }
    total
}

/// What is caught after the first `period` seconds.
fn fish_in_peace(mut shoal: Shoal, rows: usize, cols: usize, period: usize) -> u64 {
    const NOBODY: u32 = u32::MAX;
    // The shark that is in each cell in the second when the fisher stands over it.
    let mut visitors = vec![NOBODY; rows * cols];
    for second in 0..period {
        for (shark, &cell) in (0..).zip(&shoal.cell) {
            if cell != shoal.grave && cell as usize / rows % period == second {
                visitors[cell as usize] = shark;
            }
        }
        shoal.swim();
    }
    let mut total = 0;
    for column in visitors.chunks(rows).skip(period) {
        let is_in_the_sea = |&&shark: &&u32| shark != NOBODY && shoal.size[shark as usize] > 0;
        if let Some(&shark) = column.iter().find(is_in_the_sea) {
            total += u64::from(std::mem::take(&mut shoal.size[shark as usize]));
        }
    }
    total
}

/// The sharks, biggest first, an array to a field.
#[derive(Default)]
struct Shoal {
    /// Steps since the shark last left the first cell of its lane.
    phase: Vec<i16>,
    speed: Vec<i16>,
    lap: Vec<i16>,
    /// The first cell of the lane, and the distance between its cells.
    origin: Vec<u32>,
    stride: Vec<i16>,
    cell: Vec<u32>,
    size: Vec<u32>,
    /// The cell past the board, where the dead lie still.
    grave: u32,
    dead: usize,
}

impl Shoal {
    fn new(sea: &Sea) -> Self {
        let mut packed: Vec<_> = sea.sharks.iter().map(|shark| Packed::new(sea.bounds, shark)).collect();
        packed.sort_unstable_by_key(|shark| Reverse(shark.size));
        let mut shoal = Self {
            phase: packed.iter().map(|shark| shark.phase).collect(),
            speed: packed.iter().map(|shark| shark.speed).collect(),
            lap: packed.iter().map(|shark| shark.lap).collect(),
            origin: packed.iter().map(|shark| shark.origin).collect(),
            stride: packed.iter().map(|shark| shark.stride).collect(),
            size: packed.iter().map(|shark| shark.size).collect(),
            grave: sea.bounds.area() as u32,
            ..Self::default()
        };
        shoal.locate();
        shoal
    }

    /// The seconds after which every shark is as it was, if they are at most `most`.
    fn period(&self, most: usize) -> Option<usize> {
        let mut period = 1;
        for (&speed, &lap) in self.speed.iter().zip(&self.lap) {
            let of_the_others = period;
            while !(period * speed as usize).is_multiple_of(lap as usize) {
                period += of_the_others;
            }
            if period > most {
                return None;
            }
        }
        Some(period)
    }

    fn swim(&mut self) {
        for ((phase, &speed), &lap) in self.phase.iter_mut().zip(&self.speed).zip(&self.lap) {
            let ahead = *phase + speed;
            *phase = if ahead >= lap { ahead - lap } else { ahead };
        }
        self.locate();
    }

    fn locate(&mut self) {
        let along = self.phase.iter().zip(&self.lap).map(|(&phase, &lap)| phase.min(lap - phase));
        let lanes = self.origin.iter().zip(&self.stride);
        let cells = along.zip(lanes).map(|(along, (&origin, &stride))| {
            let offset = i32::from(along) * i32::from(stride);
            origin + offset as u32
        });
        self.cell.clear();
        self.cell.extend(cells);
    }

    /// Marks each occupied cell, and kills the sharks that find theirs marked already.
    /// Inlined, its loop runs short of registers.
    #[inline(never)]
    fn stamp(&mut self, stamps: &mut [u64]) {
        let lanes = self.origin.iter_mut().zip(&mut self.stride);
        let mut dead = 0;
        for (&cell, (origin, stride)) in self.cell.iter().zip(lanes) {
            let word = &mut stamps[cell as usize / 64];
            let bit = 1 << (cell % 64);
            let before = *word;
            *word = before | bit;
            let is_dead = before & bit != 0;
            // Deaths come at random, so a branch here would be mispredicted.
            *origin = select(is_dead, self.grave, *origin);
            *stride = select(is_dead, 0, *stride);
            dead += usize::from(is_dead);
        }
        self.dead = dead;
    }

    /// Takes the biggest shark of a stamped cell, and returns its size.
    fn catch(&mut self, cell: u32) -> u32 {
        // `contains` on a chunk vectorises; `position` does not.
        let start = 256 * self.cell.chunks(256).take_while(|chunk| !chunk.contains(&cell)).count();
        let at = start + self.cell[start..].iter().take_while(|&&other| other != cell).count();
        self.origin[at] = self.grave;
        self.stride[at] = 0;
        self.size[at]
    }

    fn drop_the_dead(&mut self) {
        if self.dead * 4 <= self.size.len() {
            return;
        }
        let mut kept = 0;
        for at in 0..self.size.len() {
            let is_alive = self.stride[at] != 0;
            self.phase[kept] = self.phase[at];
            self.speed[kept] = self.speed[at];
            self.lap[kept] = self.lap[at];
            self.origin[kept] = self.origin[at];
            self.stride[kept] = self.stride[at];
            self.size[kept] = self.size[at];
            kept += usize::from(is_alive);
        }
        for field in [&mut self.phase, &mut self.speed, &mut self.lap, &mut self.stride] {
            field.truncate(kept);
        }
        self.origin.truncate(kept);
        self.size.truncate(kept);
    }
}

/// One shark's fields, together for sorting.
struct Packed {
    size: u32,
    origin: u32,
    phase: i16,
    speed: i16,
    lap: i16,
    stride: i16,
}

impl Packed {
    fn new(bounds: Bounds, shark: &Shark) -> Self {
        let lap = shark.lap(bounds);
        let is_outbound = matches!(shark.heading, Heading::Down | Heading::Right);
        let phase_at_wall = if is_outbound { lap / 2 } else { lap };
        let is_vertical = shark.heading.is_vertical();
        let origin = if is_vertical { (shark.cell.col - 1) * bounds.rows } else { shark.cell.row - 1 };
        let stride = if is_vertical { 1 } else { bounds.rows };
        Self {
            size: shark.size,
            origin: origin as u32,
            phase: (phase_at_wall - shark.room_ahead(bounds)) as i16,
            speed: (shark.speed % lap as u32) as i16,
            lap: lap as i16,
            stride: stride as i16,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Play, Simulation};
    use crate::games::FishingKing;
    use crate::rng::Rng;

    #[test]
    fn agrees_with_the_rules_past_the_judges_limits() {
        for seed in 0..30 {
            let mut rng = Rng::new(seed, 0);
            let bounds = Bounds::from(1, rng.edgy(2..=1000), rng.edgy(2..=1000));
            let cells = rng.sample(bounds.cells(), 600);
            let shark = |(nth, cell)| Shark {
                cell,
                speed: rng.edgy(0..=1_000_000_000),
                heading: rng.pick(&Heading::SIDES),
                size: 1_000_000_000 - nth,
            };
            let sea = Sea { bounds, sharks: (0_u32..).zip(cells).map(shark).collect() };
            let stepped = Play::<FishingKing>::new(&sea, FishingKing::OFFICIAL).finish(&mut |_| {});
            assert_eq!(solve(&sea), stepped, "{seed}");
        }
    }

    #[test]
    fn agrees_with_the_rules_when_the_sea_repeats() {
        for seed in 0..300 {
            let mut rng = Rng::new(seed, 1);
            // Their laps are 12, 24 and 48.
            let bounds = Bounds::from(1, rng.pick(&[7, 13]), rng.pick(&[13, 25]));
            let step = rng.pick(&[8, 12, 16, 24, 48]);
            let count = rng.range(0..=90);
            let cells = rng.sample(bounds.cells(), count);
            let shark = |(size, cell)| Shark {
                cell,
                speed: step * rng.range(0..=5_u32),
                heading: rng.pick(&Heading::SIDES),
                size,
            };
            let sea = Sea { bounds, sharks: (1_u32..).zip(cells).map(shark).collect() };
            assert!(Shoal::new(&sea).period(bounds.cols as usize / 2).is_some(), "{seed}");
            let stepped = Play::<FishingKing>::new(&sea, FishingKing::OFFICIAL).finish(&mut |_| {});
            assert_eq!(solve(&sea), stepped, "{seed}");
        }
    }
}
