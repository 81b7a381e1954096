//! Files that a source names, as in `sys.stdin = open("input.txt")`. Learners test that way, and forget the line.

use std::path::{Component, Path};

use super::run_dir::DEPTH;
use super::source::{STRING, Source, pattern};
use crate::fault::Warning;
use crate::text::text;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct LocalFiles {
    /// Input files that can be served on a run folder.
    pub inputs: Vec<String>,
    /// Such as `./dev/stdin`, which the judge serves too, since it runs programs in `/`.
    pub stdin_aliases: Vec<String>,
    /// Input files that would lie outside the run folder.
    unreachable: Vec<String>,
    outputs: Vec<String>,
}

impl LocalFiles {
    pub fn named_in(source: &Source) -> Self {
        let opens =
            pattern(r"(?:open|ifstream\s*\w*|FileInputStream|FileReader|File|readFileSync|read_to_string)\s*\(\s*r?$");
        let writes = pattern(r"(?:ofstream|Writer|OutputStream|PrintStream|writeFileSync|File::create)[^;\n]*$");
        let (write_mode, data_file) =
            (pattern(r#"^\s*,\s*(?:mode\s*=\s*)?["'][wa]"#), pattern(r"(?i)[^.\s]\.(?:txt|in|inp|input|dat)$"));
        let (code, mut files) = (source.code(), Self::default());
        for string in pattern(STRING).find_iter(&code) {
            let before = &code[code.floor_char_boundary(string.start().saturating_sub(80))..string.start()];
            let name = code[string.start() + 1..string.end() - 1].replace(r"\\", r"\").replace("${__dirname}", "");
            let list = if name.starts_with("/dev/") || name.is_empty() {
                continue;
            } else if name.ends_with("dev/stdin") && is_on_desk(&name) {
                &mut files.stdin_aliases
            } else if !opens.is_match(before) && !data_file.is_match(&name) {
                continue;
            } else if writes.is_match(before) || write_mode.is_match(&code[string.end()..]) {
                &mut files.outputs
            } else if is_on_desk(&name) {
                &mut files.inputs
            } else if before.trim_end().ends_with('+') || string.as_str().contains("__dirname") {
                // The end of a path that starts at the script's own folder.
                files.inputs.extend(Some(format!(".{name}")).filter(|name| is_on_desk(name)));
                continue;
            } else {
                &mut files.unreachable
            };
            list.push(name);
        }
        files
    }

    /// For a program that has been seen to depend on one of [`Self::inputs`].
    pub fn served_warning(&self) -> Warning {
        let name = self.inputs.join(", ");
        let message = text!(
            "The program reads the file {name}, so each input was put there too. The judge has no such file: remove that line before you submit.",
            "프로그램이 {name} 파일을 읽기 때문에 입력을 그 파일에도 넣어 주었습니다. 채점 서버에는 이 파일이 없으니 제출하기 전에 그 줄을 지우세요."
        );
        Warning { id: "reads-local-file", message }
    }

    /// What may explain a failure.
    pub fn suspicions(&self, has_printed: bool) -> impl Iterator<Item = Warning> {
        let unreachable = self.unreachable.first().map(|name| Warning {
            id: "reads-local-file",
            message: text!(
                "The source names the file {name}. No input can be put there, and the judge has no such file. Read standard input instead.",
                "소스에 {name} 파일이 적혀 있습니다. 그곳에는 입력을 넣어 줄 수 없고, 채점 서버에도 이 파일은 없습니다. 표준 입력을 읽으세요."
            ),
        });
        let output = self.outputs.first().filter(|_| !has_printed).map(|name| Warning {
            id: "writes-local-file",
            message: text!(
                "The source writes to the file {name}. The judge reads only standard output.",
                "소스가 {name} 파일에 출력합니다. 채점기는 표준 출력만 읽습니다."
            ),
        });
        unreachable.into_iter().chain(output)
    }
}

pub fn is_on_desk(name: impl AsRef<Path>) -> bool {
    let parts = || name.as_ref().components();
    name.as_ref().is_relative()
        && !parts().any(|part| matches!(part, Component::RootDir | Component::Prefix(_)))
        && parts().filter(|&part| part == Component::ParentDir).count() <= DEPTH
}

#[cfg(test)]
mod tests {
    use super::super::Language::{self, Cpp, Java, JavaScript, Python};
    use super::*;

    fn scan(language: Language, text: &str) -> LocalFiles {
        LocalFiles::named_in(&Source::of(language, text))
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
        assert_eq!(scan(Cpp, "/* freopen(\"a.txt\"); */ char c = '\"'; puts(\"%d\\n\");"), LocalFiles::default());
    }

    #[test]
    fn nothing_is_served_outside_the_desk_or_over_an_output() {
        let files = scan(Python, "open('/home/me/a.txt'); open('../../../../b.txt'); open('c.txt', 'w')");
        assert_eq!((files.inputs.len(), files.unreachable.len(), files.outputs.len()), (0, 2, 1));
    }
}
