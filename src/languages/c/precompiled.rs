//! A folder's programs share `testlib.h`, and GCC can read it once for all of them.

use std::fs;
use std::path::Path;

use super::compiler::Compiler;
use crate::languages::Recipe;
use crate::languages::code::{mentions, pattern};
use crate::program::{Launch, Workspace, stored_header};

/// The `build` command, set to use the recipe's header precompiled with the same `flags`. GCC itself checks that
/// those and the macros agree, and otherwise reads the plain header. `None` where nothing would be gained.
pub fn with_precompiled_header(
    build: &Launch,
    flags: &[&str],
    compiler: &Compiler,
    recipe: &Recipe,
    workspace: &Workspace,
) -> Option<Launch> {
    let header = recipe.header.as_deref()?;
    let name = header.file_name()?.to_str()?;
    let comes_first = mentions(recipe.source, &format!(r#"\A\s*#\s*include\s*"{}""#, regex_lite::escape(name)));
    if !comes_first || !compiler.is_gcc_for_cpp() {
        return None;
    }
    let text = fs::read_to_string(header).ok()?;
    // The key would not follow the changes of a header that this one includes.
    if pattern(r#"(?m)^\s*#\s*include\s*""#).is_match(&text) {
        return None;
    }

    let precompile = compiler.header_command().with(flags);
    let command = format!("{precompile:?}");
    let key = [compiler.banner.as_bytes(), command.as_bytes(), text.as_bytes()];
    let make = |output: &Path| {
        let reply = workspace.run_tool(&precompile.clone().with([header, Path::new("-o"), output]));
        reply.is_ok_and(|reply| reply.is_success)
    };
    let folder = stored_header(&key, &format!("{name}.gch"), make)?;

    // It must be found before the plain one.
    let mut build = build.clone();
    build.arguments.splice(0..0, ["-iquote".into(), folder.into()]);
    Some(build)
}
