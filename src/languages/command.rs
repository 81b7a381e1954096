//! The command of `--run`, in whatever language.

use super::{python, stderr_mentions};
use crate::fault::Fault;
use crate::limits::Limits;
use crate::program::{Launch, Program};

/// It runs in the current folder. Its language is unknown, so it gets the widest limits.
pub fn from_command_line(line: &str, limits: Limits) -> Result<Program, Fault> {
    let launch = Launch::command_line(line)?.within(&std::env::current_dir()?);
    Ok(Program {
        spare_megabytes: 256,
        by_hand: vec![line.to_owned()],
        says_out_of_memory: |stderr| stderr_mentions(stderr, |errors| errors.out_of_memory),
        ..Program::new(String::new(), python::PYPY.widen(limits), launch)
    })
}
