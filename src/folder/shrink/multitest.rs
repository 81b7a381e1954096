//! Deletes whole tests from an input that holds several.

use super::editor::Editor;
use crate::folder::lines::{Lines, Place};

const COUNT: Place = Place { line: 0, column: 0 };

pub fn delete(editor: &mut Editor) {
    for shape in Shape::all() {
        if let Some(bounds) = shape.bounds(&editor.best)
            && editor.start_guess()
        {
            delete_tests(editor, shape, bounds);
        }
    }
}

fn delete_tests(editor: &mut Editor, shape: Shape, mut bounds: Vec<usize>) {
    editor.halve(bounds.len() - 1, |editor, tests| {
        let gone = bounds[tests.start]..bounds[tests.end];
        let is_kept = editor.edit(|input| {
            input.rows.drain(gone.clone());
            if shape.is_counted {
                input.change(&[COUNT], |count| count - tests.len() as i64);
            }
        });
        if !is_kept {
            return None;
        }
        bounds.drain(tests.clone());
        for line in &mut bounds[tests.start..] {
            *line -= gone.len();
        }
        Some(bounds.len() - 1)
    });
}

/// A guess: a test takes `base` lines, and as many more as some numbers on its first line say.
#[derive(Clone, Copy)]
struct Shape {
    base: usize,
    /// The columns of those numbers.
    columns: [Option<usize>; 2],
    /// Whether the first line counts the tests. If not, the last line is a sentinel.
    is_counted: bool,
}

impl Shape {
    fn all() -> Vec<Self> {
        let choices = [None, Some(0), Some(1), Some(2), Some(3)];
        let mut shapes = Vec::new();
        for (nth, &one) in choices.iter().enumerate() {
            for &other in &choices[nth..] {
                for base in 0..=4 {
                    shapes.push(Self { base, columns: [one, other], is_counted: true });
                    shapes.push(Self { base, columns: [one, other], is_counted: false });
                }
            }
        }
        shapes
    }

    /// The line where each test starts and where the last ends, if the guess tiles the input exactly.
    fn bounds(self, input: &Lines) -> Option<Vec<usize>> {
        let body = if self.is_counted { 1..input.len() } else { 0..input.len().checked_sub(1)? };
        let mut line = body.start;
        let mut bounds = vec![line];
        while line < body.end {
            line += self.length_of_test(input, line)?;
            bounds.push(line);
        }
        let tests = bounds.len() - 1;
        let is_marked = if self.is_counted {
            input.width(0) == 1 && input.count(COUNT) == Some(tests)
        } else {
            is_sentinel(input, body.end)
        };
        (line == body.end && is_marked && tests > 1).then_some(bounds)
    }

    /// The lines of the test that starts on `line`.
    fn length_of_test(self, input: &Lines, line: usize) -> Option<usize> {
        let mut length = self.base;
        for column in self.columns.into_iter().flatten() {
            length += input.count(Place { line, column })?;
        }
        (length > 0).then_some(length)
    }
}

/// Such as `0 0`, `-1` or `END`.
fn is_sentinel(input: &Lines, line: usize) -> bool {
    input.rows[line].iter().all(|token| token.number().is_none_or(|number| number <= 0))
}
