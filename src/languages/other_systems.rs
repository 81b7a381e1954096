//! The judge runs Linux. A program that is right there must not fail here for another system's sake.

use std::borrow::Cow;

use super::code::{code, mentions, pattern};
use crate::fault::Warning;
use crate::program::os;
use crate::source::{Language, Source};
use crate::text::Text;

/// The ways to ask which system this is.
const ASKS_FOR_SYSTEM: &str =
    r"\b(?:_WIN(?:32|64)|__APPLE__|__linux__|__unix__|(?:sys|process)\.platform|platform\.system|os\.name)\b";

/// The source as it must be built here. Its lines keep their numbers.
pub fn adapted(source: &Source) -> Cow<'_, Source> {
    let mut source = Cow::Borrowed(source);
    if cfg!(windows) {
        let text = text_for_windows(source.text());
        if text != source.text() {
            source = Cow::Owned(source.with_text(&text));
        }
    }
    // GCC gets its arguments in the system's code page.
    if is_c_or_cpp(&source) && !os::fits_code_page(&source.name) {
        "source".clone_into(&mut source.to_mut().name);
    }
    source
}

fn text_for_windows(text: &str) -> String {
    // A file of this name is served in the run folder.
    let text = pattern(r#"(["'`])/dev/stdin"#).replace_all(text, "${1}dev/stdin");
    // The judge's shell knows neither command, so there they print nothing.
    pattern(r#"(system[ \t]*\([ \t]*["'])(?i:pause|cls)\b"#).replace_all(&text, "${1}rem").into_owned()
}

/// Whether the source may open a file here that it would not open on the judge.
pub fn may_read_other_files(source: &Source) -> bool {
    !os::IS_LINUX && mentions(source, ASKS_FOR_SYSTEM)
}

/// What may explain a failure that the judge would not see.
pub fn caveat(source: &Source) -> Option<Warning> {
    if !cfg!(windows) || !is_c_or_cpp(source) || !uses_plain_long(&code(source)) {
        return None;
    }
    let message = Text::new(
        "On Windows `long` has 32 bits, and on the judge 64, so the judge may not see this failure. \
         Write `long long` (and `1LL`), which has 64 on both, and check again.",
        "`long`은 Windows에서 32비트, 채점 서버에서 64비트라서 채점 서버에서는 맞을 수도 있습니다. \
         어디서나 64비트인 `long long`(상수는 `1LL`)으로 바꾼 뒤 다시 검사하세요.",
    );
    Some(Warning { id: "system-differs", message })
}

fn uses_plain_long(code: &str) -> bool {
    let rest = pattern(r"\blong\s+(?:long|double)\b").replace_all(code, "");
    pattern(r"\blong\b|\b\d+[uU]?[lL][uU]?\b").is_match(&rest)
}

fn is_c_or_cpp(source: &Source) -> bool {
    matches!(source.language, Language::C | Language::Cpp)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_windows_would_misread_is_rewritten() {
        let text = "open('/dev/stdin'); open('./dev/stdin'); system(\"PAUSE\"); system(\"pauses\");";
        assert_eq!(
            text_for_windows(text),
            "open('dev/stdin'); open('./dev/stdin'); system(\"rem\"); system(\"pauses\");"
        );
    }

    #[test]
    fn a_plain_long_is_told_from_the_wider_types() {
        let codes = ["unsigned long n;", "1L << 40", "long long n = 1LL; long double along;"];
        assert_eq!(codes.map(uses_plain_long), [true, true, false]);
    }
}
