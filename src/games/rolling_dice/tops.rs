use std::fmt;

use crate::text::joined;

/// The answer: the top face after each roll. It may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tops(pub(super) Vec<u32>);

impl Tops {
    /// The numbers, in the order in which they are printed.
    pub fn numbers(&self) -> &[u32] {
        &self.0
    }
}

impl fmt::Display for Tops {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(&self.0, "\n"))
    }
}
