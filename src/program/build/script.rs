//! Python and JavaScript. A script runs as a copy on its run folder, away from the neighbours that could shadow a module.

use std::path::{Path, PathBuf};

use super::Recipe;
use crate::fault::Fault;
use crate::program::languages::python::edits::PythonEdits;
use crate::program::local_files::is_on_desk;
use crate::program::tool::{Tool, broken, version};
use crate::program::warm::Blueprint;
use crate::program::{Built, Launch, Program, Source, Workspace, os};
use std::sync::Arc;

/// Says which interpreter this really is and what it comes with, then checks the syntax.
/// A version manager's shim costs 100 ms a start.
const PYTHON_PROBE: &str = "import sys
print(sys.executable, sys.implementation.name, sys.version.split()[0], sep='\\n')
print(*getattr(sys, 'stdlib_module_names', ()), flush=True)
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// What a forked host would not clean up after, or could not share between runs.
const PYTHON_RUNS_COLD: &str = r"subprocess|multiprocessing|concurrent|ctypes|os\.(?:fork|system|popen|spawn|exec)";

pub fn python(recipe: &Recipe, workspace: &Workspace) -> Result<Built, Fault> {
    let source = recipe.source;
    let settled = |launch: Launch| launch.set("PYTHONUTF8", "1").set("PYTHONIOENCODING", "utf-8");
    let run_dir = workspace.run_dir()?;
    run_dir.put(source.name.as_ref(), &source.bytes)?;
    let probe = settled(Launch::of(Tool::PYTHON.find()?)).with(["-c", PYTHON_PROBE, &source.argument()]);
    let reply = workspace.ask(&probe.clone().within(run_dir.folder()))?;
    let [executable, implementation, banner, standard_modules, ..] = reply.stdout.lines().collect::<Vec<_>>()[..]
    else {
        return Err(broken(&probe, reply.stderr));
    };
    if !reply.is_success {
        return Ok(Err(reply.stderr));
    }
    let python = settled(Launch::of(executable));
    let runtime = format!("{} {}", if implementation == "pypy" { "PyPy" } else { "Python" }, version(banner, 2));
    let can_be_warm = os::CAN_FORK && !source.mentions(PYTHON_RUNS_COLD);
    Ok(Ok(Program {
        host: can_be_warm.then(|| Blueprint::python(python.clone(), &source.argument())),
        edit_tools: Some(Arc::new(PythonEdits::new(python.clone(), &source.argument()))),
        // The judge has no neighbour called `queue.py` to hide the real one.
        files: files(source, |name| {
            !standard_modules.split(' ').any(|module| name.with_extension("") == Path::new(module))
        }),
        ..Program::new(runtime, recipe.widened_limits(), python.with([source.argument()]))
    }))
}

pub fn javascript(recipe: &Recipe, workspace: &Workspace) -> Result<Built, Fault> {
    let (source, limits) = (recipe.source, recipe.widened_limits());
    // Where this is set, as in many offices, reading the certificates takes most of each start.
    let node = Launch::of(Tool::NODE.find()?).set("NODE_EXTRA_CA_CERTS", "");
    let runtime = format!("Node {}", version(&workspace.inquire(&node.clone().with(["--version"]))?, 1));
    // Node believes the stack that it is told of, so the real one must be larger.
    let stack = os::child_stack().map(|bytes| format!("--stack-size={}", (bytes >> 11).min(65_500)));
    let launch =
        node.clone().with(stack).with([format!("--max-old-space-size={}", limits.megabytes), source.argument()]);
    let program =
        Program { files: files(source, |_| true), spare_megabytes: 256, ..Program::new(runtime, limits, launch) };

    let run_dir = program.run_dir(workspace)?;
    let reply = workspace.ask(&node.with(["--check", &source.argument()]).within(run_dir.folder()))?;
    let complaint = reply.stderr.split("\n    at ").next().unwrap_or_default();
    Ok(if reply.is_success { Ok(program) } else { Err(run_dir.without_its_path(complaint)) })
}

fn files(source: &Source, is_wanted: impl Fn(&Path) -> bool) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = source.companions();
    files.retain(|(name, _)| is_on_desk(name) && is_wanted(name));
    files.push((source.name.clone().into(), source.bytes.clone()));
    files
}
