//! All edits of a C or C++ program go into one unoptimised build, which is its own host.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::prelude::{self, Prelude};
use super::sites::CDialect;
use crate::fault::Fault;
use crate::languages::Recipe;
use crate::languages::edits::parts::{self, Compiled, Compiler, Part};
use crate::languages::edits::sites::Dialect;
use crate::languages::edits::{EditTools, ShouldStop, Versions};
use crate::program::edit_host::HostCommand;
use crate::program::{Launch, Program, Workspace, os};
use crate::source::{Edit, Language, Syntax};

const SOURCE: &str = "banrye-edits";
const PRELUDE: &str = "banrye-prelude.h";

struct CEdits {
    /// With the flags of the judge's build, but for optimisation.
    compiler: Launch,
    standard: Option<&'static str>,
    /// The folder with the compiled prelude and host, which serve every batch.
    shared: OnceLock<Option<PathBuf>>,
}

pub fn tools(recipe: &Recipe, _: &Program, workspace: &Workspace) -> Result<Option<Box<dyn EditTools>>, Fault> {
    let found = super::compiler::Compiler::find(recipe, workspace)?;
    let terse: &[&str] = if found.banner.contains("clang") {
        &["-ferror-limit=0", "-fno-caret-diagnostics", "-Wno-c++11-narrowing"]
    } else {
        &["-fno-diagnostics-show-caret"]
    };
    let mut compiler = found.command().with(["-O0", "-w", "-Wno-narrowing", "-pipe"]).with(terse);
    // A static program forks in half the time.
    if found.has_static_libraries(workspace)? {
        compiler = compiler.with(["-static"]);
    }
    Ok(Some(Box::new(CEdits { compiler, standard: recipe.standard, shared: OnceLock::new() })))
}

impl EditTools for CEdits {
    fn build_each(
        &self,
        workspace: &Workspace,
        syntax: &Syntax,
        edits: &[Edit],
        should_stop: ShouldStop,
    ) -> Result<Option<Box<dyn Versions>>, Fault> {
        let mut build = Build { tools: self, workspace, syntax, should_stop, shared: PathBuf::new() };
        if self.shared.get().is_none() {
            let shared = build.prepare()?;
            if should_stop() {
                return Ok(None);
            }
            self.shared.get_or_init(|| shared);
        }
        let Some(Some(shared)) = self.shared.get() else { return Ok(None) };
        build.shared = shared.clone();
        parts::build(&build, syntax, edits, should_stop)
    }
}

struct Build<'a> {
    tools: &'a CEdits,
    workspace: &'a Workspace,
    syntax: &'a Syntax,
    should_stop: ShouldStop<'a>,
    shared: PathBuf,
}

impl Build<'_> {
    fn language(&self) -> &'static str {
        if self.syntax.language() == Language::C { "c" } else { "c++" }
    }

    /// Compiles the host and the first prelude that suits the program, and gives their folder.
    fn prepare(&self) -> Result<Option<PathBuf>, Fault> {
        for prelude in prelude::candidates(self.syntax) {
            let folder = self.workspace.new_folder()?;
            if !self.try_prelude(&prelude, &folder)? {
                continue;
            }
            fs::write(folder.join("host.c"), include_str!("edit_host.c"))?;
            let mut launch = self.tools.compiler.clone().with(["-x", "c", "-c", "host.c", "-o", "host.o"]);
            if !os::CAN_FORK {
                launch = launch.with(["-DBANRYE_RUNS_ONCE"]);
            }
            let errors = self.errors_of(launch, &folder)?;
            return Ok(errors.is_none().then_some(folder));
        }
        Ok(None)
    }

    fn try_prelude(&self, prelude: &Prelude, folder: &Path) -> Result<bool, Fault> {
        fs::write(folder.join(PRELUDE), &prelude.text)?;
        if self.syntax.language() == Language::C {
            return Ok(true);
        }
        let precompiled = format!("{PRELUDE}.gch");
        let launch = self.compiler().with(["-x", "c++-header", "-c", PRELUDE, "-o", &precompiled]);
        // If this fails, the prelude is read as text each time.
        self.errors_of(launch, folder)?;
        if !prelude.replaces_everything {
            return Ok(true);
        }
        fs::create_dir(folder.join("bits"))?;
        fs::write(folder.join("bits").join("stdc++.h"), "")?;
        fs::write(folder.join(SOURCE), self.syntax.text())?;
        let launch = self.compiler_of_source(folder).with(["-fsyntax-only"]);
        Ok(self.errors_of(launch, folder)?.is_none())
    }

    fn compiler(&self) -> Launch {
        self.tools.compiler.clone().with(self.tools.standard)
    }

    fn compiler_of_source(&self, shared: &Path) -> Launch {
        let launch = self.compiler().with(["-I".as_ref(), shared.as_os_str()]);
        let launch = launch.with(["-include".into(), shared.join(PRELUDE)]);
        launch.with(["-x", self.language(), SOURCE])
    }

    /// All that the compiler said, if it failed.
    fn errors_of(&self, launch: Launch, folder: &Path) -> Result<Option<String>, Fault> {
        self.workspace.all_complaints(&launch.within(folder), self.should_stop)
    }
}

impl Compiler for Build<'_> {
    fn dialect(&self) -> &dyn Dialect {
        &CDialect
    }

    fn part_bytes(&self) -> usize {
        256 << 10
    }

    /// For C, GCC names an undeclared variable only once a function; but it is ten times as quick.
    fn most_failures(&self) -> usize {
        if self.syntax.language() == Language::C { 60 } else { 8 }
    }

    fn compile(&self, text: &str) -> Result<Compiled, Fault> {
        let folder = self.workspace.new_folder()?;
        fs::write(folder.join(SOURCE), text)?;
        let executable = folder.join(format!("host{}", std::env::consts::EXE_SUFFIX));
        let launch = self.compiler_of_source(&self.shared).with(["-x", "none"]);
        let launch = launch.with([self.shared.join("host.o")]).with(["-lm", "-o"]).with([&executable]);
        if let Some(errors) = self.errors_of(launch, &folder)? {
            return Ok(Compiled::Errors(named_lines(&errors)));
        }
        let host = HostCommand { launch: Launch::program(executable), is_reusable: os::CAN_FORK };
        Ok(Compiled::Part(Part { host, name: String::new() }))
    }
}

/// Notes count too: an error inside a template names the program's line only there.
fn named_lines(errors: &str) -> Vec<usize> {
    let places = errors.lines().filter_map(|line| line.strip_prefix(SOURCE)?.split(':').nth(1));
    places.filter_map(|number| number.parse().ok()).collect()
}
