//! A folder where one program runs at a time. Its three streams are regular files: pipes bring deadlocks, EPIPE,
//! and empty reads to programs that ask for the size of their input.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::os::Group;
use super::watch::{Caps, watch};
use crate::fault::Fault;
use crate::runner::{End, Run};
use crate::text::text;

/// How many folders up a program may reach, as in `../../input.txt`, and still be on its run folder.
pub const DEPTH: usize = 3;
const STREAMS: [&str; 3] = ["stdin", "stdout", "stderr"];
/// Enough of its end for Java's longest stack trace, whose first line is the one that matters.
const READ_STDERR: u64 = 128 << 10;
const KEPT_STDERR: usize = 4 << 10;
const KEPT_FRAMES: usize = 5;
/// Stderr is emptied when it grows past this.
const STORED_STDERR: u64 = 32 << 20;

pub struct RunDir {
    root: PathBuf,
    folder: PathBuf,
    /// Stdin as we write it, and as the program reads it.
    feed: File,
    stdin: File,
    stdout: File,
    stderr: File,
    /// Further files that get each input.
    copies: Vec<PathBuf>,
}

impl RunDir {
    pub(super) fn new(root: PathBuf) -> io::Result<Self> {
        let folder = root.join(PathBuf::from_iter(["_"; DEPTH + 1]));
        fs::create_dir_all(&folder)?;
        let [feed, stdout, stderr] = STREAMS.map(|name| File::create_new(root.join(name)));
        let stdin = File::open(root.join(STREAMS[0]))?;
        Ok(Self { root, folder, feed: feed?, stdin, stdout: stdout?, stderr: stderr?, copies: Vec::new() })
    }

    /// The program's working folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// `text` with the files in the working folder called by their bare names.
    pub(super) fn without_its_path(&self, text: &str) -> String {
        text.replace(&format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR), "")
    }

    pub(super) fn stream_paths(&self) -> [PathBuf; 3] {
        STREAMS.map(|name| self.root.join(name))
    }

    /// Writes a file into the working folder.
    pub fn put(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::write(self.place(name)?, bytes)
    }

    /// Puts a copy of every input in the file `name` too. A link would not do: the program may write to that file.
    pub(super) fn serve_input_as(&mut self, name: &Path) {
        // A name that no file can have will fail in the program too, with a better message.
        self.copies.extend(self.place(name).ok().filter(|path| File::create_new(path).is_ok()));
    }

    fn place(&self, name: &Path) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        Ok(path)
    }

    pub(super) fn run(&mut self, mut command: Command, input: &[u8], caps: Caps) -> Result<Run, Fault> {
        self.lay(input)?;
        command.stdin(self.stdin.try_clone()?).stdout(self.stdout.try_clone()?).stderr(self.stderr.try_clone()?);
        let mut group = Group::spawn(&mut command).map_err(|error| {
            let name = command.get_program().display();
            Fault::setup(text!("cannot start {name}: {error}", "{name} 실행에 실패했습니다: {error}"))
        })?;
        group.set_backstop(caps.time);
        let ((), stop) = watch(&group, self, caps, || group.wait())?;
        let (end, usage) = group.finish()?;
        Ok(self.collect(stop.or(caps.broken_by(usage)).unwrap_or(end), usage.time, caps)?)
    }

    /// Sets out an input, and clears the last output away.
    pub(super) fn lay(&mut self, input: &[u8]) -> io::Result<()> {
        self.feed.rewind()?;
        self.feed.write_all(input)?;
        self.feed.set_len(input.len() as u64)?;
        self.stdin.rewind()?;
        self.copies.iter().try_for_each(|copy| fs::write(copy, input))?;
        [&self.stdout, &self.stderr].into_iter().filter(|file| length(file) > 0).try_for_each(empty)
    }

    pub(super) fn collect(&self, end: End, time: Duration, caps: Caps) -> io::Result<Run> {
        let end = if self.has_overflowed(caps) { End::TooMuchOutput } else { end };
        let stdout = read(&self.stdout, 0, if end == End::TooMuchOutput { 1 << 16 } else { caps.output_bytes })?;
        let stderr = read(&self.stderr, length(&self.stderr).saturating_sub(READ_STDERR), READ_STDERR)?;
        Ok(Run { end, stdout, stderr: last_words(&String::from_utf8_lossy(&stderr)), time, is_warm: false })
    }

    /// The start of the last run's stderr. A compiler's first complaint is the one that matters.
    pub(super) fn first_complaints(&self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&read(&self.stderr, 0, 16 << 10)?).into_owned())
    }

    pub(super) fn has_overflowed(&self, caps: Caps) -> bool {
        length(&self.stdout) > caps.output_bytes
    }

    pub(super) fn drain_stderr(&self) {
        if length(&self.stderr) > STORED_STDERR {
            // A failure costs only disk space, and the next run empties the file again.
            let _ = empty(&self.stderr);
        }
    }
}

/// The end of `stderr`, with only the top of each Java or Node stack trace.
fn last_words(stderr: &str) -> String {
    let mut depth = 0;
    let is_kept = |line: &&str| {
        depth = if line.trim_start().starts_with("at ") { depth + 1 } else { 0 };
        depth <= KEPT_FRAMES
    };
    let mut words = String::from_iter(stderr.split_inclusive('\n').filter(is_kept));
    words.split_off(words.ceil_char_boundary(words.len().saturating_sub(KEPT_STDERR)))
}

fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

fn empty(mut file: &File) -> io::Result<()> {
    file.set_len(0)?;
    file.rewind()
}

fn read(mut file: &File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let count = length(file).saturating_sub(from).min(most);
    let mut bytes = Vec::with_capacity(count as usize);
    if count > 0 {
        file.seek(SeekFrom::Start(from))?;
        file.take(count).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
