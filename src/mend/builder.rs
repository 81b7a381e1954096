//! What mending needs of a language. Tests provide it without any process.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::fault::Fault;
use crate::runner::{End, Runner};
use crate::source::{Edit, Syntax};

/// Builds other texts in place of the user's source: same name, language and companions.
pub trait Builder: Sync {
    /// Builds one text afresh, as the judge does. `None` if it does not compile.
    fn build(&self, text: &str) -> Result<Option<Box<dyn Runner + '_>>, Fault>;

    /// Builds a program with each of many edits, as cheaply as its language allows.
    ///
    /// `None` if that cannot be done for this program, or `should_stop` turned true.
    fn build_each(
        &self,
        syntax: &Syntax,
        edits: &[Edit],
        should_stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Option<Box<dyn Batch + '_>>, Fault>;
}

/// A program and its edited versions. Its runs are good for searching, but no ground for a verdict.
pub trait Batch: Sync {
    /// Whether the edit at this index can run. One that does not compile cannot, nor one to an
    /// array's size or to anything else that is settled before the program starts.
    fn has(&self, edit: usize) -> bool;

    /// Runs the program with one edit, or with none.
    fn run(&self, edit: Option<usize>, probe: Probe) -> Result<Probed, Fault>;

    /// The lines on which those statements start that the unedited program reaches.
    fn reached(&self, probe: Probe) -> Result<BTreeSet<u32>, Fault>;
}

/// An input, and what a run of it may cost.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    pub input: &'a str,
    /// Turns of any loop, and calls of the program's own functions.
    pub most_turns: u64,
    /// Of CPU time, and of idling: for what counting turns cannot stop.
    pub most_time: Duration,
    pub most_output_bytes: usize,
}

#[derive(Clone, Debug)]
pub struct Probed {
    /// `OutOfTime` if it used up its turns, and `Stalled` if its time.
    pub end: End,
    pub stdout: Vec<u8>,
    pub turns: u64,
}
