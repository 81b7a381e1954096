//! Links a program's object file twice: alone, as the judge does, and with a host that forks for each input.

use std::fs;
use std::path::{Path, PathBuf};

use super::compiler::Compiler;
use crate::fault::Fault;
use crate::languages::code::mentions;
use crate::languages::native::{Step, executable_name};
use crate::languages::{Purpose, Recipe};
use crate::parallel;
use crate::program::{CompileError, HostRecipe, Launch, Workspace, os};
use crate::source::Language;

pub const OBJECT: &str = "program.o";
const HOST: &str = "program-host";
const HOST_SOURCE: &str = include_str!("host.c");

/// What may leave a process behind for a later run to meet.
const RUNS_COLD: &str = r"\b(?:v?fork|system|popen|daemon|posix_spawnp?)\s*\(";
/// In C, a program's own function of such a name would take the host's calls.
const HOSTS_CALLS: &str = r"\b(?:alarm|close|dup2?|getenv|lseek|open|read|waitpid|write)\s*\(";

pub struct Linker<'a> {
    compiler: &'a Compiler,
    flags: Vec<&'static str>,
    has_host: bool,
}

impl<'a> Linker<'a> {
    pub fn new(compiler: &'a Compiler, flags: Vec<&'static str>, recipe: &Recipe) -> Self {
        let source = recipe.source;
        let may_clash = source.language == Language::C && mentions(source, HOSTS_CALLS);
        let may_fork = os::CAN_FORK && !may_clash && !mentions(source, RUNS_COLD);
        Self { compiler, flags, has_host: may_fork && recipe.purpose == Purpose::Solution }
    }

    /// Words that change when its output would.
    pub fn identity(&self) -> String {
        format!("{:?} {} {HOST_SOURCE}", self.flags, self.has_host)
    }

    pub fn link(&self, workspace: &Workspace, folder: &Path) -> Step {
        let mut commands = vec![self.command(&[OBJECT.into()], &executable_name())];
        if self.has_host
            && let Ok(host) = self.host_object(workspace)?
        {
            // On macOS, constructors run in the order of their files.
            commands.push(self.command(&[host, OBJECT.into()], HOST).with(["-s"]));
        }
        let link = |command: &Launch| workspace.run_tool(&command.clone().within(folder));
        let mut replies = parallel::map(commands.len(), &commands, link)?;
        fs::remove_file(folder.join(OBJECT))?;
        // A program whose host does not link runs cold.
        let judged = replies.swap_remove(0);
        Ok(if judged.is_success { Ok(()) } else { Err(CompileError(judged.stderr)) })
    }

    fn command(&self, objects: &[PathBuf], output: &str) -> Launch {
        self.compiler.bare_command().with(objects).with(&self.flags).with(os::stack_link_flag()).with(["-o", output])
    }

    fn host_object(&self, workspace: &Workspace) -> Result<Result<PathBuf, CompileError>, Fault> {
        let compile = self.compiler.bare_command().with(["-O2", "-c", "-x", "c", "host.c", "-o", "host.o"]);
        let command = format!("{compile:?}");
        let key = [self.compiler.banner.as_bytes(), command.as_bytes(), HOST_SOURCE.as_bytes()];
        let folder = workspace.cached(&key, |folder| {
            fs::write(folder.join("host.c"), HOST_SOURCE)?;
            let reply = workspace.run_tool(&compile.within(folder))?;
            Ok(if reply.is_success { Ok(()) } else { Err(CompileError(reply.stderr)) })
        })?;
        Ok(folder.map(|folder| folder.join("host.o")))
    }
}

/// The host in a build's folder, if one was linked.
pub fn host_in(folder: &Path) -> Option<HostRecipe> {
    let path = folder.join(HOST);
    path.is_file().then(|| HostRecipe::ready(Launch::program(path)))
}
