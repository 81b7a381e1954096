//! What can be switched in C and C++.

use crate::languages::edits::marks::Marks;
use crate::languages::edits::sites::{Dialect, Shape, is_condition};
use crate::source::{Kind, Language, Node, Splice, Syntax};

const LIST_PUNCTUATION: [char; 3] = ['{', ',', '}'];

pub struct CDialect;

impl Dialect for CDialect {
    fn prefix(&self) -> &'static str {
        "banrye_"
    }

    /// The semicolon keeps `{ {} }` from being read as a list.
    fn surroundings(&self) -> [&'static str; 2] {
        ["void f() { ;", "}"]
    }

    fn prepare(&self, syntax: &Syntax, marks: &mut Marks) {
        for node in syntax.root().descendants() {
            match node.kind() {
                Kind::Function if self.runs(node) => {
                    if let Some(body) = node.field("body").filter(|body| body.kind() == Kind::Block) {
                        marks.wrap(body.range(), "{ banrye_turn(); ", " }");
                    }
                }
                Kind::Declaration if node.grammar_name() == "declaration" && !is_needed_to_compile(node) => {
                    if let Some(keyword) = keyword(node, "constexpr") {
                        marks.wrap(keyword.range(), "const /*", "*/");
                    }
                }
                _ => {}
            }
        }
    }

    fn expression_shape(&self, node: Node) -> Option<Shape> {
        if is_condition(node) {
            return Some(Shape::Expression { opening: "!!(".to_owned() });
        }
        let declarator = initialised_declarator(node)?;
        let declaration = declarator.parent()?;
        if declaration.grammar_name() != "declaration" || is_needed_to_compile(declaration) {
            return None;
        }
        if node.syntax().language() == Language::C {
            if declaration.parent() == Some(node.syntax().root()) {
                let name = declared_name(declarator)?.text().to_owned();
                let shape = Shape::Global { name, declaration_end: declaration.range().end };
                return (declarator.field("value") == Some(node)).then_some(shape);
            }
            if keyword(declaration, "static").is_some() {
                return None;
            }
        }
        let is_value = !matches!(node.kind(), Kind::List | Kind::Arguments | Kind::Function)
            && !matches!(node.grammar_name(), "string_literal" | "initializer_pair");
        // A choice that a reference cannot bind to must fail on its own line.
        let opening = if is_bound(node, declarator) { "*&(" } else { "(" };
        is_value.then(|| Shape::Expression { opening: opening.to_owned() })
    }

    /// A `constexpr` function may be run by the compiler.
    fn runs(&self, node: Node) -> bool {
        if !node.syntax().text().contains("constexpr") {
            return true;
        }
        let mut holders = std::iter::once(node).chain(node.ancestors());
        !holders.any(|holder| holder.kind() == Kind::Function && keyword(holder, "constexpr").is_some())
    }

    /// `{0, 1}` is no expression, so its change to `{1, 0}` is one change for each entry.
    fn split(&self, syntax: &Syntax, splice: &Splice) -> Vec<Splice> {
        let original = &syntax.text()[splice.range.clone()];
        let is_list = syntax.node_at(splice.range.clone()).kind() == Kind::List;
        if !is_list || !original.matches(LIST_PUNCTUATION).eq(splice.text.matches(LIST_PUNCTUATION)) {
            return vec![splice.clone()];
        }
        let mut splices = Vec::new();
        let mut start = splice.range.start;
        for (old, new) in original.split(LIST_PUNCTUATION).zip(splice.text.split(LIST_PUNCTUATION)) {
            if old.trim() != new.trim() {
                let from = start + old.len() - old.trim_start().len();
                splices.push(Splice { range: from..from + old.trim().len(), text: new.trim().to_owned() });
            }
            start += old.len() + 1;
        }
        splices
    }
}

/// The declarator whose first value this is, or of whose list or arguments it is an entry.
fn initialised_declarator(node: Node) -> Option<Node> {
    let parent = node.parent()?;
    match parent.kind() {
        Kind::List | Kind::Arguments => initialised_declarator(parent),
        Kind::Declarator if parent.field("value") == Some(node) => Some(parent),
        _ => None,
    }
}

/// Whether this value is what a reference, such as `auto &cell`, stands for.
fn is_bound(value: Node, declarator: Node) -> bool {
    let is_reference = declarator.field("declarator").is_some_and(|name| keyword(name, "&").is_some());
    is_reference && declarator.field("value") == Some(value) && !declarator.parent().is_some_and(is_constant)
}

fn declared_name(declarator: Node) -> Option<Node> {
    declarator.descendants().find(|node| node.kind() == Kind::Name)
}

fn keyword<'a>(declaration: Node<'a>, word: &str) -> Option<Node<'a>> {
    declaration.children().into_iter().find(|child| child.text() == word)
}

/// Whether it declares a constant that the compiler may need, as for the size of an array.
fn is_needed_to_compile(declaration: Node) -> bool {
    if !is_constant(declaration) {
        return false;
    }
    let declarators = declaration.parts().into_iter().filter(|part| part.kind() == Kind::Declarator);
    let names: Vec<Node> = declarators.filter_map(declared_name).collect();
    declaration.syntax().root().descendants().any(|node| {
        let is_in_macro = node.grammar_name() == "preproc_arg";
        names.iter().any(|name| {
            if is_in_macro {
                return node.text().contains(name.text());
            }
            node != *name && node.text() == name.text() && must_be_constant(node)
        })
    })
}

fn is_constant(declaration: Node) -> bool {
    keyword(declaration, "const").is_some() || keyword(declaration, "constexpr").is_some()
}

fn must_be_constant(node: Node) -> bool {
    let mut child = node;
    for parent in node.ancestors() {
        match parent.grammar_name() {
            "array_declarator" | "template_argument_list" | "enumerator" | "static_assert_declaration" => return true,
            "case_statement" => return parent.field("value") == Some(child),
            "declaration" | "field_declaration" => return is_constant(parent),
            "function_definition" => return keyword(parent, "constexpr").is_some(),
            _ => child = parent,
        }
    }
    false
}
