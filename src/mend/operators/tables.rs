//! Edits to literal tables, such as those of directions.

use super::Edits;
use super::program::Program;
use super::write::{exchange, replace, together};
use crate::source::{Edit, Kind, Node};

/// Eight directions and a dummy.
const LONGEST: usize = 9;

/// The entries of a short table of constants, or the values of such a dictionary.
fn entries(node: Node) -> Option<Vec<Node>> {
    let entries: Vec<Node> = match node.kind() {
        Kind::List => node.parts(),
        _ if node.grammar_name() == "dictionary" => {
            node.parts().iter().filter_map(|pair| pair.field("value")).collect()
        }
        _ => return None,
    };
    let is_constant = node.descendants().all(|part| part.kind() != Kind::Name);
    (is_constant && (3..=LONGEST).contains(&entries.len())).then_some(entries)
}

/// Each way to reorder a table: two entries exchanged, or all turned by some places.
fn reorderings(entries: &[Node]) -> Vec<Option<Edit>> {
    let mut edits = Vec::new();
    for (at, &one) in entries.iter().enumerate() {
        edits.extend(entries[at + 1..].iter().map(|&other| exchange(one, other)));
    }
    for places in [1, entries.len() - 1] {
        let sources = entries.iter().cycle().skip(places);
        edits.push(together(entries.iter().zip(sources).map(|(&entry, source)| replace(entry, source.text()))));
    }
    edits
}

pub fn swap_entries(node: Node, _: &Program) -> Edits {
    Some(reorderings(&entries(node)?).into_iter().flatten().collect())
}

/// The same reordering in `dx` and `dy`, or the two exchanged.
pub fn swap_entries_together(node: Node, program: &Program) -> Edits {
    let first = entries(node)?;
    let later = program.nodes.iter().filter(|other| other.range().start >= node.range().end);
    let second = later.take_while(|other| other.line() <= node.last_line() + 2).find_map(|other| entries(*other))?;
    if first.len() != second.len() {
        return None;
    }
    let pairs = reorderings(&first).into_iter().zip(reorderings(&second));
    let mut edits: Vec<Edit> = pairs.filter_map(|(one, other)| one?.and(other?)).collect();
    edits.extend(together(first.iter().zip(&second).filter_map(|(&one, &other)| exchange(one, other))));
    Some(edits)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{cpp, java, python};

    #[test]
    fn swap_entries() {
        python(super::swap_entries, "D = [(0, 1), (1, 0), (0, -1)]", "D = [(0, -1), (1, 0), (0, 1)]");
        java(super::swap_entries, "int[] d = {1, -1, 0, 0};", "int[] d = {-1, 1, 0, 0};");
    }

    #[test]
    fn swap_entries_together() {
        cpp(
            super::swap_entries_together,
            "int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};",
            "int dx[] = {1, 0, 0, -1}, dy[] = {0, 1, -1, 0};",
        );
    }
}
