//! A program's variables: where each can be used, and roughly what it holds.
//!
//! A wrong guess here costs only an edit that does not compile, or one that is not tried.

use std::collections::HashMap;
use std::ops::Range;

use super::write::is_python;
use crate::source::{Kind, Node, Syntax};

const NUMBER: &str = "number";
const NUMBER_WORDS: [&str; 13] = [
    "int", "long", "short", "unsigned", "double", "float", "ll", "size_t", "int64_t", "auto", "var", "Integer", "Long",
];

pub struct Variable<'a> {
    /// Its name, where it is declared or first set.
    pub name: Node<'a>,
    pub scope: Range<usize>,
    /// The type of its elements, with all numbers as one type.
    pub element: &'a str,
    pub dimensions: usize,
}

impl Variable<'_> {
    pub fn holds_numbers(&self) -> bool {
        self.element == NUMBER
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.element == other.element && self.dimensions == other.dimensions
    }
}

pub fn variables(syntax: &Syntax) -> Vec<Variable<'_>> {
    if is_python(syntax.root()) {
        python_variables(syntax)
    } else {
        syntax.all(Kind::Name).filter_map(declared).collect()
    }
}

/// The variable that `name` declares in C, C++ or Java.
fn declared(name: Node) -> Option<Variable> {
    let mut declarator = name;
    let mut dimensions = 0;
    let declaration = loop {
        let parent = declarator.parent()?;
        let grammar_name = parent.grammar_name();
        if !grammar_name.ends_with("declarator") {
            break parent;
        }
        let is_declared = parent.parts().first() == Some(&declarator) || grammar_name.starts_with("structured");
        // `vector<int> v(n)` reads as a function's declaration.
        let is_function = grammar_name == "function_declarator" && !parent.parent()?.parent()?.is_block();
        if !is_declared || is_function {
            return None;
        }
        dimensions += usize::from(matches!(grammar_name, "array_declarator" | "pointer_declarator"));
        dimensions += parent.field("dimensions").map_or(0, |brackets| brackets.text().matches('[').count());
        declarator = parent;
    };
    let is_declaration = matches!(declaration.kind(), Kind::Declaration | Kind::ForEach)
        || declaration.grammar_name().contains("parameter");
    let is_value = declaration.field("value").or(declaration.field("right")) == Some(declarator);
    if !is_declaration || is_value {
        return None;
    }

    let written = declaration.field("type")?.text();
    dimensions += written.matches('[').count() + written.matches("vector<").count();
    let element = written.rsplit("vector<").next()?.trim_end_matches(['[', ']', '>', ' ']);
    let is_number = element.split(' ').all(|word| NUMBER_WORDS.contains(&word));
    Some(Variable { name, scope: declared_scope(name), element: if is_number { NUMBER } else { element }, dimensions })
}

fn declared_scope(name: Node) -> Range<usize> {
    let bounds_names =
        |node: &Node| matches!(node.kind(), Kind::Block | Kind::For | Kind::ForEach | Kind::Function | Kind::Class);
    let holder = name.ancestors().find(bounds_names).unwrap_or(name.syntax().root());
    if holder.kind() == Kind::Class { holder.range() } else { name.range().start..holder.range().end }
}

fn python_variables(syntax: &Syntax) -> Vec<Variable<'_>> {
    // Python states no types, so go by how each name is used.
    let mut dimensions = HashMap::new();
    for node in syntax.root().descendants() {
        let (used, depth) = match node.kind() {
            Kind::Index => (Some(node.indexed()), node.indices().len()),
            Kind::Call if node.calls(&["len"]) => (node.arguments().first().copied(), 1),
            Kind::Call => (node.receiver(), 1),
            Kind::Assignment if node.field("right").is_some_and(is_collection) => (node.field("left"), 1),
            _ => continue,
        };
        if let Some(used) = used {
            let deepest = dimensions.entry(used.text()).or_insert(0);
            *deepest = depth.max(*deepest);
        }
    }

    let mut variables: Vec<Variable> = Vec::new();
    for name in syntax.all(Kind::Name).filter(|name| is_bound(*name)) {
        let bounds_names = |node: &Node| {
            let grammar_name = node.grammar_name();
            node.kind() == Kind::Function
                || grammar_name.ends_with("comprehension")
                || matches!(grammar_name, "generator_expression" | "lambda")
        };
        let scope = name.ancestors().find(bounds_names).unwrap_or(syntax.root()).range();
        if !variables.iter().any(|known| known.name.text() == name.text() && known.scope == scope) {
            let dimensions = dimensions.get(name.text()).copied().unwrap_or(0);
            variables.push(Variable { name, scope, element: NUMBER, dimensions });
        }
    }
    variables
}

fn is_collection(value: Node) -> bool {
    matches!(value.grammar_name(), "list" | "dictionary" | "set" | "list_comprehension" | "string")
        || value.calls(&["list", "set", "dict", "deque", "sorted", "input", "split", "iter", "map"])
}

/// Whether Python gives this name a value here.
fn is_bound(name: Node) -> bool {
    let mut target = name;
    for parent in name.ancestors() {
        if matches!(parent.grammar_name(), "parameters" | "lambda_parameters") {
            return true;
        }
        if !parent.grammar_name().contains("pattern") {
            return parent.kind() != Kind::Binary && parent.field("left") == Some(target);
        }
        target = parent;
    }
    false
}
