use std::io::{ErrorKind, Read};
use std::ops::Range;

use super::InputError;
use crate::text::{Text, text};

const LONGEST_LINE: usize = 1 << 20;

/// Cuts a stream into numbered lines, which may end in LF, CRLF or CR, in bounded memory.
pub(super) struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    unread: Range<usize>,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_cr: bool,
    ended: bool,
    /// The number of the last line handed out.
    pub number: u64,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), buffer: Vec::new(), unread: 0..0, after_cr: false, ended: false, number: 0 }
    }

    pub fn bytes(&self, line: Range<usize>) -> &[u8] {
        &self.buffer[line]
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.unread.start += bytes;
        self.number += lines;
        if bytes > 0 {
            self.after_cr = false;
        }
    }

    /// Takes back the `line` that was just handed out.
    pub fn put_back(&mut self, line: &Range<usize>) {
        self.unread.start = line.start;
        self.number -= 1;
        self.after_cr = false;
    }

    /// The next line, without its ending. It waits for that ending, or for the end of the stream.
    pub fn next(&mut self) -> Result<Option<Range<usize>>, InputError> {
        let mut searched = 0;
        loop {
            self.skip_lf_after_cr();
            let start = self.unread.start;
            let unread = self.unread();
            let ending = memchr::memchr2(b'\n', b'\r', &unread[searched..]).map(|at| searched + at);
            let length = ending.unwrap_or(unread.len());
            if length > LONGEST_LINE {
                return Err(self.give_up(Text::new("this line is longer than 1 MiB", "이 줄은 1 MiB보다 깁니다")));
            }
            if ending.is_some() || (self.ended && length > 0) {
                self.after_cr = unread.get(length) == Some(&b'\r');
                self.unread.start += length + usize::from(ending.is_some());
                self.number += 1;
                self.skip_lf_after_cr();
                return Ok(Some(start..start + length));
            }
            if self.ended {
                return Ok(None);
            }
            searched = length;
            self.refill()?;
        }
    }

    fn skip_lf_after_cr(&mut self) {
        if self.after_cr
            && let Some(&next) = self.unread().first()
        {
            if next == b'\n' {
                self.unread.start += 1;
            }
            self.after_cr = false;
        }
    }

    fn refill(&mut self) -> Result<(), InputError> {
        let kept = self.unread.len();
        self.buffer.copy_within(self.unread.clone(), 0);
        self.unread = 0..kept;
        // Most inputs are tiny, so the buffer starts small.
        let room = (self.buffer.len() * 4).clamp(1 << 10, 1 << 17);
        self.buffer.resize(self.buffer.len().max(kept + room), 0);
        match self.source.read(&mut self.buffer[kept..]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.unread.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(self.give_up(text!("cannot read: {error}", "읽을 수 없습니다: {error}"))),
        }
        Ok(())
    }

    /// An error after which the stream counts as ended.
    fn give_up(&mut self, message: Text) -> InputError {
        let opening = &self.unread()[..self.unread.len().min(60)];
        let error = InputError::of_line(self.number + 1, opening, message);
        self.unread = 0..0;
        self.ended = true;
        error
    }
}
