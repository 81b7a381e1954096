//! The few warnings of GCC and Clang that nearly always mean a bug.
//!
//! Compilers also warn of right programs, where they cannot see that one of several cases always
//! holds. The syntax tells those apart.

use std::collections::HashSet;

use crate::fault::Warning;
use crate::languages::code::pattern;
use crate::program::Suspicion;
use crate::source::{Kind, Language, Node, Source, Syntax};
use crate::text::{Text, text};

/// GCC's `-Wuninitialized` brings `-Wmaybe-uninitialized`, which Clang does not know.
pub const FLAGS: [&str; 3] = ["-Wreturn-type", "-Warray-bounds", "-Wuninitialized"];

/// A warning or a note on a line of the source.
struct Diagnostic<'a> {
    line: u32,
    words: &'a str,
    /// Such as `return-type`; empty for a note.
    flag: &'a str,
}

/// The first of each kind.
pub fn suspicions(source: &Source, output: &str) -> Vec<Suspicion> {
    let diagnostics = diagnostics(source, output);
    if diagnostics.is_empty() {
        return Vec::new();
    }
    let syntax = Syntax::parse(source.language, source.text());
    let syntax = syntax.as_ref();
    let all = || diagnostics.iter();
    let mut suspicions = Vec::new();

    if let Some(found) = all().find(|found| found.flag == "return-type" && lacks_return(source, syntax, found)) {
        let message = Text::new(
            "the function can reach its end without returning a value.",
            "함수가 값을 반환하지 않고 끝날 수 있습니다.",
        );
        suspicions.push(suspicion(source, vec![found.line], &message));
    }
    if let Some(at) = all().position(is_past_the_end) {
        let mut lines = vec![diagnostics[at].line];
        // The array may as well be too short.
        let names_array =
            |note: &&Diagnostic| note.words.contains("while referencing") || note.words.contains("declared here");
        lines.extend(diagnostics.get(at + 1).filter(names_array).map(|note| note.line));
        let message = Text::new("an index goes past the end of its array.", "인덱스가 배열의 끝을 넘어갑니다.");
        suspicions.push(suspicion(source, lines, &message));
    }
    for found in all() {
        if let Some(name) = unset_variable(syntax, found) {
            let message = text!("`{name}` is used before it has a value.", "`{name}`에 값을 넣기 전에 사용합니다.");
            suspicions.push(suspicion(source, vec![found.line], &message));
            break;
        }
    }
    suspicions
}

fn diagnostics<'a>(source: &Source, output: &'a str) -> Vec<Diagnostic<'a>> {
    let name = regex_lite::escape(&source.argument());
    let diagnostic = pattern(&format!(r"(?mR)^{name}:(\d+):\d+: (?:warning|note): (.*?)(?: \[-W([a-z-]+)[=\d]*\])?$"));
    let found = diagnostic.captures_iter(output).filter_map(|found| {
        let flag = found.get(3).map_or("", |flag| flag.as_str());
        Some(Diagnostic { line: found[1].parse().ok()?, words: found.get(2)?.as_str(), flag })
    });
    found.collect()
}

fn suspicion(source: &Source, lines: Vec<u32>, problem: &Text) -> Suspicion {
    let place = format!("{}:{}:", source.path, lines[0]);
    let message = text!(
        "{place} {problem} What then happens can differ from one machine to another.",
        "{place} {problem} 이때의 동작은 컴퓨터마다 다를 수 있습니다.",
        problem
    );
    Suspicion { lines, warning: Warning { id: "compiler-warning", message } }
}

/// Below the start does not count: GCC often follows a `-1` for "not found" down a path that is never taken.
fn is_past_the_end(found: &Diagnostic) -> bool {
    let is_above = ["above array bounds", "past the end"].iter().any(|words| found.words.contains(words));
    found.flag == "aggressive-loop-optimizations" || (found.flag == "array-bounds" && is_above)
}

fn lacks_return(source: &Source, syntax: Option<&Syntax>, found: &Diagnostic) -> bool {
    let is_about_the_end = ["reaches end", "no return statement", "does not return a value"];
    if !is_about_the_end.iter().any(|words| found.words.contains(words)) {
        return false;
    }
    let Some(function) = syntax.and_then(|syntax| function_at(syntax, found.line)) else {
        return source.language == Language::Cpp && found.words.contains("no return statement");
    };
    let returns_at_all = function.descendants().any(|node| node.kind() == Kind::Return && !node.parts().is_empty());
    if !returns_at_all {
        // In C that is harmless until the value is used, and a common way to write `void`.
        return source.language == Language::Cpp;
    }
    !ends_in_cases(function)
}

/// Whether it ends in a `switch` or in `if`s that return different values, which may well cover every case.
fn ends_in_cases(function: Node) -> bool {
    let is_case = |statement: &Node| statement.kind() == Kind::If || statement.grammar_name() == "switch_statement";
    let cases = function.body().into_iter().rev().take_while(is_case);
    let returns = cases.flat_map(Node::descendants).filter(|node| node.kind() == Kind::Return);
    returns.map(Node::text).collect::<HashSet<_>>().len() > 1
}

fn unset_variable<'a>(syntax: Option<&Syntax>, found: &Diagnostic<'a>) -> Option<&'a str> {
    if !found.flag.ends_with("uninitialized") {
        return None;
    }
    let name = pattern(r"['‘](\w+)['’]").captures(found.words)?.get(1)?.as_str();
    let function = function_at(syntax?, found.line)?;
    let uses: Vec<Node> =
        function.descendants().filter(|node| node.kind() == Kind::Name && node.text() == name).collect();
    // A parameter has its value from a caller, into which the compiler has copied this function.
    let is_local = uses.first()?.parent()?.kind() == Kind::Declaration;
    (is_local && !uses.into_iter().any(may_set)).then_some(name)
}

/// Whether this use of a variable may give it a value that does not depend on its old one.
fn may_set(variable: Node) -> bool {
    let Some(parent) = variable.parent() else { return false };
    let mentions = |node: Node| node.descendants().any(|part| part.text() == variable.text());
    if let Some(assignment) = parent.operation_of(&["="]).filter(|assignment| assignment.left == variable) {
        let mut conditions = parent.ancestors().filter(|node| node.kind() == Kind::If).filter_map(Node::condition);
        return !mentions(assignment.right) && !conditions.any(mentions);
    }
    let is_read_in = parent.operation_of(&[">>"]).is_some_and(|shift| shift.right == variable);
    let is_passed =
        parent.kind() == Kind::Arguments && !parent.parent().is_some_and(|call| call.calls(&["max", "min", "printf"]));
    let has_parts = matches!(parent.kind(), Kind::Index | Kind::Member) && parent.parts().first() == Some(&variable);
    is_read_in || is_passed || has_parts || parent.grammar_name() == "pointer_expression"
}

/// The innermost one that spans this line.
fn function_at(syntax: &Syntax, line: u32) -> Option<Node<'_>> {
    syntax.all(Kind::Function).filter(|function| function.line() <= line && line <= function.last_line()).last()
}
