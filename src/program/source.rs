//! A source file as its author saved it, and the little that we need to read in it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use regex_lite::{Captures, Regex};

use super::Language;
use crate::fault::Fault;
use crate::input::decoded;
use crate::text::text;

const MOST_BYTES: u64 = 16 << 20;
/// Ends a cycle of files that name each other by ever longer paths.
const MOST_COMPANIONS: usize = 200;

pub const STRING: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`"#;

pub struct Source {
    /// The file's name, without its folder.
    pub name: String,
    pub language: Language,
    pub(super) folder: PathBuf,
    /// As saved, in whatever encoding, less a byte-order mark.
    pub(super) bytes: Vec<u8>,
}

impl Source {
    /// The language is told by the extension, unless it is given.
    pub fn read(path: &Path, language: Option<Language>) -> Result<Self, Fault> {
        let (mut bytes, shown) = (Vec::new(), path.display());
        let read = File::open(path).and_then(|file| decoded(file).take(MOST_BYTES).read_to_end(&mut bytes));
        if read.map_err(Fault::unreadable(path))? as u64 == MOST_BYTES {
            return Err(Fault::Usage(text!("{shown} is over 16 MB", "{shown} 파일이 16 MB를 넘습니다")));
        }
        let language = language.or(Language::of_file(path)).ok_or_else(|| {
            Fault::Usage(text!(
                "cannot tell the language of {shown}: expected .c, .cpp, .java, .js, .py or .rs\nFor any other language, build it yourself and pass --run 'COMMAND'.",
                "{shown} 파일의 언어를 알 수 없습니다. 확장자는 .c, .cpp, .java, .js, .py, .rs 중 하나여야 합니다.\n다른 언어는 직접 빌드한 뒤 --run '명령'으로 검사하세요."
            ))
        })?;
        let text = String::from_utf8_lossy(&bytes);
        bytes = match language {
            Language::JavaScript => text.replace("/dev/stdin", super::os::STDIN_PATH).into_bytes(),
            // CP949 comments stop these two, though the judge's form would take the same text.
            Language::Java => text.into_owned().into_bytes(),
            Language::Python if !pattern(r"\A(?:.*\n)?[ \t]*#.*coding[:=]").is_match(&text) => {
                text.into_owned().into_bytes()
            }
            _ => bytes,
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let folder = std::path::absolute(path)?.parent().map(Path::to_owned).unwrap_or_default();
        Ok(Self { name, language, folder, bytes })
    }

    /// Another text under the same name, and beside the same files.
    pub(super) fn with_text(&self, text: &str) -> Self {
        // The text is UTF-8 now, whatever its first lines declare.
        let declaration = pattern(r"\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+");
        let bytes = declaration.replace(text, "${1}utf-8").into_owned().into_bytes();
        Self { name: self.name.clone(), language: self.language, folder: self.folder.clone(), bytes }
    }

    /// Its name as a command's argument, where a leading dash would make it an option.
    pub(super) fn argument(&self) -> String {
        format!("{}{}", if self.name.starts_with(['-', '@']) { "./" } else { "" }, self.name)
    }

    /// The text without its comments.
    pub(super) fn code(&self) -> String {
        let comment = match self.language {
            Language::Python => r#"#[^\n]*|"""(?s:.*?)"""|'''(?s:.*?)'''"#,
            _ => r"//[^\n]*|/\*(?s:.*?)\*/",
        };
        let keep_strings = |found: &Captures| found.get(1).map_or(" ", |string| string.as_str()).to_owned();
        let text = String::from_utf8_lossy(&self.bytes);
        pattern(&format!("{comment}|({STRING})")).replace_all(&text, keep_strings).into_owned()
    }

    /// Whether its code has a match for `regex`.
    pub fn mentions(&self, regex: &str) -> bool {
        pattern(regex).is_match(&self.code())
    }

    /// The headers or modules nearby that it uses, directly or not, by their paths from its folder.
    pub(super) fn companions(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let (uses, extension) = match self.language {
            Language::C | Language::Cpp => (r#"#\s*include\s*"([^"\n]+)""#, ""),
            Language::Python => (r"(?:from|import)[ \t]+([^\n;#]+)", "py"),
            Language::JavaScript => (r#"(?:require\s*\(|from)\s*['"]\./([^'"\n]+)"#, "js"),
            Language::Rust => (r"mod\s+(\w+)\s*;", "rs"),
            Language::Java => return Vec::new(),
        };
        let (uses, mut files) = (pattern(uses), vec![(PathBuf::from(&self.name), self.bytes.clone())]);
        for at in 0..MOST_COMPANIONS {
            let Some((user, bytes)) = files.get(at).cloned() else { break };
            for found in uses.captures_iter(&String::from_utf8_lossy(&bytes)) {
                let is_python = self.language == Language::Python;
                for name in found[1].split(|letter| is_python && ", \t\r".contains(letter)) {
                    let mut path = if is_python { name.split('.').collect() } else { user.with_file_name(name) };
                    if path.extension().is_none() {
                        path.set_extension(extension);
                    }
                    if files.iter().all(|(known, _)| *known != path) && self.folder.join(&path).is_file() {
                        files.extend(std::fs::read(self.folder.join(&path)).map(|bytes| (path, bytes)));
                    }
                }
            }
        }
        files.split_off(1)
    }
}

pub fn pattern(regex: &str) -> Regex {
    Regex::new(regex).expect("patterns are constants, and tests run each of them")
}

#[cfg(test)]
impl Source {
    pub(super) fn of(language: Language, text: &str) -> Self {
        Self { name: "my".into(), language, folder: PathBuf::new(), bytes: text.into() }
    }
}
