use std::collections::HashSet;
use std::fmt::Display;

use super::{InputError, Line};
use crate::text::text;

/// The numbers met so far, for guarantees that values differ. Small ones, the usual kind, cost a bit each.
#[derive(Default)]
pub struct Seen {
    small: Vec<u64>,
    large: HashSet<usize>,
}

impl Seen {
    /// Adds `value`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, value: usize) -> bool {
        if value >= 1 << 24 {
            return self.large.insert(value);
        }
        let word = value / 64;
        let bit = 1 << (value % 64);
        if word >= self.small.len() {
            self.small.resize(word + 1, 0);
        }
        let is_new = self.small[word] & bit == 0;
        self.small[word] |= bit;
        is_new
    }

    /// Adds the `index` of a `cell`, and rejects the `line` if an earlier one took that cell.
    #[inline]
    pub fn claim(&mut self, index: usize, line: &Line, cell: impl Display) -> Result<(), InputError> {
        if self.insert(index) {
            return Ok(());
        }
        Err(line.reject(text!(
            "expected a free cell, but an earlier line has {cell} too",
            "칸은 모두 달라야 하는데, {cell} 칸이 앞의 줄에도 있습니다"
        )))
    }
}
