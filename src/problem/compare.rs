use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Same,
    /// The same tokens on other lines, or with other gaps between them.
    LayoutDiffers,
    Different,
}

pub fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// Equal for outputs with the same tokens.
pub fn fingerprint(output: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    tokens(output).for_each(|token| token.hash(&mut hasher));
    hasher.finish()
}

pub fn compare_tokens(expected: &[u8], actual: &[u8]) -> Comparison {
    fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
    }
    if lines(expected).eq(lines(actual)) {
        Comparison::Same
    } else if tokens(expected).eq(tokens(actual)) {
        Comparison::LayoutDiffers
    } else {
        Comparison::Different
    }
}

/// testcase.ac's rule, which keeps the indentation of a picture: line breaks may stand for single spaces, or else
/// each line may end in one space.
pub fn compare_text(expected: &[u8], actual: &[u8]) -> Comparison {
    let [expected, actual] =
        [expected, actual].map(|text| String::from_utf8_lossy(text.trim_ascii_end()).replace("\r\n", "\n"));
    if expected.replace(" \n", "\n") == actual.replace(" \n", "\n") {
        Comparison::Same
    } else if expected.replace('\n', " ") == actual.replace('\n', " ") {
        Comparison::LayoutDiffers
    } else {
        Comparison::Different
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_tokens_decide_and_only_trailing_blanks_are_free() {
        let compare = |actual: &str| compare_tokens(b"2\n1 3\n", actual.as_bytes());
        assert_eq!(["2\n1 3", "2 \r\n1 3 \r\n\r\n"].map(compare), [Comparison::Same; 2]);
        assert_eq!(["2 1 3\n", "2\n\n1 3\n", " 2\n1  3\n"].map(compare), [Comparison::LayoutDiffers; 3]);
        assert_eq!(["2\n13\n", "2\n1 3 0\n", ""].map(compare), [Comparison::Different; 3]);
    }

    #[test]
    fn a_folder_minds_indentation_and_doubled_spaces() {
        let compare = |actual: &str| compare_text(b" *\n* *\n", actual.as_bytes());
        assert_eq!([" *\n* *", " * \r\n* *  \r\n\r\n"].map(compare), [Comparison::Same; 2]);
        assert_eq!([" * * *\n", " *\n*\n*\n"].map(compare), [Comparison::LayoutDiffers; 2]);
        assert_eq!(["*\n* *\n", " *\n*  *\n", " *\n\n* *\n"].map(compare), [Comparison::Different; 3]);
    }
}
