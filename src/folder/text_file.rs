use std::io::{self, Read};
use std::path::Path;

use crate::fault::Fault;
use crate::input::decoded;

pub fn read_text(path: &Path) -> Result<String, Fault> {
    std::fs::File::open(path).and_then(text_of).map_err(Fault::unreadable(path))
}

/// With CRLF read as LF.
pub fn text_of(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    decoded(source).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}
