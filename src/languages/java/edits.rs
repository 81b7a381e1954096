//! The edits of a Java program are built a few hundred at a time, by a compiler that stays warm.

use std::fs;
use std::sync::OnceLock;
use std::time::Duration;

use super::sites::JavaDialect;
use crate::fault::Fault;
use crate::parallel::Pool;
use crate::program::build::Jdk;
use crate::program::edit_host::{HostCommand, Order, Seat};
use crate::program::languages::edits::parts::{self, Compiled, Compiler, Part};
use crate::program::languages::edits::sites::Dialect;
use crate::program::languages::edits::{EditTools, ShouldStop, Versions};
use crate::program::{Caps, Launch, Workspace};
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

pub struct JavaEdits {
    jdk: Jdk,
    java: Launch,
    /// The name that the source must be compiled under.
    file: String,
    main_class: String,
    hosts: OnceLock<Option<Hosts>>,
    compilers: Pool<Seat>,
}

struct Hosts {
    runner: HostCommand,
    compiler: HostCommand,
}

impl JavaEdits {
    pub(in crate::program) fn new(jdk: Jdk, java: Launch, file: String, main_class: String) -> Self {
        Self { jdk, java, file, main_class, hosts: OnceLock::new(), compilers: Pool::new() }
    }

    fn build_hosts(&self, workspace: &Workspace) -> Result<Option<Hosts>, Fault> {
        let Ok(classes) = self.jdk.compile(workspace, "EditHost.java", include_str!("EditHost.java"))? else {
            return Ok(None);
        };
        let java = self.java.clone().with(HOST_FLAGS).with(["-cp".into(), classes]);
        let runner = java.clone().with(["banrye.EditHost", "run", &self.main_class]);
        let compiler = java.with(["-Xmx1g", "banrye.EditHost", "compile", &self.file]);
        Ok(Some(Hosts {
            runner: HostCommand { launch: runner, is_reusable: true },
            compiler: HostCommand { launch: compiler, is_reusable: true },
        }))
    }
}

impl EditTools for JavaEdits {
    fn build_each(
        &self,
        workspace: &Workspace,
        syntax: &Syntax,
        edits: &[Edit],
        should_stop: ShouldStop,
    ) -> Result<Option<Box<dyn Versions>>, Fault> {
        if self.hosts.get().is_none() {
            let hosts = self.build_hosts(workspace)?;
            self.hosts.get_or_init(|| hosts);
        }
        let Some(Some(hosts)) = self.hosts.get() else { return Ok(None) };
        parts::build(&Build { tools: self, hosts, workspace, should_stop }, syntax, edits, should_stop)
    }
}

struct Build<'a> {
    tools: &'a JavaEdits,
    hosts: &'a Hosts,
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
        let caps = Caps { time: Duration::MAX, is_cancelled: self.should_stop, ..Caps::new(BUILD_TIME, 4096, 4 << 20) };
        let order = Order { program: &name, input: "", most_turns: 0, is_traced: false, caps };
        let new_seat = || Ok(Seat::new(self.workspace.run_dir()?));
        let outcome = self.tools.compilers.lend(new_seat, |seat| seat.run(&self.hosts.compiler, &order))?;
        if outcome.end == End::Exited(0) {
            return Ok(Compiled::Part(Part { host: self.hosts.runner.clone(), name }));
        }
        let report = String::from_utf8_lossy(&outcome.stdout);
        Ok(Compiled::Errors(report.lines().filter_map(|line| line.parse().ok()).collect()))
    }
}
