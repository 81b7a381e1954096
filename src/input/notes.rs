//! What becomes of an input that makes sense, but that the judge would never send.

use super::InputError;

/// What to do with an input that lies past the judge's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// Read it, with a note.
    Lenient,
    /// Refuse it.
    Judge,
}

/// Keeps the first place where an input goes past the judge's limits.
pub(super) struct Notes {
    strictness: Strictness,
    first: Option<InputError>,
}

impl Notes {
    pub fn new(strictness: Strictness) -> Self {
        Self { strictness, first: None }
    }

    pub fn first(&self) -> Option<&InputError> {
        self.first.as_ref()
    }

    pub fn past_the_judge(&mut self, remark: impl FnOnce() -> InputError) -> Result<(), InputError> {
        if self.strictness == Strictness::Judge {
            return Err(remark());
        }
        self.first.get_or_insert_with(remark);
        Ok(())
    }
}
