use serde::Serialize;

/// What happens at a turn. Tests count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// A test begins.
    #[non_exhaustive]
    Began { test: usize },
    /// A face is turned, which the input names by this letter.
    #[non_exhaustive]
    Turned { face: char, is_clockwise: bool },
    /// A test ends with these rows on top.
    #[non_exhaustive]
    Printed { rows: Vec<String> },
}
