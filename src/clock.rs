//! The engine's one way to the clock, so that a port to a system without this one changes a line.

pub use std::time::Instant;
