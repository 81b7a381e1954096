//! Compilers and interpreters: finding one, and asking something of it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Caps, Launch, Workspace};
use crate::fault::Fault;
use crate::runner::End;
use crate::text::{Text, text};

/// What a compiler says when the machine has failed it, which is no fault of the source.
const MACHINE_TROUBLE: [&str; 5] = [
    "No space left on device",
    "Disk quota exceeded",
    "not enough space on the disk",
    "Cannot allocate memory",
    "Killed signal terminated program",
];

pub struct Tool {
    pub language: &'static str,
    /// The environment variable by which a user can choose another.
    pub variable: &'static str,
    pub commands: &'static [&'static str],
    /// A variable that names a folder with the tool in its `bin`. An installer on Windows often sets only that.
    pub home: Option<&'static str>,
    pub install: Install,
}

/// The usual command that installs a tool, on each system.
pub struct Install {
    pub debian: &'static str,
    pub macos: &'static str,
    pub windows: &'static str,
}

impl Tool {
    /// The answer of the first candidate that works. Windows and macOS come with placeholders that do not.
    pub fn ask<T>(&self, question: impl Fn(&Path) -> Result<T, Fault>) -> Result<T, Fault> {
        let chosen = std::env::var(self.variable).unwrap_or_default();
        let commands = if chosen.is_empty() { self.commands } else { &[chosen.as_str()] };
        let mut names: Vec<PathBuf> = commands.iter().map(PathBuf::from).collect();
        if let Some(home) = self.home.and_then(std::env::var_os) {
            names.push(Path::new(&home).join("bin").join(commands[0]));
        }
        let mut first_failure = None;
        for candidate in names.iter().flat_map(which::which_all).flatten() {
            match question(&candidate) {
                Err(Fault::Setup { message, detail }) => first_failure.get_or_insert((message, detail)),
                answer => return answer,
            };
        }
        let (trouble, detail) = first_failure.unwrap_or((self.missing(commands[0]), String::new()));
        Err(Fault::Setup { message: Text::join(&[trouble, self.advice()], "\n"), detail })
    }

    /// The tool, and what it prints for `flags`.
    pub fn find(&self, flags: &[&str], workspace: &Workspace) -> Result<(PathBuf, String), Fault> {
        self.ask(|path| Ok((path.to_owned(), workspace.tool_output(&Launch::tool(path).with(flags))?)))
    }

    /// Words that change when the tool does. A version manager's shim stays the same, so it is asked with `flag`.
    pub fn identity(&self, flag: &str, workspace: &Workspace) -> Result<String, Fault> {
        let (path, version) = self.find(&[flag], workspace)?;
        let modified = path.metadata().and_then(|metadata| metadata.modified()).ok();
        Ok(format!("{path:?} {modified:?} {version}"))
    }

    fn missing(&self, command: &str) -> Text {
        let language = self.language;
        let missing = text!(
            "{language} needs `{command}`, which is not on PATH",
            "{language} 프로그램에는 `{command}` 명령이 필요한데 PATH에 없습니다."
        );
        if !cfg!(windows) || !matches!(language, "C" | "C++") {
            return missing;
        }
        text!(
            "{missing}\nVisual Studio's compiler cannot be used. The judge has GCC, which can be installed beside it.",
            "{missing}\nVisual Studio의 컴파일러는 쓸 수 없습니다. 채점 서버가 쓰는 GCC를 따로 설치해야 합니다.",
            missing
        )
    }

    fn advice(&self) -> Text {
        let Install { debian, macos, windows } = self.install;
        let install = if cfg!(windows) {
            text!(
                "Install it with `{windows}`, and open a new terminal.",
                "`{windows}` 명령으로 설치한 뒤 터미널을 새로 여세요."
            )
        } else if cfg!(target_os = "macos") {
            text!("Install it with `{macos}`.", "`{macos}` 명령으로 설치하세요.")
        } else {
            text!(
                "On Debian or Ubuntu, install it with `{debian}`.",
                "Debian이나 Ubuntu에서는 `{debian}` 명령으로 설치하세요."
            )
        };
        let variable = self.variable;
        text!(
            "{install}\nIf you have it already, set {variable} to where it is.",
            "{install}\n이미 설치했다면 환경 변수 {variable}에 경로를 적어 주세요.",
            install
        )
    }
}

/// What a tool answered.
pub struct Reply {
    pub is_success: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Workspace {
    pub fn run_tool(&self, tool: &Launch) -> Result<Reply, Fault> {
        let mut run_dir = self.run_dir()?;
        let run = run_dir.run(tool, b"", tool_caps())?;
        let stdout = String::from_utf8_lossy(&run.stdout).into_owned();
        let stderr = run_dir.first_complaints()?;
        let blames_machine = MACHINE_TROUBLE.iter().any(|words| stderr.contains(words));
        match run.end {
            End::Exited(code) if !blames_machine => Ok(Reply { is_success: code == 0, stdout, stderr }),
            _ => Err(broken(tool, stderr)),
        }
    }

    /// Asks a compiler that may object to a thousand things. `None` if it succeeds, and otherwise all that it said.
    pub fn all_complaints(
        &self,
        tool: &Launch,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Option<String>, Fault> {
        let mut run_dir = self.run_dir()?;
        if run_dir.run(tool, b"", Caps { is_cancelled, ..tool_caps() })?.end == End::Exited(0) {
            return Ok(None);
        }
        let [_, _, stderr] = run_dir.stream_paths();
        Ok(Some(String::from_utf8_lossy(&std::fs::read(stderr)?).into_owned()))
    }

    /// All that a tool prints for a question that has nothing to do with the user's program.
    pub fn tool_output(&self, tool: &Launch) -> Result<String, Fault> {
        let reply = self.run_tool(tool)?;
        let printed = reply.stdout + &reply.stderr;
        if reply.is_success { Ok(printed) } else { Err(broken(tool, printed)) }
    }
}

fn tool_caps() -> Caps<'static> {
    Caps::new(Duration::from_secs(120), 4096, 1 << 20)
}

pub fn broken(tool: &Launch, detail: String) -> Fault {
    let name = tool.executable.display();
    let message = text!("{name} did not work", "{name} 명령이 제대로 동작하지 않았습니다");
    Fault::Setup { message, detail }
}
