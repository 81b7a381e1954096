use std::ops::Range;

use super::{Kind, Syntax};

/// A piece of a parsed program.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    syntax: &'a Syntax,
    inner: tree_sitter::Node<'a>,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl<'a> Node<'a> {
    pub(super) fn new(syntax: &'a Syntax, inner: tree_sitter::Node<'a>) -> Self {
        Self { syntax, inner }
    }

    pub fn syntax(self) -> &'a Syntax {
        self.syntax
    }

    pub fn kind(self) -> Kind {
        if self.inner.is_named() { self.syntax.table.kind(self.inner.kind()) } else { Kind::Token }
    }

    /// What the language's own grammar calls it, such as `enhanced_for_statement`.
    pub fn grammar_name(self) -> &'a str {
        self.inner.kind()
    }

    pub fn range(self) -> Range<usize> {
        self.inner.byte_range()
    }

    pub fn text(self) -> &'a str {
        self.syntax.text.get(self.range()).unwrap_or_default()
    }

    /// Where it starts, from 1.
    pub fn line(self) -> u32 {
        self.inner.start_position().row as u32 + 1
    }

    pub fn last_line(self) -> u32 {
        self.inner.end_position().row as u32 + 1
    }

    pub fn parent(self) -> Option<Self> {
        Some(Self::new(self.syntax, self.inner.parent()?))
    }

    /// From its parent out to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// A child by the grammar's name for it, such as `condition` or `body`.
    pub fn field(self, name: &str) -> Option<Self> {
        Some(Self::new(self.syntax, self.inner.child_by_field_name(name)?))
    }

    /// Its children, with punctuation and keywords, and without comments.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.inner.walk();
        let children = self.inner.children(&mut cursor).filter(|child| !child.is_extra());
        children.map(|child| Self::new(self.syntax, child)).collect()
    }

    /// Its children, without punctuation, keywords or comments.
    pub fn parts(self) -> Vec<Self> {
        let mut parts = self.children();
        parts.retain(|part| part.inner.is_named());
        parts
    }

    /// Itself and all its parts at any depth, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.parts().into_iter().rev());
            Some(node)
        })
    }

    pub fn contains(self, other: Self) -> bool {
        self.range().start <= other.range().start && other.range().end <= self.range().end
    }

    /// Whether it stands where a statement does. The first part of `for (int i = 0; …)` does not.
    pub fn is_statement(self) -> bool {
        let kind = self.kind();
        let is_loop_header = || {
            let parent = self.parent().filter(|parent| parent.kind() == Kind::For);
            parent.is_some_and(|parent| parent.field("body") != Some(self))
        };
        kind.is_statement() && !is_loop_header()
    }

    /// The innermost statement that it is, or is part of.
    pub fn statement(self) -> Option<Self> {
        std::iter::once(self).chain(self.ancestors()).find(|node| node.is_statement())
    }
}
