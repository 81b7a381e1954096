//! Asks the compiler's sanitizers where a C or C++ program goes wrong. They explain a failure but never cause one:
//! accepted programs trip them too.

use crate::fault::Fault;
use crate::languages::code::pattern;
use crate::languages::{Purpose, Recipe};
use crate::program::{Caps, Workspace};
use crate::runner::Run;
use crate::source::{Language, Source};

/// A run of an unoptimised build under the sanitizers.
pub struct Sanitized {
    pub run: Run,
    pub finding: Option<Finding>,
}

pub struct Finding {
    pub line: u32,
    /// The place, the fault, and that line of the source.
    pub words: String,
}

/// `None` for other languages, or if the sanitizers are not installed.
pub fn sanitize(workspace: &Workspace, solution: &Recipe, input: &str) -> Result<Option<Sanitized>, Fault> {
    let source = solution.source;
    if !matches!(source.language, Language::C | Language::Cpp) {
        return Ok(None);
    }
    let recipe = Recipe { purpose: Purpose::Sanitized, ..solution.clone() };
    let Ok(mut program) = recipe.build(workspace)? else { return Ok(None) };
    program.launch = program.launch.set("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
    program.launch = program.launch.set("UBSAN_OPTIONS", "print_stacktrace=1");

    let mut run_dir = program.run_dir(workspace)?;
    let usual = program.caps(1 << 20);
    let caps = Caps { megabytes: usual.megabytes * 3, ..usual };
    let run = program.run(&mut run_dir, &[], input.as_bytes(), caps)?;
    let finding = finding(&run_dir.first_complaints()?, source);
    Ok(Some(Sanitized { run, finding }))
}

fn finding(report: &str, source: &Source) -> Option<Finding> {
    let faults = pattern(r"runtime error: (.*)|(Assertion .* failed)|what\(\): +(.*)|AddressSanitizer: (\S+)");
    let fault = faults.captures(report)?;
    let what = fault.iter().skip(1).flatten().next()?.as_str();

    let line_start = report[..fault.get(0)?.start()].rfind('\n').unwrap_or(0);
    let places = pattern(&format!(r"{}:(\d+)", regex_lite::escape(&source.name)));
    let line: u32 = places.captures(&report[line_start..])?[1].parse().ok()?;
    let words = format!("{}:{line}: {what}\n    {}", source.path, source.line(line as usize)?.trim());
    Some(Finding { line, words })
}
