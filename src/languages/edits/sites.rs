//! Where in a program of C, C++ or Java an edit can be switched on.

use std::ops::Range;

use super::marks::Marks;
use crate::source::{Edit, Kind, Node, Splice, Syntax};

/// What the switch needs to know of a language with braces.
pub trait Dialect {
    /// Comes before `pick`, `turn` and `visit`, which the host defines.
    fn prefix(&self) -> &'static str;

    /// What to put before and after statements, to parse them alone.
    fn surroundings(&self) -> [&'static str; 2];

    /// Adds what the language needs beside the counting of loops.
    fn prepare(&self, syntax: &Syntax, marks: &mut Marks);

    /// How this node can be switched, if it is an expression that can.
    fn expression_shape(&self, node: Node) -> Option<Shape>;

    /// Whether code that runs can be put at this node.
    fn runs(&self, _node: Node) -> bool {
        true
    }

    /// The same splice in smaller pieces, where only those can be switched.
    fn split(&self, _syntax: &Syntax, splice: &Splice) -> Vec<Splice> {
        vec![splice.clone()]
    }
}

/// A piece of the program that other texts can stand in for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub range: Range<usize>,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Statement,
    /// The empty place between two statements.
    Gap,
    /// Switched by `?:`. Each choice stands between `opening` and a closing parenthesis.
    Expression {
        opening: String,
    },
    /// The first value of a global in C, which must be constant. It is overwritten at the start.
    Global {
        name: String,
        declaration_end: usize,
    },
}

/// What one edit puts at one site.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub site: Site,
    pub text: String,
}

/// `None` if some splice cannot be switched, or does not parse.
pub fn variants(dialect: &dyn Dialect, syntax: &Syntax, edit: &Edit) -> Option<Vec<Variant>> {
    let splices: Vec<Splice> = edit.splices.iter().flat_map(|splice| dialect.split(syntax, splice)).collect();
    let sites: Vec<Site> = splices.iter().map(|splice| site_of(dialect, syntax, splice)).collect::<Option<_>>()?;

    // A copy of a statement has no switches inside, so it takes all the splices that lie there.
    let mut groups: Vec<(&Site, Edit)> = Vec::new();
    for (splice, site) in splices.into_iter().zip(&sites) {
        let holders = sites.iter().filter(|other| other.holds(site));
        let outermost = holders.max_by_key(|other| other.range.len())?;
        match groups.iter_mut().find(|(known, _)| *known == outermost) {
            Some((_, part)) => part.splices.push(splice),
            None => groups.push((outermost, Edit { line: edit.line, splices: vec![splice] })),
        }
    }

    let mut variants = Vec::new();
    for (site, part) in groups {
        let edited = part.apply_within(syntax.text(), site.range.clone());
        let text = with_counters(dialect, syntax, &site.shape, &edited)?;
        variants.push(Variant { site: site.clone(), text });
    }
    Some(variants)
}

impl Site {
    fn holds(&self, other: &Self) -> bool {
        if other.shape == Shape::Gap && self != other {
            return self.range.start < other.range.start && other.range.end < self.range.end;
        }
        self.range.start <= other.range.start && other.range.end <= self.range.end
    }
}

/// The smallest site that holds the splice.
fn site_of(dialect: &dyn Dialect, syntax: &Syntax, splice: &Splice) -> Option<Site> {
    let range = &splice.range;
    let mut smallest = syntax.node_at(range.clone());
    if range.is_empty() {
        // At the edge of a node, the parser's search looks only to the right.
        let last_byte = range.start.saturating_sub(1)..range.start;
        let before = syntax.node_at(last_byte);
        let adds_statements = splice.text.trim_end().ends_with([';', '}']);
        if adds_statements && (is_at_gap(smallest, range.start) || is_at_gap(before, range.start)) {
            return Some(Site { range: range.clone(), shape: Shape::Gap });
        }
        if smallest.range().start != range.start && before.range().end == range.start {
            smallest = before;
        }
    }
    if !dialect.runs(smallest) {
        return None;
    }
    std::iter::once(smallest).chain(smallest.ancestors()).find_map(|node| {
        let shape = if can_be_wrapped(node) { Shape::Statement } else { dialect.expression_shape(node)? };
        Some(Site { range: node.range(), shape })
    })
}

fn is_at_gap(node: Node, at: usize) -> bool {
    let mut touching = std::iter::once(node).chain(node.ancestors());
    touching.any(|node| {
        let is_at_edge = node.range().start == at || node.range().end == at;
        is_at_edge && node.is_statement() && is_in_sequence(node)
    })
}

/// Whether it is one of a row of statements, so that another can be put before it.
pub fn is_in_sequence(node: Node) -> bool {
    node.parent().is_some_and(|parent| {
        parent.kind() == Kind::Block
            || matches!(parent.grammar_name(), "case_statement" | "switch_block_statement_group")
    })
}

/// Whether it means the same inside braces. A declaration does not, nor a loop under a label.
pub fn can_be_wrapped(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    if node.kind() == Kind::Block {
        return node.grammar_name() != "constructor_body" && parent.grammar_name() != "switch_statement";
    }
    if !node.is_statement() || node.kind() == Kind::Declaration {
        return false;
    }
    let is_branch = ["body", "consequence", "alternative"].iter().any(|name| parent.field(name) == Some(node));
    let is_controlled = is_branch && (parent.kind() == Kind::If || parent.kind().is_loop());
    is_in_sequence(node) || is_controlled || parent.kind() == Kind::Else
}

/// Whether it is the whole condition of an `if` or a loop, inside its parentheses.
pub fn is_condition(node: Node) -> bool {
    let is_condition_of_parent = |node: Node| {
        let owner = node.parent().filter(|owner| owner.kind() == Kind::If || owner.kind().is_loop());
        owner.is_some_and(|owner| owner.field("condition") == Some(node))
    };
    match node.parent() {
        Some(parent) if parent.kind() == Kind::For => is_condition_of_parent(node),
        Some(parent) if parent.kind() == Kind::Parentheses => {
            parent.parts() == [node] && node.kind() != Kind::Declaration && is_condition_of_parent(parent)
        }
        _ => false,
    }
}

/// Makes every loop take a turn, and adds what else the language needs.
pub fn counters(dialect: &dyn Dialect, syntax: &Syntax) -> Marks {
    let mut marks = Marks::default();
    let turn = format!("{{ {}turn(); ", dialect.prefix());
    for node in syntax.root().descendants().filter(|node| node.kind().is_loop() && dialect.runs(*node)) {
        if let Some(body) = node.field("body") {
            marks.wrap(body.range(), &turn, " }");
        }
    }
    dialect.prepare(syntax, &mut marks);
    marks
}

/// `None` if the text does not parse, which a compiler might blame on its neighbours.
fn with_counters(dialect: &dyn Dialect, syntax: &Syntax, shape: &Shape, text: &str) -> Option<String> {
    let [opening, closing] = dialect.surroundings();
    let (before, after) = match shape {
        Shape::Statement | Shape::Gap => (format!("{opening} "), format!("\n{closing}")),
        Shape::Expression { .. } | Shape::Global { .. } => (format!("{opening} int x = "), format!("\n; {closing}")),
    };
    let alone = Syntax::parse(syntax.language(), &format!("{before}{text}{after}"))?;
    let part = before.len()..before.len() + text.len();
    Some(counters(dialect, &alone).apply_within(alone.text(), part))
}
