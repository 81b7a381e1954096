//! A learner's folder, with a temporary folder of its own.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

/// A right Fishing King solution, less its last line: the answer is in `total`.
pub fn solution() -> String {
    fs::read_to_string(fixture("programs/fishing-king/correct.py")).unwrap().replace("print(total)\n", "")
}

pub fn fixture(name: &str) -> String {
    format!("{}/tests/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// The real interpreter, since a version manager's shim is slow to start.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let output = Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
});

pub struct Home {
    root: TempDir,
    cache: PathBuf,
}

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    /// All such homes share one cache of builds.
    pub fn new() -> Self {
        let root = TempDir::new().unwrap();
        for folder in ["work", "tmp"] {
            fs::create_dir(root.path().join(folder)).unwrap();
        }
        Self { root, cache: Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache") }
    }

    pub fn with_own_cache(self) -> Self {
        Self { cache: self.root.path().join("cache"), ..self }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
        command
            .args(args)
            .current_dir(self.path(""))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // Looking for the line takes seconds, so only a test that asks for it gets it.
        if args.contains(&"check") && !args.contains(&"--fix-time") {
            command.args(["--fix-time", "0"]);
        }
        command.env("LC_ALL", "C").env("TMPDIR", self.root.path().join("tmp")).env("XDG_CACHE_HOME", self.cache());
        command.env("BANRYE_PYTHON", &*PYTHON);
        command.env_remove("LANGUAGE").env_remove("BANRYE_LIBRARY").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn cache(&self) -> &Path {
        &self.cache
    }

    pub fn run(&self, args: &[&str]) -> Outcome {
        self.finish(&mut self.command(args), "")
    }

    pub fn finish(&self, command: &mut Command, stdin: &str) -> Outcome {
        let mut child = command.spawn().unwrap();
        // A command that refuses its arguments may end before it reads.
        if let Err(error) = child.stdin.take().unwrap().write_all(stdin.as_bytes()) {
            assert_eq!(error.kind(), std::io::ErrorKind::BrokenPipe);
        }
        let output = child.wait_with_output().unwrap();
        self.assert_tidy();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { code: output.status.code().unwrap(), stdout, stderr }
    }

    /// The report of `check`, whose exit code must fit its verdict.
    pub fn check(&self, args: &[&str]) -> Value {
        let outcome = self.run(&[&["check", "--json"], args].concat());
        let report: Value = serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{args:?}: {outcome:?}"));
        let code = match report["verdict"].as_str().unwrap() {
            "passed" => 0,
            "compile-error" => 3,
            _ => 1,
        };
        assert_eq!(outcome.code, code, "{args:?}: {outcome:?}");
        report
    }

    /// No scratch file is left, and no process that works in the scratch folder.
    pub fn assert_tidy(&self) {
        let scratch = self.root.path().join("tmp");
        assert_eq!(names(&scratch), [""; 0]);
        for process in fs::read_dir("/proc").into_iter().flatten().flatten() {
            let folder = fs::read_link(process.path().join("cwd")).unwrap_or_default();
            assert!(!folder.starts_with(&scratch), "{process:?} lives on");
        }
    }
}

pub fn names(folder: &Path) -> Vec<String> {
    let mut names =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

pub fn warnings(report: &Value) -> Vec<&str> {
    report["warnings"].as_array().unwrap().iter().map(|warning| warning["id"].as_str().unwrap()).collect()
}

pub fn shown<'a>(report: &'a Value, key: &str) -> &'a str {
    report["counterexample"][key].as_str().unwrap_or_else(|| panic!("no {key} in {report}"))
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
