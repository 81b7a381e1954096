//! Points to the faulty line, by editing the program a little at a time until it passes.

mod builder;

pub use builder::{Batch, Builder, Probe, Probed};
