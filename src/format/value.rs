//! An input as data: a value for each name.

use std::cell::Cell;
use std::ops::{Index, IndexMut, Range};
use std::{mem, vec};

use super::atom::Atom;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// Not chosen yet, or not on the line that an `either` took.
    #[default]
    Absent,
    One(Atom),
    List(Vec<Value>),
}

impl Value {
    pub fn atom(&self) -> Option<Atom> {
        match *self {
            Self::One(atom) => Some(atom),
            _ => None,
        }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    pub fn into_items(self) -> Vec<Self> {
        match self {
            Self::List(items) => items,
            _ => Vec::new(),
        }
    }

    /// `path` counts from 0.
    pub fn at(&self, path: &[usize]) -> Option<&Self> {
        path.iter().try_fold(self, |value, &index| value.items().get(index))
    }

    pub fn at_mut(&mut self, path: &[usize]) -> Option<&mut Self> {
        path.iter().try_fold(self, |value, &index| match value {
            Self::List(items) => items.get_mut(index),
            _ => None,
        })
    }

    pub fn each_atom(&self, visit: &mut impl FnMut(Atom)) {
        match self {
            Self::Absent => {}
            Self::One(atom) => visit(*atom),
            Self::List(items) => items.iter().for_each(|item| item.each_atom(visit)),
        }
    }

    pub fn atoms_mut(&mut self) -> Vec<&mut Atom> {
        let mut atoms = Vec::new();
        self.gather(&mut atoms);
        atoms
    }

    fn gather<'a>(&'a mut self, atoms: &mut Vec<&'a mut Atom>) {
        match self {
            Self::Absent => {}
            Self::One(atom) => atoms.push(atom),
            Self::List(items) => items.iter_mut().for_each(|item| item.gather(atoms)),
        }
    }
}

/// By name. Within a `repeat`, its names hold the values of one round; after it, lists of them.
#[derive(Clone)]
pub struct Values {
    by_name: Vec<Value>,
    /// How many atoms `count` and `sum` have looked at.
    pub scanned: Cell<usize>,
}

impl Values {
    pub fn new(names: usize) -> Self {
        Self { by_name: vec![Value::Absent; names], scanned: Cell::new(0) }
    }

    pub fn take(&mut self, name: usize) -> Value {
        mem::take(&mut self.by_name[name])
    }

    pub fn forget(&mut self, names: Range<usize>) {
        self.by_name[names].fill(Value::Absent);
    }
}

impl Index<usize> for Values {
    type Output = Value;

    fn index(&self, name: usize) -> &Value {
        &self.by_name[name]
    }
}

impl IndexMut<usize> for Values {
    fn index_mut(&mut self, name: usize) -> &mut Value {
        &mut self.by_name[name]
    }
}

/// Takes the lists of a `repeat` apart into rounds, and puts them together again.
pub struct Rounds {
    names: Range<usize>,
    waiting: Vec<vec::IntoIter<Value>>,
    done: Vec<Vec<Value>>,
}

impl Rounds {
    pub fn open(values: &mut Values, names: Range<usize>) -> Self {
        let waiting = names.clone().map(|name| values.take(name).into_items().into_iter()).collect();
        Self { waiting, done: vec![Vec::new(); names.len()], names }
    }

    pub fn start_round(&mut self, values: &mut Values) {
        for (name, waiting) in self.names.clone().zip(&mut self.waiting) {
            values[name] = waiting.next().unwrap_or_default();
        }
    }

    pub fn end_round(&mut self, values: &mut Values) {
        for (name, done) in self.names.clone().zip(&mut self.done) {
            done.push(values.take(name));
        }
    }

    /// Only the rounds that were ended are kept.
    pub fn close(self, values: &mut Values) {
        for (name, done) in self.names.zip(self.done) {
            values[name] = Value::List(done);
        }
    }
}
