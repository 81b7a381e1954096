//! C and C++.

mod compiler;
mod edits;
mod link;
mod precompiled;
mod prelude;
mod sanitize;
mod sites;
mod warnings;

use compiler::Compiler;
use link::Linker;
use precompiled::Precompiler;
pub use sanitize::{Finding, sanitize};

use super::code::SLASH_COMMENT;
use super::companions::named_beside;
use super::native::{Compilation, run_by_hand};
use super::{Built, Errors, Profile, Purpose, Recipe};
use crate::fault::Fault;
use crate::program::{Launch, NamedFile, Program, Workspace, quoted};

pub const C: Profile = Profile {
    names: &["c"],
    build,
    edit_tools: Some(edits::tools),
    toolchain: |workspace| compiler::C.tool.identity("--version", workspace),
    // A header may be included through a macro.
    imports: |user, text| named_beside(user, text, r#"#\s*(?:include|define\s+\w+)\s*"([^"\n]+)"#, ""),
    comment: SLASH_COMMENT,
    readers: r"open|ifstream\s*\w*",
    writers: Some("ofstream"),
    errors: Errors::NONE,
};

pub const CPP: Profile = Profile {
    names: &["cpp", "cc", "cxx", "c++"],
    toolchain: |workspace| compiler::CPP.tool.identity("--version", workspace),
    errors: Errors { out_of_memory: &["std::bad_alloc"], ..Errors::NONE },
    ..C
};

const SANITIZERS: [&str; 5] =
    ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];

fn build(recipe: &Recipe, workspace: &Workspace) -> Result<Built, Fault> {
    let source = recipe.source;
    let compiler = Compiler::find(recipe, workspace)?;
    let optimisation: &[&str] = match recipe.purpose {
        Purpose::Solution => &["-O2"],
        Purpose::Helper => &["-O0"],
        Purpose::Sanitized => &SANITIZERS,
    };
    // A static program starts in half the time. MinGW's need it to find their libraries.
    let is_static = recipe.purpose != Purpose::Sanitized && compiler.has_static_libraries(workspace)?;
    let linking: &[&str] = if is_static { &["-static", "-lm"] } else { &["-lm"] };
    let linker = Linker::new(&compiler, [optimisation, linking].concat(), recipe);
    let command = compiler.command().with(optimisation).with(warnings::FLAGS);
    let command = command.with(["-c", &source.argument(), "-o", link::OBJECT]);
    let standards = if recipe.standard.is_some() { recipe.standard.as_slice() } else { compiler.dialect.standards };
    let attempts: Vec<Launch> = standards.iter().map(|standard| command.clone().with([standard])).collect();

    let headers = compiler.headers(recipe, workspace)?;
    let flags = [optimisation, &standards[..1]].concat();
    let precompiler = Precompiler { compiler: &compiler, flags: &flags, recipe, workspace };
    let linker_identity = linker.identity();
    let compilation = Compilation {
        files: &[NamedFile::new(&source.name, source.bytes())],
        attempts: &attempts,
        ingredients: &[compiler.banner.as_bytes(), &headers, linker_identity.as_bytes()],
        shortcut: &|| precompiler.shortcut(&attempts[0]),
        link: &|folder| linker.link(workspace, folder),
    };
    let executable = match compilation.run(workspace)? {
        Ok(executable) => executable,
        Err(complaint) => return Ok(Err(complaint)),
    };
    let standard = standards[executable.attempt];
    let by_hand = format!(
        "{} -O2 {standard} -DONLINE_JUDGE -DBOJ {} {} -o program",
        compiler.name(),
        quoted(&source.path),
        linking.join(" ")
    );
    Ok(Ok(Program {
        standard: Some(standard),
        host: link::host_in(&executable.folder),
        suspicions: warnings::suspicions(source, &executable.diagnostics),
        by_hand: vec![by_hand, run_by_hand()],
        ..Program::new(compiler.runtime(), recipe.limits, executable.launch)
    }))
}
