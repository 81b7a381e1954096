//! Deletes things along with the number that counts them: lines, the tokens of lines, or the letters of words.

use std::ops::Range;

use super::Editor;
use super::lines::{Lines, Place, SHORT_LINE, Token};
use super::values::ranks;
use crate::shrinker::Offer;

/// How many numbers are tried as counts, and how many lists for each.
const MOST_COUNTS: usize = 40;
const MOST_LISTS: usize = 6;

/// Something that has as many items as a count says, or one fewer, as a tree has edges.
#[derive(Clone, Debug, PartialEq)]
enum List {
    /// Records of `height` lines each.
    Rows { lines: Range<usize>, height: usize },
    /// The tokens of each line after the first `skip`.
    Tokens { lines: Range<usize>, skip: usize },
    /// The letters of each line's last token.
    Letters { lines: Range<usize> },
}

impl List {
    /// Those that the number at `count` could count.
    fn counted_by(count: Place, input: &Lines) -> Vec<Self> {
        let Some(size) = input.count(count).filter(|&size| size > 0) else { return Vec::new() };
        let (next, mut lists) = (count.line + 1, Vec::new());
        if input.width(count.line) == count.column + 1 + size {
            lists.push(Self::Tokens { lines: count.line..next, skip: count.column + 1 });
        }
        let mut blocks = input.blocks();
        blocks.retain(|block| block.end > next);
        let ends = Vec::from_iter(blocks.iter().map(|block| block.end));
        let starts = Vec::from_iter(blocks.iter().take(SHORT_LINE).map(|block| block.start.max(next)));
        let header = Vec::from_iter(input.header().into_iter().filter_map(|place| input.count(place)));
        // Two lists of like lines form one block, which only the other's count can split.
        let is_end = |end: usize| ends.iter().any(|&last| last == end || last > end && header.contains(&(last - end)));
        for (items, height) in [(size, 1), (size - 1, 1), (size, 2)] {
            let length = items.saturating_mul(height);
            let last_ones =
                ends.iter().take(SHORT_LINE).filter_map(|end| end.checked_sub(length)).filter(|&start| start >= next);
            for start in starts.iter().copied().chain(last_ones) {
                let end = start.saturating_add(length);
                let is_lone = |line: usize| input.width(line) <= SHORT_LINE && start == next;
                let list = Self::Rows { lines: start..end, height };
                if length > 0
                    && (is_end(end) || end < input.len() && items == size && height == 1 && is_lone(end))
                    && !lists.contains(&list)
                {
                    lists.push(list);
                }
            }
        }
        lists.truncate(MOST_LISTS);
        let letters = |line: usize| input.0[line].last().map_or(0, |token| token.letters().len());
        for block in blocks.iter().take(MOST_LISTS) {
            let (lines, width) = (block.start.max(next)..block.end, input.width(block.start));
            if (size.max(2) - 1..=size + 1).contains(&width) {
                lists.push(Self::Tokens { lines: lines.clone(), skip: width.saturating_sub(size) });
            }
            let words =
                lines.clone().skip_while(|&line| letters(line) != size).take_while(|&line| letters(line) == size);
            if let (Some(first), Some(last), true) = (words.clone().next(), words.last(), size > 1 && width <= 2) {
                lists.push(Self::Letters { lines: first..last + 1 });
            }
        }
        lists
    }

    fn lines(&mut self) -> &mut Range<usize> {
        let (Self::Rows { lines, .. } | Self::Tokens { lines, .. } | Self::Letters { lines }) = self;
        lines
    }

    fn is_rows(&self) -> bool {
        matches!(self, Self::Rows { .. })
    }
}

/// Lists that lose the same items at once, and the count that is lowered with them.
#[derive(Clone, PartialEq)]
struct Guess {
    count: Option<Place>,
    lists: Vec<List>,
}

/// What else a deletion may need.
#[derive(Clone, Copy, PartialEq)]
enum Repair {
    None,
    /// Numbers that point into the list follow their items.
    Indices,
    /// The same for one number of the header alone, such as a starting row.
    Position(Place),
    /// A first column that ran 1, 2, 3, or a permutation, closes its gaps.
    Ranks,
}

impl Guess {
    /// All that a count may govern, then its lines and its columns apart, then each list alone.
    fn about(count: Place, input: &Lines) -> Vec<Self> {
        let lists = List::counted_by(count, input);
        let mut apart = Vec::<List>::new();
        for mut list in lists.iter().cloned() {
            let (lines, is_rows) = (list.lines().clone(), list.is_rows());
            let overlaps = |other: &mut List| {
                other.is_rows() == is_rows && other.lines().start < lines.end && lines.start < other.lines().end
            };
            if !apart.iter_mut().any(overlaps) {
                apart.push(list);
            }
        }
        let (rows, columns) = apart.iter().cloned().partition(List::is_rows);
        let mut guesses = Vec::new();
        for lists in [apart, rows, columns].into_iter().chain(lists.into_iter().map(|list| vec![list])) {
            let guess = Self { count: Some(count), lists };
            if !guess.lists.is_empty() && !guesses.contains(&guess) {
                guesses.push(guess);
            }
        }
        guesses
    }

    /// Deletes `items` from every list, and moves the lists to where they now are.
    fn delete(&mut self, input: &mut Lines, items: &Range<usize>, repair: Repair) {
        let follow = |index: i64| (index - (index - items.start as i64).clamp(0, items.len() as i64)).max(index.min(1));
        match (repair, self.count) {
            (Repair::Indices, Some(count)) => input.change(&input.indices(count).concat(), follow),
            (Repair::Position(place), _) => input.change(&[place], follow),
            _ => {}
        }
        input.change(self.count.as_slice(), |count| count - items.len() as i64);
        // A list that is one item short loses its last in place of the one that it lacks.
        let within = |length: usize| items.end.min(length).saturating_sub(items.len())..items.end.min(length);
        for at in 0..self.lists.len() {
            match self.lists[at].clone() {
                List::Rows { lines, height } => {
                    let items = within(lines.len() / height);
                    let gone = lines.start + items.start * height..lines.start + items.end * height;
                    input.0.drain(gone.clone());
                    let moved = |line: usize| line - line.saturating_sub(gone.start).min(gone.len());
                    self.lists
                        .iter_mut()
                        .map(List::lines)
                        .for_each(|lines| *lines = moved(lines.start)..moved(lines.end));
                }
                List::Tokens { lines, skip } => input.0[lines].iter_mut().for_each(|line| {
                    let (skip, items) = (skip.min(line.len()), within(line.len().saturating_sub(skip)));
                    line.drain(skip + items.start..skip + items.end);
                }),
                List::Letters { lines } => {
                    input.0[lines].iter_mut().filter_map(|line| line.last_mut()).for_each(|token| {
                        let mut letters = token.letters();
                        letters.drain(within(letters.len()));
                        *token = Token::new(&String::from_iter(letters));
                    })
                }
            }
        }
        for list in self.lists.iter().filter(|_| repair == Repair::Ranks) {
            let places = match list.clone() {
                List::Rows { lines, .. } => input.numbers(lines, 0..1),
                List::Tokens { lines, skip } => input.numbers(lines, skip..usize::MAX),
                List::Letters { .. } => Vec::new(),
            };
            let rank = ranks(input, &places, 1);
            input.change(&places, rank);
        }
    }

    /// Tries ever shorter runs of `size` items, each with the repairs in turn until one makes a valid input.
    fn pursue(mut self, editor: &mut Editor, mut size: usize) {
        if !editor.new_guess() {
            return;
        }
        let mut repairs = vec![Repair::None];
        if let Some(count) = self.count {
            let is_position = |&place: &Place| {
                place != count && editor.best.count(place).is_some_and(|number| (2..=size).contains(&number))
            };
            repairs.extend([Repair::Indices, Repair::Ranks]);
            repairs.extend(editor.best.header().into_iter().filter(is_position).take(4).map(Repair::Position));
        }
        editor.halve(size, |editor, items| {
            let misses = editor.misses;
            for at in 0..repairs.len() {
                let mut moved = self.clone();
                editor.misses = misses;
                match editor.offer(|input| moved.delete(input, &items, repairs[at])) {
                    Offer::Kept => {
                        // What worked once is tried first from now on.
                        repairs[..=at].rotate_right(1);
                        (self, size) = (moved, size - items.len());
                        return Some(size);
                    }
                    Offer::Refused if at == 0 && editor.is_large() => break,
                    // A repair that changes nothing is refused, which says nothing for the guess.
                    _ if at > 0 && editor.is_large() => editor.misses = misses + PATIENCE_PER_RUN,
                    _ => {}
                }
            }
            None
        });
    }
}

/// How many invalid edits it counts as when no repair saves a deletion.
const PATIENCE_PER_RUN: usize = 4;

/// The numbers that may be counts: on the first lines, on short lines where the shape changes, and before a
/// line's own items.
fn counts(input: &Lines) -> Vec<Place> {
    let mut counts = input.header();
    for block in input.blocks() {
        for line in [block.start, block.end - 1] {
            let columns = if input.width(line) <= SHORT_LINE && block.len() <= 2 { SHORT_LINE } else { 1 };
            counts.extend(input.numbers(line..line + 1, 0..columns));
        }
    }
    counts.sort();
    counts.dedup();
    counts
}

pub fn delete(editor: &mut Editor) {
    delete_by(editor, usize::MAX);
}

/// With no validator to weed out wrong guesses, only the first few are tried.
pub fn delete_likeliest(editor: &mut Editor) {
    delete_by(editor, 3);
}

fn delete_by(editor: &mut Editor, most_guesses: usize) {
    // Each success moves the lines, so everything is looked up afresh.
    for nth_count in 0..MOST_COUNTS {
        for nth_guess in 0..most_guesses {
            let Some(&count) = counts(&editor.best).get(nth_count).filter(|_| editor.new_guess()) else { return };
            let Some(guess) = Guess::about(count, &editor.best).into_iter().nth(nth_guess) else { break };
            guess.pursue(editor, editor.best.count(count).unwrap_or(0));
        }
    }
}

/// For inputs that run to the end of the file, and strings and rows that nothing counts.
pub fn delete_uncounted(editor: &mut Editor) {
    let uncounted = |list: List| Guess { count: None, lists: vec![list] };
    uncounted(List::Rows { lines: 0..editor.best.len(), height: 1 }).pursue(editor, editor.best.len());
    let blocks = editor.best.blocks().into_iter().filter(|block| block.len() > 1);
    for lines in blocks.chain((0..editor.best.len()).map(|line| line..line + 1)).take(MOST_COUNTS) {
        let width = editor.best.width(lines.start);
        if width > 2 {
            uncounted(List::Tokens { lines: lines.clone(), skip: 0 }).pursue(editor, width);
        }
        if let Some(word) =
            editor.best.0[lines.start].last().filter(|word| word.number().is_none() || word.letters().len() > 3)
        {
            let letters = word.letters().len();
            uncounted(List::Letters { lines }).pursue(editor, letters);
        }
    }
}
