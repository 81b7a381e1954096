//! Reading inputs as people save them: lines of fields, with a place for every complaint.

mod error;
mod field;
mod heading;
mod line;
mod lines;
mod notes;
mod reader;
mod seen;
mod split;

pub use error::InputError;
pub use field::Field;
pub use line::Line;
pub use notes::Strictness;
pub use reader::{Reader, decoded};
pub use seen::Seen;

/// An input format. `Display` writes what `read` reads, as the judge would send it.
pub trait Format: Sized + Clone + std::fmt::Debug + std::fmt::Display + Send + Sync {
    /// Reads and validates every record. The caller checks that nothing follows them.
    fn read(reader: &mut Reader) -> Result<Self, InputError>;

    /// Reads a whole text.
    fn parse(text: &str, strictness: Strictness) -> Result<Self, InputError> {
        Reader::new(text.as_bytes(), strictness).whole(Self::read)
    }
}

#[cfg(test)]
mod tests;
