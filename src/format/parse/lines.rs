//! A description's lines, less what an editor or a web page may have done to them.

use crate::format::description::error_on;
use crate::format::read::is_blank;
use crate::input::InputError;
use crate::text::{Text, text};

const MOST_LINES: usize = 500;
const LONGEST_LINE: usize = 500;
const MOST_BRACKETS: usize = 12;
const TAB: usize = 4;

/// With plain spaces, no comments, and no blanks at their ends. The limits keep recursion shallow.
pub fn cleaned(text: &str) -> Result<Vec<String>, InputError> {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.trim_end().split(['\n', '\r'])) {
        let line = clean(line);
        if let Some(message) = objection(&line, number) {
            return Err(error_on(&line, number, message));
        }
        lines.push(line);
    }
    Ok(lines)
}

fn clean(line: &str) -> String {
    let mut clean = String::new();
    for character in line.chars().take(2 * LONGEST_LINE) {
        match character {
            '#' if clean.is_empty() || clean.ends_with(' ') => break,
            '\t' => clean.push_str(&" ".repeat(TAB - clean.len() % TAB)),
            '−' | '–' => clean.push('-'),
            '…' => clean.push_str(".."),
            '‘' | '’' => clean.push('\''),
            '“' | '”' => clean.push('"'),
            _ if is_blank(character) => clean.push(' '),
            _ => clean.push(character),
        }
    }
    clean.trim_end().to_owned()
}

fn objection(line: &str, number: usize) -> Option<Text> {
    if line.contains('\0') {
        Some(Text::new(
            "this is binary data, or UTF-16 with no byte-order mark; save it as UTF-8 text",
            "바이너리 파일이거나 BOM이 없는 UTF-16입니다. UTF-8 텍스트로 저장해 주세요",
        ))
    } else if number > MOST_LINES || line.chars().count() > LONGEST_LINE {
        Some(text!(
            "a description has at most {MOST_LINES} lines of {LONGEST_LINE} characters; is this the right file?",
            "입력 형식은 한 줄에 {LONGEST_LINE}자씩 {MOST_LINES}줄까지만 쓸 수 있습니다. 파일이 맞는지 확인하세요"
        ))
    } else if depth(line) > MOST_BRACKETS {
        Some(text!(
            "brackets nest at most {MOST_BRACKETS} deep; split the condition into several",
            "괄호는 {MOST_BRACKETS}겹까지만 쓸 수 있습니다. 조건을 여러 줄로 나눠 주세요"
        ))
    } else {
        None
    }
}

/// A closing bracket after a quote is a word, and closes nothing.
fn depth(line: &str) -> usize {
    let mut depth = 0_usize;
    let mut deepest = 0;
    let mut is_quoted = false;
    for character in line.chars() {
        match character {
            '\'' | '"' => is_quoted = !is_quoted,
            ' ' => is_quoted = false,
            '(' | '[' => depth += 1,
            ')' | ']' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
