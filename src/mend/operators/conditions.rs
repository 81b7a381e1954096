//! Edits to what a program tests.

use super::program::{Program, is_clause};
use super::write::{and, clause, is_python, negation, or, partners, replace, replace_by_each, together};
use super::{COMPARISONS, Edits, LOGICAL};
use crate::source::{Edit, Kind, Node};

/// How many of the nearest clauses or names are tried in one condition.
const NEAREST: usize = 6;

/// `<` for `<=`, or `>=` for `==`.
pub fn shift_boundary(node: Node, _: &Program) -> Edits {
    const PAIRS: [[&str; 2]; 4] = [["<", "<="], [">", ">="], ["==", ">="], ["==", "<="]];
    let shifts = |operator: Node| replace_by_each(operator, partners(&PAIRS, operator.text()));
    Some(node.operators().into_iter().flat_map(shifts).collect())
}

/// Any comparison for another.
pub fn change_comparison(node: Node, _: &Program) -> Edits {
    let comparisons = node.operators().into_iter().filter(|operator| COMPARISONS.contains(&operator.text()));
    let changes = |operator: Node| {
        let others = COMPARISONS.into_iter().filter(|other| *other != operator.text());
        replace_by_each(operator, others)
    };
    Some(comparisons.flat_map(changes).collect())
}

/// `and` for `or`: one of them, or all in a row.
pub fn swap_and_or(node: Node, _: &Program) -> Edits {
    const PAIRS: [[&str; 2]; 2] = [["and", "or"], ["&&", "||"]];
    let word = node.operation()?.operator.text();
    let other = partners(&PAIRS, word).next()?;
    let row = std::iter::successors(node.operation(), |operation| operation.left.operation_of(&[word]));
    let mut edits: Vec<Edit> = row.map(|operation| replace(operation.operator, other)).collect();
    let all = together(edits.clone());
    edits.truncate(1);
    edits.extend(all);
    Some(edits)
}

/// `a` for `a and b`.
pub fn drop_clause(node: Node, _: &Program) -> Edits {
    let operation = node.operation_of(&LOGICAL)?;
    let mut without_right = replace(node, operation.left.text());
    without_right.line = operation.right.line();
    Some(vec![without_right, replace(node, operation.right.text())])
}

/// `not a` for `a`.
pub fn negate(node: Node, _: &Program) -> Edits {
    is_clause(node).then(|| vec![replace(node, negation(node))])
}

/// Adds a test that the program makes elsewhere, or its opposite.
pub fn add_clause(node: Node, program: &Program) -> Edits {
    let condition = node.condition()?;
    let is_new = |other: Node| is_clause(other) && !condition.text().contains(other.text());
    let others = program.nearest(condition, is_new).into_iter().filter(|other| program.fits_at(*other, condition));
    let mut edits = Vec::new();
    for other in others.take(NEAREST) {
        for test in [other.text().to_owned(), negation(other)] {
            edits.push(replace(condition, format!("{} {} {test}", clause(condition), and(node))));
            edits.push(replace(condition, format!("{} {} {test}", condition.text(), or(node))));
        }
    }
    Some(edits)
}

/// Makes an `if` pass over a zero, an empty collection, or two names being equal.
pub fn exclude_case(node: Node, program: &Program) -> Edits {
    if !matches!(node.kind(), Kind::If | Kind::ElseIf | Kind::While) {
        return None;
    }
    let condition = node.condition()?;
    let names = program.nearest(condition, |name| condition.contains(name) && program.variable(name).is_some());
    let numbers: Vec<&str> = names.iter().filter(|name| program.is_number(**name)).map(|name| name.text()).collect();
    let mut tests = Vec::new();
    for (at, name) in numbers.iter().enumerate().take(NEAREST / 2) {
        tests.push(format!("{name} > 0"));
        tests.extend(numbers.get(at + 1).map(|next| format!("{name} != {next}")));
    }
    if is_python(node) {
        let collections = names.iter().filter(|name| !program.is_number(**name));
        tests.extend(collections.map(|name| name.text().to_owned()));
    }
    let guarded = tests.iter().map(|test| format!("{test} {} {}", and(node), clause(condition)));
    Some(replace_by_each(condition, guarded))
}

#[cfg(test)]
mod tests {
    use super::super::testing::{braces, python};

    #[test]
    fn shift_boundary() {
        python(super::shift_boundary, "ok = 0 < x < n", "ok = 0 <= x < n");
        braces(super::shift_boundary, "if (h == 4) g();", "if (h >= 4) g();");
    }

    #[test]
    fn change_comparison() {
        braces(super::change_comparison, "if (a < b) g();", "if (a > b) g();");
    }

    #[test]
    fn swap_and_or() {
        python(super::swap_and_or, "x = a and b and c", "x = a or b or c");
        braces(super::swap_and_or, "x = a || b || c;", "x = a || b && c;");
    }

    #[test]
    fn drop_clause() {
        python(super::drop_clause, "x = a and b and c", "x = a and c");
        braces(super::drop_clause, "while (a && b) g();", "while (b) g();");
    }

    #[test]
    fn negate() {
        python(super::negate, "x = 1 if a in b else 2", "x = 1 if a not in b else 2");
        braces(super::negate, "if (!seen[i]) g();", "if (seen[i]) g();");
    }

    #[test]
    fn add_clause() {
        braces(super::add_clause, "if (a < 0) g(); if (b || c) h();", "if (a < 0) g(); if ((b || c) && a >= 0) h();");
    }

    #[test]
    fn exclude_case() {
        python(super::exclude_case, "s = []\nif s[-1]: g()", "s = []\nif s and s[-1]: g()");
        braces(super::exclude_case, "int i, j; if (e[i][j]) g();", "int i, j; if (i != j && e[i][j]) g();");
    }
}
