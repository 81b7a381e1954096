//! An audit's findings and their summary, as text or as JSON lines.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use serde_json::json;

use super::writer::{BAD, GOOD, NOTICE, STRONG, TextWriter, Style, paint};
use crate::games::ajou_survival::audit::{Audit, Cheat, Finding};
use crate::text::{Lang, Text, counted, joined, text};

pub struct Docket {
    style: Style,
    is_json: bool,
    /// The current file's name, ready to print.
    file: String,
    counts: [usize; Cheat::RULES.len()],
    banned: BTreeSet<u32>,
    pub unprinted: String,
}

impl Docket {
    pub fn new(lang: Lang, is_json: bool) -> Self {
        let (file, unprinted) = (String::new(), String::new());
        Self { style: Style::of(lang), is_json, file, counts: [0; _], banned: BTreeSet::new(), unprinted }
    }

    pub fn begin_file(&mut self, name: &str) {
        self.file =
            if self.is_json { super::json::line(&name.into()).trim_end().to_owned() } else { self.style.clean(name) };
    }

    pub fn findings(&self) -> usize {
        self.counts.iter().sum()
    }

    pub fn enter(&mut self, finding: &Finding) {
        let Finding { line, place, player, cheat } = finding;
        let (file, rule, ban, message) = (&self.file, Cheat::RULES[cheat.rule()], cheat.bans(), finding.message());
        self.counts[cheat.rule()] += 1;
        self.banned.extend(ban.then_some(*player));
        let message = message.get(self.style.lang);
        let _ = if self.is_json {
            // Written by hand for speed. A message holds nothing that needs escaping.
            let evidence = joined(cheat.evidence(), ",");
            writeln!(
                self.unprinted,
                r#"{{"type":"finding","line":{line},"player":{player},"rule":"{rule}","ban":{ban},"evidence":[{evidence}],"message":"{message}","file":{file},"file_line":{place}}}"#
            )
        } else {
            let (line, rule) =
                (self.style.word(&text!("line {line}", "{line}번 로그")), paint(if ban { BAD } else { NOTICE }, rule));
            writeln!(self.unprinted, "{file}:{place}: {line}: {rule}: {message}")
        };
    }

    pub fn summarise(&mut self, audit: &Audit) {
        let Audit { lines, skipped, gaps, .. } = *audit;
        if self.is_json {
            let rules = BTreeMap::from_iter(Cheat::RULES.into_iter().zip(self.counts));
            let summary = json!({
                "type": "summary", "lines": lines, "findings": self.findings(), "rules": rules,
                "banned": self.banned, "skipped": skipped, "gaps": gaps, "reliable": skipped + gaps == 0,
            });
            return self.unprinted.push_str(&super::json::line(&summary));
        }
        let (mut writer, lines) = (TextWriter::new(self.style), counted(lines as usize, "line", "로그 #개"));
        if self.findings() == 0 {
            writer.say_in(GOOD, 0, &text!("No cheat in {lines}.", "{lines}에서 부정행위를 찾지 못했습니다.", lines));
        } else {
            let cheats = counted(self.findings(), "cheat", "부정행위 #건");
            writer.gap();
            writer.say_in(STRONG, 0, &text!("{cheats} in {lines}:", "{lines}에서 {cheats}:", cheats, lines));
            let width = self.findings().to_string().len();
            writer.lines(2, Cheat::RULES.iter().zip(self.counts).map(|(rule, count)| format!("{count:width$}  {rule}")));
            let (count, players) = (self.banned.len(), joined(&self.banned, " "));
            writer.say(
                0,
                &match count {
                    0 => Text::new(
                        "Nobody is to be banned: only a remote attack bans.",
                        "차단할 플레이어는 없습니다. 다른 지역을 공격한 경우에만 차단합니다.",
                    ),
                    _ => text!("Players to ban ({count}): {players}", "차단할 플레이어({count}명): {players}"),
                },
            );
        }
        if skipped + gaps > 0 {
            writer.say_in(NOTICE, 0, &text!(
                "Damaged lines skipped: {skipped}. Gaps in the numbering: {gaps}. Findings after the first of them may be unsafe.",
                "손상된 줄 {skipped}개를 건너뛰었고, 번호가 빠진 곳이 {gaps}군데 있습니다. 그 뒤의 판정은 틀릴 수 있습니다."
            ));
        }
        self.unprinted.push_str(&writer.finish());
    }
}
