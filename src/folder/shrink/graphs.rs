//! Contracts a graph's edges. A tree stays a tree and a connected graph connected, which no deletion
//! achieves.

use std::collections::HashSet;
use std::ops::Range;

use super::editor::Editor;
use crate::folder::lines::{Lines, Place, SHORT_LINE};

/// How many blocks are tried as lists of edges.
const MOST_BLOCKS: usize = 4;
const MOST_VERTICES: i64 = 1 << 22;

/// What a contraction does to the rest of the input.
#[derive(Clone, Copy)]
struct Merge {
    /// Which of the two vertices keeps its entries in other lists.
    keeps_lower: bool,
    /// Whether other numbers that may name vertices are renumbered too.
    moves_indices: bool,
}

const MERGES: [Merge; 4] = [
    Merge { keeps_lower: true, moves_indices: true },
    Merge { keeps_lower: false, moves_indices: true },
    Merge { keeps_lower: true, moves_indices: false },
    Merge { keeps_lower: false, moves_indices: false },
];

pub fn contract(editor: &mut Editor) {
    // Each success moves the lines, so the guesses are made afresh.
    for nth in 0.. {
        let Some(mut graph) = Graph::all(&editor.best).into_iter().nth(nth) else { return };
        if !editor.start_guess() {
            return;
        }
        editor.halve(graph.edges.len(), |editor, run| {
            for merge in MERGES {
                let mut smaller = graph.clone();
                if editor.edit(|input| smaller.contract(input, &run, merge)) {
                    graph = smaller;
                    return Some(graph.edges.len());
                }
            }
            None
        });
    }
}

/// A guess: the number at `size` counts vertices, and each line of `edges` joins the two at `column`.
#[derive(Clone)]
struct Graph {
    size: Place,
    edges: Range<usize>,
    column: usize,
    /// The number of edges, unless it follows from that of the vertices.
    edge_count: Option<Place>,
    first_id: i64,
}

impl Graph {
    fn all(input: &Lines) -> Vec<Self> {
        let may_hold_edges = |block: &Range<usize>| block.start > 0 && input.width(block.start) <= SHORT_LINE;
        let mut graphs = Vec::new();
        for block in input.blocks().into_iter().filter(may_hold_edges).take(MOST_BLOCKS) {
            let mut counts = input.header();
            if block.start > 2 {
                counts.extend(input.numbers(block.start - 1..block.start, 0..2));
            }
            for &size in &counts {
                for &count in &counts {
                    let edge_count = (count != size).then_some(count);
                    graphs.extend(Self::in_block(input, &block, size, edge_count));
                }
            }
        }
        graphs
    }

    /// The graphs whose edges, a tree's or as many as `edge_count` says, stand at either end of `block`.
    fn in_block(input: &Lines, block: &Range<usize>, size: Place, edge_count: Option<Place>) -> Vec<Self> {
        let length = match edge_count {
            Some(count) => input.count(count).unwrap_or(0),
            None => input.count(size).unwrap_or(0).saturating_sub(1),
        };
        if length == 0 || length > block.len() {
            return Vec::new();
        }
        let last_count_line = size.line.max(edge_count.unwrap_or(size).line);
        let mut spans = vec![block.start..block.start + length, block.end - length..block.end];
        spans.dedup();
        spans.retain(|edges| edges.start > last_count_line);

        let mut graphs = Vec::new();
        for edges in spans {
            for column in 0..input.width(block.start).saturating_sub(1) {
                let graph = Self { size, edges: edges.clone(), column, edge_count, first_id: 1 };
                graphs.extend(graph.fitted(input));
            }
        }
        graphs
    }

    fn ends(&self, line: usize) -> [Place; 2] {
        [self.column, self.column + 1].map(|column| Place { line, column })
    }

    fn all_ends(&self) -> impl Iterator<Item = Place> {
        self.edges.clone().flat_map(|line| self.ends(line))
    }

    /// Finds where the ids start; `None` if they do not fit the size.
    fn fitted(self, input: &Lines) -> Option<Self> {
        let ids: Vec<i64> = self.all_ends().map(|end| input.number(end)).collect::<Option<_>>()?;
        let first_id = if ids.contains(&0) { 0 } else { 1 };
        let size = input.number(self.size)?;
        let fits = size <= MOST_VERTICES && ids.iter().all(|id| (first_id..first_id + size).contains(id));
        fits.then_some(Self { first_id, ..self })
    }

    /// Merges the two ends of each edge in `run`.
    fn contract(&mut self, input: &mut Lines, run: &Range<usize>, merge: Merge) {
        let roots = self.merged_vertices(input, run, merge);
        let kept: Vec<usize> = (0..roots.len()).filter(|&vertex| roots[vertex] == vertex).collect();
        let renumber = |id: i64| match roots.get(self.vertex(id)) {
            Some(root) => kept.partition_point(|vertex| vertex < root) as i64 + self.first_id,
            None => id,
        };
        let vertex_lists = self.vertex_lists(input, roots.len());

        let mut ids = if merge.moves_indices { input.indices(self.size) } else { Vec::new() };
        ids.retain(|&place| {
            Some(place) != self.edge_count
                && !self.edges.contains(&place.line)
                && vertex_lists.binary_search(&place.line).is_err()
        });
        ids.extend(self.all_ends());
        input.change(&ids, renumber);

        for line in vertex_lists {
            input.rows[line] = kept.iter().map(|&vertex| input.rows[line][vertex].clone()).collect();
        }
        self.drop_loops_and_repeats(input);
        input.change(&[self.size], |_| kept.len() as i64);
        input.change(self.edge_count.as_slice(), |_| self.edges.len() as i64);
    }

    /// An id, counted from 0.
    fn vertex(&self, id: i64) -> usize {
        (id - self.first_id) as usize
    }

    /// For each vertex, the one that stands for it once the edges in `run` are contracted.
    fn merged_vertices(&self, input: &Lines, run: &Range<usize>, merge: Merge) -> Vec<usize> {
        let size = input.count(self.size).unwrap_or(0);
        let mut parents: Vec<usize> = (0..size).collect();
        for line in self.edges.clone().skip(run.start).take(run.len()) {
            let vertices = self.ends(line).map(|end| input.number(end).map_or(0, |id| self.vertex(id)));
            let [one, other] = vertices.map(|vertex| root(&mut parents, vertex));
            let lower = one.min(other);
            let higher = one.max(other);
            if merge.keeps_lower {
                parents[higher] = lower;
            } else {
                parents[lower] = higher;
            }
        }
        (0..size).map(|vertex| root(&mut parents, vertex)).collect()
    }

    /// The lines that have a token for each of the `size` vertices.
    fn vertex_lists(&self, input: &Lines, size: usize) -> Vec<usize> {
        let below_size = self.size.line + 1..input.len();
        below_size.filter(|line| input.width(*line) == size && !self.edges.contains(line)).collect()
    }

    fn drop_loops_and_repeats(&mut self, input: &mut Lines) {
        let mut seen = HashSet::new();
        let mut rows = Vec::new();
        for line in self.edges.clone() {
            let mut ids = self.ends(line).map(|end| input.number(end));
            ids.sort();
            if ids[0] != ids[1] && seen.insert(ids) {
                rows.push(input.rows[line].clone());
            }
        }
        let end = self.edges.start + rows.len();
        input.rows.splice(self.edges.clone(), rows);
        self.edges.end = end;
    }
}

fn root(parents: &mut [usize], mut vertex: usize) -> usize {
    while parents[vertex] != vertex {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    vertex
}
