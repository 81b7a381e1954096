use std::io::Read;

use super::*;
use crate::text::{Lang, Text};

const DIGIT: Field = Field::new("a digit", "숫자", 0, 9).ours(0, 99);

/// Hands over one byte a call, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Two lines of two digits.
fn square(reader: &mut Reader) -> Result<Vec<u8>, InputError> {
    let mut values = Vec::new();
    for _ in 0..2 {
        let mut line = reader.line(|| Text::same("a row"))?;
        values.extend([line.number::<u8>(DIGIT)?, line.number(DIGIT)?]);
        line.end()?;
    }
    Ok(values)
}

fn read(bytes: &[u8]) -> Result<Vec<u8>, InputError> {
    let at_once = Reader::new(bytes, Strictness::Lenient).whole(square);
    assert_eq!(at_once, Reader::new(Trickle(bytes), Strictness::Lenient).whole(square));
    at_once
}

#[test]
fn untidy_files_read_like_tidy_ones() {
    for text in [
        "1 2\n3 4\n",
        "1 2\r\n3 4",
        "1 2\r3 4\r",
        "\u{feff}1,2,\n,,\n\"3\";\"4\"\n",
        "예제 입력 1\n1번 예제\n\n 1\t2 \n\n3\u{a0}\u{3000}4\u{200b}\n\n",
    ] {
        assert_eq!(read(text.as_bytes()), Ok(vec![1, 2, 3, 4]), "{text:?}");
    }
    let utf16: Vec<u8> = "\u{feff}1 2\r\n3 4\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&utf16), Ok(vec![1, 2, 3, 4]));
}

#[test]
fn errors_name_their_line_and_field() {
    for (text, line, marked, message) in [
        (&b"1 2\r\n\r\n3 x\r\n"[..], 3, "x", "expected a digit (0 to 9), found `x`"),
        (b"1 2\n3\n", 2, "", "expected a digit (0 to 9), but the line ends here"),
        (b"1 2 3\n", 1, "3", "expected the end of the line, found `3`"),
        (b"1 2\n\n\n", 2, "", "expected a row, but the input ends here"),
        (b"1 -1\n", 1, "-1", "expected a digit (0 to 9), found `-1`"),
        (b"1.0 2\n1 2\n3 4\n", 1, "1.0", "expected a digit (0 to 9), found `1.0`"),
        (b"1 99999999999999999999999\n", 1, "99999999999999999999999", "a digit is past banrye's limit of 99"),
        (b"1 \xff\xfe\n", 1, "\u{fffd}\u{fffd}", "expected a digit (0 to 9), found `\u{fffd}\u{fffd}`"),
        (b"1 2\n3 4\n5\n", 3, "5", "expected the end of the input; is a count above too small?"),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!((error.line(), &error.text()[error.span()], error.message(Lang::En)), (line, marked, message));
    }
}

#[test]
fn past_the_judge_is_a_note_or_an_error() {
    let text = &b"1 2\n30 40\n"[..];
    let mut lenient = Reader::new(text, Strictness::Lenient);
    assert_eq!(lenient.whole(square), Ok(vec![1, 2, 30, 40]));
    let error = Reader::new(text, Strictness::Judge).whole(square).unwrap_err();
    assert_eq!(lenient.notes().collect::<Vec<_>>(), [&error]);
}

#[test]
fn an_endless_line_is_refused() {
    let error = Reader::new(std::io::repeat(b'1'), Strictness::Lenient).whole(square).unwrap_err();
    assert_eq!(error.to_string(), "line 1: this line is longer than 1 MiB");
}

#[test]
fn what_is_more_than_a_heading_is_refused_with_its_cause() {
    let essay = "words\n".repeat(11) + "1 2\n3 4\n";
    for (text, line, cause) in [
        (&b"[12:00:01] 1 2\n[12:00:02] 3 4\n"[..], 1, "time stamp"),
        (b"2024-01-01 12:00:01 1 2\n", 1, "time stamp"),
        (b"title\nINFO 5 6\n1 2\n3 4\n", 2, "prefix"),
        (b"{\"a\": 1, \"b\": 2}\n", 1, "JSON"),
        (b"[1,2]\n[3,4]\n", 1, "JSON"),
        (b"\x1f\x8b\x08\0\n1 2\n3 4\n", 1, "gzip"),
        (b"PK\x03\x04\x14\0", 1, "zip archive"),
        (b"1\0 \x002\0\n\0", 1, "UTF-16"),
        (b"\x89PNG\r\n\x1a\n\0\0", 2, "binary"),
        (essay.as_bytes(), 11, "at most 10 lines"),
        (b"\nprint(1)\nexit()\n", 2, "no line starts with a number"),
        (b"\n \n", 1, "the input is empty"),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!(error.line(), line, "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_peeked_line_is_read_again_in_its_place() {
    for text in ["a b\n1 2\n3 x\n", "a b\r\n1 2\r\n3 x", "a b\r1 2\r3 x\r"] {
        let mut reader = Reader::new(Trickle(text.as_bytes()), Strictness::Lenient);
        assert_eq!(reader.peek_line().unwrap().unwrap().place(), 2);
        assert_eq!(reader.whole(square).unwrap_err().to_string(), "line 3: expected a digit (0 to 9), found `x`");
    }
}
