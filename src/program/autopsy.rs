//! Asks the compiler's sanitizers where a C or C++ program goes wrong. They explain a failure but never cause one:
//! accepted programs trip them too.

use super::source::pattern;
use super::{Caps, Language, Purpose, Recipe, Workshop};
use crate::fault::Fault;
use crate::runner::Run;

/// A run of an unoptimised build under the sanitizers.
pub struct Autopsy {
    pub run: Run,
    /// The fault, and the line of the source that they point to.
    pub finding: Option<String>,
}

/// `None` for other languages, or if the sanitizers are not installed.
pub fn autopsy(workshop: &Workshop, solution: &Recipe, input: &str) -> Result<Option<Autopsy>, Fault> {
    let source = solution.source;
    if !matches!(source.language, Language::C | Language::Cpp) {
        return Ok(None);
    }
    let recipe = Recipe { purpose: Purpose::Autopsy, header: solution.header.clone(), ..*solution };
    let Ok(mut program) = recipe.build(workshop)? else { return Ok(None) };
    program.launch = (program.launch)
        .set("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
        .set("UBSAN_OPTIONS", "print_stacktrace=1");
    let mut desk = program.desk(workshop)?;
    let caps = program.caps(1 << 20);
    let run = program.run(&mut desk, &[], input.as_bytes(), Caps { megabytes: caps.megabytes * 3, ..caps })?;
    let finding = finding(&desk.first_complaints()?, &source.name, &String::from_utf8_lossy(&source.bytes));
    Ok(Some(Autopsy { run, finding }))
}

fn finding(report: &str, file: &str, text: &str) -> Option<String> {
    let fault = pattern(r"runtime error: (.*)|(Assertion .* failed)|what\(\): +(.*)|AddressSanitizer: (\S+)")
        .captures(report)?;
    let what = fault.iter().skip(1).flatten().next()?.as_str();
    let from = report[..fault.get(0)?.start()].rfind('\n').unwrap_or(0);
    let place = pattern(&format!(r"{}:(\d+)", regex_lite::escape(file))).captures(&report[from..])?;
    let number: usize = place[1].parse().ok()?;
    Some(format!("{file}:{number}: {what}\n    {}", text.lines().nth(number.checked_sub(1)?)?.trim()))
}
