//! The time and memory that a program took, and the inputs that it took them on.

use std::time::Duration;

use crate::limits::Limits;
use crate::outcome::{Outcome, Runtime};
use crate::problem::Origin;
use crate::runner::megabytes;
use crate::text::{Text, counted, text};
use crate::view::writer::{NOTICE, TextWriter};

/// We do not know a folder's constraints. An input below this size, run in a fraction of the limit, is unlikely to be
/// near them.
const SMALL_INPUT: usize = 64 << 10;
const FRACTION_OF_LIMIT: u32 = 10;

const SPEED_NOT_TESTED: Text = Text::new(
    "Speed was not tested: every input was small. If the problem allows larger ones, try one with --input.",
    "입력이 모두 작아서 시간 초과 여부는 확인하지 못했습니다. \
     더 큰 입력이 나올 수 있는 문제라면 --input으로 직접 넣어 보세요.",
);

pub fn draw_peaks(writer: &mut TextWriter, outcome: &Outcome, runtime: &Runtime) {
    let peaks = outcome.report.peaks;
    let used = against_limits(peaks.time, peaks.bytes, runtime.limits);
    writer.say(0, &text!("At most: {used}", "최대 사용량: {used}", used));
    writer.say(0, &text!("Largest input: {size}", "가장 큰 입력: {size}", size = size(peaks.input_bytes)));
    let was_easy = peaks.input_bytes < SMALL_INPUT && peaks.time < runtime.limits.time / FRACTION_OF_LIMIT;
    if was_easy && !outcome.problem.is_game && !outcome.report.coverage.contains_key(&Origin::FullSize) {
        writer.say_in(NOTICE, 0, &SPEED_NOT_TESTED);
    }
}

pub fn against_limits(time: Duration, peak_bytes: Option<u64>, limits: Limits) -> Text {
    let seconds = time.as_secs_f64();
    let most_seconds = limits.time.as_secs_f64();
    let time =
        text!("CPU time {seconds:.3} s (limit {most_seconds} s)", "CPU 시간 {seconds:.3}초(제한 {most_seconds}초)");
    let Some(used) = peak_bytes.map(megabytes) else { return time };
    let most = limits.megabytes;
    text!("{time}, memory {used:.1} MB (limit {most} MB)", "{time}, 메모리 {used:.1} MB(제한 {most} MB)", time)
}

fn size(bytes: usize) -> Text {
    match bytes {
        ..0x400 => counted(bytes, "byte", "#바이트"),
        0x400..0x10_0000 => Text::same(format!("{:.1} KB", bytes as f64 / 1024.0)),
        _ => Text::same(format!("{:.1} MB", megabytes(bytes as u64))),
    }
}
