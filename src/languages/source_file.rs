//! Reading a source from its file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::code::{STRING, code, pattern};
use super::{ALL, language_of, profile};
use crate::fault::{Fault, Warning};
use crate::source::{Language, Source};
use crate::text::{Text, joined, text};

const MOST_BYTES: u64 = 16 << 20;

/// The language is told by the extension, unless it is given.
pub fn read_source(path: &Path, language: Option<Language>) -> Result<Source, Fault> {
    let shown = path.display();
    let mut saved = Vec::new();
    let file = File::open(path).map_err(Fault::unreadable(path))?;
    file.take(MOST_BYTES).read_to_end(&mut saved).map_err(Fault::unreadable(path))?;
    if saved.len() as u64 == MOST_BYTES {
        return Err(Fault::Usage(text!("{shown} is over 16 MB", "{shown} 파일이 16 MB를 넘습니다")));
    }
    let Some(language) = language.or(language_of(path)) else {
        let extensions = joined(ALL.map(|language| format!(".{}", profile(language).names[0])), ", ");
        return Err(Fault::Usage(text!(
            "cannot tell the language of {shown}: expected one of {extensions}\n\
             For any other language, build it yourself and pass --run 'COMMAND'.",
            "{shown} 파일의 언어를 알 수 없습니다. 확장자는 {extensions} 중 하나여야 합니다.\n\
             다른 언어는 직접 빌드한 뒤 --run '명령'으로 검사하세요."
        )));
    };
    let folder = std::path::absolute(path)?.parent().map(Path::to_owned).unwrap_or_default();
    Ok(Source::new(path, folder, language, saved))
}

/// What may explain why a source does not build.
pub fn encoding_warning(source: &Source) -> Option<Warning> {
    if source.is_utf8() || pattern(STRING).replace_all(&code(source), "").is_ascii() {
        return None;
    }
    let message = Text::new(
        "The file is not saved as UTF-8, so Hangul in a name cannot be read. Save it as UTF-8, and check again.",
        "파일이 UTF-8로 저장되어 있지 않아 이름에 쓴 한글을 읽을 수 없습니다. UTF-8로 저장한 뒤 다시 검사하세요.",
    );
    Some(Warning { id: "not-utf8", message })
}
