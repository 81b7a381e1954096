//! The tuned path through a log: parse a batch of tidy lines a word at a time, then apply the batch.
//! Any other line, untidy or invalid, is left to the general reader, which alone words errors.

use std::hint::select_unpredictable as select;

use super::input::{Header, KINDS};
use super::ledger::{Flat, Ledger, Ruling};
use super::{Answer, Log};
use crate::input::{InputError, Reader};

const BATCH: usize = 512;
/// More than the longest tidy line and the word that is read past its last field.
const WINDOW: usize = 64;

pub(super) fn solve(log: &Log) -> Answer {
    let mut stream = Stream::default();
    let mut cheats = Vec::new();
    for &entry in &log.entries {
        stream.play(entry.into(), &mut note_cheats(&mut cheats));
    }
    Answer { cheats, banned: stream.ledger.banned() }
}

pub(super) fn solve_stream(reader: &mut Reader) -> Result<Answer, InputError> {
    let header = Header::read(reader)?;
    let mut stream = Stream::default();
    let mut cheats = Vec::new();
    while header.has_more(reader, stream.last)? {
        if stream.play_tidy(reader, header, &mut note_cheats(&mut cheats)) == 0 {
            let entry = header.entry(reader, stream.last + 1, |player| stream.ledger.area(player))?;
            stream.play(entry.into(), &mut note_cheats(&mut cheats));
        }
    }
    Ok(Answer { cheats, banned: stream.ledger.banned() })
}

fn note_cheats(cheats: &mut Vec<u64>) -> impl FnMut(&Ledger, Played) {
    |_, played| {
        if played.ruling.is_cheat() {
            cheats.push(played.number);
        }
    }
}

/// A line that has just been applied.
#[derive(Clone, Copy)]
pub(super) struct Played {
    pub number: u64,
    pub line: Flat,
    pub seat: usize,
    pub ruling: Ruling,
}

/// A game fed line by line.
#[derive(Default)]
pub(super) struct Stream {
    pub ledger: Ledger,
    /// The number of the last line played.
    pub last: u64,
    batch: Vec<Parsed>,
}

struct Parsed {
    line: Flat,
    seat: u32,
    /// Where the line ends in the buffer.
    end: u32,
}

impl Stream {
    pub fn play(&mut self, line: Flat, observe: &mut impl FnMut(&Ledger, Played)) {
        let seat = self.ledger.seat(&line);
        self.last += 1;
        let ruling = self.ledger.apply(self.last, &line, seat);
        observe(&self.ledger, Played { number: self.last, line, seat, ruling });
    }

    /// Plays a batch of the tidy, valid lines that `reader` has buffered, and returns how many.
    pub fn play_tidy(&mut self, reader: &mut Reader, header: Header, observe: &mut impl FnMut(&Ledger, Played)) -> u64 {
        reader.take_tidy(|bytes| {
            self.parse_batch(bytes, header);
            let before = self.last;
            let mut number = before;
            let mut end = 0;
            for parsed in &self.batch {
                let line = &parsed.line;
                // A move to the player's own area is invalid.
                if line.destination == self.ledger.area(line.player) {
                    break;
                }
                number += 1;
                end = parsed.end as usize;
                let seat = parsed.seat as usize;
                let ruling = self.ledger.apply(number, line, seat);
                observe(&self.ledger, Played { number, line: *line, seat, ruling });
            }
            self.last = number;
            (end, number - before)
        })
    }

    fn parse_batch(&mut self, bytes: &[u8], header: Header) {
        self.batch.clear();
        let mut serial = Serial::new(self.last + 1);
        let mut end = 0;
        for _ in 0..(header.lines - self.last).min(BATCH as u64) {
            let Some(window) = bytes[end..].first_chunk() else { break };
            let Some((line, length)) = parse_line(window, &serial, header.players) else { break };
            end += length;
            self.batch.push(Parsed { line, seat: 0, end: end as u32 });
            serial.advance();
        }
        for parsed in &mut self.batch {
            let seat = self.ledger.seat(&parsed.line);
            self.ledger.prefetch(seat);
            parsed.seat = seat as u32;
        }
    }
}

/// The next log number as text, so that a line's number is compared rather than parsed.
struct Serial {
    number: u64,
    digits: u128,
    mask: u128,
    /// What to add to `digits` to raise the last one.
    unit: u128,
    width: usize,
}

impl Serial {
    fn new(number: u64) -> Self {
        let mut buffer = itoa::Buffer::new();
        let text = buffer.format(number).as_bytes();
        // A longer number is cut, matches no line that goes on with a separator, and so takes the general path.
        let width = text.len().min(15);
        let digits = text[..width].iter().rev().fold(0, |word, &digit| word << 8 | u128::from(digit));
        let mask = if text.len() == width { (1 << (8 * width)) - 1 } else { 0 };
        Self { number, digits, mask, unit: 1 << (8 * (width - 1)), width }
    }

    #[inline]
    fn advance(&mut self) {
        self.number += 1;
        self.digits += self.unit;
        if self.number.is_multiple_of(100) || self.number == 10 {
            *self = Self::new(self.number);
        } else if self.number.is_multiple_of(10) {
            self.digits = self.digits - 10 * self.unit + (self.unit >> 8);
        }
    }
}

/// Parses a line whose fields have one separator between them, and returns it with its length.
#[inline(always)]
fn parse_line(window: &[u8; WINDOW], serial: &Serial, players: u32) -> Option<(Flat, usize)> {
    let start = serial.width % 16;
    let separator = window[start];
    let is_next = u128::from_le_bytes(*window.first_chunk()?) & serial.mask == serial.digits;
    let (player, after_player) = digits(window, start + 1)?;
    // Clearing this bit makes a small letter a capital.
    let action = window[after_player + 1] & !0x20;
    let (first, after_first) = digits(window, after_player + 3)?;
    let (second, after_second) = short_digits(window, after_first + 1);
    let [is_move, is_farm, is_craft, is_attack] = b"MFCA".map(|letter| action == letter);
    let end = select(is_craft, after_second, after_first);
    let newline = end + usize::from(window[end] == b'\r');

    // `&` and `|` stand for `&&` and `||` here, which would branch.
    let within = |value: u32, highest: u32| value.wrapping_sub(1) < highest;
    let is_tidy = is_next
        & matches!(separator, b' ' | b'\t' | b',' | b';')
        & (window[after_player] == separator)
        & (window[after_player + 2] == separator)
        & (window[newline] == b'\n');
    let is_valid = within(player, players)
        & (is_move | is_farm | is_craft | is_attack)
        & within(first, select(is_attack, players, KINDS.into()))
        & (!is_attack | (first != player))
        & (!is_craft | ((window[after_first] == separator) & within(second, KINDS.into()) & (first != second)));
    let only_if = |applies: bool, value: u32| select(applies, value as u8, 0);
    let line = Flat {
        player,
        target: select(is_attack, first, player),
        destination: only_if(is_move, first),
        farmed: only_if(is_farm, first),
        crafted: [only_if(is_craft, first), only_if(is_craft, second)],
    };
    (is_tidy & is_valid).then_some((line, newline + 1))
}

/// The value of up to eight digits at `start`, 0 if there are none, and where they end.
#[inline(always)]
fn digits(window: &[u8; WINDOW], start: usize) -> Option<(u32, usize)> {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let values = u64::from_le_bytes(*window[start..].first_chunk()?) ^ (ONES * 0x30);
    // A byte's top bit ends up set unless the byte is 0 to 9. Carries only spoil the bytes after such a one.
    let non_digits = (values.wrapping_add(ONES * 0x76) | values) & (ONES * 0x80);
    let count = non_digits.trailing_zeros() / 8;
    // Two shifts, since one by all 64 bits would overflow. Then neighbours merge: digits, pairs, fours.
    let aligned = (values << (32 - 4 * count)) << (32 - 4 * count);
    let pairs = (aligned.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let quads = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    let value = quads.wrapping_mul(10_000 << 32 | 1) >> 32;
    Some((value as u32, start + count as usize))
}

/// Like [`digits`], for one or two of them.
#[inline(always)]
fn short_digits(window: &[u8; WINDOW], start: usize) -> (u32, usize) {
    let [first, second] = [window[start], window[start + 1]].map(|byte| u32::from(byte ^ b'0'));
    let value = select(second < 10, first * 10 + second, first);
    (select(first < 10, value, 0), start + 1 + usize::from(second < 10))
}
