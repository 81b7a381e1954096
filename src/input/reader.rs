use std::io::Read;
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::heading::Heading;
use super::lines::Lines;
use super::notes::{Notes, Strictness};
use super::split::{field_from, is_numeric};
use super::{Field, InputError, Line};
use crate::text::{Text, text};

/// `source` as UTF-8, following and dropping its byte-order mark if it has one.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Hands out the records of an input: its lines, less empty ones and a leading heading.
pub struct Reader<'a> {
    lines: Lines<'a>,
    heading: Heading,
    notes: Notes,
    /// The last record's line, once there has been one.
    last_record: Option<u64>,
}

impl<'a> Reader<'a> {
    pub fn new(source: impl Read + 'a, strictness: Strictness) -> Self {
        Self {
            lines: Lines::new(decoded(source)),
            heading: Heading::default(),
            notes: Notes::new(strictness),
            last_record: None,
        }
    }

    /// Runs `read`, and checks that it left nothing over.
    pub fn whole<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, InputError>) -> Result<T, InputError> {
        let value = read(self)?;
        match self.next_line()? {
            None => Ok(value),
            Some(line) => Err(line.reject(Text::new(
                "expected the end of the input; is a count above too small?",
                "입력이 끝나야 하는데 줄이 더 있습니다. 앞에 적은 개수가 너무 작지 않은가요?",
            ))),
        }
    }

    /// The next record, which must be there. `wanted` names it if it is not.
    #[inline]
    pub fn line(&mut self, wanted: impl FnOnce() -> Text) -> Result<Line<'_>, InputError> {
        match self.next_record()? {
            Some(record) => Ok(self.open(record)),
            None => Err(self.missing(&wanted())),
        }
    }

    #[cold]
    fn missing(&self, wanted: &Text) -> InputError {
        let Some(last) = self.last_record else {
            let message = text!(
                "the input is empty; expected {wanted}",
                "입력이 비어 있습니다. {wanted}부터 적어 주세요",
                wanted
            );
            return InputError::of_line(1, b"", message);
        };
        let message = text!(
            "expected {wanted}, but the input ends here",
            "입력이 일찍 끝나서 {wanted} 없습니다",
            wanted = wanted.subject()
        );
        InputError::of_line(last + 1, b"", message)
    }

    /// The next record, if there is one.
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, InputError> {
        Ok(self.next_record()?.map(|record| self.open(record)))
    }

    /// The next record, if there is one, which stays to be read.
    pub fn peek_line(&mut self) -> Result<Option<Line<'_>>, InputError> {
        let Some(record) = self.next_record()? else { return Ok(None) };
        let number = self.lines.number;
        self.lines.put_back(&record);
        Ok(Some(Line { number, ..self.open(record) }))
    }

    /// A record that is a single number.
    pub fn lone_number<T: TryFrom<i64>>(&mut self, field: Field) -> Result<T, InputError> {
        let mut line = self.line(|| field.wanted())?;
        let value = line.number(field)?;
        line.end()?;
        Ok(value)
    }

    /// An error about what has been read so far, as a whole.
    pub fn reject(&self, message: Text) -> InputError {
        InputError::of_line(self.lines.number, b"", message)
    }

    /// Notes that the judge would never send what has been read so far. To a strict reader that is an error.
    pub fn past_the_judge(&mut self, message: Text) -> Result<(), InputError> {
        let remark = self.reject(message);
        self.notes.past_the_judge(|| remark)
    }

    /// What was odd about the input, though not wrong.
    pub fn notes(&self) -> impl Iterator<Item = &InputError> {
        self.heading().into_iter().chain(self.notes.first())
    }

    /// The note on a heading, if one was skipped.
    pub fn heading(&self) -> Option<&InputError> {
        self.heading.note()
    }

    /// Whether the next record has arrived whole, so that reading it will not block.
    pub fn has_record(&self) -> bool {
        let is_record = |line: &[u8]| match line {
            [text @ .., b'\r' | b'\n'] => !field_from(text, 0).is_empty(),
            _ => false,
        };
        self.lines.unread().split_inclusive(|byte| b"\r\n".contains(byte)).any(is_record)
    }

    /// The number of the last line read.
    pub fn place(&self) -> u64 {
        self.lines.number
    }

    /// Lends the buffered bytes to a tuned parser, which says how many bytes and lines it took, and leaves
    /// whatever is untidy or invalid to [`Self::line`]. Returns the lines taken.
    pub fn take_tidy(&mut self, parse: impl FnOnce(&[u8]) -> (usize, u64)) -> u64 {
        let (bytes, lines) = parse(self.lines.unread());
        self.lines.skip(bytes, lines);
        if lines > 0 {
            self.last_record = Some(self.lines.number);
        }
        lines
    }

    fn open(&mut self, record: Range<usize>) -> Line<'_> {
        Line { number: self.lines.number, text: self.lines.bytes(record), field: 0..0, notes: &mut self.notes }
    }

    fn next_record(&mut self) -> Result<Option<Range<usize>>, InputError> {
        while let Some(line) = self.lines.next()? {
            let text = self.lines.bytes(line.clone());
            let first = &text[field_from(text, 0)];
            if first.is_empty() {
                continue;
            }
            if self.last_record.is_some() || is_numeric(first) {
                self.last_record = Some(self.lines.number);
                return Ok(Some(line));
            }
            self.heading.add(self.lines.number, text)?;
        }
        if self.last_record.is_none() {
            self.heading.end_alone()?;
        }
        Ok(None)
    }
}
