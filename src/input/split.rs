//! Splits a line into its fields, and tells the numbers among them.

use std::ops::Range;

pub(super) fn fields(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let first = field_from(text, 0);
    std::iter::successors(Some(first), |field| Some(field_from(text, field.end)))
        .take_while(|field| !field.is_empty())
        .map(|field| &text[field])
}

/// The first field at or after `start`; empty at the end of the line.
#[inline]
pub(super) fn field_from(text: &[u8], mut start: usize) -> Range<usize> {
    while let width @ 1.. = separator_width(&text[start..]) {
        start += width;
    }
    let mut end = start;
    while end < text.len() && (text[end].is_ascii_digit() || separator_width(&text[end..]) == 0) {
        end += 1;
    }
    start..end
}

#[inline]
fn separator_width(text: &[u8]) -> usize {
    match text {
        // Spreadsheets put quotes round fields.
        [b' ' | b'\t' | b',' | b';' | b'"', ..] => 1,
        // The no-break space.
        [0xC2, 0xA0, ..] => 2,
        // Typographic and zero-width spaces, the space of Korean keyboards, and the mark of a joined-on file.
        [0xE2, 0x80, 0x80..=0x8B | 0xAF, ..] | [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
        _ => 0,
    }
}

/// A decimal integer. One too large for `i64` saturates, and so fails its range check.
#[inline]
pub(super) fn integer(field: &[u8]) -> Option<i64> {
    let digits = field.strip_prefix(b"-").unwrap_or(field);
    if digits.is_empty() {
        return None;
    }
    let mut magnitude = 0_i64;
    for digit in digits {
        if !digit.is_ascii_digit() {
            return None;
        }
        magnitude = magnitude.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
    }
    Some(if field.starts_with(b"-") { -magnitude } else { magnitude })
}

/// `4.0` is no integer, but no heading either: skipping its line would misread the rest.
pub(super) fn is_numeric(field: &[u8]) -> bool {
    field.split(|&byte| byte == b'.').all(|part| integer(part).is_some())
}
