//! GCC can read a large header once for many programs: `bits/stdc++.h`, or the `testlib.h` of a folder's programs.
//!
//! That is done only for a header which the source itself includes before all else. So a program sees the very names
//! that it would on the judge. GCC checks that the flags and the macros agree, and a build that fails is tried again
//! with the plain header.

use std::fs;
use std::path::{Path, PathBuf};

use super::compiler::Compiler;
use crate::languages::code::{mentions, pattern};
use crate::languages::{Purpose, Recipe};
use crate::program::{Launch, Precompiled, Workspace};

const STARTS_WITH_EVERYTHING: &str = r"\A\s*#\s*include\s*<bits/stdc\+\+\.h>";
/// The variables by which GCC finds other system headers.
const SEARCH_PATHS: [&str; 2] = ["CPATH", "CPLUS_INCLUDE_PATH"];

pub struct Precompiler<'a> {
    pub compiler: &'a Compiler,
    /// The optimisation and the standard.
    pub flags: &'a [&'a str],
    pub recipe: &'a Recipe<'a>,
    pub workspace: &'a Workspace,
}

impl Precompiler<'_> {
    /// The `build` command, set to use a precompiled header. `None` where nothing would be gained.
    pub fn shortcut(&self, build: &Launch) -> Option<Launch> {
        if !self.compiler.is_gcc_for_cpp() {
            return None;
        }
        // These must be found before the plain ones.
        let first = if let Some(folder) = self.recipes_header() {
            ["-iquote".into(), folder.into()]
        } else {
            ["-include".into(), self.standard_library()?.into()]
        };
        let mut build = build.clone();
        build.arguments.splice(0..0, first);
        Some(build)
    }

    /// The folder that holds it.
    fn recipes_header(&self) -> Option<PathBuf> {
        let header = self.recipe.header.as_deref()?;
        let name = header.file_name()?.to_str()?;
        if !mentions(self.recipe.source, &format!(r#"\A\s*#\s*include\s*"{}""#, regex_lite::escape(name))) {
            return None;
        }
        let text = fs::read_to_string(header).ok()?;
        // The key would not follow the changes of a header that this one includes.
        if pattern(r#"(?m)^\s*#\s*include\s*""#).is_match(&text) {
            return None;
        }
        let file = self.entry(name, &text)?.find_or_make(|output| self.precompile(header, output))?;
        file.parent().map(Path::to_owned)
    }

    /// Its path, less the `.gch` that GCC adds.
    fn standard_library(&self) -> Option<PathBuf> {
        const NAME: &str = "everything.h";
        const TEXT: &str = "#include <bits/stdc++.h>\n";
        if self.recipe.purpose != Purpose::Solution || !mentions(self.recipe.source, STARTS_WITH_EVERYTHING) {
            return None;
        }
        let entry = self.entry(NAME, TEXT)?;
        // Making it takes as long as three builds. Neither a first check nor the trial of a fix waits for that.
        let is_first_build = self.recipe.standard.is_none();
        if !is_first_build || !entry.was_wanted_before() {
            return Some(entry.find()?.with_extension(""));
        }
        let make =
            |output: &Path| self.workspace.new_file(NAME, TEXT).is_ok_and(|header| self.precompile(&header, output));
        Some(entry.find_or_make(make)?.with_extension(""))
    }

    fn entry(&self, name: &str, text: &str) -> Option<Precompiled> {
        let setting = format!("{:?} {:?}", self.command(), SEARCH_PATHS.map(std::env::var_os));
        Precompiled::new(&[&self.compiler.banner, &setting, text], &format!("{name}.gch"))
    }

    fn command(&self) -> Launch {
        self.compiler.header_command().with(self.flags)
    }

    fn precompile(&self, header: &Path, output: &Path) -> bool {
        let reply = self.workspace.run_tool(&self.command().with([header, Path::new("-o"), output]));
        reply.is_ok_and(|reply| reply.is_success)
    }
}
