//! Edits to which variable a program uses.

use super::Edits;
use super::program::Program;
use super::variables::Variable;
use super::write::{exchange, replace, replace_by_each, together};
use crate::source::{Edit, Kind, Node};

/// How many of the nearest variables are tried in one place.
const NEAREST: usize = 5;

/// `f(b, a)` for `f(a, b)`, `g[x][y]` for `g[y][x]`, or two inputs read in the other order.
pub fn swap_neighbours(node: Node, program: &Program) -> Edits {
    let items = match node.kind() {
        Kind::Arguments | Kind::List => node.parts(),
        Kind::Index => node.indices(),
        Kind::Binary => match node.operation_of(&["-", "/", "//", "%", ">>"]) {
            Some(read) if read.operator.text() == ">>" => vec![read.left.operation()?.right, read.right],
            other => vec![other?.left, other?.right],
        },
        _ if node.grammar_name().ends_with("pattern") || node.grammar_name() == "pattern_list" => node.parts(),
        _ => return None,
    };
    let is_typed = !super::write::is_python(node);
    let are_alike = |pair: &&[Node]| !is_typed || program.is_number(pair[0]) == program.is_number(pair[1]);
    Some(items.windows(2).filter(are_alike).filter_map(|pair| exchange(pair[0], pair[1])).collect())
}

/// Whether two variables are easily taken for each other: `dx` and `dy`, `x` and `nx`, `n` and `m`.
fn are_siblings(one: &Variable, other: &Variable) -> bool {
    let first = one.name.text().to_lowercase();
    let second = other.name.text().to_lowercase();
    let differences = first.chars().zip(second.chars()).filter(|(one, other)| one != other).count();
    let differ_by_a_letter = first.len() == second.len() && differences <= 1;
    let are_declared_together = one.name.line().abs_diff(other.name.line()) <= 1;
    let one_extends_the_other = first.ends_with(&second) || second.ends_with(&first);
    let is_extension_plain = first.len().min(second.len()) > 1 || first.len().max(second.len()) == 2;
    (differ_by_a_letter && (first.len() > 1 || are_declared_together)) || (one_extends_the_other && is_extension_plain)
}

/// The other variables of its type that could stand in place of `node`, the nearest first.
fn alternatives<'p, 'a>(node: Node, program: &'p Program<'a>) -> Option<Vec<&'p Variable<'a>>> {
    let variable = program.variable(node)?;
    let is_other = |other: &&Variable| other.is_like(variable) && other.name.text() != node.text();
    let mut others: Vec<&Variable> = program.visible_at(node).filter(is_other).collect();
    others.retain(|other| other.name.text() != "_");
    others.sort_by_cached_key(|other| {
        program.twins(other.name).iter().map(|twin| twin.line().abs_diff(node.line())).min()
    });
    Some(others)
}

fn siblings<'a>(node: Node, program: &Program<'a>) -> Option<Vec<&'a str>> {
    let variable = program.variable(node)?;
    let siblings = alternatives(node, program)?.into_iter().filter(|other| are_siblings(variable, other));
    Some(siblings.take(NEAREST / 2).map(|sibling| sibling.name.text()).collect())
}

pub fn use_sibling(node: Node, program: &Program) -> Edits {
    Some(replace_by_each(node, siblings(node, program)?))
}

pub fn use_other_variable(node: Node, program: &Program) -> Edits {
    let others = alternatives(node, program)?.into_iter().take(NEAREST);
    Some(replace_by_each(node, others.map(|other| other.name.text())))
}

/// `p.y` for `p.x`.
pub fn use_sibling_member(node: Node, program: &Program) -> Edits {
    let is_field = |member: Node| {
        member.kind() == Kind::Member && member.parent().is_some_and(|call| call.field("function") != Some(member))
    };
    if !is_field(node) {
        return None;
    }
    let [object, field] = node.parts()[..] else { return None };
    let is_of_same_object = |other: Node| {
        other.kind() == Kind::Member && other.parts().first().is_some_and(|its| its.text() == object.text())
    };
    let others = program.nearest(node, |other| is_of_same_object(other) && is_field(other));
    let fields = others.into_iter().filter_map(|other| other.parts().last().map(|its| its.text()));
    let mut fields: Vec<&str> = fields.filter(|other| *other != field.text()).take(NEAREST / 2).collect();
    fields.extend(super::write::partners(&[["first", "second"]], field.text()));
    Some(replace_by_each(field, fields))
}

/// Two siblings exchanged all through a condition or a simple statement.
pub fn swap_throughout(node: Node, program: &Program) -> Edits {
    let region = if node.kind() == Kind::Simple { node } else { node.condition()? };
    let names: Vec<Node> = region.descendants().filter(|name| program.variable(*name).is_some()).collect();
    let mut edits = Vec::new();
    for &name in &names {
        for sibling in siblings(name, program)? {
            let swap = |other: &Node| -> Option<Edit> {
                if other.text() == sibling {
                    return Some(replace(*other, name.text()));
                }
                (other.text() == name.text()).then(|| replace(*other, sibling))
            };
            edits.extend(together(names.iter().filter_map(swap)));
        }
    }
    Some(edits)
}

#[cfg(test)]
mod tests {
    use super::super::testing::{braces, cpp, java, python, results};
    use crate::source::Language;

    #[test]
    fn swap_neighbours() {
        python(super::swap_neighbours, "n, c, r = f()", "n, r, c = f()");
        braces(super::swap_neighbours, "a[x][y] = 1;", "a[y][x] = 1;");
        cpp(super::swap_neighbours, "cin >> n >> m;", "cin >> m >> n;");
    }

    #[test]
    fn use_sibling() {
        python(super::use_sibling, "n, m = f()\ng(n)", "n, m = f()\ng(m)");
        braces(super::use_sibling, "int x; int nx; g(x);", "int x; int nx; g(nx);");
    }

    #[test]
    fn use_other_variable() {
        let text = "void f(int size) { int a[3]; { int gone; } int total; g(size); }";
        assert_eq!(results(super::use_other_variable, Language::C, text), [text.replace("g(size)", "g(total)")]);
    }

    #[test]
    fn use_sibling_member() {
        python(super::use_sibling_member, "f(p.x, p.x, p.y)", "f(p.x, p.y, p.y)");
        java(super::use_sibling_member, "f(p.x, p.x, p.y);", "f(p.x, p.y, p.y);");
        cpp(super::use_sibling_member, "g(p.first);", "g(p.second);");
    }

    #[test]
    fn swap_throughout() {
        braces(super::swap_throughout, "int n, m; if (a < n && b < m) g();", "int n, m; if (a < m && b < n) g();");
    }
}
