//! Finds the files that a source names, as in `sys.stdin = open("input.txt")`.

use super::code::{STRING, code, pattern};
use super::profile;
use crate::program::{LocalFiles, is_in_run_dir};
use crate::source::Source;

/// How much of the code before a string tells what is done with it.
const CONTEXT_BYTES: usize = 80;

pub fn named_in(source: &Source) -> LocalFiles {
    let profile = profile(source.language);
    let opens = pattern(&format!(r"(?:{})\s*\(\s*r?$", profile.readers));
    let writes = profile.writers.map(|names| pattern(&format!(r"(?:{names})[^;\n]*$")));
    let write_mode = pattern(r#"^\s*,\s*(?:mode\s*=\s*)?["'][wa]"#);
    let data_file = pattern(r"(?i)[^.\s]\.(?:txt|in|inp|input|dat)$");

    let code = code(source);
    let mut files = LocalFiles::default();
    for string in pattern(STRING).find_iter(&code) {
        let context_start = code.floor_char_boundary(string.start().saturating_sub(CONTEXT_BYTES));
        let before = &code[context_start..string.start()];
        let after = &code[string.end()..];
        let written = &code[string.start() + 1..string.end() - 1];
        let name = written.replace(r"\\", r"\").replace("${__dirname}", "");

        if name.is_empty() || name.starts_with("/dev/") {
            continue;
        }
        if name.ends_with("dev/stdin") && is_in_run_dir(&name) {
            files.stdin_aliases.push(name);
            continue;
        }
        let is_file = opens.is_match(before) || data_file.is_match(&name);
        if !is_file {
            continue;
        }
        let follows_a_folder = before.trim_end().ends_with('+') || written.contains("__dirname");
        if writes.as_ref().is_some_and(|writes| writes.is_match(before)) || write_mode.is_match(after) {
            files.outputs.push(name);
        } else if is_in_run_dir(&name) {
            files.inputs.push(name);
        } else if !follows_a_folder {
            files.unreachable.push(name);
        } else if is_in_run_dir(format!(".{name}")) {
            // That folder is taken for the script's own.
            files.inputs.push(format!(".{name}"));
        }
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Language::{self, Cpp, Java, JavaScript, Python};

    fn scan(language: Language, text: &str) -> LocalFiles {
        named_in(&Source::new("my".as_ref(), ".".into(), language, text.into()))
    }

    #[test]
    fn input_files_are_found_however_they_are_opened() {
        for (language, text, name) in [
            (Python, "sys.stdin = open('입력', 'r')  # it's mine", "입력"),
            (Python, "path = \"../data/1.in\"", "../data/1.in"),
            (Cpp, r#"freopen("in.txt", "r", stdin); // "other.txt""#, "in.txt"),
            (Java, r#"System.setIn(new FileInputStream("src\\input"));"#, r"src\input"),
            (JavaScript, "read(linux ? '/dev/stdin' : __dirname + '/input.txt')", "./input.txt"),
        ] {
            assert_eq!(scan(language, text).inputs, [name], "{text}");
        }
    }

    #[test]
    fn comments_and_other_strings_name_no_file() {
        assert_eq!(
            scan(Python, "# open('a.txt')\n'''\nopen('b.txt')\n'''\nprint('#1', open(0))"),
            LocalFiles::default()
        );
        assert_eq!(scan(Cpp, "int n = 1'000; // it's \"a.txt\"\n"), LocalFiles::default());
        assert_eq!(scan(Cpp, "/* freopen(\"a.txt\"); */ char c = '\"'; puts(\"%d\\n\");"), LocalFiles::default());
    }

    #[test]
    fn nothing_is_served_outside_the_run_dir_or_over_an_output() {
        let files = scan(Python, "open('/home/me/a.txt'); open('../../../../b.txt'); open('c.txt', 'w')");
        assert_eq!((files.inputs.len(), files.unreachable.len(), files.outputs.len()), (0, 2, 1));
    }
}
