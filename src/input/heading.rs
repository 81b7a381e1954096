//! The lines above an input's first record. A title or the columns' names may be skipped, but
//! skipping anything more would give an answer about what was never read.

use super::InputError;
use super::split::{fields, is_numeric};
use crate::text::{Text, text};

const MOST_LINES: usize = 10;

#[derive(Default)]
pub(super) struct Heading {
    /// The note on its first line.
    note: Option<InputError>,
    lines: usize,
}

impl Heading {
    pub fn note(&self) -> Option<&InputError> {
        self.note.as_ref()
    }

    /// Takes a line that does not start with a number, or says why it is no heading.
    #[cold]
    pub fn add(&mut self, number: u64, text: &[u8]) -> Result<(), InputError> {
        self.lines += 1;
        if let Some(message) = binary_format(text) {
            self.note = None;
            return Err(InputError::of_line(number, b"", message));
        }
        if let Some(message) = self.objection(text) {
            self.note = None;
            return Err(InputError::of_line(number, text, message));
        }
        let skipped = Text::new(
            "skipped as a heading, since it does not start with a number",
            "숫자로 시작하지 않아 제목으로 보고 건너뛰었습니다",
        );
        self.note.get_or_insert_with(|| InputError::of_line(number, text, skipped));
        Ok(())
    }

    /// For an input that ends with no record: fails if it had other lines.
    #[cold]
    pub fn end_alone(&mut self) -> Result<(), InputError> {
        let Some(first) = self.note.take() else { return Ok(()) };
        let message = Text::new(
            "no line starts with a number, so nothing was read; is this the right file?",
            "숫자로 시작하는 줄이 없어 아무것도 읽지 못했습니다. 파일이 맞는지 확인하세요",
        );
        Err(InputError::of_line(first.line(), first.text().as_bytes(), message))
    }

    fn objection(&self, text: &[u8]) -> Option<Text> {
        if is_json(text) {
            Some(Text::new(
                "this looks like JSON; write each record as a line of plain values",
                "JSON으로 보입니다. 한 줄에 한 항목씩 값만 적어 주세요",
            ))
        } else if holds_record(text) {
            Some(Text::new(
                "something stands before this line's numbers, such as a time stamp or a prefix; \
                 remove it, or the whole line if it is a title",
                "이 줄의 숫자 앞에 타임스탬프나 접두어 같은 다른 글자가 있습니다. \
                 그 부분을 지우거나, 제목이라면 줄 전체를 지워 주세요",
            ))
        } else if self.lines > MOST_LINES {
            Some(text!(
                "no line so far starts with a number, and a heading has at most {MOST_LINES} lines",
                "여기까지 숫자로 시작하는 줄이 없습니다. 제목은 {MOST_LINES}줄까지만 건너뜁니다"
            ))
        } else {
            None
        }
    }
}

fn binary_format(text: &[u8]) -> Option<Text> {
    // Tabs, page breaks and a terminal's colours occur in text.
    let is_binary = |byte: &u8| byte.is_ascii_control() && !b"\t\x0B\x0C\x1B".contains(byte);
    if text.starts_with(b"\x1F\x8B") {
        Some(Text::new(
            "this is gzip data; unpack it first, as with `gzip -dc FILE`",
            "gzip으로 압축된 파일입니다. `gzip -dc 파일` 등으로 압축을 먼저 풀어 주세요",
        ))
    } else if text.starts_with(b"PK\x03\x04") {
        Some(Text::new(
            "this is a zip archive or a spreadsheet; unpack it, or save it as text or CSV",
            "zip 파일이거나 스프레드시트입니다. 압축을 풀거나 텍스트 또는 CSV로 저장해 주세요",
        ))
    } else if text.iter().any(is_binary) {
        Some(Text::new(
            "this is binary data, or UTF-16 with no byte-order mark; save it as UTF-8 text",
            "바이너리 파일이거나 BOM이 없는 UTF-16입니다. UTF-8 텍스트로 저장해 주세요",
        ))
    } else {
        None
    }
}

/// An object, or an array of several values. `[Sample 1]` is a title.
fn is_json(text: &[u8]) -> bool {
    match text.trim_ascii() {
        [b'{', ..] => true,
        [b'[', values @ .., b']'] => values.contains(&b','),
        _ => false,
    }
}

/// A title may have a number, as `Sample 1` does, but not two in a row.
fn holds_record(text: &[u8]) -> bool {
    let following = fields(text).skip(1);
    fields(text).zip(following).any(|(one, next)| is_numeric(one) && is_numeric(next))
}
