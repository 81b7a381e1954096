//! The audit of a live log: the same [`Stream`] as `solve`, with a memory of the lines that prove each cheat.

use super::fast::{Played, Stream};
use super::input::{Entry, Header, KINDS, MOST_PLAYERS, NUMBER, out_of_order};
use super::ledger::Ledger;
use crate::input::{InputError, Line, Reader};
use crate::text::{Text, text};

/// A cheating line, with its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The log's own number.
    pub line: u64,
    /// The line's number in its file.
    pub place: u64,
    pub player: u32,
    pub cheat: Cheat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cheat {
    ForeignItem {
        item: u8,
        position: Position,
    },
    /// Each missing item, and the line that last spent it.
    MissingMaterial {
        items: [u8; 2],
        missing: Vec<(u8, Option<u64>)>,
    },
    RemoteAttack {
        position: Position,
        target: u32,
        target_position: Position,
    },
}

/// A player's area, and the move that led there, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub area: u8,
    pub since: Option<u64>,
}

impl Cheat {
    pub const RULES: [&'static str; 3] = ["foreign-item", "missing-material", "remote-attack"];

    /// Its place in [`Self::RULES`].
    pub fn rule(&self) -> usize {
        match self {
            Self::ForeignItem { .. } => 0,
            Self::MissingMaterial { .. } => 1,
            Self::RemoteAttack { .. } => 2,
        }
    }

    pub fn bans(&self) -> bool {
        matches!(self, Self::RemoteAttack { .. })
    }

    /// The earlier lines that prove it, ascending.
    pub fn evidence(&self) -> Vec<u64> {
        let mut lines: Vec<u64> = match self {
            Self::ForeignItem { position, .. } => position.since.into_iter().collect(),
            Self::MissingMaterial { missing, .. } => missing.iter().filter_map(|&(_, spent)| spent).collect(),
            Self::RemoteAttack { position, target_position, .. } => {
                position.since.into_iter().chain(target_position.since).collect()
            }
        };
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}

impl Finding {
    pub fn message(&self) -> Text {
        let player = self.player;
        match &self.cheat {
            Cheat::ForeignItem { item, position } => text!(
                "player {player} farmed item {item} while in {position}",
                "{player}번 플레이어가 {position}에서 {item}번 아이템을 획득했습니다",
                position = position.words()
            ),
            Cheat::MissingMaterial { items: [a, b], missing } => {
                let lack = |&(item, spent): &(u8, Option<u64>)| match spent {
                    Some(line) => text!(
                        "item {item} (the last was spent on line {line})",
                        "{item}번({line}번 로그에서 마지막 하나를 씀)"
                    ),
                    None => text!("item {item} (never farmed)", "{item}번(획득한 적 없음)"),
                };
                text!(
                    "player {player} crafted {a} and {b}, lacking {lacks}",
                    "{player}번 플레이어가 {lacks} 없이 {a}번과 {b}번을 조합했습니다",
                    lacks = Text::join(&missing.iter().map(lack).collect::<Vec<_>>(), ", ")
                )
            }
            Cheat::RemoteAttack { position, target, target_position } => text!(
                "player {player} in {here} attacked player {target} in {there}",
                "{here}의 {player}번 플레이어가 {there}의 {target}번 플레이어를 공격했습니다",
                here = position.words(),
                there = target_position.words()
            ),
        }
    }
}

impl Position {
    fn words(self) -> Text {
        let area = self.area;
        match self.since {
            Some(line) => text!("area {area} (since line {line})", "{area}번 지역({line}번 로그부터)"),
            None => text!("area {area} (since the start)", "{area}번 지역(처음부터)"),
        }
    }
}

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
    /// What the headers, if any, announced.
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
            let lines = self.announced_lines().unwrap_or(0).saturating_add(header.lines);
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
                "expected log number 1, found {number}: without the start of the log, honest players would be banned",
                "1번 로그 자리에 {number}번이 있습니다. 로그의 앞부분이 없으면 결백한 플레이어까지 차단하게 됩니다"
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

/// The lines that may serve as evidence. 0 stands for none.
#[derive(Default)]
struct Trail {
    /// By seat: at index 0 the last move, and at each item's the last craft that spent it.
    lines: Vec<[u64; KINDS as usize + 1]>,
}

impl Trail {
    #[inline]
    fn follow(&mut self, ledger: &Ledger, played: Played, place: u64, findings: &mut Vec<Finding>) {
        let Played { number, line, seat, ruling } = played;
        if seat >= self.lines.len() {
            self.lines.resize(seat + 1, [0; _]);
        }
        if line.destination != 0 {
            self.lines[seat][0] = number;
        }
        if line.crafted[0] != 0 {
            for (item, _) in line.crafted.into_iter().zip(ruling.is_missing).filter(|&(_, is_missing)| !is_missing) {
                self.lines[seat][usize::from(item)] = number;
            }
        }
        if ruling.is_cheat() {
            findings.push(Finding { line: number, place, player: line.player, cheat: self.prove(ledger, played) });
        }
    }

    #[cold]
    fn prove(&self, ledger: &Ledger, Played { line, ruling, .. }: Played) -> Cheat {
        let recall = |player: u32, index: u8| {
            let lines = self.lines.get(ledger.seat_of(player)?)?;
            Some(lines[usize::from(index)]).filter(|&number| number != 0)
        };
        let position = |player: u32| Position { area: ledger.area(player), since: recall(player, 0) };
        if ruling.is_foreign {
            Cheat::ForeignItem { item: line.farmed, position: position(line.player) }
        } else if ruling.is_remote {
            Cheat::RemoteAttack {
                position: position(line.player),
                target: line.target,
                target_position: position(line.target),
            }
        } else {
            let missing = line.crafted.into_iter().zip(ruling.is_missing).filter(|&(_, is_missing)| is_missing);
            Cheat::MissingMaterial {
                items: line.crafted,
                missing: missing.map(|(item, _)| (item, recall(line.player, item))).collect(),
            }
        }
    }
}
