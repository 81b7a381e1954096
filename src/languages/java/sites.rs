//! What can be switched in Java.

use crate::languages::edits::marks::Marks;
use crate::languages::edits::sites::{Dialect, Shape, is_condition};
use crate::source::{Kind, Node, Syntax};

const HOST: &str = "banrye.EditHost.";

pub struct JavaDialect;

impl Dialect for JavaDialect {
    fn prefix(&self) -> &'static str {
        HOST
    }

    fn surroundings(&self) -> [&'static str; 2] {
        ["class A { void f() {", "} }"]
    }

    /// Also heads off the errors that one edit would cause on lines that are not its own.
    fn prepare(&self, syntax: &Syntax, marks: &mut Marks) {
        for node in syntax.root().descendants() {
            match node.grammar_name() {
                "method_declaration" => count_calls(node, marks),
                "local_variable_declaration" => give_first_values(node, marks),
                "field_declaration" => allow_no_value(node, marks),
                "method_invocation" if is_exit(node) => marks.wrap(node.range(), HOST, ""),
                _ => {}
            }
        }
    }

    fn expression_shape(&self, node: Node) -> Option<Shape> {
        // The compiler must still see that `while (true)` has no end.
        if is_condition(node) && node.kind() != Kind::Boolean {
            return Some(Shape::Expression { opening: "(".to_owned() });
        }
        let declarator = node.parent().filter(|parent| parent.kind() == Kind::Declarator)?;
        if declarator.field("value") != Some(node) || is_case_label(declarator.field("name")?) {
            return None;
        }
        if node.kind() != Kind::List {
            return Some(Shape::Expression { opening: "(".to_owned() });
        }
        let element = declarator.parent()?.field("type")?.text();
        let dimensions = declarator.field("dimensions").map_or("", Node::text);
        Some(Shape::Expression { opening: format!("(new {element}{dimensions} ") })
    }
}

/// The `throw` stands in for a `return` that an edit takes away.
fn count_calls(method: Node, marks: &mut Marks) {
    let Some(body) = method.field("body") else { return };
    let returns_value = method.field("type").is_some_and(|kind| kind.text() != "void");
    let ending = if returns_value { " throw new java.lang.Error(); }" } else { " }" };
    marks.wrap(body.range(), format!("{{ {HOST}turn(); if (true) "), ending);
}

/// For an edit that takes away a local variable's first assignment.
fn give_first_values(declaration: Node, marks: &mut Marks) {
    if final_keyword(declaration).is_some() {
        return;
    }
    let kind = declaration.field("type").map_or("", Node::grammar_name);
    for declarator in declarators_without_value(declaration) {
        let value = match kind {
            _ if declarator.field("dimensions").is_some() => " = null",
            "integral_type" | "floating_point_type" => " = 0",
            "boolean_type" => " = false",
            _ => " = null",
        };
        marks.wrap(declarator.range(), "", value);
    }
}

/// For an edit that takes away a constructor's assignment to a final field.
fn allow_no_value(declaration: Node, marks: &mut Marks) {
    if let Some(keyword) = final_keyword(declaration)
        && declarators_without_value(declaration).next().is_some()
    {
        marks.wrap(keyword.range(), "/*", "*/");
    }
}

fn declarators_without_value(declaration: Node) -> impl Iterator<Item = Node> {
    let parts = declaration.parts().into_iter();
    parts.filter(|part| part.kind() == Kind::Declarator && part.field("value").is_none())
}

fn final_keyword(declaration: Node) -> Option<Node> {
    let modifiers = declaration.parts().into_iter().find(|part| part.grammar_name() == "modifiers")?;
    modifiers.children().into_iter().find(|modifier| modifier.text() == "final")
}

fn is_exit(call: Node) -> bool {
    let part = |name| call.field(name).map(Node::text);
    part("object") == Some("System") && part("name") == Some("exit")
}

fn is_case_label(name: Node) -> bool {
    let text = name.syntax().text();
    if !text.contains("case") {
        return false;
    }
    let labels = name.syntax().root().descendants().filter(|node| node.grammar_name() == "switch_label");
    labels.flat_map(Node::descendants).any(|node| node.text() == name.text())
}
