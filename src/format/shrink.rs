//! The shrinker. It edits values, mends what the edit broke, and so offers only inputs that fit.

use std::ops::Range;

use super::atom::Atom;
use super::description::{Description, Form, Name, Role};
use super::value::{Value, Values};
use crate::shrinker::{Offer, Shrinker};

/// The most places at which runs of one length are tried.
const MOST_RUNS: usize = 32;

impl Description {
    /// One round: sizes first, since they take most away.
    pub fn shrink(&self, shrinker: &mut dyn Shrinker) {
        let Ok(best) = self.read(shrinker.best()) else { return };
        let mut editor = Editor { description: self, shrinker, best };
        for (index, name) in self.names.iter().enumerate() {
            let is_size = name.role != Role::Data && name.form == Form::One;
            if is_size || name.varies_in_length {
                for path in paths(&editor.best[index], name.repeats.len()) {
                    editor.cut(index, &path);
                }
            }
        }
        for (index, name) in self.names.iter().enumerate() {
            if name.role == Role::Data && !name.text.is_empty() {
                editor.lower(index);
            }
        }
    }
}

struct Editor<'a> {
    description: &'a Description,
    shrinker: &'a mut dyn Shrinker,
    best: Values,
}

impl Editor<'_> {
    /// Takes runs out of what the size at `path` measures, or out of the string there.
    fn cut(&mut self, size: usize, path: &[usize]) {
        let names = &self.description.names;
        let length = |values: &Values| match values[size].at(path) {
            Some(Value::One(length)) => usize::try_from(*length).unwrap_or_default(),
            Some(Value::List(letters)) => letters.len(),
            _ => 0,
        };
        let bounds_values = names.iter().any(|name| points_into(name, size));
        self.halve(length, |editor, run| {
            let renumbered = |values: &mut Values| {
                remove(names, values, size, path, &run);
                renumber(names, values, size, path, &run);
            };
            (bounds_values && editor.offer(renumbered))
                || editor.offer(|values| remove(names, values, size, path, &run))
        });
    }

    /// Sets runs of a name's values to the nearest to zero that they can be.
    fn lower(&mut self, name: usize) {
        let length = |values: &Values| {
            let mut atoms = 0;
            values[name].each_atom(&mut |_| atoms += 1);
            atoms
        };
        self.halve(length, |editor, run| {
            editor.offer(|values| {
                let atoms = values[name].atoms_mut().into_iter();
                atoms.take(run.end).skip(run.start).for_each(|atom| *atom = 0);
            })
        });
    }

    /// Tries ever shorter runs, from the back.
    fn halve(&mut self, length: impl Fn(&Values) -> usize, mut edit: impl FnMut(&mut Self, Range<usize>) -> bool) {
        let mut run = length(&self.best);
        while run > 0 {
            let mut end = length(&self.best);
            let mut misses = 0;
            while end > 0 && misses < MOST_RUNS {
                if self.shrinker.is_spent() {
                    return;
                }
                let start = end.saturating_sub(run);
                if !edit(self, start..end) {
                    misses += 1;
                }
                end = start.min(length(&self.best));
            }
            run = if run == 1 { 0 } else { run.div_ceil(2) };
        }
    }

    fn offer(&mut self, edit: impl FnOnce(&mut Values)) -> bool {
        let mut values = self.best.clone();
        edit(&mut values);
        // An absent name takes room too, though it takes no bytes.
        let room = self.shrinker.best().len() * self.description.names.len();
        let Some(values) = self.description.mended(values, room) else { return false };
        let is_kept = self.shrinker.offer(self.description.write(&values)) == Offer::Kept;
        if is_kept {
            self.best = values;
        }
        is_kept
    }
}

/// Lowers a size by the length of `run`, and takes that run out of every list that it counts.
fn remove(names: &[Name], values: &mut Values, size: usize, path: &[usize], run: &Range<usize>) {
    match values[size].at_mut(path) {
        Some(Value::One(length)) => *length -= run.len() as Atom,
        Some(string) => remove_at_depth(string, 0, run),
        None => {}
    }
    for (index, name) in names.iter().enumerate() {
        let Some(value) = part_beside(name, &names[size], &mut values[index], path) else { continue };
        for (depth, counts) in name.counted_by[path.len()..].iter().enumerate() {
            if counts.contains(&size) {
                remove_at_depth(value, depth, run);
            }
        }
    }
}

/// Moves the values that pointed past `run`, so that they point at the same things once it is gone.
fn renumber(names: &[Name], values: &mut Values, size: usize, path: &[usize], run: &Range<usize>) {
    for (index, name) in names.iter().enumerate().filter(|(_, name)| points_into(name, size)) {
        let Some(value) = part_beside(name, &names[size], &mut values[index], path) else { continue };
        let start = run.start as Atom + Atom::from(!name.counts_from_zero);
        for atom in value.atoms_mut() {
            *atom -= (*atom - start).clamp(0, run.len() as Atom);
        }
    }
}

fn points_into(name: &Name, size: usize) -> bool {
    name.role == Role::Data && name.bounded_by.contains(&size)
}

/// The part of a name's `value` in the same rounds as the size at `path`.
fn part_beside<'a>(name: &Name, size: &Name, value: &'a mut Value, path: &[usize]) -> Option<&'a mut Value> {
    if name.repeats.starts_with(&size.repeats) { value.at_mut(path) } else { None }
}

fn remove_at_depth(value: &mut Value, depth: usize, run: &Range<usize>) {
    let Value::List(items) = value else { return };
    if depth == 0 {
        items.drain(run.start.min(items.len())..run.end.min(items.len()));
    } else {
        items.iter_mut().for_each(|item| remove_at_depth(item, depth - 1, run));
    }
}

/// To everything that lies `depth` lists deep.
fn paths(value: &Value, depth: usize) -> Vec<Vec<usize>> {
    if depth == 0 {
        return vec![Vec::new()];
    }
    let mut found = Vec::new();
    for (index, item) in value.items().iter().enumerate() {
        found.extend(paths(item, depth - 1).into_iter().map(|rest| [vec![index], rest].concat()));
    }
    found
}
