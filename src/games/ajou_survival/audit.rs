//! The audit of a live log: the same [`Stream`] as `solve`, with a memory of the lines that prove each cheat.

use super::fast::Stream;
pub use super::finding::{Cheat, Finding, Tally};
use super::history::History;
pub use super::history::Moment;
use super::input::{Entry, Header, NUMBER, out_of_order};
use super::trail::Trail;
use crate::input::{InputError, Line, Reader};
use crate::text::{Text, text};

/// What one call of [`Audit::advance`] met.
pub enum Progress {
    /// Some lines were audited.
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
    /// The line after a gap, which waits until the gap has been reported.
    held: Option<PlacedEntry>,
    pub history: History,
    pub lines: u64,
    pub skipped: u64,
    pub gaps: u64,
}

/// An entry, and its line's number in its file.
struct PlacedEntry {
    entry: Entry,
    place: u64,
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

    /// Whether every line of the log has been audited.
    pub fn is_reliable(&self) -> bool {
        self.skipped == 0 && self.gaps == 0 && self.missing_lines() == 0
    }

    /// Audits some lines, adding to `findings`. It blocks only if `reader` has no whole record.
    /// An error means that nothing more can be trusted.
    pub fn advance(&mut self, reader: &mut Reader, findings: &mut Vec<Finding>) -> Result<Progress, InputError> {
        if let Some(held) = self.held.take() {
            self.play(held, findings);
            return Ok(Progress::Lines);
        }
        let is_in_step = self.is_past_header && self.just_skipped == 0 && self.before_jump.is_none();
        if is_in_step && self.audit_tidy(reader, findings) > 0 {
            return Ok(Progress::Lines);
        }
        let Some(mut line) = reader.next_line()? else { return Ok(Progress::End) };
        let is_header = !self.is_past_header && line.width() == 2;
        self.is_past_header = true;
        if is_header {
            self.announce(Header::from_line(&mut line)?);
            return Ok(Progress::Lines);
        }
        self.audit_untidy(&mut line, findings)
    }

    fn announce(&mut self, header: Header) {
        let end = self.stream.last.saturating_add(header.lines);
        let lines = end.max(self.announced_lines().unwrap_or(0));
        self.announced = Some(Header { lines, ..header });
    }

    fn players(&self) -> u32 {
        self.announced.unwrap_or(Header::ABSENT).players
    }

    /// Audits a batch of lines by the tuned path, and returns how many.
    fn audit_tidy(&mut self, reader: &mut Reader, findings: &mut Vec<Finding>) -> u64 {
        let header = Header { players: self.players(), ..Header::ABSENT };
        let place_before = reader.place();
        let number_before = self.stream.last;
        let place_of = |number: u64| place_before + (number - number_before);
        // Two loops, so that an audit with no history pays nothing for it.
        let count = if self.history.players.is_empty() {
            self.stream.play_tidy(reader, header, &mut |ledger, played| {
                self.trail.follow(ledger, played, place_of(played.number), findings);
            })
        } else {
            self.stream.play_tidy(reader, header, &mut |ledger, played| {
                self.trail.follow(ledger, played, place_of(played.number), findings);
                self.history.follow(ledger, played, place_of(played.number));
            })
        };
        self.lines += count;
        count
    }

    fn audit_untidy(&mut self, line: &mut Line, findings: &mut Vec<Finding>) -> Result<Progress, InputError> {
        let number: u64 = match line.number(NUMBER) {
            Ok(number) => number,
            Err(error) => return Ok(self.skip(error)),
        };
        self.undo_false_jump(number);
        let expected = self.stream.last + 1;
        if number < expected {
            self.skipped += 1;
            return Ok(Progress::Damage(line.error(out_of_order(expected, number))));
        }
        let is_gap = number > expected + self.just_skipped;
        if is_gap && self.lines == 0 {
            return Err(line.error(late_start(number)));
        }
        // Worded now, while the number is the field that was read last.
        let gap = is_gap.then(|| line.error(out_of_order(expected, number)));
        let entry = match Entry::read(line, self.players(), |player| self.stream.ledger.area(player)) {
            Ok(entry) => PlacedEntry { entry, place: line.place() },
            Err(error) => return Ok(self.skip(error)),
        };
        self.before_jump = is_gap.then_some(self.stream.last);
        self.stream.last = number - 1;
        self.just_skipped = 0;
        if let Some(gap) = gap {
            // An audit that stops at the gap must have judged nothing past it.
            self.gaps += 1;
            self.held = Some(entry);
            return Ok(Progress::Damage(gap));
        }
        self.play(entry, findings);
        Ok(Progress::Lines)
    }

    /// In 4, 500, 6, the 500 was a damaged 5, and the numbering goes on from there.
    fn undo_false_jump(&mut self, number: u64) {
        let Some(before) = self.before_jump.take() else { return };
        if before < number && number < self.stream.last {
            self.stream.last = (number - 1).min(before + 1);
        }
    }

    fn play(&mut self, PlacedEntry { entry, place }: PlacedEntry, findings: &mut Vec<Finding>) {
        self.lines += 1;
        self.stream.play(entry.into(), &mut |ledger, played| {
            self.trail.follow(ledger, played, place, findings);
            self.history.follow(ledger, played, place);
        });
    }

    fn skip(&mut self, error: InputError) -> Progress {
        self.skipped += 1;
        self.just_skipped += 1;
        Progress::Damage(error)
    }
}

fn late_start(number: u64) -> Text {
    text!(
        "expected log number 1, found {number}: without the start of the log, honest players \
         would be banned. If it is a time stamp, remove it from each line",
        "1번 로그 자리에 {number}번이 있습니다. 로그의 앞부분이 없으면 결백한 플레이어까지 \
         차단하게 됩니다. 타임스탬프라면 모든 줄에서 지워 주세요"
    )
}
