//! One of a folder's own programs. It is built when first needed, and once.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use super::Layout;
use crate::fault::Fault;
use crate::languages::{Purpose, Recipe, mentions, read_source};
use crate::limits::Limits;
use crate::parallel::Pool;
use crate::program::{Caps, NamedFile, Program, RunDir, Workspace};
use crate::runner::{End, Run};
use crate::source::Language;
use crate::text::{Text, text};

/// A folder's programs get far more than the judge gives: a slow machine is not their fault.
const LEAST_TIME: Duration = Duration::from_secs(20);
const BRIEF_TIME: Duration = Duration::from_secs(1);
const LEAST_MEGABYTES: u64 = 2048;
const OUTPUT_BYTES: usize = 256 << 20;

pub struct FolderProgram<'a> {
    workspace: &'a Workspace,
    path: PathBuf,
    language: Option<Language>,
    purpose: Purpose,
    limits: Limits,
    program: OnceLock<Result<Program, Fault>>,
    run_dirs: Pool<RunDir>,
}

impl<'a> FolderProgram<'a> {
    pub fn new(workspace: &'a Workspace, layout: &Layout, path: &Path, purpose: Purpose) -> Self {
        Self {
            workspace,
            path: path.to_owned(),
            language: layout.language_of(path),
            purpose,
            limits: Limits {
                time: layout.limits.time.max(LEAST_TIME),
                megabytes: layout.limits.megabytes.max(LEAST_MEGABYTES),
            },
            program: OnceLock::new(),
            run_dirs: Pool::new(),
        }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn program(&self) -> Result<&Program, Fault> {
        self.program.get_or_init(|| self.build()).as_ref().map_err(Fault::clone)
    }

    fn build(&self) -> Result<Program, Fault> {
        let source = read_source(&self.path, self.language)?;
        let mut recipe =
            Recipe { source: &source, limits: self.limits, purpose: self.purpose, header: None, standard: None };
        if mentions(&source, r#"include\s*["<]testlib\.h"#) {
            recipe.header = Some(self.testlib()?);
        }
        let built = recipe.build(self.workspace)?;
        built.map_err(|detail| self.fault(&Text::new("does not build", "빌드되지 않습니다"), detail))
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

    /// Runs it with `files` in its run folder.
    pub fn run(&self, arguments: &[&str], input: &str, files: &[NamedFile]) -> Result<Run, Fault> {
        self.run_within(self.limits.time, arguments, input, files)
    }

    /// For a run that we can do without.
    pub fn run_briefly(&self, input: &str) -> Result<Run, Fault> {
        self.run_within(BRIEF_TIME, &[], input, &[])
    }

    fn run_within(&self, time: Duration, arguments: &[&str], input: &str, files: &[NamedFile]) -> Result<Run, Fault> {
        let program = self.program()?;
        let caps = Caps { time, patience: LEAST_TIME, ..program.caps(OUTPUT_BYTES) };
        self.run_dirs.lend(
            || program.run_dir(self.workspace),
            |run_dir| {
                for file in files {
                    file.write_in(run_dir.folder())?;
                }
                program.run(run_dir, arguments, input.as_bytes(), caps)
            },
        )
    }

    /// What it prints for `what`. Anything but a clean end is its fault.
    pub fn output(&self, arguments: &[&str], input: &str, what: &Text) -> Result<String, Fault> {
        let run = self.run(arguments, input, &[])?;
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
