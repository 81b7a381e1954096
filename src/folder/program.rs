//! One of a folder's own programs. It is built when first needed, and once.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use super::Layout;
use crate::fault::Fault;
use crate::languages::{Purpose, Recipe, mentions, read_source};
use crate::limits::Limits;
use crate::problem::LIGHT_BYTES;
use crate::program::{Call, Caps, HelperRunner, Workspace};
use crate::runner::{End, Run};
use crate::source::Language;
use crate::text::{Text, text};

/// A folder's programs get far more than the judge gives: a slow machine is not their fault.
const LEAST_TIME: Duration = Duration::from_secs(20);
const BRIEF_TIME: Duration = Duration::from_secs(1);
const LEAST_MEGABYTES: u64 = 2048;
const OUTPUT_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Haste {
    /// In a reused process, if the language allows it and the input is light.
    Warm,
    Cold,
}

pub struct FolderProgram<'a> {
    workspace: &'a Workspace,
    path: PathBuf,
    language: Option<Language>,
    purpose: Purpose,
    limits: Limits,
    may_run_warm: bool,
    runner: OnceLock<Result<HelperRunner<'a>, Fault>>,
}

impl<'a> FolderProgram<'a> {
    pub fn new(workspace: &'a Workspace, layout: &Layout, path: &Path, purpose: Purpose, may_run_warm: bool) -> Self {
        Self {
            workspace,
            path: path.to_owned(),
            language: layout.language_of(path),
            purpose,
            limits: Limits {
                time: layout.limits.time.max(LEAST_TIME),
                megabytes: layout.limits.megabytes.max(LEAST_MEGABYTES),
                ..layout.limits
            },
            may_run_warm,
            runner: OnceLock::new(),
        }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn runner(&self) -> Result<&HelperRunner<'a>, Fault> {
        self.runner.get_or_init(|| self.build()).as_ref().map_err(Fault::clone)
    }

    pub fn builds(&self) -> bool {
        self.runner().is_ok()
    }

    pub fn has_run_warm(&self) -> bool {
        matches!(self.runner.get(), Some(Ok(runner)) if runner.has_run_warm())
    }

    pub fn distrust_warm_runs(&self) {
        if let Some(Ok(runner)) = self.runner.get() {
            runner.distrust_warm_runs();
        }
    }

    fn build(&self) -> Result<HelperRunner<'a>, Fault> {
        let source = read_source(&self.path, self.language)?;
        let mut recipe = Recipe { purpose: self.purpose, ..Recipe::solution(&source, self.limits) };
        if mentions(&source, r#"include\s*["<]testlib\.h"#) {
            recipe.header = Some(self.testlib()?);
        }
        let built = recipe.build(self.workspace)?;
        let program = built.map_err(|error| self.fault(&Text::new("does not build", "빌드되지 않습니다"), error.0))?;
        Ok(HelperRunner::new(self.workspace, program, self.may_run_warm))
    }

    /// Beside the source or above it, where a clone of testcase.ac keeps it.
    fn testlib(&self) -> Result<PathBuf, Fault> {
        let folder = std::path::absolute(&self.path)?.with_file_name("").canonicalize()?;
        let places = |folder: &Path| ["testlib.h", "third_party/testlib/testlib.h"].map(|place| folder.join(place));
        folder.ancestors().flat_map(places).find(|place| place.is_file()).ok_or_else(|| {
            let need = Text::new(
                "needs testlib.h\nPut it beside that file or in a folder above. It is at https://github.com/MikeMirzayanov/testlib",
                "testlib.h가 필요합니다.\n그 파일 옆이나 상위 폴더에 넣어 주세요. https://github.com/MikeMirzayanov/testlib 에서 받을 수 있습니다.",
            );
            self.fault(&need, String::new())
        })
    }

    /// Only a fresh process may give anything but a clean end, since someone will be blamed for it.
    pub fn run(&self, call: Call, haste: Haste) -> Result<Run, Fault> {
        let run = self.run_within(self.limits.time, call, haste)?;
        if run.is_warm && run.end != End::Exited(0) {
            return self.run_within(self.limits.time, call, Haste::Cold);
        }
        Ok(run)
    }

    /// For a run that we can do without.
    pub fn run_briefly(&self, input: &str, haste: Haste) -> Result<Run, Fault> {
        self.run_within(BRIEF_TIME, Call { input, ..Call::default() }, haste)
    }

    /// A validator's words, if it rejects `input`.
    pub fn objection(&self, input: &str, haste: Haste) -> Result<Option<String>, Fault> {
        let run = self.run_within(self.limits.time, Call { input, ..Call::default() }, haste)?;
        Ok((run.end != End::Exited(0)).then_some(run.stderr))
    }

    pub fn run_within(&self, time: Duration, call: Call, haste: Haste) -> Result<Run, Fault> {
        let runner = self.runner()?;
        let caps = Caps { time, patience: LEAST_TIME, ..runner.program.caps(OUTPUT_BYTES) };
        if haste == Haste::Warm && call.input.len() <= LIGHT_BYTES {
            runner.run_quickly(call, caps)
        } else {
            runner.run_cold(call, caps)
        }
    }

    /// What it prints for `what`. Anything but a clean end is its fault.
    pub fn output(&self, call: Call, haste: Haste, what: &Text) -> Result<String, Fault> {
        let run = self.run(call, haste)?;
        if run.end == End::Exited(0) { Ok(printed(&run)) } else { Err(self.failure(run, what)) }
    }

    pub fn failure(&self, run: Run, what: &Text) -> Fault {
        let how = match run.end {
            End::Exited(code) => text!("exit code {code}", "종료 코드 {code}"),
            End::Crashed(_) => Text::new("it crashed", "비정상 종료"),
            End::OutOfTime | End::Stalled => Text::new("it ran out of time", "시간 초과"),
            End::OutOfMemory => Text::new("it ran out of memory", "메모리 초과"),
            End::TooMuchOutput => Text::new("it printed too much", "출력 초과"),
        };
        self.fault(&text!("failed on {what} ({how})", "{what}에서 실패했습니다({how})", what, how), run.stderr)
    }

    pub fn fault(&self, what: &Text, detail: String) -> Fault {
        let path = self.path.display();
        let message = text!(
            "{path} {what}\nThe fault is the problem's, not your program's.",
            "{path}: {what}\n작성한 코드가 아니라 문제 쪽 파일의 오류입니다.",
            what
        );
        Fault::Setup { message, detail }
    }
}

pub fn printed(run: &Run) -> String {
    String::from_utf8_lossy(&run.stdout).replace("\r\n", "\n")
}
