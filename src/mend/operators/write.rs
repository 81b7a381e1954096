//! Ways to write an edit that suit the program's language and layout.

use crate::source::{Edit, Kind, Language, Node};

pub fn is_python(node: Node) -> bool {
    node.syntax().language() == Language::Python
}

pub fn replace(node: Node, text: impl Into<String>) -> Edit {
    Edit::new(node.line(), node.range(), text)
}

/// One edit for each text.
pub fn replace_by_each<T: Into<String>>(node: Node, texts: impl IntoIterator<Item = T>) -> Vec<Edit> {
    texts.into_iter().map(|text| replace(node, text)).collect()
}

/// `None` if that would change nothing.
pub fn exchange(one: Node, other: Node) -> Option<Edit> {
    if one.text() == other.text() {
        return None;
    }
    replace(one, other.text()).and(replace(other, one.text()))
}

/// All the edits at once. `None` if there are none, or they overlap.
pub fn together(edits: impl IntoIterator<Item = Edit>) -> Option<Edit> {
    let mut edits = edits.into_iter();
    let first = edits.next()?;
    edits.try_fold(first, Edit::and)
}

/// An expression's text, in parentheses if it would otherwise fall apart beside an operator.
pub fn operand(node: Node) -> String {
    let is_loose = matches!(node.kind(), Kind::Binary | Kind::Conditional | Kind::Assignment);
    if is_loose { format!("({})", node.text()) } else { node.text().to_owned() }
}

/// A condition's text, fit to stand beside `and`.
pub fn clause(node: Node) -> String {
    let is_loose = node.operation_of(&["or", "||"]).is_some() || node.kind() == Kind::Conditional;
    if is_loose { operand(node) } else { node.text().to_owned() }
}

pub fn and(near: Node) -> &'static str {
    if is_python(near) { "and" } else { "&&" }
}

pub fn or(near: Node) -> &'static str {
    if is_python(near) { "or" } else { "||" }
}

/// The opposite of a condition, as a person would write it.
pub fn negation(condition: Node) -> String {
    const OPPOSITES: [[&str; 2]; 4] = [["==", "!="], ["<", ">="], [">", "<="], ["in", "not in"]];
    if let Some(operation) = condition.operation()
        && let Some(opposite) = partners(&OPPOSITES, operation.operator.text()).next()
    {
        return format!("{} {opposite} {}", operation.left.text(), operation.right.text());
    }
    match condition.children()[..] {
        [not, inner] if matches!(not.text(), "not" | "!") => inner.text().to_owned(),
        _ if is_python(condition) => format!("not {}", operand(condition)),
        _ => format!("!{}", operand(condition)),
    }
}

/// The other word of each pair that holds `word`.
pub fn partners<'a>(pairs: &'a [[&'a str; 2]], word: &'a str) -> impl Iterator<Item = &'a str> {
    pairs.iter().filter_map(move |&[one, other]| {
        if word == one {
            Some(other)
        } else if word == other {
            Some(one)
        } else {
            None
        }
    })
}

/// `max` or `min` of two values. C has neither.
pub fn extreme(near: Node, which: &str, one: &str, other: &str) -> Option<String> {
    match near.syntax().language() {
        Language::C => None,
        Language::Java => Some(format!("Math.{which}({one}, {other})")),
        _ => Some(format!("{which}({one}, {other})")),
    }
}

/// An expression or a jump as a statement.
pub fn statement(near: Node, text: &str) -> String {
    if is_python(near) { text.to_owned() } else { format!("{text};") }
}

/// An `if` with one simple statement, laid out to stand where `near` does.
pub fn conditional(near: Node, condition: &str, body: &str) -> String {
    if is_python(near) {
        format!("if {condition}:{}    {body}", line_break(near))
    } else {
        format!("if ({condition}) {body}")
    }
}

/// Ends a line, and indents the next as `near` is.
pub fn line_break(near: Node) -> String {
    let end = if near.syntax().text().contains("\r\n") { "\r\n" } else { "\n" };
    format!("{end}{}", near.indentation())
}

/// A statement's text, indented to stand where `near` does.
pub fn reindented(statement: Node, near: Node) -> String {
    let old = format!("\n{}", statement.indentation());
    let new = format!("\n{}", near.indentation());
    statement.text().replace(&old, &new)
}

pub fn delete(statement: Node) -> Edit {
    let is_needed = if is_python(statement) {
        statement.siblings().len() == 1 || shares_its_line(statement)
    } else {
        !is_in_block(statement)
    };
    match (is_needed, is_python(statement)) {
        (false, _) => replace(statement, ""),
        (true, true) => replace(statement, "pass"),
        (true, false) => replace(statement, "{}"),
    }
}

pub fn insert_before(statement: Node, text: &str) -> Edit {
    if !is_in_block(statement) {
        return replace(statement, format!("{{ {text} {} }}", statement.text()));
    }
    let start = statement.range().start;
    Edit::new(statement.line(), start..start, format!("{text}{}", separator(statement)))
}

pub fn insert_after(statement: Node, text: &str) -> Edit {
    if !is_in_block(statement) {
        return replace(statement, format!("{{ {} {text} }}", statement.text()));
    }
    let end = statement.range().end;
    Edit::new(statement.last_line(), end..end, format!("{}{text}", separator(statement)))
}

/// A node's text with some of its names changed.
pub fn renamed(node: Node, rename: impl Fn(&str) -> Option<String>) -> String {
    let names = node.descendants().filter(|part| part.kind() == Kind::Name);
    let changes = names.filter_map(|name| Some(replace(name, rename(name.text())?)));
    match together(changes) {
        Some(edit) => edit.apply_within(node.syntax().text(), node.range()),
        None => node.text().to_owned(),
    }
}

fn is_in_block(statement: Node) -> bool {
    statement.parent().is_some_and(Node::is_block)
}

fn shares_its_line(statement: Node) -> bool {
    statement.siblings().iter().any(|other| *other != statement && other.line() == statement.line())
}

fn separator(statement: Node) -> String {
    if statement.starts_its_line() {
        line_break(statement)
    } else if is_python(statement) {
        "; ".to_owned()
    } else {
        " ".to_owned()
    }
}
