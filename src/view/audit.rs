//! An audit's findings and their summary, as text or as JSON lines.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::json;
use super::writer::{BAD, GOOD, NOTICE, STRONG, Style, TextWriter, paint};
use crate::text::{Text, counted, joined, text};

/// A line of a log that breaks a rule.
#[derive(Serialize)]
#[serde(tag = "type", rename = "finding")]
pub struct Finding<'a> {
    /// The log's own number.
    pub line: u64,
    pub player: u32,
    pub rule: &'a str,
    pub ban: bool,
    pub evidence: &'a [u64],
    pub message: &'a str,
    pub file: &'a str,
    pub file_line: u64,
}

/// A line of a log, and how it left its player.
#[derive(Serialize)]
#[serde(tag = "type", rename = "history")]
pub struct Moment<'a> {
    pub line: u64,
    pub player: u32,
    pub action: char,
    pub arguments: &'a [u32],
    pub area: u8,
    /// Counts by item.
    pub bag: &'a BTreeMap<u8, u64>,
    pub file: &'a str,
    pub file_line: u64,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "summary")]
pub struct Summary<'a> {
    pub lines: u64,
    pub findings: usize,
    /// How many findings each rule has.
    pub rules: BTreeMap<&'a str, usize>,
    pub banned: &'a BTreeSet<u32>,
    pub skipped: u64,
    pub gaps: u64,
    pub missing: u64,
    pub reliable: bool,
}

pub struct AuditPrinter {
    pub style: Style,
    pub is_json: bool,
}

impl AuditPrinter {
    pub fn finding(&self, finding: &Finding) -> String {
        if self.is_json {
            return json::line(finding);
        }
        let Finding { line, file_line, message, .. } = finding;
        let file = self.style.clean(finding.file);
        let line = self.style.word(&text!("line {line}", "{line}번 로그"));
        let rule = paint(if finding.ban { BAD } else { NOTICE }, finding.rule);
        format!("{file}:{file_line}: {line}: {rule}: {message}\n")
    }

    pub fn moment(&self, moment: &Moment) -> String {
        if self.is_json {
            return json::line(moment);
        }
        let Moment { line, player, action, area, file, file_line, .. } = moment;
        let arguments = joined(moment.arguments, " ");
        let words = text!(
            "{file}:{file_line}: line {line}: player {player}: {action} {arguments} → area {area}, {bag}",
            "{file}:{file_line}: {line}번 로그: {player}번 플레이어: {action} {arguments} → {area}번 지역, {bag}",
            bag = describe_bag(moment.bag)
        );
        self.style.word(&words) + "\n"
    }

    pub fn summary(&self, summary: &Summary) -> String {
        if self.is_json {
            return json::line(summary);
        }
        let mut writer = TextWriter::new(self.style);
        draw_cheats(&mut writer, summary);
        draw_damage(&mut writer, summary);
        writer.finish()
    }
}

fn describe_bag(bag: &BTreeMap<u8, u64>) -> Text {
    if bag.is_empty() {
        return Text::new("empty bag", "빈 가방");
    }
    let items: Vec<Text> =
        bag.iter().map(|(item, count)| text!("item {item} ×{count}", "{item}번 {count}개")).collect();
    text!("bag: {items}", "가방: {items}", items = Text::join(&items, ", "))
}

fn draw_cheats(writer: &mut TextWriter, summary: &Summary) {
    let lines = counted(summary.lines as usize, "line", "로그 #개");
    if summary.findings == 0 {
        let ink = if summary.reliable { GOOD } else { STRONG };
        writer.say_in(ink, 0, &text!("No cheat in {lines}.", "{lines}에서 부정행위를 찾지 못했습니다.", lines));
        return;
    }
    let cheats = counted(summary.findings, "cheat", "부정행위 #건");
    writer.gap();
    writer.say_in(STRONG, 0, &text!("{cheats} in {lines}:", "{lines}에서 {cheats}:", cheats, lines));
    let width = summary.findings.to_string().len();
    writer.lines(2, summary.rules.iter().map(|(rule, count)| format!("{count:width$}  {rule}")));
    writer.say(0, &bans(summary.banned));
}

fn bans(banned: &BTreeSet<u32>) -> Text {
    if banned.is_empty() {
        return Text::new(
            "Nobody is to be banned: only a remote attack bans.",
            "차단할 플레이어는 없습니다. 다른 지역을 공격한 경우에만 차단합니다.",
        );
    }
    let count = banned.len();
    let players = joined(banned, " ");
    text!("Players to ban ({count}): {players}", "차단할 플레이어({count}명): {players}")
}

fn draw_damage(writer: &mut TextWriter, summary: &Summary) {
    let Summary { skipped, gaps, missing, .. } = *summary;
    if skipped > 0 || gaps > 0 {
        let warning = text!(
            "Damaged lines skipped: {skipped}. Gaps in the numbering: {gaps}. \
             Findings after the first of them may be unsafe.",
            "손상된 줄 {skipped}개를 건너뛰었고, 번호가 빠진 곳이 {gaps}군데 있습니다. \
             그 뒤의 판정은 틀릴 수 있습니다."
        );
        writer.say_in(NOTICE, 0, &warning);
    }
    if missing > 0 {
        let warning = text!(
            "The log is cut short: its header announces {lost} more, which may hold cheats.",
            "로그가 중간에 끊겼습니다. 첫 줄에 적힌 것보다 {lost}가 적고, \
             그 안에 부정행위가 있을 수 있습니다.",
            lost = counted(missing as usize, "line", "#개")
        );
        writer.say_in(NOTICE, 0, &warning);
    }
}
