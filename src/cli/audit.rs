//! `banrye audit`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use indicatif::ProgressBar;

use super::console::Console;
use super::{Exit, args};
use crate::fault::Fault;
use crate::games::ajou_survival::audit::{Audit, Progress};
use crate::input::{Reader, Strictness};
use crate::text::{Text, text};
use crate::view::{self, Docket};

/// Logs with fewer bytes are done before a progress bar could be read.
const LARGE: u64 = 16 << 20;
/// Findings are printed when there are this many bytes of them, or when the input pauses.
const BATCH: usize = 64 << 10;

pub fn audit(args: &args::Audit, console: &Console) -> Result<Exit, Fault> {
    let logs = if args.logs.is_empty() { vec![None] } else { args.logs.iter().map(|log| Some(&**log)).collect() };
    let mut bytes = 0;
    for log in args.logs.iter().filter(|&log| log != Path::new("-")) {
        bytes += log.metadata().map_err(Fault::unreadable(log))?.len();
    }
    let bar = match bytes >= LARGE {
        true => console.progress("[{wide_bar}] {bytes}/{total_bytes}", bytes),
        false => ProgressBar::hidden(),
    };
    let docket = Docket::new(console.style.lang, args.json);
    let mut session = Session { args, console, bar, audit: Audit::default(), docket };
    let read = logs.into_iter().try_for_each(|log| session.read(log));
    session.flush().map_err(Fault::from).and(read)?;

    let Session { audit, bar, docket, .. } = &mut session;
    bar.finish_and_clear();
    if audit.lines == 0 {
        return Err(Fault::Usage(Text::new(
            "the log has no valid line, so nothing was audited",
            "로그에 올바른 줄이 하나도 없어 아무것도 검사하지 못했습니다",
        )));
    }
    let found = audit.lines;
    if let Some(announced) = audit.announced_lines().filter(|&announced| announced < found) {
        console.note(&text!(
            "the header announces {announced} lines, but the log has {found}",
            "첫 줄에는 로그가 {announced}개라고 적혀 있지만 실제로는 {found}개입니다"
        ));
    }
    docket.summarise(audit);
    let exit = if docket.findings() > 0 {
        Exit::Found
    } else if audit.missing_lines() > 0 && !args.keep_going {
        // The cheats may be in the part that is lost.
        Exit::BadUsage
    } else {
        Exit::Clean
    };
    session.flush()?;
    Ok(exit)
}

struct Session<'a> {
    args: &'a args::Audit,
    console: &'a Console,
    bar: ProgressBar,
    audit: Audit,
    docket: Docket,
}

impl Session<'_> {
    fn read(&mut self, log: Option<&Path>) -> Result<(), Fault> {
        let (file, source) = self.console.open(log)?;
        let mut reader = Reader::new(self.bar.wrap_read(source), Strictness::Lenient);
        let (mut findings, players) = (Vec::new(), &self.args.player);
        self.audit.begin_file();
        self.docket.begin_file(&file);
        loop {
            if self.docket.unprinted.len() >= BATCH || !reader.has_record() {
                self.flush()?;
            }
            let progress = self.audit.advance(&mut reader, &mut findings);
            let wanted = findings.drain(..).filter(|finding| players.is_empty() || players.contains(&finding.player));
            wanted.for_each(|finding| self.docket.enter(&finding));
            match progress {
                Ok(Progress::Lines) => {}
                Ok(Progress::End) => break,
                Ok(Progress::Damage(error)) if self.args.keep_going => {
                    self.flush()?;
                    self.bar.suspend(|| self.console.remark(&view::input_error(self.console.style, &file, &error)));
                }
                Ok(Progress::Damage(error)) | Err(error) => return Err(Fault::Input { file, error }),
            }
        }
        // A live log has no judge, so only a skipped heading is worth a note.
        if let Some(heading) = reader.heading() {
            self.bar.suspend(|| self.console.remark(&view::input_note(self.console.style, &file, heading)));
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let text = &self.docket.unprinted;
        let print = || match self.args.json {
            true => io::stdout().write_all(text.as_bytes()),
            false => self.console.print(text),
        };
        match text.is_empty() {
            true => {}
            false if io::stdout().is_terminal() => self.bar.suspend(print)?,
            false => print()?,
        }
        self.docket.unprinted.clear();
        Ok(())
    }
}
