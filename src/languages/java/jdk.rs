//! Finding a JDK, and compiling with it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::fault::Fault;
use crate::languages::code::{pattern, version};
use crate::program::{CompileError, Install, Launch, NamedFile, Precompiled, Tool, Workspace, broken, os};

pub const JAVAC: Tool = Tool {
    language: "Java",
    variable: "BANRYE_JAVAC",
    commands: &["javac"],
    home: Some("JAVA_HOME"),
    install: Install {
        debian: "sudo apt install default-jdk",
        macos: "brew install --cask temurin",
        windows: "winget install EclipseAdoptium.Temurin.21.JDK",
    },
};

const JAVAC_FLAGS: [&str; 14] = [
    "-J-XX:+UseSerialGC",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:-UsePerfData",
    "-J-Dfile.encoding=UTF-8",
    "-J-Dstdout.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
    "-encoding",
    "UTF-8",
    // Inline concatenation spares each freshly loaded class a bootstrap of several milliseconds.
    "-XDstringConcat=inline",
    "-nowarn",
    "-cp",
    ".",
    "-d",
    ".",
];

/// A file is read as UTF-8, where a command line is in the system's code page.
const SOURCE_LIST: &str = "sources";
/// The first version that can archive the classes of a run.
const ARCHIVING_VERSION: u32 = 13;

#[derive(Clone)]
pub struct Jdk {
    javac: Launch,
    pub java: Launch,
    banner: String,
}

impl Jdk {
    pub fn find(workspace: &Workspace) -> Result<Self, Fault> {
        JAVAC.ask(|javac| Self::around(javac, workspace))
    }

    /// Takes the `java` beside `javac`: the one on PATH may be too old for its classes.
    fn around(found: &Path, workspace: &Workspace) -> Result<Self, Fault> {
        let resolved = os::resolved(found)?;
        // A version manager's shim is a link to the manager itself, which needs to be called by the link's name.
        let javac = if resolved.file_name() == found.file_name() { resolved } else { found.to_owned() };
        let name = format!("java{EXE_SUFFIX}");
        let beside = javac.with_file_name(&name);

        let probe = utf8_tool(&beside).with(["-XX:-UsePerfData", "-XshowSettings:properties", "-version"]);
        let settings = workspace.tool_output(&probe)?;
        let facts = pattern(r#"java\.home = (?<home>[^\r\n]*)(?s:.*?)\n(?<banner>\w+ version "(?s:.*))"#);
        let Some(facts) = facts.captures(&settings) else { return Err(broken(&probe, settings)) };
        // Where the system's code page garbles the path, the one that we know serves.
        let real = Path::new(&facts["home"]).join("bin").join(name);
        let java = if real.is_file() { real } else { beside };
        Ok(Self { javac: utf8_tool(&javac), java: Launch::program(java), banner: facts["banner"].to_owned() })
    }

    /// Such as `Java 17`.
    pub fn runtime(&self) -> String {
        format!("Java {}", self.version())
    }

    /// Java 8 calls itself 1.8.
    fn version(&self) -> String {
        version(&self.banner.replace("\"1.", "\""), 1)
    }

    /// The folder of classes, or the compiler's complaint.
    pub fn compile(&self, workspace: &Workspace, files: &[NamedFile]) -> Result<Result<PathBuf, CompileError>, Fault> {
        let javac = self.javac.clone().with(JAVAC_FLAGS).with([format!("@{SOURCE_LIST}")]);
        let flags = format!("{javac:?}");
        let names: Vec<String> = files.iter().map(|file| file.name.to_string_lossy().replace('\\', "/")).collect();
        let list = format!("\"{}\"", names.join("\" \""));
        let mut key = vec![self.banner.as_bytes(), flags.as_bytes(), list.as_bytes()];
        key.extend(files.iter().map(|file| file.bytes.as_slice()));
        workspace.cached(&key, |folder| {
            for file in files {
                file.write_in(folder)?;
            }
            fs::write(folder.join(SOURCE_LIST), &list)?;
            let mut javac = javac.within(folder);
            if let Some(archive) = self.archive(workspace) {
                // The JVM does without an archive whose checksum is wrong.
                javac =
                    javac.with([with_path("-J-XX:SharedArchiveFile=", &archive), "-J-XX:+VerifySharedSpaces".into()]);
            }
            let reply = workspace.run_tool(&javac)?;
            Ok(if reply.is_success { Ok(()) } else { Err(CompileError(reply.stderr)) })
        })
    }

    /// The classes of `javac` itself, as the JVM has parsed them. That spares a third of its time.
    fn archive(&self, workspace: &Workspace) -> Option<PathBuf> {
        if self.version().parse::<u32>().ok()? < ARCHIVING_VERSION {
            return None;
        }
        let javac = self.javac.clone().with(JAVAC_FLAGS);
        let entry = Precompiled::new(&[&self.banner, &format!("{javac:?}")], "javac.jsa")?;
        let archive = entry.find_or_make(|output| make_archive(javac, output, workspace).is_ok())?;
        (archive.metadata().ok()?.len() > 0).then_some(archive)
    }
}

/// A JVM that cannot make one gets an empty file, so that it is not asked again.
fn make_archive(javac: Launch, output: &Path, workspace: &Workspace) -> Result<(), Fault> {
    // Any source will do that uses much of the language.
    let folder = workspace.new_folder()?;
    fs::write(folder.join("Host.java"), include_str!("Host.java"))?;
    let javac = javac.with([with_path("-J-XX:ArchiveClassesAtExit=", output), "Host.java".into()]);
    if !workspace.run_tool(&javac.within(&folder))?.is_success || !output.exists() {
        fs::write(output, "")?;
    }
    Ok(())
}

fn with_path(option: &str, path: &Path) -> OsString {
    OsString::from_iter([option.as_ref(), path.as_os_str()])
}

/// A Hangul class is a Hangul file name, which the JVM reads by the locale.
fn utf8_tool(executable: &Path) -> Launch {
    Launch::tool(executable).set("LC_ALL", "C.UTF-8")
}
