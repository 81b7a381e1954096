use serde::Serialize;

/// What happens in a second.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// The rows are rewritten, which changes the number of columns.
    #[non_exhaustive]
    SortedRows { rows: i32, cols_before: i32, cols: i32 },
    /// The columns are rewritten, which changes the number of rows.
    #[non_exhaustive]
    SortedColumns { cols: i32, rows_before: i32, rows: i32 },
    /// The cell holds the wanted number.
    #[non_exhaustive]
    Found { second: i32 },
    /// Time is up.
    #[non_exhaustive]
    GaveUp { second: i32 },
}
