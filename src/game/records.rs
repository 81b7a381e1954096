//! The things that an input lists, a line each, after saying how many there are.

use super::{Bounds, Cell};
use crate::input::{InputError, Line, Reader, Seen};
use crate::text::{Text, counted, text};

/// A kind of thing that a game counts, such as apples.
#[derive(Clone, Copy)]
pub struct Things {
    en: &'static str,
    ko: &'static str,
}

impl Things {
    /// Takes the English singular, and the Korean with `#` for the number: `"apple", "사과 #개"`.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko }
    }

    /// Such as "3 apples".
    pub fn counted(self, count: usize) -> Text {
        counted(count, self.en, self.ko)
    }

    /// Reads `count` lines, with `read` taking the fields of each.
    pub fn read<T>(
        self,
        reader: &mut Reader,
        count: usize,
        mut read: impl FnMut(&mut Line) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let mut things = Vec::with_capacity(count);
        for nth in 1..=count {
            let mut line = reader.line(|| self.nth_of(nth, count))?;
            things.push(read(&mut line)?);
            line.end()?;
        }
        Ok(things)
    }

    /// Like [`Self::read`], for lines that each start with a different cell.
    pub fn read_on_cells<T>(
        self,
        reader: &mut Reader,
        count: usize,
        bounds: Bounds,
        mut read_rest: impl FnMut(&mut Line, Cell) -> Result<T, InputError>,
    ) -> Result<Vec<T>, InputError> {
        let mut things = Vec::with_capacity(count);
        let mut taken = Seen::default();
        for nth in 1..=count {
            let mut line = reader.line(|| self.nth_of(nth, count))?;
            let cell = bounds.read_cell(&mut line)?;
            things.push(read_rest(&mut line, cell)?);
            line.end()?;
            taken.claim(bounds.index(cell), &line, cell)?;
        }
        Ok(things)
    }

    fn nth_of(self, nth: usize, count: usize) -> Text {
        let one = self.en;
        let all = self.ko.replace('#', &count.to_string());
        text!("{one} {nth} of {count}", "{all} 중 {nth}번째")
    }
}
