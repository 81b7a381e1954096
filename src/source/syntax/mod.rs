//! A parsed program, in terms that are the same for every language.

mod node;
mod parts;
mod tables;

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

pub use node::Node;
pub use parts::Operation;
pub use tables::Kind;
use tables::Table;

use super::Language;
use crate::clock::Instant;

/// Nobody writes more by hand for a coding test.
const MOST_BYTES: usize = 64 << 10;
/// Keeps every walk of the tree quick, and off the end of the stack.
const MOST_DEPTH: u32 = 200;
const MOST_TIME: Duration = Duration::from_secs(10);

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

    /// For reading names out of any source that a compiler may take. What the parser cannot read is left
    /// out of the tree. `None` if the language has no parser, or the parser takes too long.
    pub fn parse_leniently(language: Language, text: &str) -> Option<Self> {
        let table = Table::of(language)?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&(table.grammar)()).ok()?;
        let started = Instant::now();
        let mut give_up = |_: &_| if started.elapsed() > MOST_TIME { Break(()) } else { Continue(()) };
        let options = tree_sitter::ParseOptions::new().progress_callback(&mut give_up);
        let mut read = |at: usize, _| text.as_bytes().get(at..).unwrap_or_default();
        let tree = parser.parse_with_options(&mut read, None, Some(options))?;
        Some(Self { text, language, table, tree })
    }

    /// Where its comments are, and the strings that stand alone in their stead.
    pub fn comments(&self) -> Vec<std::ops::Range<usize>> {
        let mut comments = Vec::new();
        let mut cursor = self.tree.walk();
        let mut waiting = vec![self.tree.root_node()];
        while let Some(inner) = waiting.pop() {
            let node = Node::new(self, inner);
            if inner.kind().ends_with("comment") || node.expression().is_some_and(|only| only.kind() == Kind::String) {
                comments.push(node.range());
            } else {
                waiting.extend(inner.named_children(&mut cursor));
            }
        }
        comments.sort_by_key(|comment| comment.start);
        comments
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
