//! A parsed program, in terms that are the same for every language.

mod node;
mod parts;
mod tables;

pub use node::Node;
pub use parts::Operation;
pub use tables::Kind;
use tables::Table;

use super::Language;

/// Nobody writes more by hand for a coding test.
const MOST_BYTES: usize = 64 << 10;
/// Keeps every walk of the tree quick, and off the end of the stack.
const MOST_DEPTH: u32 = 200;

pub struct Syntax {
    text: String,
    language: Language,
    table: &'static Table,
    tree: tree_sitter::Tree,
}

impl Syntax {
    /// `None` if the language has no parser, or the text is huge or cannot be read.
    pub fn parse(language: Language, text: &str) -> Option<Self> {
        let table = Table::of(language)?;
        // Compilers end a line at a lone carriage return, and the parser does not.
        let has_lone_return = text.split("\r\n").any(|part| part.contains('\r'));
        if text.len() > MOST_BYTES || has_lone_return {
            return None;
        }
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&(table.grammar)()).ok()?;
        let tree = parser.parse(text, None)?;
        if tree.root_node().has_error() || depth(&tree) > MOST_DEPTH {
            return None;
        }
        Some(Self { text: text.to_owned(), language, table, tree })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, self.tree.root_node())
    }

    /// Every node of one kind, in the order of the text.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants().filter(move |node| node.kind() == kind)
    }

    /// Every statement, in the order of the text.
    pub fn statements(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants().filter(|node| node.is_statement())
    }

    /// The smallest node that holds all of `range`.
    pub fn node_at(&self, range: std::ops::Range<usize>) -> Node<'_> {
        let root = self.tree.root_node();
        Node::new(self, root.named_descendant_for_byte_range(range.start, range.end).unwrap_or(root))
    }
}

fn depth(tree: &tree_sitter::Tree) -> u32 {
    let mut cursor = tree.walk();
    let mut depth = 0;
    let mut deepest = 0;
    loop {
        if cursor.goto_first_child() {
            depth += 1;
            deepest = deepest.max(depth);
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return deepest;
            }
            depth -= 1;
        }
    }
}
