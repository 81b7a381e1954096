//! Commands, and how much of the user's environment they see: the shell must not change a verdict.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::os;
use crate::fault::Fault;
use crate::text::Text;

/// What a runtime needs in order to start, on any system.
const NEEDED: [&str; 14] = [
    "PATH",
    "HOME",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "PYTHONHOME",
    "SYSTEMROOT",
    "SYSTEMDRIVE",
    "WINDIR",
    "COMSPEC",
    "PATHEXT",
    "PROGRAMDATA",
    "USERPROFILE",
    "APPDATA",
    "LOCALAPPDATA",
];

/// What changes how a runtime behaves or prints, beside Python's many variables.
const DISTURBING: [&str; 8] = [
    "FORCE_COLOR",
    "CLICOLOR_FORCE",
    "NODE_OPTIONS",
    "NODE_EXTRA_CA_CERTS",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
];

/// A command that can be started many times.
#[derive(Clone, Debug, PartialEq)]
pub struct Launch {
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    /// Whether it is spared the user's variables, as on the judge.
    is_isolated: bool,
    /// Where it runs, if not in its run folder.
    pub folder: Option<PathBuf>,
}

impl Launch {
    /// A compiler, or a command of the user's own. It may be a version manager's shim, which needs its variables.
    pub fn tool(executable: impl Into<PathBuf>) -> Self {
        Self {
            executable: executable.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
            is_isolated: false,
            folder: None,
        }
    }

    /// A program or its runtime.
    pub fn program(executable: impl Into<PathBuf>) -> Self {
        // The locale decides how a runtime prints numbers, and reads the names of files.
        Self { is_isolated: true, ..Self::tool(executable) }.set("LC_ALL", "C.UTF-8")
    }

    /// A command line as the user typed it.
    pub fn command_line(line: &str) -> Result<Self, Fault> {
        let words = os::split_command_line(line);
        let Some((executable, arguments)) = words.split_first() else {
            return Err(Fault::Usage(Text::new(
                "--run needs a command, with every quote closed",
                "--run에는 명령이 필요하고, 따옴표는 짝이 맞아야 합니다",
            )));
        };
        Ok(Self::tool(executable).with(arguments))
    }

    pub fn with<T: Into<OsString>>(mut self, arguments: impl IntoIterator<Item = T>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn set(mut self, variable: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((variable, value.into()));
        self
    }

    pub fn within(self, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..self }
    }

    pub fn command(&self, run_dir: &Path) -> Command {
        let mut command = Command::new(&self.executable);
        os::pass_arguments(&mut command, &self.arguments);
        command.current_dir(self.folder.as_deref().unwrap_or(run_dir));
        command.env_clear();
        command.envs(std::env::vars_os().filter(|(name, _)| self.inherits(name)));
        // What is killed leaves its temporary files behind.
        command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, run_dir)));
        command.envs(self.variables.iter().cloned());
        command
    }

    fn inherits(&self, name: &OsStr) -> bool {
        // Windows ignores the case of these names.
        let name = name.to_string_lossy().to_uppercase();
        if NEEDED.contains(&name.as_str()) {
            return true;
        }
        let tunes_python = name.starts_with("PYTHON") && name != "PYTHONPATH";
        !self.is_isolated && !tunes_python && !DISTURBING.contains(&name.as_str())
    }
}
