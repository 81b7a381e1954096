//! One line of a description, as it is written.

use std::ops::Range;

use crate::format::expression::{Operator, Relation};

pub enum Statement<'a> {
    Items(Vec<WrittenItem<'a>>),
    Repeat(Term<'a>),
    Either,
    Require(Term<'a>),
    Rule(RuleKind, Vec<Token<'a>>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum RuleKind {
    Distinct,
    Sorted,
    Simple,
    Connected,
    Tree,
}

pub const KEYWORDS: [&str; 8] = ["repeat", "either", "require", "distinct", "sorted", "simple", "connected", "tree"];

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    start: usize,
}

impl Token<'_> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

pub struct WrittenItem<'a> {
    pub name: Token<'a>,
    pub length: Length<'a>,
    pub choices: Vec<Choice<'a>>,
    pub span: Range<usize>,
}

pub enum Length<'a> {
    One,
    Spaced(Term<'a>),
    Packed(Term<'a>, Option<Term<'a>>),
}

pub enum Choice<'a> {
    Range(Term<'a>, Term<'a>),
    Quoted(Token<'a>),
    Bare(Token<'a>),
}

/// A number or a condition; only its use tells which it must be.
pub enum Term<'a> {
    Number(Token<'a>),
    Quoted(Token<'a>),
    Name(Token<'a>, Vec<Self>),
    Call(Token<'a>, Vec<Self>),
    Minus(Box<Self>),
    Binary(Box<Self>, Operator, Box<Self>),
    Chain(Box<Self>, Vec<(Relation, Self)>),
    Not(Box<Self>),
    And(Vec<Self>),
    Or(Vec<Self>),
}

fn from_the_left<'a>(first: Term<'a>, rest: Vec<(Operator, Term<'a>)>) -> Term<'a> {
    rest.into_iter().fold(first, |left, (operator, right)| Term::Binary(left.into(), operator, right.into()))
}

fn joined<'a>(mut terms: Vec<Term<'a>>, join: fn(Vec<Term<'a>>) -> Term<'a>) -> Term<'a> {
    if terms.len() == 1 { terms.remove(0) } else { join(terms) }
}

pub use line::{arithmetic, statement};

// No rule reads a bracket's contents twice, so the time is linear.
peg::parser! {
    grammar line() for str {
        pub rule statement() -> Statement<'input>
            = _ items:(item() ++ (" "+)) { Statement::Items(items) }
            / _ keyword("repeat") _ count:sum() _ ":"? { Statement::Repeat(count) }
            / _ keyword("either") _ ":"? { Statement::Either }
            / _ keyword("require") _ condition:any() { Statement::Require(condition) }
            / _ kind:rule_kind() _ names:(name() ++ (_ ","? _)) { Statement::Rule(kind, names) }

        pub rule arithmetic() -> Term<'input> = sum()

        rule rule_kind() -> RuleKind
            = keyword("distinct") { RuleKind::Distinct }
            / keyword("sorted") { RuleKind::Sorted }
            / keyword("simple") { RuleKind::Simple }
            / keyword("connected") { RuleKind::Connected }
            / keyword("tree") { RuleKind::Tree }

        rule item() -> WrittenItem<'input>
            = start:position!() name:name() length:length() _ "=" _ choices:(choice() ++ (_ "|" _)) end:position!() {
                WrittenItem { name, length, choices, span: start..end }
            }

        rule length() -> Length<'input>
            = "[" _ length:sum() _ "]" { Length::Spaced(length) }
            / "{" _ low:sum() high:(_ ".." _ high:sum() { high })? _ "}" { Length::Packed(low, high) }
            / "" { Length::One }

        rule choice() -> Choice<'input>
            = low:sum() _ ".." _ high:sum() { Choice::Range(low, high) }
            / word:quoted() { Choice::Quoted(word) }
            / word:token(<[^ ' ' | '|']+>) { Choice::Bare(word) }

        rule any() -> Term<'input> = terms:(all() ++ (_ keyword("or") _)) { joined(terms, Term::Or) }

        rule all() -> Term<'input> = terms:(negation() ++ (_ keyword("and") _)) { joined(terms, Term::And) }

        rule negation() -> Term<'input>
            = keyword("not") _ term:chain() { Term::Not(term.into()) }
            / chain()

        rule chain() -> Term<'input>
            = first:sum() rest:(_ relation:relation() _ term:sum() { (relation, term) })* {
                if rest.is_empty() { first } else { Term::Chain(first.into(), rest) }
            }

        rule relation() -> Relation
            = ("<=" / "≤") { Relation::AtMost }
            / (">=" / "≥") { Relation::AtLeast }
            / ("!=" / "≠") { Relation::Unequal }
            / ("==" / "=") { Relation::Equal }
            / "<" { Relation::Less }
            / ">" { Relation::Greater }

        rule sum() -> Term<'input>
            = first:product() rest:(_ sign:sign() _ term:product() { (sign, term) })* { from_the_left(first, rest) }

        rule sign() -> Operator = "+" { Operator::Add } / "-" { Operator::Subtract }

        rule product() -> Term<'input>
            = first:power() rest:(_ times:times() _ term:power() { (times, term) })* { from_the_left(first, rest) }

        rule times() -> Operator
            = ['*' | '×'] { Operator::Multiply }
            / "/" { Operator::Divide }
            / "%" { Operator::Remainder }

        rule power() -> Term<'input>
            = minus:"-"? base:operand() exponent:(_ "^" _ exponent:operand() { exponent })? {
                let power = from_the_left(base, Vec::from_iter(exponent.map(|exponent| (Operator::Power, exponent))));
                if minus.is_some() { Term::Minus(power.into()) } else { power }
            }

        rule operand() -> Term<'input>
            = digits:token(<['0'..='9']+>) { Term::Number(digits) }
            / word:quoted() { Term::Quoted(word) }
            / "(" _ term:any() _ ")" { term }
            / function:name() "(" _ arguments:(sum() ++ (_ "," _)) _ ")" { Term::Call(function, arguments) }
            / name:name() indices:("[" _ index:sum() _ "]" { index })* { Term::Name(name, indices) }

        rule quoted() -> Token<'input>
            = "'" word:token(<[^ '\'' | ' ']+>) "'" { word }
            / "\"" word:token(<[^ '"' | ' ']+>) "\"" { word }

        rule keyword(wanted: &'static str)
            = found:$(['a'..='z' | 'A'..='Z']+) !name_part() {?
                if found.eq_ignore_ascii_case(wanted) { Ok(()) } else { Err(wanted) }
            }

        rule name() -> Token<'input> = token(<!['0'..='9'] name_part()+>)

        rule name_part() = [c if c.is_alphabetic() || c.is_ascii_digit() || c == '_']

        rule token<T>(pattern: rule<T>) -> Token<'input> = start:position!() text:$(pattern()) { Token { text, start } }

        rule _ = quiet!{ " "* }
    }
}
