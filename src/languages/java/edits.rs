//! The edits of a Java program are built a few hundred at a time, by a compiler that stays warm.

use std::fs;
use std::time::Duration;

use super::jdk::Jdk;
use super::outline::Outline;
use super::sites::JavaDialect;
use crate::fault::Fault;
use crate::languages::Recipe;
use crate::languages::code::code;
use crate::languages::edits::parts::{self, Compiled, Compiler, Part};
use crate::languages::edits::sites::Dialect;
use crate::languages::edits::{EditTools, ShouldStop, Versions};
use crate::parallel::Pool;
use crate::program::edit_host::{HostCommand, Order, Seat};
use crate::program::{Caps, NamedFile, Program, Workspace};
use crate::runner::End;
use crate::source::{Edit, Syntax};

const BUILD_TIME: Duration = Duration::from_secs(60);

/// A class lives for one run, which repays neither the optimising compiler nor the verifier.
const HOST_FLAGS: [&str; 4] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
];

struct JavaEdits {
    /// The name that the source must be compiled under.
    file: String,
    runner: HostCommand,
    compiler: HostCommand,
    compilers: Pool<Seat>,
}

pub fn tools(recipe: &Recipe, program: &Program, workspace: &Workspace) -> Result<Option<Box<dyn EditTools>>, Fault> {
    // What cannot run warm reaches past a class loader.
    if program.host.is_none() {
        return Ok(None);
    }
    let host_source = NamedFile::new("EditHost.java", include_str!("EditHost.java"));
    let Ok(host_classes) = Jdk::find(workspace)?.compile(workspace, &[host_source])? else { return Ok(None) };

    let mut java = program.launch.clone();
    java.arguments = java.arguments.into_iter().take_while(|argument| argument != "-cp").collect();
    let java = java.with(HOST_FLAGS).with(["-cp".into(), host_classes]);
    let outline = Outline::of(&code(recipe.source));
    let file = outline.file_name();
    let runner = java.clone().with(["banrye.EditHost", "run", &outline.main_class()]);
    let compiler = java.with(["-Xmx1g", "banrye.EditHost", "compile", &file]);
    Ok(Some(Box::new(JavaEdits {
        file,
        runner: HostCommand { launch: runner, is_reusable: true },
        compiler: HostCommand { launch: compiler, is_reusable: true },
        compilers: Pool::new(),
    })))
}

impl EditTools for JavaEdits {
    fn build_each(
        &self,
        workspace: &Workspace,
        syntax: &Syntax,
        edits: &[Edit],
        should_stop: ShouldStop,
    ) -> Result<Option<Box<dyn Versions>>, Fault> {
        parts::build(&Build { tools: self, workspace, should_stop }, syntax, edits, should_stop)
    }
}

struct Build<'a> {
    tools: &'a JavaEdits,
    workspace: &'a Workspace,
    should_stop: ShouldStop<'a>,
}

impl Compiler for Build<'_> {
    fn dialect(&self) -> &dyn Dialect {
        &JavaDialect
    }

    /// A method holds at most 64 kB of bytecode, and a byte of source makes less than one.
    fn part_bytes(&self) -> usize {
        40 << 10
    }

    fn most_failures(&self) -> usize {
        20
    }

    fn compile(&self, text: &str) -> Result<Compiled, Fault> {
        let folder = self.workspace.new_folder()?;
        fs::write(folder.join(&self.tools.file), text)?;
        let name = folder.to_string_lossy().into_owned();
        let caps = Caps { is_cancelled: self.should_stop, ..Caps::new(BUILD_TIME, 4096, 4 << 20) };
        let order = Order { program: &name, input: "", most_turns: 0, is_traced: false, caps };
        let new_seat = || Ok(Seat::new(self.workspace.run_dir()?));
        let outcome = self.tools.compilers.lend(new_seat, |seat| seat.run(&self.tools.compiler, &order))?;
        if outcome.end == End::Exited(0) {
            return Ok(Compiled::Part(Part { host: self.tools.runner.clone(), name }));
        }
        let report = String::from_utf8_lossy(&outcome.stdout);
        Ok(Compiled::Errors(report.lines().filter_map(|line| line.parse().ok()).collect()))
    }
}
