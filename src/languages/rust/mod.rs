//! Rust.

use super::allowance::Allowance;
use super::code::{SLASH_COMMENT, version};
use super::companions::{companions, named_beside};
use super::native::{Compilation, executable_name};
use super::{Built, Errors, Profile, Recipe};
use crate::fault::Fault;
use crate::program::{Launch, NamedFile, Program, Tool, Workspace, quoted};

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

const RUSTC: Tool = Tool { language: "Rust", variable: "BANRYE_RUSTC", commands: &["rustc"], home: None };
const ALLOWANCE: Allowance = Allowance { extra_megabytes: 16, ..Allowance::NONE };

fn build(recipe: &Recipe, workspace: &Workspace) -> Result<Built, Fault> {
    let source = recipe.source;
    let rustc = Launch::tool(RUSTC.find()?);
    let banner = workspace.tool_output(&rustc.clone().with(["--version"]))?;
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
            "./program".to_owned(),
        ],
        ..Program::new(format!("Rust {}", version(&banner, 2)), ALLOWANCE.widen(recipe.limits), executable.launch)
    }))
}
