//! Deletes whole tests from an input that holds several.

use super::Editor;
use super::lines::{Lines, Place};

const COUNT: Place = Place { line: 0, column: 0 };

/// A guess: a test takes `base` lines, and as many more as some numbers on its first line say.
#[derive(Clone, Copy)]
struct Shape {
    base: usize,
    columns: [Option<usize>; 2],
    /// Whether the first line counts the tests. If not, the last line is a sentinel.
    is_counted: bool,
}

impl Shape {
    fn all() -> impl Iterator<Item = Self> {
        let columns = [None, Some(0), Some(1), Some(2), Some(3)];
        let pairs = columns
            .into_iter()
            .flat_map(move |one| columns.map(|other| [one, other]))
            .filter(|[one, other]| one <= other);
        let shapes =
            |columns| (0..=4).flat_map(move |base| [true, false].map(|is_counted| Self { base, columns, is_counted }));
        pairs.flat_map(shapes)
    }

    /// The line where each test starts and where the last ends, if the guess tiles the input exactly.
    fn bounds(self, lines: &Lines) -> Option<Vec<usize>> {
        let (mut line, end) = if self.is_counted { (1, lines.len()) } else { (0, lines.len().checked_sub(1)?) };
        let mut bounds = vec![line];
        while line < end {
            let extra = self.columns.iter().flatten().map(|&column| lines.count(Place { line, column }));
            line += Some(self.base + extra.sum::<Option<usize>>()?).filter(|&length| length > 0)?;
            bounds.push(line);
        }
        let is_marked = match self.is_counted {
            true => lines.width(0) == 1 && lines.count(COUNT) == Some(bounds.len() - 1),
            false => lines.0[end].iter().all(|token| token.number().is_none_or(|number| number <= 0)),
        };
        (line == end && is_marked && bounds.len() > 2).then_some(bounds)
    }
}

pub fn delete(editor: &mut Editor) {
    for shape in Shape::all() {
        let Some(mut bounds) = shape.bounds(&editor.best).filter(|_| editor.new_guess()) else { continue };
        editor.halve(bounds.len() - 1, |editor, tests| {
            let gone = bounds[tests.start]..bounds[tests.end];
            let is_kept = editor.edit(|lines| {
                lines.0.drain(gone.clone());
                if shape.is_counted {
                    lines.change(&[COUNT], |count| count - tests.len() as i64);
                }
            });
            is_kept.then(|| {
                bounds.drain(tests.clone());
                bounds[tests.start..].iter_mut().for_each(|line| *line -= gone.len());
                bounds.len() - 1
            })
        });
    }
}
