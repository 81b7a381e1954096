//! Deletes things along with the number that counts them: lines, the tokens of lines, or the letters
//! of words.

use std::ops::Range;

use super::editor::Editor;
use super::values::ranks;
use crate::folder::counted::{Items, List, groups_counted_by, possible_counts};
use crate::folder::lines::{Lines, Place, Token};
use crate::shrinker::Offer;

/// How many numbers are tried as counts.
const MOST_COUNTS: usize = 40;
const MOST_CUT_COUNTS: usize = 8;
/// In letters.
const LONGEST_NUMBER: usize = 20;
/// How many numbers of the header are tried as positions in a list.
const MOST_POSITIONS: usize = 4;
/// How many invalid edits it counts as when no repair saves a deletion.
const MISSES_PER_RUN: usize = 4;

pub fn delete(editor: &mut Editor) {
    delete_counted(editor, usize::MAX);
}

/// With no validator to weed out wrong guesses, only the first few are tried.
pub fn delete_likeliest(editor: &mut Editor) {
    delete_counted(editor, 3);
}

fn delete_counted(editor: &mut Editor, most_guesses: usize) {
    // Each success moves the lines, so everything is looked up afresh.
    for nth_count in 0..MOST_COUNTS {
        for nth_guess in 0..most_guesses {
            let Some(&count) = possible_counts(&editor.best).get(nth_count) else { return };
            if !editor.start_guess() {
                return;
            }
            let Some(guess) = Guess::all(count, &editor.best).into_iter().nth(nth_guess) else { break };
            guess.pursue(editor, editor.best.count(count).unwrap_or(0));
        }
    }
}

/// The part of a list that a cut keeps.
#[derive(Clone, Copy)]
pub enum Side {
    Front,
    Back,
}

/// Cuts each list down to this many `items` in one edit.
pub fn cut(editor: &mut Editor, items: usize, side: Side) {
    let rest = |size: usize| match side {
        Side::Front => items..size,
        Side::Back => 0..size - items,
    };
    // Later counts come first, as edges must go before their vertices can.
    for count in possible_counts(&editor.best).into_iter().take(MOST_CUT_COUNTS).rev() {
        let size = editor.best.count(count).unwrap_or(0);
        if size <= items {
            continue;
        }
        for mut guess in Guess::all(count, &editor.best) {
            let repairs = guess.repairs(&editor.best, size);
            if !editor.start_guess() || guess.try_repairs(editor, &rest(size), &repairs).is_some() {
                break;
            }
        }
    }

    let length = editor.best.len();
    if length > 2 * items && editor.start_guess() {
        Guess::uncounted(0..length, Items::Rows { height: 1 }).try_repairs(editor, &rest(length), &[Repair::None]);
    }
    for line in 0..editor.best.len().min(2) {
        let letters = editor.best.rows[line].last().map_or(0, |word| word.letters().len());
        if letters > items.max(LONGEST_NUMBER) && editor.start_guess() {
            Guess::uncounted(line..line + 1, Items::Letters).try_repairs(editor, &rest(letters), &[Repair::None]);
        }
    }
}

/// For inputs that run to the end of the file, and strings and rows that nothing counts.
pub fn delete_uncounted(editor: &mut Editor) {
    let length = editor.best.len();
    Guess::uncounted(0..length, Items::Rows { height: 1 }).pursue(editor, length);

    let tall_blocks = editor.best.blocks().into_iter().filter(|block| block.len() > 1);
    let single_lines = (0..editor.best.len()).map(|line| line..line + 1);
    for lines in tall_blocks.chain(single_lines).take(MOST_COUNTS) {
        let width = editor.best.width(lines.start);
        if width > 2 {
            Guess::uncounted(lines.clone(), Items::Tokens { skip: 0 }).pursue(editor, width);
        }
        let Some(word) = editor.best.rows[lines.start].last() else { continue };
        let letters = word.letters().len();
        if word.number().is_none() || letters > 3 {
            Guess::uncounted(lines, Items::Letters).pursue(editor, letters);
        }
    }
}

/// Lists that lose the same items at once, and the count that is lowered with them.
#[derive(Clone)]
struct Guess {
    count: Option<Place>,
    lists: Vec<List>,
}

/// What else a deletion may need.
#[derive(Clone, Copy)]
enum Repair {
    None,
    /// Numbers that point into the list follow their items.
    Indices {
        count: Place,
    },
    /// The same for one number of the header alone, such as a starting row.
    Position(Place),
    /// A first column that ran 1, 2, 3, or a permutation, closes its gaps.
    Ranks,
}

impl Guess {
    fn uncounted(lines: Range<usize>, items: Items) -> Self {
        Self { count: None, lists: vec![List { lines, items }] }
    }

    fn all(count: Place, input: &Lines) -> Vec<Self> {
        groups_counted_by(count, input).into_iter().map(|lists| Self { count: Some(count), lists }).collect()
    }

    /// Tries to delete ever shorter runs of the `size` items.
    fn pursue(mut self, editor: &mut Editor, mut size: usize) {
        if !editor.start_guess() {
            return;
        }
        let mut repairs = self.repairs(&editor.best, size);
        editor.halve(size, |editor, run| {
            let repair = self.try_repairs(editor, &run, &repairs)?;
            // What worked once is tried first from now on.
            repairs[..=repair].rotate_right(1);
            size -= run.len();
            Some(size)
        });
    }

    fn repairs(&self, input: &Lines, size: usize) -> Vec<Repair> {
        let Some(count) = self.count else { return vec![Repair::None] };
        let is_position =
            |&place: &Place| place != count && input.count(place).is_some_and(|number| (2..=size).contains(&number));
        let positions = input.header().into_iter().filter(is_position).take(MOST_POSITIONS);
        let mut repairs = vec![Repair::None, Repair::Indices { count }, Repair::Ranks];
        repairs.extend(positions.map(Repair::Position));
        repairs
    }

    /// Deletes `run` with each repair in turn, and tells which of them was kept.
    fn try_repairs(&mut self, editor: &mut Editor, run: &Range<usize>, repairs: &[Repair]) -> Option<usize> {
        for (nth, &repair) in repairs.iter().enumerate() {
            let mut moved = self.clone();
            let offer = editor.offer(|input| moved.delete(input, run, repair));
            if offer == Offer::Kept {
                editor.forget_misses();
                *self = moved;
                return Some(nth);
            }
            // The likeliest repair gave a valid input, and on a large one the others would cost too much.
            if offer == Offer::Refused && nth == 0 && editor.is_large() {
                editor.forget_misses();
                return None;
            }
        }
        editor.count_misses(if repairs.len() > 1 { MISSES_PER_RUN } else { 1 });
        None
    }

    /// Deletes `run` from every list, and moves the lists to where they now are.
    fn delete(&mut self, input: &mut Lines, run: &Range<usize>, repair: Repair) {
        let pointers = match repair {
            Repair::Indices { count } => input.indices(count),
            Repair::Position(place) => vec![place],
            Repair::None | Repair::Ranks => Vec::new(),
        };
        input.change(&pointers, |index| index_after(run, index));
        input.change(self.count.as_slice(), |count| count - run.len() as i64);
        for nth in 0..self.lists.len() {
            let List { lines, items } = self.lists[nth].clone();
            match items {
                Items::Rows { height } => self.delete_rows(input, lines, height, run),
                Items::Tokens { skip } => delete_tokens(&mut input.rows[lines], skip, run),
                Items::Letters => delete_letters(&mut input.rows[lines], run),
            }
        }
        if let Repair::Ranks = repair {
            for list in &self.lists {
                close_gaps(input, list);
            }
        }
    }

    fn delete_rows(&mut self, input: &mut Lines, lines: Range<usize>, height: usize, run: &Range<usize>) {
        let records = fitted(run, lines.len() / height);
        let gone = lines.start + records.start * height..lines.start + records.end * height;
        input.rows.drain(gone.clone());
        let moved = |line: usize| line - line.saturating_sub(gone.start).min(gone.len());
        for list in &mut self.lists {
            list.lines = moved(list.lines.start)..moved(list.lines.end);
        }
    }
}

fn delete_tokens(rows: &mut [Vec<Token>], skip: usize, run: &Range<usize>) {
    for row in rows {
        let skip = skip.min(row.len());
        let gone = fitted(run, row.len() - skip);
        row.drain(skip + gone.start..skip + gone.end);
    }
}

fn delete_letters(rows: &mut [Vec<Token>], run: &Range<usize>) {
    for word in rows.iter_mut().filter_map(|row| row.last_mut()) {
        let mut letters = word.letters();
        letters.drain(fitted(run, letters.len()));
        let text: String = letters.into_iter().collect();
        *word = Token::new(&text);
    }
}

/// `run` within a list of `length` items. A list that is one item short loses its last in place of
/// the one that it lacks.
fn fitted(run: &Range<usize>, length: usize) -> Range<usize> {
    let end = run.end.min(length);
    end.saturating_sub(run.len())..end
}

/// Where `index` points once `run` is gone. An index from 1 never drops to 0.
fn index_after(run: &Range<usize>, index: i64) -> i64 {
    let gone_before = (index - run.start as i64).clamp(0, run.len() as i64);
    (index - gone_before).max(index.min(1))
}

fn close_gaps(input: &mut Lines, list: &List) {
    let columns = match list.items {
        Items::Rows { .. } => 0..1,
        Items::Tokens { skip } => skip..usize::MAX,
        Items::Letters => return,
    };
    let places = input.numbers(list.lines.clone(), columns);
    let rank = ranks(input, &places, 1);
    input.change(&places, rank);
}
