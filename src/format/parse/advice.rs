//! What to suggest for a line that cannot be read.

use super::grammar::KEYWORDS;
use crate::text::{Text, text};

/// For a `line` that makes no sense from byte `at` on.
pub fn on_syntax(line: &str, at: usize) -> Text {
    let first_word = line.split_whitespace().next().unwrap_or_default().to_lowercase();
    let (before, rest) = line.split_at(at);
    let follows_digit = before.ends_with(|last: char| last.is_ascii_digit());
    if rest.starts_with(',') && first_word != "require" {
        return Text::new(
            "no comma belongs here: write `100000` or `10^5`, and put spaces between items",
            "여기에는 쉼표를 쓸 수 없습니다. 수는 `100000`이나 `10^5`처럼 적고, 항목은 공백으로 구분하세요",
        );
    }
    if follows_digit && rest.starts_with(|next: char| next.is_alphanumeric() || next == '(') {
        return Text::new(
            "an operator is missing: write `2*N` for 2N, and `10^9` for 1e9",
            "연산자가 빠졌습니다. 2N은 `2*N`, 1e9는 `10^9`처럼 적어 주세요",
        );
    }
    if line.matches(['(', '[', '{']).count() > line.matches([')', ']', '}']).count() && rest.is_empty() {
        return Text::new("a bracket is not closed", "괄호가 닫히지 않았습니다");
    }
    if before.trim_end().ends_with(']') && rest.starts_with('[') {
        return Text::new(
            "a grid is a `repeat N`, with `A[M]=0..9` indented below it",
            "격자는 `repeat N`을 적고 그 아래에 `A[M]=0..9`를 들여 써서 나타냅니다",
        );
    }
    match first_word.as_str() {
        "repeat" => Text::new(
            "expected a count, as in `repeat N` or `repeat N-1`",
            "`repeat N`이나 `repeat N-1`처럼 횟수를 적어 주세요",
        ),
        "require" => Text::new(
            "expected a condition, as in `require a < b and not count(A, 0) == 1`",
            "`require a < b and not count(A, 0) == 1`처럼 조건을 적어 주세요",
        ),
        "either" => Text::new(
            "`either` stands alone, with its lines indented below it",
            "`either`는 한 줄에 단독으로 적고, 고를 줄들을 그 아래에 들여 쓰세요",
        ),
        word if KEYWORDS.contains(&word) => {
            text!("expected names, as in `{word} a b`", "`{word} a b`처럼 이름을 적어 주세요")
        }
        word => match closest(word, KEYWORDS) {
            Some(keyword) => text!(
                "cannot read this line; did you mean `{keyword}`?",
                "이 줄을 읽을 수 없습니다. `{keyword}`의 오타인가요?"
            ),
            None => Text::new(
                "expected an item, such as `N=1..10^5`, `c=U|D`, `A[N]=0..9` or `S{N}=a..z`",
                "`N=1..10^5`, `c=U|D`, `A[N]=0..9`, `S{N}=a..z` 같은 항목이 와야 합니다",
            ),
        },
    }
}

pub fn on_unknown_name<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Text {
    match closest(name, known) {
        Some(other) => {
            text!(
                "unknown name `{name}`; did you mean `{other}`?",
                "모르는 이름입니다: `{name}`. `{other}`의 오타인가요?"
            )
        }
        None => text!(
            "unknown name `{name}`; give it a range first, as in `{name}=1..100`, or put a letter in quotes",
            "모르는 이름입니다: `{name}`. 먼저 `{name}=1..100`처럼 범위를 적어 주세요. 문자라면 따옴표로 감싸세요"
        ),
    }
}

/// Any one letter is as near to another as can be, so a short word must match but for its case.
fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let distance = |other: &&str| strsim::osa_distance(&word.to_lowercase(), &other.to_lowercase());
    known.into_iter().min_by_key(distance).filter(|other| distance(other) <= word.chars().count() / 3)
}
