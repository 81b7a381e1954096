//! `banrye audit`.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::console::Console;
use super::{Exit, args};
use crate::fault::Fault;
use crate::games::ajou_survival::audit::{Audit, Cheat, Finding, Moment, Progress, Tally};
use crate::input::{Reader, Strictness};
use crate::text::{Text, text};
use crate::view;
use crate::view::audit::{AuditPrinter, Summary};

/// Logs with fewer bytes are done before a progress bar could be read.
const LARGE_BYTES: u64 = 16 << 20;
/// Findings are printed when there are this many bytes of them, or when the input pauses.
const BATCH_BYTES: usize = 64 << 10;

pub fn audit(args: &args::Audit, console: &Console) -> Result<Exit, Fault> {
    let mut session = Session {
        args,
        console,
        bar: progress_bar(&args.logs, console)?,
        printer: AuditPrinter { style: console.style, is_json: args.json },
        audit: Audit::default(),
        tally: Tally::default(),
        unseen: BTreeSet::new(),
        unprinted: String::new(),
    };
    if args.history {
        session.audit.history.players.clone_from(&args.player);
        session.unseen.extend(&args.player);
    }
    let read = session.read_logs();
    // The findings so far are printed even if the reading failed.
    session.flush()?;
    read?;
    session.conclude()
}

fn progress_bar(logs: &[PathBuf], console: &Console) -> Result<ProgressBar, Fault> {
    let mut bytes = 0;
    for log in logs.iter().filter(|&log| log != Path::new("-")) {
        bytes += log.metadata().map_err(Fault::unreadable(log))?.len();
    }
    if bytes < LARGE_BYTES {
        return Ok(ProgressBar::hidden());
    }
    Ok(console.progress("[{wide_bar}] {bytes}/{total_bytes}", bytes))
}

struct Session<'a> {
    args: &'a args::Audit,
    console: &'a Console,
    bar: ProgressBar,
    printer: AuditPrinter,
    audit: Audit,
    /// Of the findings that `--player` lets through.
    tally: Tally,
    /// The players whose history is asked for, and has no line yet.
    unseen: BTreeSet<u32>,
    unprinted: String,
}

impl Session<'_> {
    fn read_logs(&mut self) -> Result<(), Fault> {
        if self.args.logs.is_empty() {
            return self.read(None);
        }
        for log in &self.args.logs {
            self.read(Some(log))?;
        }
        Ok(())
    }

    fn read(&mut self, log: Option<&Path>) -> Result<(), Fault> {
        let style = self.console.style;
        let (file, source) = self.console.open(log)?;
        let mut reader = Reader::new(self.bar.wrap_read(source), Strictness::Lenient);
        let mut findings = Vec::new();
        self.audit.begin_file();
        loop {
            if self.unprinted.len() >= BATCH_BYTES || !reader.has_record() {
                self.flush()?;
            }
            let progress = self.audit.advance(&mut reader, &mut findings);
            self.report_in_order(&file, &findings);
            findings.clear();
            match progress {
                Ok(Progress::Lines) => {}
                Ok(Progress::End) => break,
                Ok(Progress::Damage(error)) if self.args.keep_going => {
                    self.flush()?;
                    self.remark(&view::input_error(style, &file, &error));
                }
                Ok(Progress::Damage(error)) | Err(error) => return Err(Fault::Input { file, error }),
            }
        }
        // A live log has no judge, so only a skipped heading is worth a note.
        if let Some(heading) = reader.heading() {
            self.remark(&view::input_note(style, &file, heading));
        }
        Ok(())
    }

    /// A finding comes straight after its own line of the history.
    fn report_in_order(&mut self, file: &str, findings: &[Finding]) {
        let mut moments = std::mem::take(&mut self.audit.history.moments).into_iter().peekable();
        for finding in findings {
            while let Some(moment) = moments.next_if(|moment| moment.place <= finding.place) {
                self.recount(file, &moment);
            }
            self.report(file, finding);
        }
        for moment in moments {
            self.recount(file, &moment);
        }
    }

    fn recount(&mut self, file: &str, moment: &Moment) {
        self.unseen.remove(&moment.player);
        self.unprinted += &self.printer.moment(&view::audit::Moment {
            line: moment.line,
            player: moment.player,
            action: moment.action,
            arguments: &moment.arguments,
            area: moment.area,
            bag: &moment.bag,
            file,
            file_line: moment.place,
        });
    }

    fn report(&mut self, file: &str, finding: &Finding) {
        let players = &self.args.player;
        if !players.is_empty() && !players.contains(&finding.player) {
            return;
        }
        self.tally.add(finding);
        self.unprinted += &self.printer.finding(&view::audit::Finding {
            line: finding.line,
            player: finding.player,
            rule: Cheat::RULES[finding.cheat.rule()],
            ban: finding.cheat.bans(),
            evidence: &finding.cheat.evidence(),
            message: finding.message().get(self.console.style.lang),
            file,
            file_line: finding.place,
        });
    }

    fn conclude(mut self) -> Result<Exit, Fault> {
        self.bar.finish_and_clear();
        let lines = self.audit.lines;
        if lines == 0 {
            return Err(Fault::Usage(Text::new(
                "the log has no valid line, so nothing was audited",
                "로그에 올바른 줄이 하나도 없어 아무것도 검사하지 못했습니다",
            )));
        }
        if let Some(announced) = self.audit.announced_lines()
            && announced < lines
        {
            self.console.note(&text!(
                "the header announces {announced} lines, but the log has {lines}",
                "첫 줄에는 로그가 {announced}개라고 적혀 있지만 실제로는 {lines}개입니다"
            ));
        }
        for player in &self.unseen {
            self.console
                .note(&text!("the log has no line of player {player}", "{player}번 플레이어의 로그는 하나도 없습니다"));
        }
        self.unprinted += &self.printer.summary(&self.summary());
        self.flush()?;
        Ok(self.exit())
    }

    fn summary(&self) -> Summary<'_> {
        Summary {
            lines: self.audit.lines,
            findings: self.tally.total(),
            rules: Cheat::RULES.into_iter().zip(self.tally.by_rule).collect(),
            banned: &self.tally.banned,
            skipped: self.audit.skipped,
            gaps: self.audit.gaps,
            missing: self.audit.missing_lines(),
            reliable: self.audit.is_reliable(),
        }
    }

    fn exit(&self) -> Exit {
        if self.tally.total() > 0 {
            Exit::Found
        } else if self.audit.missing_lines() > 0 && !self.args.keep_going {
            // The cheats may be in the part that is lost.
            Exit::BadUsage
        } else {
            Exit::Clean
        }
    }

    fn remark(&self, text: &str) {
        self.bar.suspend(|| self.console.remark(text));
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.unprinted.is_empty() {
            return Ok(());
        }
        if io::stdout().is_terminal() {
            self.bar.suspend(|| self.print())?;
        } else {
            self.print()?;
        }
        self.unprinted.clear();
        Ok(())
    }

    fn print(&self) -> io::Result<()> {
        if self.args.json { self.console.print_plain(&self.unprinted) } else { self.console.print(&self.unprinted) }
    }
}
