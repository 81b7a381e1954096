//! Java, whatever its file, package and classes are called.

mod edits;
mod jdk;
mod outline;
mod sites;

use std::path::PathBuf;

use jdk::Jdk;
use outline::Outline;

use super::allowance::Allowance;
use super::code::{SLASH_COMMENT, mentions};
use super::companions::companions;
use super::{Built, Errors, Profile, Recipe};
use crate::fault::{Fault, Warning};
use crate::program::{CompileError, HostRecipe, Launch, NamedFile, Program, Workspace, os, quoted};
use crate::runner::End;
use crate::source::Source;
use crate::text::Text;

pub const JAVA: Profile = Profile {
    names: &["java"],
    build,
    // Its JVM answers several times sooner than the compiler would.
    toolchain: |workspace| jdk::JAVAC.identity("-J-version", workspace),
    edit_tools: Some(edits::tools),
    imports: outline::neighbours,
    comment: SLASH_COMMENT,
    readers: "FileInputStream|FileReader|File",
    writers: Some("Writer|OutputStream|PrintStream"),
    errors: Errors {
        out_of_memory: &["OutOfMemoryError"],
        deep_recursion: &["StackOverflowError"],
        end_of_input: &["NoSuchElementException: No line"],
        uncaught: &["Exception in thread"],
        bad_data: &["NumberFormatException", "InputMismatchException", "NoSuchElementException", "AssertionError"],
        frame: Some(r"at (?<function>[^\s(]+)\((?<file>[^():\n]+):(?<line>\d+)\)"),
        is_deepest_frame_last: false,
    },
};

const ALLOWANCE: Allowance = Allowance { time_factor: 2, extra_seconds: 1, memory_factor: 2, extra_megabytes: 16 };

/// What reaches past a class loader, to the whole JVM.
const RUNS_COLD: &str = r"FileDescriptor|getRuntime|ProcessBuilder|/dev/std|System\.console|setDaemon";

/// A `main` that the JVM is sure to start.
const USUAL_MAIN: &str = r"public\s+static\s+void\s+main\s*\(\s*String\s*(?:\[\s*\]\s*\w+|\w+\s*\[\s*\])\s*\)";

const JVM_FLAGS: [&str; 14] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xss512m",
    // With reserved pages, an overflow of so large a stack takes gigabytes to handle.
    "-XX:StackReservedPages=0",
    "-XX:+UseSerialGC",
    // With perf data, the JVM leaves files in the system's temporary folder.
    "-XX:-UsePerfData",
    "-Xms16m",
    "-XX:NewRatio=7",
    "-Dfile.encoding=UTF-8",
    // From Java 19 on, these two follow the system's code page instead.
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dline.separator=\n",
    "-Duser.language=en",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
];

fn build(recipe: &Recipe, workspace: &Workspace) -> Result<Built, Fault> {
    let source = recipe.source;
    let jdk = Jdk::find(workspace)?;
    let outline = Outline::of(source);
    let mut main = outline.main_class();
    let file_name = outline.file_name();
    let mut warnings = Vec::new();
    if main != "Main" {
        warnings.push(main_class_warning());
    }
    // Comments in CP949 would stop `javac`, so it gets the decoded text.
    let mut files = vec![NamedFile::new(&file_name, source.text())];
    if !os::fits_code_page(&main) {
        files.push(NamedFile::new("banrye/Start.java", include_str!("Start.java").replace("MAIN_CLASS", &main)));
        "banrye.Start".clone_into(&mut main);
    }
    let classes = match compile(&jdk, source, files, workspace, &mut warnings)? {
        Ok(classes) => classes,
        Err(CompileError(words)) => {
            let words = words.replace(&format!("{file_name}:"), &format!("{}:", source.name));
            return Ok(Err(CompileError(words)));
        }
    };

    let limits = ALLOWANCE.widen(recipe.limits);
    // One large array must fit in the old generation, which is seven eighths of the heap.
    let heap = format!("-Xmx{}m", limits.megabytes * 8 / 7);
    let java = jdk.java.clone().with(JVM_FLAGS).with([heap]);
    let launch = java.clone().with(["-cp".as_ref(), classes.as_os_str(), main.as_ref()]);
    let class_path = quoted(&classes.to_string_lossy());
    let mut program = Program {
        warnings,
        reseed: with_other_hash_codes,
        by_hand: vec![format!("java -Xss512m -XX:+UseSerialGC -cp {class_path} {}", quoted(&main))],
        // The heap is capped above, and the stack may add as much as it was given.
        spare_megabytes: 1024,
        built_as: Some(file_name),
        ..Program::new(jdk.runtime(), limits, launch)
    };
    if !mentions(source, RUNS_COLD) {
        program.host = Some(host(jdk, java, classes, main));
    }
    if !mentions(source, USUAL_MAIN)
        && let Some(complaint) = refusal_to_start(&program, workspace)?
    {
        return Ok(Err(CompileError(complaint)));
    }
    Ok(Ok(program))
}

/// Alone first, as on the judge: a neighbour called `Queue.java` must not hide the standard class.
fn compile(
    jdk: &Jdk,
    source: &Source,
    mut files: Vec<NamedFile>,
    workspace: &Workspace,
    warnings: &mut Vec<Warning>,
) -> Result<Result<PathBuf, CompileError>, Fault> {
    let alone = jdk.compile(workspace, &files)?;
    if alone.is_ok() {
        return Ok(alone);
    }
    let own_files = files.len();
    for companion in companions(source) {
        if companion.name != files[0].name {
            let text = String::from_utf8_lossy(&companion.bytes);
            files.push(NamedFile::new(&companion.name, text.trim_start_matches('\u{feff}')));
        }
    }
    if files.len() > own_files
        && let Ok(classes) = jdk.compile(workspace, &files)?
    {
        warnings.push(several_files_warning());
        return Ok(Ok(classes));
    }
    Ok(alone)
}

fn host(jdk: Jdk, java: Launch, classes: PathBuf, main: String) -> HostRecipe {
    HostRecipe::new(move |workspace| {
        let source = NamedFile::new("Host.java", include_str!("Host.java"));
        let host_classes = jdk.compile(workspace, &[source]).ok()?.ok()?;
        // The optimising compiler never earns its cost on classes that live for one run.
        let java = java.clone().with(["-XX:TieredStopAtLevel=1", "-cp"]).with([host_classes]);
        Some(java.with(["banrye.Host".as_ref(), classes.as_os_str(), main.as_ref()]))
    })
}

/// What the launcher says if it finds no `main`. Which forms count depends on its version, so it is asked.
fn refusal_to_start(program: &Program, workspace: &Workspace) -> Result<Option<String>, Fault> {
    let run = program.run(&mut program.run_dir(workspace)?, &[], b"", program.caps(1 << 20))?;
    Ok((run.end == End::Exited(1) && run.stderr.starts_with("Error: ")).then_some(run.stderr))
}

/// Enums and other objects with no `hashCode` get theirs by a scheme of the JVM's, which differs between machines.
fn with_other_hash_codes(mut java: Launch, seed: u32) -> Launch {
    const SCHEMES: [u32; 4] = [0, 2, 3, 4];
    let scheme = format!("-XX:hashCode={}", SCHEMES[seed as usize % SCHEMES.len()]);
    java.arguments.splice(0..0, ["-XX:+UnlockExperimentalVMOptions".into(), scheme.into()]);
    java
}

fn several_files_warning() -> Warning {
    let message = Text::new(
        "Before you submit: the judge takes one file, so copy in the classes that this one uses from its neighbours.",
        "제출하기 전에: 채점 서버에는 파일을 하나만 낼 수 있으니, 다른 파일에서 가져다 쓰는 클래스를 이 파일로 옮기세요.",
    );
    Warning { id: "several-files", message }
}

fn main_class_warning() -> Warning {
    let message = Text::new(
        "Before you submit: the judge wants `main` in a class named Main, and no `package` line.",
        "제출하기 전에: 채점 서버에서는 `main`이 Main 클래스에 있어야 하고 `package` 줄이 없어야 합니다.",
    );
    Warning { id: "java-main-class", message }
}
