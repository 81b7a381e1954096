//! How people name an input and its answer: `1.in`, `input1.txt`, `sample_input.txt`.

/// A word in an input's name, and what stands in its place in the answer's.
const WORDS: [(&str, &str); 4] = [("in", "out"), ("in", "ans"), ("inp", "out"), ("input", "output")];

/// The names that the answer to the file `name` may have, likeliest first. `name` is in lower case.
pub fn answer_names(name: &str) -> Vec<String> {
    let mut names = Vec::new();
    for (input, answer) in WORDS {
        for at in places_of(input, name) {
            let before = &name[..at];
            let after = &name[at + input.len()..];
            // `input.png` is no input.
            if before.ends_with('.') || name.ends_with(".txt") || !name.contains('.') {
                names.push(format!("{before}{answer}{after}"));
            }
        }
    }
    names
}

/// Whether the name alone marks an input, with no answer beside it: `1.in` and `input3.txt`, but
/// not `desktop.ini` or `input_format.txt`.
pub fn marks_input(name: &str) -> bool {
    let is_input_word = |word: &str| WORDS.iter().any(|&(input, _)| input == word);
    let is_numbered = name.ends_with(".txt") && name.contains(|letter: char| letter.is_ascii_digit());
    let mut parts = name.split('.').map(|part| part.trim_matches(|letter: char| !letter.is_alphabetic()));
    let stem = parts.next().unwrap_or_default();
    (is_numbered && is_input_word(stem)) || parts.any(is_input_word)
}

/// Where `word` stands in `name` with no letter next to it, from the back.
fn places_of(word: &str, name: &str) -> Vec<usize> {
    let stands_alone = |&at: &usize| {
        !name[..at].ends_with(char::is_alphabetic) && !name[at + word.len()..].starts_with(char::is_alphabetic)
    };
    name.rmatch_indices(word).map(|(at, _)| at).filter(stands_alone).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_name_a_pair_is_known() {
        for (input, answer) in [
            ("1.in", "1.out"),
            ("1.in", "1.ans"),
            ("all_in.in", "all_in.out"),
            ("gear.in.3", "gear.out.3"),
            ("testcase_1.in.txt", "testcase_1.out.txt"),
            ("input1.txt", "output1.txt"),
            ("in_1.txt", "out_1.txt"),
            ("sample_input.txt", "sample_output.txt"),
        ] {
            assert!(answer_names(input).contains(&answer.to_owned()), "{input}");
        }
    }

    #[test]
    fn other_files_are_no_inputs() {
        for name in ["desktop.ini", "notes.info", "main.txt", "input.png", "output1.txt"] {
            assert!(!marks_input(name) && answer_names(name).is_empty(), "{name}");
        }
        assert!(!marks_input("input_format.txt") && !marks_input("input.txt"));
        assert!(marks_input("my.in") && marks_input("input3.txt"));
    }
}
