//! The three standard streams. Results go to stdout; notes and progress go to stderr.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::fault::Fault;
use crate::input::Reader;
use crate::text::{Lang, Text};
use crate::view::{self, Style};

pub struct Console {
    pub style: Style,
}

impl Console {
    pub fn new(lang: Lang) -> Self {
        Self { style: Style::of(lang) }
    }

    /// Text from a view, whose colours are dropped where they are not wanted.
    pub fn print(&self, text: &str) -> io::Result<()> {
        let mut stdout = anstream::stdout().lock();
        if stdout.current_choice() == ColorChoice::Never {
            // Stripped in one piece: the stream would write each run between two colours by itself.
            return self.print_plain(&anstream::adapter::strip_str(text).to_string());
        }
        stdout.write_all(text.as_bytes())?;
        stdout.flush()
    }

    pub fn print_plain(&self, text: &str) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        stdout.write_all(text.as_bytes())?;
        stdout.flush()
    }

    /// An input or an answer: exactly as it is for a file or a pipe, and with no control sequence for a terminal.
    pub fn print_data(&self, text: &str) -> io::Result<()> {
        if !io::stdout().is_terminal() {
            return self.print_plain(text);
        }
        let lines: Vec<String> = text.split('\n').map(|line| self.style.clean(line)).collect();
        self.print_plain(&lines.join("\n"))
    }

    /// For text from a view that is written as it is made.
    pub fn stream(&self) -> AutoStream<Box<dyn Write>> {
        let buffered = Box::new(io::BufWriter::new(io::stdout()));
        AutoStream::new(buffered, AutoStream::choice(&io::stdout()))
    }

    /// Text from a view, for stderr. If that is closed, there is nobody left to tell.
    pub fn remark(&self, text: &str) {
        let _ = anstream::stderr().write_all(text.as_bytes());
    }

    pub fn note(&self, message: &Text) {
        self.remark(&view::note(self.style, message));
    }

    pub fn input_notes(&self, file: &str, reader: &Reader) {
        for note in reader.notes() {
            self.remark(&view::input_note(self.style, file, note));
        }
    }

    /// The file at `path`, or stdin for none or `-`, and its name for messages.
    pub fn open(&self, path: Option<&Path>) -> Result<(String, Box<dyn Read>), Fault> {
        if let Some(path) = path
            && path != Path::new("-")
        {
            let file = open_file(path).map_err(Fault::unreadable(path))?;
            return Ok((path.display().to_string(), Box::new(file)));
        }
        if io::stdin().is_terminal() {
            self.note(&Text::new(
                "type or paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter)",
                "입력을 붙여 넣은 뒤 Ctrl-D를 누르세요(Windows에서는 Ctrl-Z 다음 Enter)",
            ));
        }
        Ok(("<stdin>".to_owned(), Box::new(io::stdin().lock())))
    }

    /// A line that shows only on a terminal, and goes when it is dropped.
    pub fn progress(&self, template: &str, length: u64) -> ProgressBar {
        let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_spinner());
        let style = style.tick_chars(r"-\|/ ").progress_chars("=> ");
        let bar = ProgressBar::new(length).with_style(style);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(120));
        }
        bar.with_finish(ProgressFinish::AndClear)
    }
}

/// Unix opens a folder without complaint, and fails only when it is read.
fn open_file(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    File::open(path)
}
