//! Rust.

use super::allowance::Allowance;
use super::code::{SLASH_COMMENT, version};
use super::companions::{companions, named_beside};
use super::native::{Compilation, executable_name, run_by_hand};
use super::{Built, Errors, Profile, Recipe};
use crate::fault::Fault;
use crate::program::{Install, Launch, NamedFile, Program, Tool, Workspace, os, quoted};

pub const RUST: Profile = Profile {
    names: &["rs", "rust"],
    build,
    toolchain: |workspace| RUSTC.identity("--version", workspace),
    edit_tools: None,
    imports: |user, text| named_beside(user, text, r"mod\s+(\w+)\s*;", "rs"),
    comment: SLASH_COMMENT,
    readers: "open|read_to_string",
    writers: Some("Writer|File::create"),
    errors: Errors {
        out_of_memory: &["memory allocation of"],
        uncaught: &["panicked at"],
        bad_data: &["assertion", "unwrap()"],
        ..Errors::NONE
    },
};

const RUSTC: Tool = Tool {
    language: "Rust",
    variable: "BANRYE_RUSTC",
    commands: &["rustc"],
    home: None,
    install: Install {
        debian: "sudo apt install rustc",
        macos: "brew install rust",
        windows: "winget install Rustlang.Rustup",
    },
};
const ALLOWANCE: Allowance = Allowance { extra_megabytes: 16, ..Allowance::NONE };
/// 256 MB, in the words of Microsoft's linker.
const MICROSOFT_STACK_FLAG: &str = "/STACK:268435456";

fn build(recipe: &Recipe, workspace: &Workspace) -> Result<Built, Fault> {
    let source = recipe.source;
    let (rustc, banner) = RUSTC.find(&["--version", "--verbose"], workspace)?;
    let stack = if banner.contains("windows-msvc") { Some(MICROSOFT_STACK_FLAG) } else { os::stack_link_flag() };
    let rustc = Launch::tool(rustc).with(stack.map(|flag| format!("-Clink-arg={flag}")));
    let command = rustc.with(["--edition=2021", "-O", "-Cstrip=debuginfo", "--crate-name=main", "-Awarnings"]).with([
        &source.argument(),
        "-o",
        &executable_name(),
    ]);
    let mut files = companions(source);
    files.push(NamedFile::new(&source.name, source.bytes()));

    let compilation = Compilation {
        files: &files,
        attempts: &[command],
        ingredients: &[banner.as_bytes()],
        shortcut: &|| None,
        link: &|_| Ok(Ok(())),
    };
    Ok(compilation.run(workspace)?.map(|executable| Program {
        by_hand: vec![
            format!("rustc --edition=2021 -O --crate-name=main {} -o program", quoted(&source.path)),
            run_by_hand(),
        ],
        ..Program::new(format!("Rust {}", version(&banner, 2)), ALLOWANCE.widen(recipe.limits), executable.launch)
    }))
}
