//! The part of an output that is worth showing. Outputs are compared whole, and only then cut.

use serde::Serialize;

use super::writer::{Style, marked};
use crate::problem::Prediction;
use crate::text::{Text, clipped};

const WORD_CHARACTERS: usize = 100;

#[derive(Clone, Serialize)]
pub struct OutputLine {
    /// From 1.
    pub number: usize,
    pub words: Vec<Word>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Word {
    /// Empty for the place where an output ends too early.
    pub text: String,
    pub is_first_difference: bool,
}

/// At most `most` words of `output`, around the first that differs from `other`, with `…` at each cut.
pub fn output_lines(output: &str, other: Option<&str>, most: usize) -> Vec<OutputLine> {
    let words: Vec<(usize, &str)> = (1..)
        .zip(output.lines())
        .flat_map(|(line, text)| text.split_ascii_whitespace().map(move |word| (line, word)))
        .collect();
    let difference = other.and_then(|other| first_differing_word(output, other));
    let end = words.len().min(most.max(difference.unwrap_or(0) + most.div_ceil(2)));
    let start = end.saturating_sub(most);

    let mut lines = Vec::new();
    if start > 0 {
        add_word(&mut lines, words[start - 1].0, "…", false);
    }
    for (at, &(line, word)) in (start..).zip(&words[start..end]) {
        add_word(&mut lines, line, word, difference == Some(at));
    }
    if let Some(&(line, _)) = words.get(end) {
        add_word(&mut lines, line, "…", false);
    } else if difference == Some(end) {
        add_word(&mut lines, words.last().map_or(1, |&(line, _)| line), "", true);
    }
    lines
}

fn first_differing_word(output: &str, other: &str) -> Option<usize> {
    let ours = output.split_ascii_whitespace();
    let theirs = other.split_ascii_whitespace();
    if ours.clone().eq(theirs.clone()) {
        return None;
    }
    Some(ours.zip(theirs).take_while(|(a, b)| a == b).count())
}

fn add_word(lines: &mut Vec<OutputLine>, number: usize, text: &str, is_first_difference: bool) {
    let word = Word { text: clipped(text, WORD_CHARACTERS), is_first_difference };
    match lines.last_mut() {
        Some(line) if line.number == number => line.words.push(word),
        _ => lines.push(OutputLine { number, words: vec![word] }),
    }
}

impl OutputLine {
    pub fn has_first_difference(&self) -> bool {
        self.words.iter().any(|word| word.is_first_difference)
    }

    /// For the terminal, with the first difference in brackets.
    pub fn draw(&self, style: Style) -> String {
        let mut words = Vec::new();
        for word in &self.words {
            let text = if word.text.is_empty() { style.word(&ENDS_HERE) } else { style.clean(&word.text) };
            words.push(marked(word.is_first_difference, text));
        }
        words.join(" ")
    }
}

pub const ENDS_HERE: Text = Text::new("ends here", "여기서 끝남");

pub fn printed(ending: &Prediction) -> Option<&str> {
    match ending {
        Prediction::Prints(output) => Some(output),
        Prediction::Crashes | Prediction::Hangs => None,
    }
}

/// How a game ended, if it has no output to show.
pub fn without_output(ending: &Prediction) -> Option<Text> {
    match ending {
        Prediction::Prints(output) if output.is_empty() => Some(Text::new("prints nothing", "출력 없음")),
        Prediction::Prints(_) => None,
        Prediction::Crashes => Some(Text::new("crashes", "비정상 종료")),
        Prediction::Hangs => Some(Text::new("never ends", "끝나지 않음")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Lang, joined};

    fn shown(output: &str, other: Option<&str>) -> String {
        let lines = output_lines(output, other, 4);
        let drawn = lines.iter().map(|line| format!("{}: {}", line.number, line.draw(Style::of(Lang::En))));
        anstream::adapter::strip_str(&joined(drawn, " / ")).to_string()
    }

    #[test]
    fn the_first_difference_is_shown_however_late_it_comes() {
        assert_eq!(shown("1 2\n3\n", None), "1: 1 2 / 2: 3");
        assert_eq!(shown("1 2 3 4 5", Some("1\n2 3 4 5\n")), "1: 1 2 3 4 …");
        assert_eq!(shown("1\n2 3 4 5 6 7 8 9", Some("1 2 3 4 5 0 7 8 9")), "2: … 4 5 [6] 7 …");
        assert_eq!(shown("1\n2\n3\n4\n5", Some("1 2 3 4 5 6")), "1: … / 2: 2 / 3: 3 / 4: 4 / 5: 5 [ends here]");
        assert_eq!(shown("1 2", Some("1")), "1: 1 [2]");
        assert_eq!(shown("", Some("1")), "1: [ends here]");
    }
}
