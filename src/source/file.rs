use std::io::Read;
use std::path::{Path, PathBuf};

use super::Language;
use crate::input::decoded;

/// A source file. Decoding keeps every line end, so lines have the same numbers in all its forms.
#[derive(Clone)]
pub struct Source {
    /// As the user gave it.
    pub path: String,
    /// The file's name, without its folder.
    pub name: String,
    /// Absolute, since compilers run elsewhere.
    pub folder: PathBuf,
    pub language: Language,
    saved: Vec<u8>,
    text: String,
}

impl Source {
    pub fn new(path: &Path, folder: PathBuf, language: Language, saved: Vec<u8>) -> Self {
        Self {
            path: path.display().to_string(),
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            folder,
            language,
            text: String::from_utf8_lossy(&without_mark(&saved)).into_owned(),
            saved,
        }
    }

    /// Another text under the same name, and beside the same files.
    pub fn with_text(&self, text: &str) -> Self {
        Self { saved: text.into(), text: text.to_owned(), ..self.clone() }
    }

    /// As saved, in whatever encoding, but for a byte-order mark, which is followed and dropped.
    pub fn bytes(&self) -> Vec<u8> {
        without_mark(&self.saved)
    }

    /// What is not UTF-8, such as a comment in CP949, is replaced.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The byte-order mark that the file starts with, if it is that of UTF-8.
    pub fn utf8_mark(&self) -> &'static str {
        const MARK: &str = "\u{feff}";
        if self.saved.starts_with(MARK.as_bytes()) { MARK } else { "" }
    }

    pub fn is_utf8(&self) -> bool {
        self.bytes() == self.text.as_bytes()
    }

    /// The line of this number, from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    /// Its name as a command's argument, where a leading dash would make it an option.
    pub fn argument(&self) -> String {
        if self.name.starts_with(['-', '@']) { format!("./{}", self.name) } else { self.name.clone() }
    }
}

fn without_mark(saved: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    // Reading from memory cannot fail.
    let _ = decoded(saved).read_to_end(&mut bytes);
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_numbers_in_any_encoding() {
        let utf16 = "\u{feff}# 답\r\n\r\nprint(1)\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let cp949 = b"# \xb4\xe4\r\n\r\nprint(1)".to_vec();
        for (saved, is_utf8) in [(utf16, true), (cp949, false)] {
            let source = Source::new("my.py".as_ref(), PathBuf::new(), Language::Python, saved);
            assert_eq!((source.line(3), source.is_utf8()), (Some("print(1)"), is_utf8));
        }
    }
}
