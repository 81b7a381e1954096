use std::collections::HashMap;
use std::fmt;

use crate::input::{Field, Format, InputError, Line, Reader};
use crate::text::{Text, text};

/// How many areas there are, and kinds of item.
pub(super) const KINDS: u8 = 53;
pub(super) const START_AREA: u8 = 1;
pub(super) const MOST_PLAYERS: u32 = 10_000_000;

const LINES: Field = Field::new("the number of lines T", "로그의 수 T", 1, 200_000).ours(1, i64::MAX - 1);
const PLAYERS: Field =
    Field::new("the number of players N", "플레이어의 수 N", 1, 100_000).ours(1, MOST_PLAYERS as i64);
pub(super) const NUMBER: Field = Field::new("a log number", "로그 번호", 1, i64::MAX);
const AREA: Field = Field::new("an area", "지역 번호", 1, KINDS as i64);
const ITEM: Field = Field::new("an item", "아이템 번호", 1, KINDS as i64);

pub fn format() -> Text {
    text!(
        "- `T N`: the number of lines ({t}) and of players ({n}).\n\
         - T lines `i p ACTION`, where i counts from 1 and p is the player. No line moves a player to the area \
         that they are in, crafts with one item twice, or attacks the attacker.",
        "- `T N`: 로그의 수({t})와 플레이어의 수({n}).\n\
         - T개의 줄 `i p 행동`: i는 1부터 차례로 붙는 번호, p는 플레이어입니다. \
         지금 있는 지역으로의 이동, 같은 아이템 둘의 조합, 자신에 대한 공격은 없습니다.",
        t = LINES.range(),
        n = PLAYERS.range(),
    )
}

pub fn our_limits() -> Text {
    text!("N up to {n}; logs of any length.", "N은 {n}까지, 로그의 길이는 제한 없음.", n = PLAYERS.our_most())
}

/// A valid input: the number of players and the log's lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    pub(super) players: u32,
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub player: u32,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(u8),
    Farm(u8),
    Craft([u8; 2]),
    Attack(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Header {
    pub lines: u64,
    pub players: u32,
}

impl Header {
    /// Stands in where a log has none: it runs to the end of the input.
    pub const ABSENT: Self = Self { lines: u64::MAX, players: MOST_PLAYERS };

    pub fn read(reader: &mut Reader) -> Result<Self, InputError> {
        if let Some(mut first) = reader.peek_line()?
            && matches!(first.width(), 4 | 5)
        {
            first.past_the_judge(Text::new(
                "the judge would never send this input: it has no first line `T N`",
                "채점 서버는 이런 입력을 주지 않습니다: 첫 줄 `T N`이 없습니다",
            ))?;
            return Ok(Self::ABSENT);
        }
        Self::from_line(&mut reader.line(|| Text::same("`T N`"))?)
    }

    /// Whether a line is due after the first `read`.
    pub fn has_more(self, reader: &mut Reader, read: u64) -> Result<bool, InputError> {
        if self == Self::ABSENT { Ok(reader.peek_line()?.is_some()) } else { Ok(read < self.lines) }
    }

    pub fn from_line(line: &mut Line) -> Result<Self, InputError> {
        let header = Self { lines: line.number(LINES)?, players: line.number(PLAYERS)? };
        line.end().map(|()| header)
    }

    /// Reads the line that must be the `number`th.
    pub fn entry(self, reader: &mut Reader, number: u64, area_of: impl Fn(u32) -> u8) -> Result<Entry, InputError> {
        let lines = self.lines;
        let mut line = reader.line(|| text!("log line {number} of {lines}", "로그 {lines}개 중 {number}번"))?;
        match line.number(NUMBER)? {
            found if found == number => Entry::read(&mut line, self.players, area_of),
            found => Err(line.error(out_of_order(number, found))),
        }
    }
}

pub(super) fn out_of_order(expected: u64, found: u64) -> Text {
    if found > expected {
        text!(
            "expected log number {expected}, found {found}: lines are missing",
            "{expected}번 로그 자리에 {found}번이 있습니다. 빠진 줄이 있습니다"
        )
    } else {
        text!(
            "expected log number {expected}, found {found} again",
            "{expected}번 로그 자리에 {found}번이 다시 나왔습니다"
        )
    }
}

impl Entry {
    /// Reads what follows a line's number.
    pub fn read(line: &mut Line, players: u32, area_of: impl Fn(u32) -> u8) -> Result<Self, InputError> {
        let id = Field::new("a player", "플레이어 번호", 1, players.into());
        let player = line.number(id)?;
        let action = match line.letter(b"MFCA", &Text::new("an action (M, F, C or A)", "행동(M, F, C, A)"))? {
            b'M' => Action::Move(line.number(AREA)?),
            b'F' => Action::Farm(line.number(ITEM)?),
            b'C' => Action::Craft([line.number(ITEM)?, line.number(ITEM)?]),
            _ => Action::Attack(line.number(id)?),
        };
        let entry = Self { player, action };
        if let Some(objection) = entry.objection(area_of) {
            return Err(line.error(objection));
        }
        line.end()?;
        Ok(entry)
    }

    /// The player who is attacked, if any is.
    pub fn target(self) -> Option<u32> {
        match self.action {
            Action::Attack(target) => Some(target),
            _ => None,
        }
    }

    /// Why no valid log has this line.
    fn objection(self, area_of: impl Fn(u32) -> u8) -> Option<Text> {
        let player = self.player;
        match self.action {
            Action::Move(area) if area == area_of(player) => Some(text!(
                "expected another area: player {player} is in area {area} already",
                "다른 지역으로 이동해야 하는데, {player}번 플레이어는 이미 {area}번 지역에 있습니다"
            )),
            Action::Craft([a, b]) if a == b => {
                Some(Text::new("expected two different items", "서로 다른 두 아이템을 조합해야 합니다"))
            }
            Action::Attack(target) if target == player => {
                Some(Text::new("expected a player other than the attacker", "자기 자신은 공격할 수 없습니다"))
            }
            _ => None,
        }
    }
}

impl Format for Log {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let header = Header::read(reader)?;
        let mut entries = Vec::new();
        let mut areas = HashMap::new();
        while header.has_more(reader, entries.len() as u64)? {
            let number = entries.len() as u64 + 1;
            let entry = header.entry(reader, number, |player| *areas.get(&player).unwrap_or(&START_AREA))?;
            if let Action::Move(area) = entry.action {
                areas.insert(entry.player, area);
            }
            entries.push(entry);
        }
        let players = if header == Header::ABSENT { highest_player(&entries) } else { header.players };
        Ok(Self { players, entries })
    }
}

fn highest_player(entries: &[Entry]) -> u32 {
    let highest = |entry: &Entry| match entry.action {
        Action::Attack(target) => entry.player.max(target),
        _ => entry.player,
    };
    entries.iter().map(highest).max().unwrap_or(1)
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.entries.len(), self.players)?;
        for (number, entry) in (1_u64..).zip(&self.entries) {
            writeln!(f, "{number} {entry}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let player = self.player;
        match self.action {
            Action::Move(area) => write!(f, "{player} M {area}"),
            Action::Farm(item) => write!(f, "{player} F {item}"),
            Action::Craft([a, b]) => write!(f, "{player} C {a} {b}"),
            Action::Attack(target) => write!(f, "{player} A {target}"),
        }
    }
}
