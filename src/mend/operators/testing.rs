//! Checks that an operator turns one text into another.

use super::Edits;
use super::program::Program;
use crate::mend::draft::Draft;
use crate::source::{Language, Node, Syntax};

type Propose = fn(Node, &Program) -> Edits;

/// Every text that the operator makes of a whole program, whose answers often hold `Yes` and `-1`.
pub fn results(propose: Propose, language: Language, text: &str) -> Vec<String> {
    let syntax = Syntax::parse(language, text).expect("the test's program parses");
    let answer_words = ["Yes".to_owned(), "-1".to_owned()];
    let program = Program::new(&syntax, &answer_words);
    let edits = program.nodes.iter().flat_map(|node| propose(*node, &program).unwrap_or_default());
    edits.map(|edit| Draft::new(text).edited(&edit).text).collect()
}

#[track_caller]
pub fn makes(propose: Propose, language: Language, before: &str, after: &str) {
    let results = results(propose, language, before);
    assert!(results.iter().any(|result| result == after), "{language:?} gave {results:#?}");
}

#[track_caller]
pub fn python(propose: Propose, before: &str, after: &str) {
    makes(propose, Language::Python, before, after);
}

/// For statements in a method.
#[track_caller]
pub fn java(propose: Propose, before: &str, after: &str) {
    let whole = |body: &str| format!("class Main {{ void f() {{\n{body}\n}} }}");
    makes(propose, Language::Java, &whole(before), &whole(after));
}

/// For statements in a function.
#[track_caller]
pub fn cpp(propose: Propose, before: &str, after: &str) {
    makes(propose, Language::Cpp, &in_function(before), &in_function(after));
}

/// For statements that read the same in C, C++ and Java.
#[track_caller]
pub fn braces(propose: Propose, before: &str, after: &str) {
    makes(propose, Language::C, &in_function(before), &in_function(after));
    cpp(propose, before, after);
    java(propose, before, after);
}

fn in_function(body: &str) -> String {
    format!("void f() {{\n{body}\n}}")
}
