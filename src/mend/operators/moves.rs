//! Edits to when a statement runs.

use super::Edits;
use super::program::Program;
use super::write::{delete, insert_after, insert_before, reindented};
use crate::source::{Edit, Kind, Node};

/// How many statements one may be moved past.
const FARTHEST: usize = 3;

#[derive(Clone, Copy)]
enum Place<'a> {
    Before(Node<'a>),
    After(Node<'a>),
}

fn moved(statement: Node, place: Place, program: &Program) -> Option<Edit> {
    let is_movable = matches!(statement.kind(), Kind::Simple | Kind::If) || statement.kind().is_jump();
    let (Place::Before(neighbour) | Place::After(neighbour)) = place;
    if !is_movable || !program.fits_at(statement, neighbour) {
        return None;
    }
    let text = reindented(statement, neighbour);
    let insertion = match place {
        Place::Before(_) => insert_before(neighbour, &text),
        Place::After(_) => insert_after(neighbour, &text),
    };
    delete(statement).and(insertion)
}

/// Out of its loop or branch, to just before or after that.
pub fn move_out(node: Node, program: &Program) -> Edits {
    if !node.is_statement() || node.kind().is_jump() && node.kind() != Kind::Return {
        return None;
    }
    let holder = node.parent()?.statement().filter(|holder| holder.function() == node.function())?;
    let places = [Place::After(holder), Place::Before(holder)];
    Some(places.into_iter().filter_map(|place| moved(node, place, program)).collect())
}

/// Into a loop or branch that stands just before or soon after it.
pub fn move_in(node: Node, program: &Program) -> Edits {
    if !node.is_statement() {
        return None;
    }
    let siblings = node.siblings();
    let at = siblings.iter().position(|other| *other == node)?;
    let mut places = Vec::new();
    if let Some(previous) = siblings[..at].last() {
        places.extend(previous.body().last().copied().map(Place::After));
        let otherwise = previous.alternative().map(Node::as_statements).unwrap_or_default();
        places.extend(otherwise.last().copied().map(Place::After));
    }
    let later = siblings[at + 1..].iter().take(FARTHEST);
    places.extend(later.filter_map(|next| next.body().first().copied()).map(Place::Before));
    Some(places.into_iter().filter_map(|place| moved(node, place, program)).collect())
}

/// Past a few of its neighbours, or to either end of its block.
pub fn move_past(node: Node, program: &Program) -> Edits {
    if !node.is_statement() || node.kind().is_jump() {
        return None;
    }
    let siblings = node.siblings();
    let at = siblings.iter().position(|other| *other == node)?;
    let is_in_loop = node.loops().next().is_some();
    let mut places = Vec::new();
    for (other_at, &other) in siblings.iter().enumerate() {
        let is_end = other_at == 0 || other_at + 1 == siblings.len();
        let is_within_reach = other_at.abs_diff(at) <= FARTHEST || (is_end && is_in_loop);
        if is_within_reach && other_at < at {
            places.push(Place::Before(other));
        } else if is_within_reach && other_at > at && !other.kind().is_jump() {
            places.push(Place::After(other));
        }
    }
    Some(places.into_iter().filter_map(|place| moved(node, place, program)).collect())
}

#[cfg(test)]
mod tests {
    use super::super::testing::{braces, python};

    #[test]
    fn move_out() {
        python(super::move_out, "if a:\n  f()\n  if b:\n    g()\n", "if a:\n  f()\nif b:\n  g()\n");
        braces(super::move_out, "while (a) {\n  g();\n  h();\n}", "while (a) {\n  g();\n}\nh();");
    }

    #[test]
    fn move_in() {
        python(super::move_in, "s = 0\nfor x in a:\n  f()\n", "for x in a:\n  s = 0\n  f()\n");
        braces(super::move_in, "if (a) g();\nh();", "if (a) { g(); h(); }");
    }

    #[test]
    fn move_past() {
        python(super::move_past, "f()\ng()\nh()\n", "g()\nh()\nf()\n");
        braces(super::move_past, "g();\nh();", "h();\ng();");
    }
}
