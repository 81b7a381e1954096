//! A folder where one program runs at a time.

use std::fs::{self, File};
use std::io;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::os::{self, Group};
use super::streams::Streams;
use super::watchdog::watch;
use super::{Caps, Launch};
use crate::cancel::Cancel;
use crate::fault::Fault;
use crate::runner::{End, Run};
use crate::text::text;

/// How many folders up a program may reach, as in `../../input.txt`, and still be in its run folder.
const DEPTH: usize = 3;
/// Enough of a flood to see what it is.
const KEPT_FLOOD: u64 = 64 << 10;

/// A file to put in a folder.
#[derive(Clone)]
pub struct NamedFile {
    /// Its path from that folder.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

impl NamedFile {
    pub fn new(name: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    pub fn write_in(&self, folder: &Path) -> io::Result<()> {
        let path = folder.join(&self.name);
        create_parent(&path)?;
        fs::write(path, &self.bytes)
    }
}

pub struct RunDir {
    folder: PathBuf,
    streams: Streams,
    /// Further files that get each input.
    copies: Vec<PathBuf>,
    stack_bytes: u64,
    pub(super) cancel: Cancel,
}

impl RunDir {
    pub(super) fn new(root: &Path, stack_bytes: u64, cancel: Cancel) -> io::Result<Self> {
        let folder = root.join(PathBuf::from_iter(["_"; DEPTH + 1]));
        fs::create_dir_all(&folder)?;
        Ok(Self { folder, streams: Streams::create_in(root)?, copies: Vec::new(), stack_bytes, cancel })
    }

    /// The program's working folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// `text` with the files in the working folder called by their bare names.
    pub fn without_its_path(&self, text: &str) -> String {
        text.replace(&format!("{}{MAIN_SEPARATOR}", self.folder.display()), "")
    }

    /// The start of the last run's stderr.
    pub fn first_complaints(&self) -> io::Result<String> {
        self.streams.first_complaints()
    }

    pub(super) fn stream_paths(&self) -> &[PathBuf; 3] {
        &self.streams.paths
    }

    /// Puts a copy of every input in the file `name` too. A link would not do: the program may write to that file.
    pub(super) fn serve_input_as(&mut self, name: &Path) {
        let path = self.folder.join(name);
        // A name that no file can have will fail in the program too, with a better message.
        if create_parent(&path).is_ok() && File::create_new(&path).is_ok() {
            self.copies.push(path);
        }
    }

    /// Runs a fresh process.
    pub(super) fn run(&mut self, launch: &Launch, input: &[u8], caps: Caps) -> Result<Run, Fault> {
        self.set_input(input)?;
        let mut command = launch.command(&self.folder);
        self.streams.attach_to(&mut command)?;
        if caps.measures_memory {
            os::measure_memory(&mut command);
        }
        let mut group = self.spawn(&mut command)?;
        group.set_backstop(caps.time);
        let ((), stop) = self.watch(&group, caps, || group.wait())?;
        let (own_end, usage) = group.finish()?;
        let end = stop.or(caps.broken_by(usage)).unwrap_or(own_end);
        let peak_bytes = (usage.bytes > 0).then_some(usage.bytes);
        Ok(Run { peak_bytes, ..self.collect(end, usage.time, caps)? })
    }

    pub(super) fn spawn(&self, command: &mut Command) -> Result<Group, Fault> {
        self.cancel.check()?;
        Group::spawn(command, self.stack_bytes).map_err(|error| {
            let name = command.get_program().display();
            Fault::setup(text!("cannot start {name}: {error}", "{name} 실행에 실패했습니다: {error}"))
        })
    }

    /// Blocks in `wait`, and tells which cap the group was killed for, if any.
    pub(super) fn watch<T>(
        &self,
        group: &Group,
        caps: Caps,
        wait: impl FnOnce() -> T,
    ) -> Result<(T, Option<End>), Fault> {
        watch(group, &self.streams, &self.cancel, caps, wait)
    }

    /// Also clears the last output away.
    pub(super) fn set_input(&mut self, input: &[u8]) -> io::Result<()> {
        for copy in &self.copies {
            fs::write(copy, input)?;
        }
        self.streams.reset(input)
    }

    pub(super) fn collect(&self, end: End, time: Duration, caps: Caps) -> io::Result<Run> {
        let end = if self.streams.has_overflowed(caps) { End::TooMuchOutput } else { end };
        let most_bytes = if end == End::TooMuchOutput { KEPT_FLOOD } else { caps.output_bytes };
        let stdout = self.streams.stdout(most_bytes)?;
        let stderr = if caps.keeps_all_stderr { self.streams.all_stderr()? } else { self.streams.last_words()? };
        Ok(Run { end, stdout, stderr, time, peak_bytes: None, is_warm: false })
    }
}

/// Whether a path from the working folder stays within the run folder.
pub fn is_in_run_dir(name: impl AsRef<Path>) -> bool {
    let mut steps_up = 0;
    for part in name.as_ref().components() {
        match part {
            Component::RootDir | Component::Prefix(_) => return false,
            Component::ParentDir => steps_up += 1,
            Component::CurDir | Component::Normal(_) => {}
        }
    }
    steps_up <= DEPTH
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
