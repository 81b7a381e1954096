//! Asks the compiler's sanitizers where a C or C++ program goes wrong. They explain a failure but never cause one:
//! accepted programs trip them too.

use super::source::pattern;
use super::{Caps, SolutionRunner, Language, Purpose, Recipe, Workspace};
use crate::fault::Fault;

/// The fault and the line of the source that they point to; `None` if they find nothing, or are not installed.
pub fn autopsy(workspace: &Workspace, solution: &Recipe, input: &str) -> Result<Option<String>, Fault> {
    let source = solution.source;
    if !matches!(source.language, Language::C | Language::Cpp) {
        return Ok(None);
    }
    let recipe = Recipe { purpose: Purpose::Autopsy, header: solution.header.clone(), ..*solution };
    let Ok(mut program) = recipe.build(workspace)? else { return Ok(None) };
    program.launch = (program.launch)
        .set("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
        .set("UBSAN_OPTIONS", "print_stacktrace=1");
    let mut run_dir = SolutionRunner::new(workspace, &program, Some(source), false).full_desk()?;
    let caps = program.caps(1 << 20);
    program.run(&mut run_dir, &[], input.as_bytes(), Caps { megabytes: caps.megabytes * 3, ..caps })?;
    Ok(finding(&run_dir.first_complaints()?, &source.name, &String::from_utf8_lossy(&source.bytes)))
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
