//! Compilers and interpreters: finding one, and asking something of it.

use std::path::PathBuf;
use std::time::Duration;

use super::{Caps, Launch, Workspace, os};
use crate::fault::Fault;
use crate::runner::End;
use crate::text::text;

pub struct Tool {
    language: &'static str,
    /// The environment variable by which a user can choose another.
    variable: &'static str,
    commands: &'static [&'static str],
}

impl Tool {
    pub const C: Self = Self { language: "C", variable: "BANRYE_CC", commands: &["gcc", "clang", "cc"] };
    pub const CPP: Self = Self { language: "C++", variable: "BANRYE_CXX", commands: &["g++", "clang++", "c++"] };
    pub const RUST: Self = Self { language: "Rust", variable: "BANRYE_RUSTC", commands: &["rustc"] };
    pub const JAVA: Self = Self { language: "Java", variable: "BANRYE_JAVAC", commands: &["javac"] };
    pub const PYTHON: Self = Self { language: "Python", variable: "BANRYE_PYTHON", commands: os::PYTHONS };
    pub const NODE: Self = Self { language: "JavaScript", variable: "BANRYE_NODE", commands: &["node", "nodejs"] };

    pub fn find(&self) -> Result<PathBuf, Fault> {
        let Self { language, variable, commands } = self;
        let chosen = std::env::var(variable).ok().filter(|command| !command.is_empty());
        let commands = chosen.as_deref().map_or(commands.to_vec(), |chosen| vec![chosen]);
        commands.iter().find_map(|command| which::which(command).ok()).ok_or_else(|| {
            let command = commands[0];
            Fault::setup(text!(
                "{language} needs `{command}`, which is not on PATH\nInstall it, or set {variable} to where it is.",
                "{language} 프로그램에는 `{command}` 명령이 필요한데 PATH에 없습니다.\n설치하거나, 환경 변수 {variable}에 경로를 적어 주세요."
            ))
        })
    }
}

/// What a tool answered.
pub struct Reply {
    pub is_success: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Workspace {
    pub(super) fn ask(&self, launch: &Launch) -> Result<Reply, Fault> {
        let mut run_dir = self.run_dir()?;
        let mut command = launch.command(run_dir.folder());
        // A compiler that is killed leaves its temporary files behind.
        command.env("TMPDIR", run_dir.folder());
        let run = run_dir.run(command, b"", Caps::new(Duration::from_secs(120), 4096, 1 << 20))?;
        let (stdout, stderr) = (String::from_utf8_lossy(&run.stdout).into_owned(), run_dir.first_complaints()?);
        match run.end {
            End::Exited(code) => Ok(Reply { is_success: code == 0, stdout, stderr }),
            _ => Err(broken(launch, stderr)),
        }
    }

    /// All that a tool prints for a question that has nothing to do with the user's program.
    pub(super) fn inquire(&self, launch: &Launch) -> Result<String, Fault> {
        let Reply { is_success, stdout, stderr } = self.ask(launch)?;
        if is_success { Ok(stdout + &stderr) } else { Err(broken(launch, stdout + &stderr)) }
    }
}

pub fn broken(launch: &Launch, detail: String) -> Fault {
    let name = launch.executable.display();
    Fault::Setup {
        message: text!("{name} did not work", "{name} 명령이 제대로 동작하지 않았습니다"), detail
    }
}

/// The first `parts` numbers of the version in a tool's banner.
pub fn version(banner: &str, parts: usize) -> String {
    let found = super::source::pattern(r#"\d+(?:\.\d+)+|"\d+"#).find(banner).map_or("", |found| found.as_str());
    crate::text::joined(found.trim_start_matches('"').split('.').take(parts), ".")
}
