//! Seeded random choices.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng as _, SeedableRng};

/// The random source of generators. A seed means the same on every machine.
pub struct Rng(Pcg64Mcg);

/// The integer types that inputs are made of.
pub trait Whole: Copy + Default + TryFrom<i64> + TryInto<i64> {
    fn widen(self) -> i64 {
        self.try_into().unwrap_or(i64::MAX)
    }

    fn narrow(value: i64) -> Self {
        Self::try_from(value).unwrap_or_default()
    }
}

impl<T: Copy + Default + TryFrom<i64> + TryInto<i64>> Whole for T {}

impl Rng {
    /// The source for the `index`th case of a seed, which needs none of the cases before it.
    pub fn new(seed: u64, index: u64) -> Self {
        let base = Pcg64Mcg::seed_from_u64(seed).next_u64();
        Self(Pcg64Mcg::seed_from_u64(base.wrapping_add(index)))
    }

    /// A number in `0..count`; 0 if there is none.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    /// A number in the range; its start if it is empty.
    pub fn range<T: Whole>(&mut self, range: RangeInclusive<T>) -> T {
        let low = range.start().widen();
        let high = range.end().widen();
        let count = (high - low + 1).max(0) as usize;
        T::narrow(low + self.below(count) as i64)
    }

    /// Like [`Self::range`], but half the time at an end of the range or next to it.
    pub fn edgy<T: Whole>(&mut self, range: RangeInclusive<T>) -> T {
        let low = range.start().widen();
        let high = range.end().widen();
        if self.chance(50) {
            return self.range(range);
        }
        let near_an_end = self.pick(&[low, low, low + 1, high - 1, high, high]);
        T::narrow(near_an_end.min(high).max(low))
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// The first of `tries` draws, at least one, that no other outscores.
    pub fn best_of<T, S: Ord>(&mut self, tries: usize, draw: impl Fn(&mut Self) -> T, score: impl Fn(&T) -> S) -> T {
        let mut best = draw(self);
        let mut best_score = score(&best);
        for _ in 1..tries {
            let other = draw(self);
            let other_score = score(&other);
            if other_score > best_score {
                best = other;
                best_score = other_score;
            }
        }
        best
    }

    /// `count` of the items, or all if there are fewer, in random order.
    pub fn sample<T>(&mut self, items: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for at in 0..count.min(items.len()) {
            let other = at + self.below(items.len() - at);
            items.swap(at, other);
        }
        items.truncate(count);
        items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_means_the_same_everywhere() {
        let mut rng = Rng::new(7, 3);
        assert_eq!([(); 4].map(|()| rng.range(1..=1000)), [196, 130, 886, 13]);
    }
}
