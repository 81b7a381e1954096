//! What each language's grammar calls the things that all of them have.

use crate::source::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    Class,
    Block,
    Import,

    /// An assignment or a call, as a statement.
    Simple,
    Declaration,
    If,
    /// Python's `elif`. Elsewhere that is an `If` as the alternative of another.
    ElseIf,
    /// Java has no node for it.
    Else,
    While,
    /// With three parts, as in C.
    For,
    ForEach,
    Break,
    Continue,
    Return,
    /// Any other, such as `switch`, `try` or `del`.
    OtherStatement,

    /// With `=`, or with an operator such as `+=`.
    Assignment,
    /// One name of a declaration, with its first value.
    Declarator,
    /// `++` or `--`.
    Step,
    /// Arithmetic, a comparison, `and` or `or`.
    Binary,
    Unary,
    Conditional,
    Parentheses,
    Call,
    Arguments,
    Index,
    Member,
    /// A literal of several values: a list, a tuple or an initializer.
    List,
    Name,
    Number,
    Boolean,
    String,

    /// Punctuation or a keyword.
    Token,
    Other,
}

impl Kind {
    pub fn is_loop(self) -> bool {
        matches!(self, Self::While | Self::For | Self::ForEach)
    }

    pub fn is_jump(self) -> bool {
        matches!(self, Self::Break | Self::Continue | Self::Return)
    }

    pub(super) fn is_statement(self) -> bool {
        let is_other = matches!(self, Self::Simple | Self::Declaration | Self::If | Self::OtherStatement);
        is_other || self.is_loop() || self.is_jump()
    }
}

pub(super) struct Table {
    pub grammar: fn() -> tree_sitter::Language,
    kind: fn(&str) -> Kind,
}

impl Table {
    pub fn of(language: Language) -> Option<&'static Self> {
        match language {
            Language::Python => Some(&PYTHON),
            Language::Java => Some(&JAVA),
            Language::Cpp => Some(&CPP),
            Language::C => Some(&C),
            Language::Rust | Language::JavaScript => None,
        }
    }

    pub fn kind(&self, grammar_name: &str) -> Kind {
        (self.kind)(grammar_name)
    }
}

static PYTHON: Table = Table { grammar: || tree_sitter_python::LANGUAGE.into(), kind: python_kind };
static JAVA: Table = Table { grammar: || tree_sitter_java::LANGUAGE.into(), kind: java_kind };
static CPP: Table = Table { grammar: || tree_sitter_cpp::LANGUAGE.into(), kind: c_kind };
static C: Table = Table { grammar: || tree_sitter_c::LANGUAGE.into(), kind: c_kind };

fn python_kind(grammar_name: &str) -> Kind {
    match grammar_name {
        "function_definition" => Kind::Function,
        "class_definition" => Kind::Class,
        "block" => Kind::Block,
        "import_statement" | "import_from_statement" | "future_import_statement" => Kind::Import,
        "expression_statement" => Kind::Simple,
        "if_statement" => Kind::If,
        "elif_clause" => Kind::ElseIf,
        "else_clause" => Kind::Else,
        "while_statement" => Kind::While,
        "for_statement" => Kind::ForEach,
        "break_statement" => Kind::Break,
        "continue_statement" => Kind::Continue,
        "return_statement" => Kind::Return,
        "assert_statement" | "delete_statement" | "match_statement" | "pass_statement" | "raise_statement"
        | "try_statement" | "with_statement" => Kind::OtherStatement,
        "assignment" | "augmented_assignment" => Kind::Assignment,
        "binary_operator" | "boolean_operator" | "comparison_operator" => Kind::Binary,
        "unary_operator" | "not_operator" => Kind::Unary,
        "conditional_expression" => Kind::Conditional,
        "parenthesized_expression" => Kind::Parentheses,
        "call" => Kind::Call,
        "argument_list" => Kind::Arguments,
        "subscript" => Kind::Index,
        "attribute" => Kind::Member,
        "list" | "tuple" | "expression_list" | "set" => Kind::List,
        "identifier" => Kind::Name,
        "integer" | "float" => Kind::Number,
        "true" | "false" => Kind::Boolean,
        "string" => Kind::String,
        _ => Kind::Other,
    }
}

fn java_kind(grammar_name: &str) -> Kind {
    match grammar_name {
        "method_declaration" | "constructor_declaration" => Kind::Function,
        "class_declaration" | "enum_declaration" | "interface_declaration" | "record_declaration" => Kind::Class,
        "block" | "constructor_body" => Kind::Block,
        "import_declaration" | "package_declaration" => Kind::Import,
        "expression_statement" => Kind::Simple,
        "local_variable_declaration" | "field_declaration" => Kind::Declaration,
        "if_statement" => Kind::If,
        "while_statement" | "do_statement" => Kind::While,
        "for_statement" => Kind::For,
        "enhanced_for_statement" => Kind::ForEach,
        "break_statement" => Kind::Break,
        "continue_statement" => Kind::Continue,
        "return_statement" => Kind::Return,
        "labeled_statement"
        | "switch_expression"
        | "throw_statement"
        | "try_statement"
        | "try_with_resources_statement" => Kind::OtherStatement,
        "assignment_expression" => Kind::Assignment,
        "variable_declarator" => Kind::Declarator,
        "update_expression" => Kind::Step,
        "binary_expression" => Kind::Binary,
        "unary_expression" => Kind::Unary,
        "ternary_expression" => Kind::Conditional,
        "parenthesized_expression" => Kind::Parentheses,
        "method_invocation" | "object_creation_expression" => Kind::Call,
        "argument_list" => Kind::Arguments,
        "array_access" => Kind::Index,
        "field_access" => Kind::Member,
        "array_initializer" => Kind::List,
        "identifier" => Kind::Name,
        "decimal_integer_literal" | "decimal_floating_point_literal" => Kind::Number,
        "true" | "false" => Kind::Boolean,
        "string_literal" | "character_literal" => Kind::String,
        _ => Kind::Other,
    }
}

/// The grammar of C++ extends that of C.
fn c_kind(grammar_name: &str) -> Kind {
    match grammar_name {
        "function_definition" | "lambda_expression" => Kind::Function,
        "class_specifier" | "struct_specifier" => Kind::Class,
        "compound_statement" => Kind::Block,
        "preproc_include" | "using_declaration" => Kind::Import,
        "expression_statement" => Kind::Simple,
        "declaration" | "field_declaration" => Kind::Declaration,
        "if_statement" => Kind::If,
        "else_clause" => Kind::Else,
        "while_statement" | "do_statement" => Kind::While,
        "for_statement" => Kind::For,
        "for_range_loop" => Kind::ForEach,
        "break_statement" => Kind::Break,
        "continue_statement" => Kind::Continue,
        "return_statement" => Kind::Return,
        "goto_statement" | "labeled_statement" | "switch_statement" | "throw_statement" | "try_statement" => {
            Kind::OtherStatement
        }
        "assignment_expression" => Kind::Assignment,
        "init_declarator" => Kind::Declarator,
        "update_expression" => Kind::Step,
        "binary_expression" => Kind::Binary,
        "unary_expression" => Kind::Unary,
        "conditional_expression" => Kind::Conditional,
        "parenthesized_expression" | "condition_clause" => Kind::Parentheses,
        "call_expression" => Kind::Call,
        "argument_list" => Kind::Arguments,
        "subscript_expression" => Kind::Index,
        "field_expression" => Kind::Member,
        "initializer_list" => Kind::List,
        "identifier" | "field_identifier" => Kind::Name,
        "number_literal" => Kind::Number,
        "true" | "false" => Kind::Boolean,
        "string_literal" | "char_literal" => Kind::String,
        _ => Kind::Other,
    }
}
