//! The parts of expressions and statements, which each grammar names in its own way.

use super::{Kind, Node};

/// `left operator right`: arithmetic, a comparison or an assignment.
#[derive(Clone, Copy)]
pub struct Operation<'a> {
    pub left: Node<'a>,
    pub operator: Node<'a>,
    pub right: Node<'a>,
}

/// `base[index]`
#[derive(Clone, Copy)]
pub struct Indexing<'a> {
    pub base: Node<'a>,
    pub index: Node<'a>,
}

impl<'a> Node<'a> {
    /// `None` for a chain such as `0 <= x < n`.
    pub fn operation(self) -> Option<Operation<'a>> {
        if !matches!(self.kind(), Kind::Binary | Kind::Assignment | Kind::Declarator) {
            return None;
        }
        let [left, operator, right] = self.children()[..] else { return None };
        Some(Operation { left, operator, right })
    }

    /// The operation, if its operator is one of these.
    pub fn operation_of(self, operators: &[&str]) -> Option<Operation<'a>> {
        self.operation().filter(|operation| operators.contains(&operation.operator.text()))
    }

    /// The operators of a binary expression: several in a chain.
    pub fn operators(self) -> Vec<Self> {
        if self.kind() != Kind::Binary {
            return Vec::new();
        }
        self.children().into_iter().filter(|child| child.kind() == Kind::Token).collect()
    }

    pub fn indexing(self) -> Option<Indexing<'a>> {
        if self.kind() != Kind::Index {
            return None;
        }
        let [base, mut index] = self.parts()[..] else { return None };
        if index.grammar_name() == "subscript_argument_list" {
            index = *index.parts().first()?;
        }
        Some(Indexing { base, index })
    }

    /// `a` for `a[i][j]`, and anything else for itself.
    pub fn indexed(self) -> Self {
        self.indexing().map_or(self, |indexing| indexing.base.indexed())
    }

    /// `i` and `j` for `a[i][j]`.
    pub fn indices(self) -> Vec<Self> {
        let Some(Indexing { base, index }) = self.indexing() else { return Vec::new() };
        let mut indices = base.indices();
        indices.push(index);
        indices
    }

    /// What an `if`, a loop or a conditional tests, without the parentheses round it.
    pub fn condition(self) -> Option<Self> {
        let is_pythons_conditional = self.kind() == Kind::Conditional && self.field("condition").is_none();
        if is_pythons_conditional {
            return self.parts().get(1).copied();
        }
        Some(self.field("condition")?.unparenthesized())
    }

    pub fn unparenthesized(self) -> Self {
        match self.parts()[..] {
            [inner] if self.kind() == Kind::Parentheses => inner.unparenthesized(),
            _ => self,
        }
    }

    /// The name of the function or method that a call calls.
    pub fn callee(self) -> Option<Self> {
        if self.kind() != Kind::Call {
            return None;
        }
        let mut callee = self.field("function").or(self.field("name")).or(self.field("type"))?;
        while let Some(last) = callee.field("attribute").or(callee.field("field")).or(callee.field("name")) {
            callee = last;
        }
        Some(callee)
    }

    /// Whether it is a call of a function or method with one of these names.
    pub fn calls(self, names: &[&str]) -> bool {
        self.callee().is_some_and(|callee| names.contains(&callee.text()))
    }

    /// `q` for the call `q.pop()`.
    pub fn receiver(self) -> Option<Self> {
        match self.field("function") {
            Some(function) if function.kind() == Kind::Member => function.parts().first().copied(),
            Some(_) => None,
            None => self.field("object"),
        }
    }

    pub fn arguments(self) -> Vec<Self> {
        match self.field("arguments") {
            Some(list) if list.kind() == Kind::Arguments => list.parts(),
            Some(generator) => vec![generator],
            None => Vec::new(),
        }
    }

    /// The value of a decimal integer, with its sign.
    pub fn integer(self) -> Option<i64> {
        if !matches!(self.kind(), Kind::Number | Kind::Unary) {
            return None;
        }
        self.text().trim_end_matches(['l', 'L']).parse().ok()
    }

    /// The expression of a statement that is only that.
    pub fn expression(self) -> Option<Self> {
        match self.parts()[..] {
            [expression] if self.kind() == Kind::Simple => Some(expression),
            _ => None,
        }
    }

    /// The statements that a loop repeats, or that a branch runs.
    pub fn body(self) -> Vec<Self> {
        let body = match self.kind() {
            Kind::Else => self.parts().last().copied(),
            _ => self.field("consequence").or(self.field("body")),
        };
        body.map(Self::as_statements).unwrap_or_default()
    }

    /// What stands after an `if`'s first branch: an `if` or `elif`, or the body of its `else`.
    pub fn alternative(self) -> Option<Self> {
        let alternative = match self.kind() {
            Kind::ElseIf => self.parent()?.parts().into_iter().skip_while(|part| *part != self).nth(1)?,
            _ => self.field("alternative")?,
        };
        if alternative.kind() == Kind::Else { alternative.parts().last().copied() } else { Some(alternative) }
    }

    /// The statements of a block, or a lone statement itself.
    pub fn as_statements(self) -> Vec<Self> {
        if self.is_block() {
            return self.parts().into_iter().filter(|part| part.kind().is_statement()).collect();
        }
        if self.is_statement() { vec![self] } else { Vec::new() }
    }

    /// Whether statements can be added to it. Python's whole file is such a block.
    pub fn is_block(self) -> bool {
        self.kind() == Kind::Block || self.grammar_name() == "module"
    }

    /// The statements of its block, itself among them.
    pub fn siblings(self) -> Vec<Self> {
        match self.parent() {
            Some(block) if block.is_block() => block.as_statements(),
            _ => vec![self],
        }
    }

    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|node| node.kind() == Kind::Function)
    }

    /// The loops round it in its own function, from the inside out.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        let within_function = self.ancestors().take_while(|node| node.kind() != Kind::Function);
        within_function.filter(|node| node.kind().is_loop())
    }

    /// The blanks at the start of its line.
    pub fn indentation(self) -> &'a str {
        let before = self.text_before();
        &before[..before.len() - before.trim_start().len()]
    }

    pub fn starts_its_line(self) -> bool {
        self.text_before().trim().is_empty()
    }

    fn text_before(self) -> &'a str {
        let before = self.syntax().text().get(..self.range().start).unwrap_or_default();
        before.rsplit('\n').next().unwrap_or_default()
    }
}
