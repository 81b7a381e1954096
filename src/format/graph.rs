//! Which vertices the edges of a `repeat` join.

use super::domain::Span;
use super::value::Value;

pub struct Components {
    vertices: Span,
    parents: Vec<usize>,
    count: usize,
}

impl Components {
    /// The caller has seen that there are enough edges, so the vertices are few enough to list.
    pub fn new(vertices: Span) -> Self {
        let count = vertices.size() as usize;
        Self { vertices, parents: (0..count).collect(), count }
    }

    pub fn are_one(&self) -> bool {
        self.count <= 1
    }

    /// Tells whether the ends are vertices that were apart.
    pub fn join(&mut self, one: &Value, other: &Value) -> bool {
        let (Some(one), Some(other)) = (self.root(one), self.root(other)) else { return false };
        if one == other {
            return false;
        }
        self.parents[one.max(other)] = one.min(other);
        self.count -= 1;
        true
    }

    /// The first vertex of each.
    pub fn firsts(&self) -> Vec<Value> {
        let roots = (0..self.parents.len()).filter(|&index| self.parents[index] == index);
        roots.map(|index| Value::One(self.vertices.low + index as i128)).collect()
    }

    fn root(&mut self, vertex: &Value) -> Option<usize> {
        let vertex = vertex.atom().filter(|&vertex| self.vertices.contains(vertex))?;
        let mut index = (vertex - self.vertices.low) as usize;
        while self.parents[index] != index {
            self.parents[index] = self.parents[self.parents[index]];
            index = self.parents[index];
        }
        Some(index)
    }
}
