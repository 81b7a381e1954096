//! What `replay --json` tells a program: one event a line, then a line for each side's answer.

use std::io::{self, Write};

use serde::Serialize;

use super::output::printed;
use super::replay::Replay;
use crate::problem::Cursor;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Rules {
    Official,
    Mistaken,
}

/// In the order of a replay's sides.
const RULES: [Rules; 2] = [Rules::Official, Rules::Mistaken];

#[derive(Serialize)]
struct EventLine {
    /// Its `type`, and the game's own fields.
    #[serde(flatten)]
    event: serde_json::Value,
    step: u64,
    rules: Rules,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "answer")]
struct AnswerLine<'a> {
    step: u64,
    rules: Rules,
    /// `None` if these rules crash or never end.
    output: Option<&'a str>,
}

impl Replay<'_> {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let wanted = self.from.unwrap_or(0)..=self.to.unwrap_or(u64::MAX);
        let mut sides = self.sides();
        for step in 1.. {
            let mut moved = false;
            for (cursor, rules) in sides.cursors.iter_mut().zip(RULES) {
                if wanted.contains(&step) {
                    moved |= write_step(out, &mut **cursor, step, rules)?;
                } else {
                    moved |= cursor.advance();
                }
            }
            if !moved {
                break;
            }
        }
        for (frame, rules) in sides.frames().iter().zip(RULES) {
            let output = frame.ending.as_ref().and_then(printed);
            write_line(out, &AnswerLine { step: frame.step, rules, output })?;
        }
        Ok(())
    }
}

/// Plays a step and writes its events, unless the game has ended; tells whether it did.
fn write_step(out: &mut dyn Write, cursor: &mut dyn Cursor, step: u64, rules: Rules) -> io::Result<bool> {
    let mut written = Ok(());
    let moved = cursor.advance_with(&mut |event| {
        if written.is_ok() {
            written = write_line(out, &EventLine { event, step, rules });
        }
    });
    written?;
    Ok(moved)
}

fn write_line(out: &mut dyn Write, line: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    writeln!(out)
}
