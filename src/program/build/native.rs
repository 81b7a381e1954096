//! C, C++ and Rust.

use std::fs;
use std::path::Path;

use super::{Purpose, Recipe};
use crate::fault::Fault;
use crate::program::languages::c::edits::CEdits;
use crate::program::tool::{Tool, version};
use crate::program::{Built, Language, Launch, Program, Workspace, os};
use std::sync::Arc;

/// The judge's older compiler only warns of these, where newer ones refuse.
const LENIENT_C: [&str; 4] = [
    "-Wno-error=implicit-int",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];
const SANITIZERS: [&str; 5] =
    ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];

pub fn c_family(recipe: &Recipe, workspace: &Workspace) -> Result<Built, Fault> {
    let (source, is_c) = (recipe.source, recipe.source.language == Language::C);
    let compiler = Launch::of(if is_c { Tool::C } else { Tool::CPP }.find()?);
    let banner = workspace.inquire(&compiler.clone().with(["--version"]))?;

    let mut launch = compiler.clone().with(["-x", if is_c { "c" } else { "c++" }, "-DONLINE_JUDGE", "-DBOJ"]);
    launch = launch.with(["-iquote".as_ref(), source.folder.as_os_str()]).with(os::stack_link_flag());
    if let Some(folder) = recipe.header.as_deref().and_then(Path::parent) {
        launch = launch.with(["-I".as_ref(), folder.as_os_str()]);
    }
    launch = match recipe.purpose {
        Purpose::Solution => launch.with(["-O2"]),
        Purpose::Helper => launch.with(["-O0"]),
        Purpose::Autopsy => launch.with(SANITIZERS),
    };
    // A static program starts in half the time. MinGW's need it to find their libraries.
    let library = if cfg!(windows) { "libmingw32.a" } else { "libc.a" };
    let mut is_static = recipe.purpose != Purpose::Autopsy;
    for library in [library, "libstdc++.a"].into_iter().take(if is_c { 1 } else { 2 }) {
        is_static &=
            workspace.inquire(&compiler.clone().with([format!("-print-file-name={library}")]))?.trim() != library;
    }
    launch = launch.with(is_static.then_some("-static"));
    let mut flags = launch.arguments[2..].to_vec();
    flags.retain(|flag| flag != "-O2");
    flags.push(if is_c { "-std=gnu11" } else { "-std=gnu++17" }.into());
    let edit_tools = Arc::new(CEdits::new(compiler.clone(), flags, &banner));
    launch = launch.with([&source.argument(), "-lm", "-o", &executable_name()]);

    // A newer standard also breaks old programs, such as those with a global named `erase` or `ranges`.
    let attempts = match is_c {
        true => vec![launch.with(["-std=gnu11"]).with(LENIENT_C)],
        false => {
            ["-std=gnu++17", "-std=gnu++2b", "-std=gnu++14"].map(|standard| launch.clone().with([standard])).into()
        }
    };
    let name = compiler.executable.file_stem().unwrap_or_default().display();
    let runtime = format!("{}, {name} {}", if is_c { "C" } else { "C++" }, version(&banner, 1));
    let built = compile(recipe, workspace, &attempts, &banner, runtime)?;
    Ok(built.map(|program| Program { edit_tools: Some(edit_tools), ..program }))
}

pub fn rust(recipe: &Recipe, workspace: &Workspace) -> Result<Built, Fault> {
    let compiler = Launch::of(Tool::RUST.find()?);
    let banner = workspace.inquire(&compiler.clone().with(["--version"]))?;
    let launch = compiler.with(["--edition=2021", "-O", "-Cstrip=debuginfo", "--crate-name=main", "-Awarnings"]);
    let launch = launch.with([&recipe.source.argument(), "-o", &executable_name()]);
    compile(recipe, workspace, &[launch], &banner, format!("Rust {}", version(&banner, 2)))
}

/// Builds by the first of the `attempts` that works, or gives the first one's complaint.
fn compile(
    recipe: &Recipe,
    workspace: &Workspace,
    attempts: &[Launch],
    banner: &str,
    runtime: String,
) -> Result<Built, Fault> {
    let (source, flags) = (recipe.source, format!("{attempts:?}"));
    let (companions, header) = (source.companions(), recipe.header.as_ref().map(fs::read).transpose()?);
    let mut key = vec![&source.bytes, banner.as_bytes(), flags.as_bytes()];
    key.extend(companions.iter().map(|(_, bytes)| bytes).chain(&header).map(Vec::as_slice));
    let folder = workspace.cached(&key, |folder| {
        fs::write(folder.join(&source.name), &source.bytes)?;
        // Headers are found where they are, but Rust looks for modules only beside the copy.
        for (name, bytes) in companions.iter().filter(|_| source.language == Language::Rust) {
            fs::write(folder.join(name), bytes)?;
        }
        let mut complaint = None;
        for attempt in attempts {
            let reply = workspace.ask(&attempt.clone().within(folder))?;
            if reply.is_success {
                return Ok(None);
            }
            complaint.get_or_insert(reply.stderr);
        }
        Ok(complaint)
    })?;
    Ok(folder.map(|folder| Program::new(runtime, recipe.widened_limits(), Launch::of(folder.join(executable_name())))))
}

fn executable_name() -> String {
    format!("program{}", std::env::consts::EXE_SUFFIX)
}
