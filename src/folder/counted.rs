//! Guesses which numbers of an input are counts, and what each of them counts.

use std::ops::Range;

use super::lines::{Lines, Place, SHORT_LINE};

/// How many blocks after a count are searched, and how many lists are taken before its columns.
const MOST_BLOCKS: usize = 6;
const MOST_LISTS: usize = 6;

/// Something that has as many items as a count says, or one fewer, as a tree has edges.
#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub lines: Range<usize>,
    pub items: Items,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Items {
    /// Records of `height` lines each.
    Rows { height: usize },
    /// The tokens of each line after the first `skip`.
    Tokens { skip: usize },
    /// The letters of each line's last token.
    Letters,
}

impl List {
    pub fn is_rows(&self) -> bool {
        matches!(self.items, Items::Rows { .. })
    }

    /// Whether both claim the rows, or both the columns, of some line.
    fn competes_with(&self, other: &Self) -> bool {
        let overlaps = self.lines.start < other.lines.end && other.lines.start < self.lines.end;
        overlaps && self.is_rows() == other.is_rows()
    }
}

/// The numbers that may be counts: on the first lines, on short lines where the shape changes, and
/// before a line's own items.
pub fn possible_counts(input: &Lines) -> Vec<Place> {
    let mut counts = input.header();
    for block in input.blocks() {
        for line in [block.start, block.end - 1] {
            let is_sizes = input.width(line) <= SHORT_LINE && block.len() <= 2;
            let columns = if is_sizes { SHORT_LINE } else { 1 };
            counts.extend(input.numbers(line..line + 1, 0..columns));
        }
    }
    counts.sort();
    counts.dedup();
    counts
}

/// The lists that may change together with a count: all that it could govern, then its lines and its columns
/// apart, then each list alone.
pub fn groups_counted_by(count: Place, input: &Lines) -> Vec<Vec<List>> {
    let candidates = lists_counted_by(count, input);
    let mut compatible: Vec<List> = Vec::new();
    for list in &candidates {
        if !compatible.iter().any(|other| other.competes_with(list)) {
            compatible.push(list.clone());
        }
    }
    let (rows, columns) = compatible.iter().cloned().partition(List::is_rows);
    let singles = candidates.into_iter().map(|list| vec![list]);

    let mut groups = Vec::new();
    for group in [compatible, rows, columns].into_iter().chain(singles) {
        if !group.is_empty() && !groups.contains(&group) {
            groups.push(group);
        }
    }
    groups
}

/// The lists that the number at `count` could count, likeliest first.
fn lists_counted_by(count: Place, input: &Lines) -> Vec<List> {
    let Some(size @ 1..) = input.count(count) else { return Vec::new() };
    let below = Below::line(count.line, input);
    let mut lists = Vec::new();
    lists.extend(rest_of_line(count, size, input));
    for list in below.rows(size) {
        if !lists.contains(&list) {
            lists.push(list);
        }
    }
    lists.truncate(MOST_LISTS);
    for block in below.blocks.iter().take(MOST_BLOCKS) {
        lists.extend(columns(block, size, input));
        lists.extend(letters(block, size, input));
    }
    lists
}

/// As in `3 a b c`.
fn rest_of_line(count: Place, size: usize, input: &Lines) -> Option<List> {
    let skip = count.column + 1;
    let list = List { lines: count.line..count.line + 1, items: Items::Tokens { skip } };
    (input.width(count.line) == skip + size).then_some(list)
}

/// A block that is `size` tokens wide, give or take one.
fn columns(block: &Range<usize>, size: usize, input: &Lines) -> Option<List> {
    let width = input.width(block.start);
    let list = List { lines: block.clone(), items: Items::Tokens { skip: width.saturating_sub(size) } };
    (width > 0 && width.abs_diff(size) <= 1).then_some(list)
}

/// The block's first run of lines that end in a word of `size` letters.
fn letters(block: &Range<usize>, size: usize, input: &Lines) -> Option<List> {
    if size == 1 || input.width(block.start) > 2 {
        return None;
    }
    let fits = |&line: &usize| input.rows[line].last().is_some_and(|word| word.letters().len() == size);
    let first = block.clone().find(fits)?;
    let length = (first..block.end).take_while(fits).count();
    Some(List { lines: first..first + length, items: Items::Letters })
}

/// The part of an input below a count's line.
struct Below<'a> {
    input: &'a Lines,
    first_line: usize,
    blocks: Vec<Range<usize>>,
    /// The numbers of the input's header.
    header_sizes: Vec<usize>,
}

impl<'a> Below<'a> {
    fn line(line: usize, input: &'a Lines) -> Self {
        let first_line = line + 1;
        let mut blocks = input.blocks();
        blocks.retain(|block| block.end > first_line);
        if let Some(first) = blocks.first_mut() {
            first.start = first_line;
        }
        let header_sizes = input.header().into_iter().filter_map(|place| input.count(place)).collect();
        Self { input, first_line, blocks, header_sizes }
    }

    /// Lists of `size` lines, of one line fewer, and of `size` pairs of lines.
    fn rows(&self, size: usize) -> Vec<List> {
        let mut lists = Vec::new();
        for (records, height) in [(size, 1), (size - 1, 1), (size, 2)] {
            let length = records.saturating_mul(height);
            if length == 0 {
                continue;
            }
            for lines in self.spans(length) {
                let is_plain_list = length == size && self.stops_before_short_line(&lines);
                if is_plain_list || self.may_end_list(lines.end) {
                    lists.push(List { lines, items: Items::Rows { height } });
                }
            }
        }
        lists
    }

    /// The runs of `length` lines that start with a block, then those that end with one.
    fn spans(&self, length: usize) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        for block in self.blocks.iter().take(MOST_BLOCKS) {
            spans.push(block.start..block.start.saturating_add(length));
        }
        for block in self.blocks.iter().take(MOST_BLOCKS) {
            if block.end - self.first_line >= length {
                spans.push(block.end - length..block.end);
            }
        }
        spans
    }

    /// A list ends with a block. But two lists of like lines form one block, so it may also end where
    /// the rest of the block is as long as a number of the header says.
    fn may_end_list(&self, end: usize) -> bool {
        let mut rests = self.blocks.iter().filter_map(|block| block.end.checked_sub(end));
        rests.any(|rest| rest == 0 || self.header_sizes.contains(&rest))
    }

    /// Whether `lines` follow the count at once, and the line after them could hold the next count.
    fn stops_before_short_line(&self, lines: &Range<usize>) -> bool {
        lines.start == self.first_line && lines.end < self.input.len() && self.input.width(lines.end) <= SHORT_LINE
    }
}
