//! Looking for words in a source's code. That must work on any text, however broken.

use regex_lite::{Captures, Regex};

use super::profile;
use crate::source::{Source, Syntax};

pub const STRING: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`"#;
pub const SLASH_COMMENT: &str = r"//[^\n]*|/\*(?s:.*?)\*/";

pub fn pattern(regex: &str) -> Regex {
    Regex::new(regex).expect("patterns are constants, and tests run each of them")
}

/// The text without its comments.
pub fn code(source: &Source) -> String {
    let Some(syntax) = Syntax::parse(source.language, source.text()) else { return unparsed_code(source) };
    let mut code = source.text().to_owned();
    for comment in syntax.comments().into_iter().rev() {
        code.replace_range(comment, " ");
    }
    code
}

fn unparsed_code(source: &Source) -> String {
    let comment = profile(source.language).comment;
    let keep_strings = |found: &Captures| found.get(1).map_or(" ", |string| string.as_str()).to_owned();
    pattern(&format!("{comment}|({STRING})")).replace_all(source.text(), keep_strings).into_owned()
}

/// Whether its code has a match for `regex`.
pub fn mentions(source: &Source, regex: &str) -> bool {
    pattern(regex).is_match(&code(source))
}

/// The first `parts` numbers of the version in a tool's banner.
pub fn version(banner: &str, parts: usize) -> String {
    let found = pattern(r#"\d+(?:\.\d+)+|"\d+"#).find(banner).map_or("", |found| found.as_str());
    crate::text::joined(found.trim_start_matches('"').split('.').take(parts), ".")
}
