//! Python and JavaScript. A script runs as a copy on its desk, away from the neighbours that could shadow a module.

use std::path::{Path, PathBuf};

use super::Recipe;
use crate::fault::Fault;
use crate::program::local_files::is_on_desk;
use crate::program::tool::{Tool, broken, version};
use crate::program::warm::Blueprint;
use crate::program::{Allowance, Built, Launch, Program, Source, Workshop, os, quoted};

/// Says which interpreter this really is, and which of the further arguments are standard modules, then checks the
/// syntax. A version manager's shim costs 100 ms a start.
const PYTHON_PROBE: &str = "import sys, importlib.machinery as machinery
print(sys.executable, sys.implementation.name, sys.version.split()[0], sep='\\n')
is_standard = lambda name: name in sys.builtin_module_names or machinery.PathFinder.find_spec(name)
print(*filter(is_standard, sys.argv[2:]), flush=True)
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// What a forked host would not clean up after, or could not share between runs.
const PYTHON_RUNS_COLD: &str = r"subprocess|multiprocessing|concurrent|ctypes|os\.(?:fork|system|popen|spawn|exec)";
/// The ways to make a set, whose order follows the hashes of its strings.
const PYTHON_HASHES: &str = r"set\b|hash|\{|\.keys\(";
/// What the judge calls a script.
const JUDGES_NAME: &str = "Main.py";

pub fn python(recipe: &Recipe, workshop: &Workshop) -> Result<Built, Fault> {
    let source = recipe.source;
    let mut files = files(source);
    let desk = workshop.desk()?;
    desk.put(source.name.as_ref(), &source.bytes)?;
    let command = Tool::PYTHON.find()?;
    // Isolated and without `site`, the interpreter finds only what it came with.
    let probe = Launch::tool(&command)
        .with(["-I", "-S", "-X", "utf8", "-c", PYTHON_PROBE, &source.argument()])
        .with(files.iter().map(|(path, _)| top_module(path)));
    let reply = workshop.ask(&probe.clone().within(desk.folder()))?;
    let [executable, implementation, banner, standard_modules, ..] = reply.stdout.lines().collect::<Vec<_>>()[..]
    else {
        return Err(broken(&probe, reply.stderr));
    };
    if !reply.is_success {
        return Ok(Err(reply.stderr));
    }

    // On the judge no file called `queue.py` hides the real one: neither a neighbour, nor the script itself.
    let hides_module = |path: &Path| standard_modules.split(' ').any(|module| top_module(path) == module);
    files.retain(|(path, _)| !hides_module(path));
    let mut script = source.argument();
    if hides_module(source.name.as_ref()) {
        script = JUDGES_NAME.to_owned();
        files.push((JUDGES_NAME.into(), source.bytes.clone()));
    }

    let python = Launch::program(executable).set("PYTHONUTF8", "1").set("PYTHONIOENCODING", "utf-8");
    let python = with_hash_seed(python, 0);
    let (name, allowance) = match implementation {
        "pypy" => ("PyPy", Allowance::PYPY),
        _ => ("Python", Allowance::PYTHON),
    };
    let runtime = format!("{name} {}", version(banner, 2));
    let can_be_warm = os::CAN_FORK && !source.mentions(PYTHON_RUNS_COLD);
    Ok(Ok(Program {
        host: can_be_warm.then(|| Blueprint::python(python.clone(), &script)),
        reseed: with_hash_seed,
        has_random_hash_order: source.mentions(PYTHON_HASHES),
        by_hand: vec![format!("{} {}", command.file_stem().unwrap_or_default().display(), quoted(&source.path))],
        files,
        alias: (script == JUDGES_NAME).then(|| (script.clone(), source.name.clone())),
        ..Program::new(runtime, allowance.widen(recipe.limits), python.with([script]))
    }))
}

fn with_hash_seed(python: Launch, seed: u32) -> Launch {
    python.set("PYTHONHASHSEED", seed.to_string())
}

/// The name by which a file, or the package that it lies in, is imported.
fn top_module(path: &Path) -> String {
    let top = Path::new(path.iter().next().unwrap_or_default());
    top.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn javascript(recipe: &Recipe, workshop: &Workshop) -> Result<Built, Fault> {
    let source = recipe.source;
    let limits = Allowance::NODE.widen(recipe.limits);
    // The command may be a version manager's shim.
    let probe = Launch::tool(Tool::NODE.find()?).with(["-p", "process.execPath + '\\n' + process.version"]);
    let reply = workshop.inquire(&probe)?;
    let Some((executable, banner)) = reply.split_once('\n') else { return Err(broken(&probe, reply)) };
    let node = Launch::program(executable);
    // Node believes the stack that it is told of, so the real one must be larger.
    let stack = os::child_stack().map(|bytes| format!("--stack-size={}", (bytes >> 11).min(65_500)));
    let heap = format!("--max-old-space-size={}", limits.megabytes);
    let launch = node.clone().with(stack).with([heap, source.argument()]);
    let program = Program {
        by_hand: vec![format!("node {}", quoted(&source.path))],
        files: files(source),
        spare_megabytes: 256,
        ..Program::new(format!("Node {}", version(banner, 1)), limits, launch)
    };

    let desk = program.desk(workshop)?;
    let reply = workshop.ask(&node.with(["--check", &source.argument()]).within(desk.folder()))?;
    let complaint = reply.stderr.split("\n    at ").next().unwrap_or_default();
    Ok(if reply.is_success { Ok(program) } else { Err(desk.without_its_path(complaint)) })
}

/// The script and its modules.
fn files(source: &Source) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = source.companions();
    files.retain(|(name, _)| is_on_desk(name));
    files.push((source.name.clone().into(), source.bytes.clone()));
    files
}
