//! A fix as a unified diff.

use similar::TextDiff;

const CONTEXT_LINES: usize = 2;

/// The diff that `patch` applies to the file at `path`. Both texts are as they would be saved,
/// with any byte-order mark and their own line ends.
pub fn unified_diff(path: &str, old: &str, new: &str) -> String {
    let name = header_name(path);
    TextDiff::from_lines(old, new).unified_diff().context_radius(CONTEXT_LINES).header(&name, &name).to_string()
}

/// `patch` ends a bare name at a blank, and reads a quoted one as C would.
fn header_name(path: &str) -> String {
    if !path.contains(|letter: char| letter == ' ' || letter == '"' || letter.is_ascii_control()) {
        return path.to_owned();
    }
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_ascii_control() => format!("\\{:03o}", letter as u32),
        _ => letter.to_string(),
    };
    format!("\"{}\"", path.chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_and_odd_names_are_written_as_patch_reads_them() {
        let diff = unified_diff("my\n1.py", "a\r\nb", "a\r\nc");
        let expected = "--- \"my\\0121.py\"\n+++ \"my\\0121.py\"\n@@ -1,2 +1,2 @@\n a\r\n\
                        -b\n\\ No newline at end of file\n+c\n\\ No newline at end of file\n";
        assert_eq!(diff, expected);
    }
}
