//! Writes each place in a compiler's or a runtime's words as `path:line:`, for an editor to jump to.

use regex_lite::{Captures, Regex, escape};

#[derive(Clone, Default)]
pub struct Places {
    pub files: Vec<Renaming>,
    /// A pattern for a frame of a stack trace, with the groups `file`, `line` and `function`.
    pub frame: Option<&'static str>,
}

/// The name that a file is built or run under, and its path as the user would give it.
#[derive(Clone)]
pub struct Renaming {
    pub ours: String,
    pub theirs: String,
}

impl Places {
    pub fn reword(&self, words: &str) -> String {
        if words.is_empty() || self.files.is_empty() {
            return words.to_owned();
        }
        let names: Vec<String> = self.files.iter().map(|file| escape(&file.ours)).collect();
        let names = names.join("|");
        let plain = format!(r"(?m)(?<lead>^|[ \t(]|file://)(?:\./)?(?<name>{names}):(?:(?<number>\d+):?)?");
        let pattern = match self.frame {
            Some(frame) => format!("{plain}|{frame}"),
            None => plain,
        };
        // Only a pattern too large to compile can fail.
        let Ok(places) = Regex::new(&pattern) else { return words.to_owned() };
        places.replace_all(words, |found: &Captures| self.place(found).unwrap_or(found[0].to_owned())).into_owned()
    }

    /// `None` for a frame in a library.
    fn place(&self, found: &Captures) -> Option<String> {
        let group = |name| found.name(name).map(|group| group.as_str());
        let name = group("name").or(group("file"))?.trim_start_matches("./");
        let path = &self.files.iter().find(|file| file.ours == name)?.theirs;
        let lead = group("lead").unwrap_or_default().trim_start_matches("file://");
        let mut place = format!("{lead}{path}:");
        if let Some(line) = group("number").or(group("line")) {
            place = format!("{place}{line}:");
        }
        if let Some(function) = group("function") {
            place = format!("{place} in {function}");
        }
        Some(place)
    }
}
