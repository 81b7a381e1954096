//! JavaScript, under Node.js. A script runs as a copy in its run folder.

use super::allowance::Allowance;
use super::code::{SLASH_COMMENT, version};
use super::companions::{companions, named_beside};
use super::{Built, Errors, Profile, Recipe};
use crate::fault::Fault;
use crate::program::{
    CompileError, HostRecipe, Install, Launch, NamedFile, Program, Tool, Workspace, broken, os, quoted,
};

pub const JAVASCRIPT: Profile = Profile {
    names: &["js", "cjs", "mjs", "nodejs"],
    build,
    toolchain: |workspace| NODE.identity("--version", workspace),
    edit_tools: None,
    imports: |user, text| named_beside(user, text, r#"(?:require\s*\(|from)\s*['"]\./([^'"\n]+)"#, "js"),
    comment: SLASH_COMMENT,
    readers: "open|File|readFileSync",
    writers: Some("writeFileSync"),
    errors: Errors {
        out_of_memory: &["heap out of memory"],
        deep_recursion: &["Maximum call stack"],
        uncaught: &["\n    at "],
        bad_data: &["AssertionError"],
        ..Errors::NONE
    },
};

const NODE: Tool = Tool {
    language: "JavaScript",
    variable: "BANRYE_NODE",
    commands: &["node", "nodejs"],
    home: None,
    install: Install {
        debian: "sudo apt install nodejs",
        macos: "brew install node",
        windows: "winget install OpenJS.NodeJS.LTS",
    },
};
const ALLOWANCE: Allowance = Allowance { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_megabytes: 0 };
const MOST_STACK_KILOBYTES: u64 = 65_500;

fn build(recipe: &Recipe, workspace: &Workspace) -> Result<Built, Fault> {
    let source = recipe.source;
    let limits = ALLOWANCE.widen(recipe.limits);
    // The command may be a version manager's shim.
    let (command, reply) = NODE.find(&["-p", "process.execPath + '\\n' + process.version"], workspace)?;
    let Some((executable, banner)) = reply.split_once('\n') else { return Err(broken(&Launch::tool(command), reply)) };

    let node = Launch::program(executable);
    let mut launch = node.clone().with([format!("--max-old-space-size={}", limits.megabytes)]);
    if os::IS_LINUX
        && let Some(bytes) = os::granted_stack(workspace.stack_bytes())
    {
        // Node believes the stack that it is told of, so the real one must be larger.
        let kilobytes = (bytes / 1024 / 2).min(MOST_STACK_KILOBYTES);
        launch = launch.with([format!("--stack-size={kilobytes}")]);
    } else {
        launch = launch.with([workspace.new_file("start.js", include_str!("start.js"))?]);
    }
    let mut files = companions(source);
    // The host loads neither a script's own modules nor one that is a module itself.
    let may_run_warm = files.is_empty() && !source.name.to_lowercase().ends_with(".mjs");
    files.push(NamedFile::new(&source.name, source.text()));
    let program = Program {
        by_hand: vec![format!("node {}", quoted(&source.path))],
        host: may_run_warm.then(|| host(launch.clone(), source.argument())),
        files,
        spare_megabytes: 256,
        ..Program::new(format!("Node {}", version(banner, 1)), limits, launch.with([source.argument()]))
    };

    let run_dir = program.run_dir(workspace)?;
    let reply = workspace.run_tool(&node.with(["--check", &source.argument()]).within(run_dir.folder()))?;
    if reply.is_success {
        return Ok(Ok(program));
    }
    let complaint = reply.stderr.split("\n    at ").next().unwrap_or_default();
    Ok(Err(CompileError(run_dir.without_its_path(complaint))))
}

fn host(node: Launch, script: String) -> HostRecipe {
    HostRecipe::new(move |workspace| {
        // Given on the command line, it would have each of Node's modules as a global.
        let path = workspace.new_file("host.js", include_str!("host.js")).ok()?;
        Some(node.clone().with([path]).with([&script]))
    })
}
