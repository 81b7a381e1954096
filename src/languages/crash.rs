//! Where a program crashed, by its runtime's own stack trace.

use super::code::pattern;
use super::profile;
use crate::source::Source;

/// The deepest frame that lies in the source. `stderr` has its places as `path:line:` already.
pub fn crash_line(source: &Source, stderr: &str) -> Option<u32> {
    let errors = &profile(source.language).errors;
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| stderr.contains(phrase));
    if !says(errors.uncaught) && !says(errors.deep_recursion) {
        return None;
    }
    let place = pattern(&format!(r"(?m)(?:^|[ \t(]){}:(\d+):", regex_lite::escape(&source.path)));
    let frames = |trace| -> Vec<u32> { place.captures_iter(trace).filter_map(|found| found[1].parse().ok()).collect() };
    // An exception that wraps another is printed before it.
    let mut lines = stderr.rsplit("Caused by: ").map(frames).find(|lines| !lines.is_empty())?;
    if !errors.is_deepest_frame_last {
        lines.reverse();
    }
    // A stack can run out on any line. The one to see is the call that repeats.
    let line = if says(errors.deep_recursion) {
        lines.iter().max_by_key(|line| lines.iter().filter(|other| other == line).count())
    } else {
        lines.last()
    };
    line.copied().filter(|&line| source.line(line as usize).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Language::{self, Java, Python};

    fn line(language: Language, stderr: &str) -> Option<u32> {
        crash_line(&Source::new("a/my".as_ref(), ".".into(), language, "\n".repeat(9).into()), stderr)
    }

    #[test]
    fn the_users_own_deepest_frame_is_taken() {
        let python = "Traceback (most recent call last):\n  a/my:9: in <module>\n  a/my:4: in f\n  \
                      File \"/lib/heapq.py\", line 7, in g\nIndexError";
        assert_eq!(line(Python, python), Some(4));
        let java = "Exception in thread \"main\" X\n\ta/my:8: in Main.main\nCaused by: Y\n\t\
                    at java.base/java.util.List.get(List.java:3)\n\ta/my:2: in Main.f\n\ta/my:6: in Main.main";
        assert_eq!(line(Java, java), Some(2));
    }

    #[test]
    fn endless_recursion_is_blamed_on_the_call() {
        let trace = "  a/my:9: in <module>\n  a/my:5: in f\n  a/my:5: in f\n  a/my:2: in f\nRecursionError";
        assert_eq!(line(Python, trace), Some(5));
    }

    #[test]
    fn a_warning_is_no_crash() {
        assert_eq!(line(Python, "a/my:3: SyntaxWarning: \"is\" with a literal"), None);
    }
}
