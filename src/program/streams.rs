//! A program's three streams. They are regular files: pipes bring deadlocks, EPIPE, and empty reads to programs
//! that ask for the size of their input.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Caps, os};

/// Enough of its end for Java's longest stack trace, whose first line is the one that matters.
const READ_STDERR: u64 = 128 << 10;
const KEPT_STDERR: usize = 4 << 10;
const KEPT_FRAMES: usize = 5;
/// These are counted apart, so that they cannot crowd out the user's own.
const LIBRARY_FRAMES: [&str; 3] = ["java.", "jdk.", "sun."];
/// A compiler's first complaint is the one that matters.
const FIRST_COMPLAINTS: u64 = 16 << 10;
/// Stderr is emptied when it grows past this.
const STORED_STDERR: u64 = 32 << 20;

pub struct Streams {
    /// Of stdin, stdout and stderr.
    pub paths: [PathBuf; 3],
    /// Stdin as we write it, and as the program reads it.
    feed: File,
    stdin: File,
    stdout: File,
    stderr: File,
}

impl Streams {
    pub fn create_in(folder: &Path) -> io::Result<Self> {
        let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| folder.join(name));
        Ok(Self {
            feed: File::create_new(&stdin)?,
            stdin: File::open(&stdin)?,
            stdout: File::create_new(&stdout)?,
            stderr: File::create_new(&stderr)?,
            paths: [stdin, stdout, stderr],
        })
    }

    pub fn attach_to(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.stdin.try_clone()?);
        command.stdout(self.stdout.try_clone()?);
        command.stderr(self.stderr.try_clone()?);
        Ok(())
    }

    /// Writes an input, and clears the last output away.
    pub fn reset(&mut self, input: &[u8]) -> io::Result<()> {
        self.feed.rewind()?;
        self.feed.write_all(input)?;
        self.feed.set_len(input.len() as u64)?;
        self.stdin.rewind()?;
        empty(&self.stdout)?;
        empty(&self.stderr)
    }

    /// The start of stdout.
    pub fn stdout(&self, most_bytes: u64) -> io::Result<Vec<u8>> {
        read(&self.stdout, 0, most_bytes)
    }

    /// The end of stderr, with only the top of each stack trace.
    pub fn last_words(&self) -> io::Result<String> {
        let start = length(&self.stderr).saturating_sub(READ_STDERR);
        let stderr = read(&self.stderr, start, READ_STDERR)?;
        let mut words = String::new();
        let mut own_frames = 0;
        let mut library_frames = 0;
        for line in String::from_utf8_lossy(&stderr).split_inclusive('\n') {
            let depth = match line.trim_start().strip_prefix("at ") {
                Some(frame) if LIBRARY_FRAMES.iter().any(|start| frame.starts_with(start)) => &mut library_frames,
                Some(_) => &mut own_frames,
                None => {
                    own_frames = 0;
                    library_frames = 0;
                    &mut 0
                }
            };
            *depth += 1;
            if *depth <= KEPT_FRAMES {
                words.push_str(line);
            }
        }
        let kept_from = words.ceil_char_boundary(words.len().saturating_sub(KEPT_STDERR));
        Ok(words.split_off(kept_from))
    }

    /// All of stderr that is still stored.
    pub fn all_stderr(&self) -> io::Result<String> {
        let start = length(&self.stderr).saturating_sub(STORED_STDERR);
        Ok(String::from_utf8_lossy(&read(&self.stderr, start, STORED_STDERR)?).into_owned())
    }

    /// The start of stderr.
    pub fn first_complaints(&self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&read(&self.stderr, 0, FIRST_COMPLAINTS)?).into_owned())
    }

    pub fn has_overflowed(&self, caps: Caps) -> bool {
        length(&self.stdout) > caps.output_bytes
    }

    pub fn drain_stderr(&self) {
        if length(&self.stderr) > STORED_STDERR {
            // A failure costs only disk space, and the next run empties the file again.
            let _ = empty(&self.stderr);
        }
    }
}

fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

fn empty(mut file: &File) -> io::Result<()> {
    if length(file) > 0 {
        file.set_len(0)?;
        file.rewind()?;
    }
    Ok(())
}

fn read(mut file: &File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let count = length(file).saturating_sub(from).min(most);
    let mut bytes = Vec::with_capacity(count as usize);
    if count > 0 {
        file.seek(SeekFrom::Start(from))?;
        file.take(count).read_to_end(&mut bytes)?;
    }
    Ok(os::as_on_linux(bytes))
}
