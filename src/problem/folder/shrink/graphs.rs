//! Contracts a graph's edges. A tree stays a tree and a connected graph connected, which no deletion achieves.

use std::collections::HashSet;
use std::ops::Range;

use super::Editor;
use super::lines::{Lines, Place, SHORT_LINE};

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
        let mut graphs = Vec::new();
        for block in
            input.blocks().into_iter().filter(|block| block.start > 0 && input.width(block.start) <= SHORT_LINE).take(4)
        {
            let mut counts = input.header();
            counts.extend(input.numbers(block.start.max(3) - 1..block.start, 0..2));
            for &size in &counts {
                // A tree's edges, or as many as another number says, at either end of the block.
                for &count in &counts {
                    let length = input.count(count).unwrap_or(0).saturating_sub(usize::from(count == size));
                    if !(1..=block.len()).contains(&length) {
                        continue;
                    }
                    let mut spans = vec![block.start..block.start + length, block.end - length..block.end];
                    spans.dedup();
                    for edges in spans.into_iter().filter(|edges| edges.start > size.line.max(count.line)) {
                        let edge_count = (count != size).then_some(count);
                        let graph =
                            |column| Self { size, edges: edges.clone(), column, edge_count, first_id: 1 }.fitted(input);
                        graphs.extend((0..input.width(block.start).saturating_sub(1)).filter_map(graph));
                    }
                }
            }
        }
        graphs
    }

    fn ends(&self, line: usize) -> [Place; 2] {
        [0, 1].map(|side| Place { line, column: self.column + side })
    }

    /// Finds where the ids start; `None` if they do not fit the size.
    fn fitted(self, input: &Lines) -> Option<Self> {
        let ids: Vec<i64> =
            self.edges.clone().flat_map(|line| self.ends(line)).map(|end| input.number(end)).collect::<Option<_>>()?;
        let (first_id, size) = (i64::from(!ids.contains(&0)), input.number(self.size).filter(|&size| size <= 1 << 22)?);
        ids.iter().all(|id| (first_id..first_id + size).contains(id)).then_some(Self { first_id, ..self })
    }

    /// Merges the two ends of each edge in `run`, keeping the lower or the higher one's entries in other lists.
    fn contract(&mut self, input: &mut Lines, run: &Range<usize>, keeps_lower: bool, moves_indices: bool) {
        let size = input.count(self.size).unwrap_or(0);
        let vertex = |input: &Lines, end: Place| input.number(end).map_or(0, |id| (id - self.first_id) as usize);
        let mut parents = Vec::from_iter(0..size);
        for line in self.edges.clone().skip(run.start).take(run.len()) {
            let [one, other] = self.ends(line).map(|end| root(&mut parents, vertex(input, end)));
            let (kept, lost) = if (one < other) == keeps_lower { (one, other) } else { (other, one) };
            parents[lost] = kept;
        }
        let kept = Vec::from_iter((0..size).filter(|&vertex| parents[vertex] == vertex));
        let new_ids =
            Vec::from_iter((0..size).map(|vertex| kept.binary_search(&root(&mut parents, vertex)).unwrap_or(0)));
        let renumber =
            |id: i64| new_ids.get((id - self.first_id) as usize).map_or(id, |&new| new as i64 + self.first_id);

        let is_list = |input: &Lines, line: usize| {
            line > self.size.line && input.width(line) == size && !self.edges.contains(&line)
        };
        let mut places = if moves_indices { input.indices(self.size).concat() } else { Vec::new() };
        places.retain(|&place| {
            Some(place) != self.edge_count && !self.edges.contains(&place.line) && !is_list(input, place.line)
        });
        places.extend(self.edges.clone().flat_map(|line| self.ends(line)));
        input.change(&places, renumber);
        for line in 0..input.len() {
            if is_list(input, line) {
                input.0[line] = kept.iter().map(|&vertex| input.0[line][vertex].clone()).collect();
            }
        }
        let mut seen = HashSet::new();
        let is_new_edge = |&line: &usize| {
            let [one, other] = self.ends(line).map(|end| input.number(end));
            one != other && seen.insert((one.min(other), one.max(other)))
        };
        let edges = Vec::from_iter(self.edges.clone().filter(is_new_edge).map(|line| input.0[line].clone()));
        let length = edges.len();
        input.0.splice(self.edges.clone(), edges);
        input.change(&[self.size], |_| kept.len() as i64);
        input.change(self.edge_count.as_slice(), |_| length as i64);
        self.edges.end = self.edges.start + length;
    }
}

fn root(parents: &mut [usize], mut vertex: usize) -> usize {
    while parents[vertex] != vertex {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    vertex
}

pub fn contract(editor: &mut Editor) {
    // Each success moves the lines, so the guesses are made afresh.
    for nth in 0.. {
        let Some(mut graph) = Graph::all(&editor.best).into_iter().nth(nth).filter(|_| editor.new_guess()) else {
            return;
        };
        editor.halve(graph.edges.len(), |editor, run| {
            [(true, true), (false, true), (true, false), (false, false)].into_iter().find_map(
                |(keeps_lower, moves_indices)| {
                    let mut smaller = graph.clone();
                    editor.edit(|input| smaller.contract(input, &run, keeps_lower, moves_indices)).then(|| {
                        graph = smaller;
                        graph.edges.len()
                    })
                },
            )
        });
    }
}
