//! The audit of a live log: the same [`Stream`] as `solve`, with a memory of the lines that prove each cheat.

use super::fast::Stream;
pub use super::finding::{Cheat, Finding};
use super::input::{Entry, Header, MOST_PLAYERS, NUMBER, out_of_order};
use super::trail::Trail;
use crate::input::{InputError, Line, Reader};
use crate::text::text;

/// What one call of [`Audit::advance`] met.
pub enum Progress {
    Lines,
    /// A damaged line or a break in the numbering. The audit can go on, less surely.
    Damage(InputError),
    End,
}

/// Memory grows with the players, never with the length of the log.
#[derive(Default)]
pub struct Audit {
    stream: Stream,
    trail: Trail,
    /// What the headers, if any, announced, with the lines counted from the start of the log.
    announced: Option<Header>,
    is_past_header: bool,
    /// Damaged lines since the last good one. They explain a gap of that size.
    just_skipped: u64,
    /// The last number before the latest jump, in case the jump was itself a damaged number.
    before_jump: Option<u64>,
    /// The line after a gap, and its place.
    held: Option<(Entry, u64)>,
    pub lines: u64,
    pub skipped: u64,
    pub gaps: u64,
}

impl Audit {
    /// Call it before each file, which may open with a header.
    pub fn begin_file(&mut self) {
        self.is_past_header = false;
    }

    /// How many lines the headers announced.
    pub fn announced_lines(&self) -> Option<u64> {
        self.announced.map(|header| header.lines)
    }

    /// How many of the announced lines have not come.
    pub fn missing_lines(&self) -> u64 {
        let arrived = self.stream.last + self.just_skipped;
        self.announced_lines().map_or(0, |announced| announced.saturating_sub(arrived))
    }

    /// Audits some lines, adding to `findings`. It blocks only if `reader` has no whole record.
    /// An error means that nothing more can be trusted.
    pub fn advance(&mut self, reader: &mut Reader, findings: &mut Vec<Finding>) -> Result<Progress, InputError> {
        if let Some((entry, place)) = self.held.take() {
            self.play(entry, place, findings);
            return Ok(Progress::Lines);
        }
        if self.is_past_header && self.just_skipped == 0 && self.before_jump.is_none() {
            let (header, place, last) =
                (Header { lines: u64::MAX, players: self.players() }, reader.place(), self.stream.last);
            let played = self.stream.play_tidy(reader, header, &mut |ledger, played| {
                self.trail.follow(ledger, played, place + (played.number - last), findings);
            });
            self.lines += played;
            if played > 0 {
                return Ok(Progress::Lines);
            }
        }
        let Some(mut line) = reader.next_line()? else { return Ok(Progress::End) };
        if !std::mem::replace(&mut self.is_past_header, true) && line.width() == 2 {
            let header = Header::from_line(&mut line)?;
            let end = self.stream.last.saturating_add(header.lines);
            let lines = end.max(self.announced_lines().unwrap_or(0));
            self.announced = Some(Header { lines, ..header });
            return Ok(Progress::Lines);
        }
        self.audit_untidy(&mut line, findings)
    }

    fn players(&self) -> u32 {
        self.announced.map_or(MOST_PLAYERS, |header| header.players)
    }

    fn audit_untidy(&mut self, line: &mut Line, findings: &mut Vec<Finding>) -> Result<Progress, InputError> {
        let number: u64 = match line.number(NUMBER) {
            Ok(number) => number,
            Err(error) => return Ok(self.skip(error)),
        };
        if let Some(before) = self.before_jump.take().filter(|&before| before < number && number < self.stream.last) {
            self.stream.last = (number - 1).min(before + 1);
        }
        let expected = self.stream.last + 1;
        let is_gap = number > expected + self.just_skipped;
        if is_gap && self.lines == 0 {
            return Err(line.error(text!(
                "expected log number 1, found {number}: without the start of the log, honest \
                 players would be banned. If it is a time stamp, remove it from each line",
                "1번 로그 자리에 {number}번이 있습니다. 로그의 앞부분이 없으면 결백한 플레이어까지 \
                 차단하게 됩니다. 타임스탬프라면 모든 줄에서 지워 주세요"
            )));
        }
        if number < expected {
            self.skipped += 1;
            return Ok(Progress::Damage(line.error(out_of_order(expected, number))));
        }
        let gap = is_gap.then(|| line.error(out_of_order(expected, number)));
        let entry = match Entry::read(line, self.players(), |player| self.stream.ledger.area(player)) {
            Ok(entry) => entry,
            Err(error) => return Ok(self.skip(error)),
        };
        self.before_jump = is_gap.then_some(self.stream.last);
        (self.stream.last, self.just_skipped) = (number - 1, 0);
        if let Some(gap) = gap {
            // Reported first and audited after, so that an audit that stops here has judged nothing past the gap.
            self.gaps += 1;
            self.held = Some((entry, line.place()));
            return Ok(Progress::Damage(gap));
        }
        self.play(entry, line.place(), findings);
        Ok(Progress::Lines)
    }

    fn play(&mut self, entry: Entry, place: u64, findings: &mut Vec<Finding>) {
        self.lines += 1;
        self.stream.play(entry.into(), &mut |ledger, played| self.trail.follow(ledger, played, place, findings));
    }

    fn skip(&mut self, error: InputError) -> Progress {
        self.skipped += 1;
        self.just_skipped += 1;
        Progress::Damage(error)
    }
}
