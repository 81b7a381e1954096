//! Hosts that run a Python or Java program again and again, without starting its runtime each time.
//!
//! A host gets the paths of a run folder's three streams. It writes one byte when it is ready; then, for each byte that
//! it reads, it runs the program and writes the exit code as one byte.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use super::build::Jdk;
use super::os::Group;
use super::watch::watch;
use super::{Caps, RunDir, Launch, Workspace};
use crate::fault::Fault;
use crate::runner::{End, Run};

const START_TIME: Duration = Duration::from_secs(20);

/// How to start a host.
#[derive(Clone)]
pub enum Blueprint {
    Python(Launch),
    Java { jdk: Box<Jdk>, java: Launch, classes: PathBuf, main: String, launch: OnceLock<Option<Launch>> },
}

impl Blueprint {
    pub fn python(python: Launch, script: &str) -> Self {
        Self::Python(python.with(["-c", include_str!("host.py"), script]))
    }

    pub fn java(jdk: Jdk, java: Launch, classes: PathBuf, main: String) -> Self {
        Self::Java { jdk: jdk.into(), java, classes, main, launch: OnceLock::new() }
    }

    fn launch(&self, workspace: &Workspace) -> Option<&Launch> {
        match self {
            Self::Python(launch) => Some(launch),
            Self::Java { jdk, java, classes, main, launch } => launch
                .get_or_init(|| {
                    let host = jdk.compile(workspace, "Host.java", include_str!("Host.java")).ok()?.ok()?;
                    // The optimising compiler never earns its cost on classes that live for one run.
                    let java = java.clone().with(["-XX:TieredStopAtLevel=1", "-cp"]).with([host]);
                    Some(java.with(["banrye.Host".as_ref(), classes.as_os_str(), main.as_ref()]))
                })
                .as_ref(),
        }
    }
}

pub struct Host {
    group: Group,
    orders: ChildStdin,
    replies: ChildStdout,
}

impl Host {
    /// `None` if it would not start; the program then runs cold.
    pub fn start(blueprint: &Blueprint, workspace: &Workspace, run_dir: &RunDir) -> Option<Self> {
        let mut command = blueprint.launch(workspace)?.command(run_dir.folder());
        command.args(run_dir.stream_paths()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut group = Group::spawn(&mut command).ok()?;
        let (orders, mut replies) = (group.leader.stdin.take()?, group.leader.stdout.take()?);
        let caps = Caps::new(START_TIME, u64::MAX, usize::MAX);
        let (greeting, _) = watch(&group, run_dir, caps, || reply(&mut replies)).ok()?;
        (greeting? == 0).then_some(Self { group, orders, replies })
    }

    /// Runs one input, and hands the host back if it has survived. A host that died of itself gives no run.
    pub fn run(mut self, run_dir: &mut RunDir, input: &[u8], caps: Caps) -> Result<(Option<Run>, Option<Self>), Fault> {
        run_dir.lay(input)?;
        // A host's CPU time is that of all its runs, so this one goes by the clock.
        let (caps, started) = (Caps { time: Duration::MAX, wall_time: caps.time, ..caps }, Instant::now());
        let exchange = || self.orders.write_all(&[0]).ok().and_then(|()| reply(&mut self.replies));
        let (code, stop) = watch(&self.group, run_dir, caps, exchange)?;
        let end = stop.or(code.map(|code| End::Exited(code.into())));
        let run = end.map(|end| run_dir.collect(end, started.elapsed(), caps)).transpose()?;
        Ok((run.map(|run| Run { is_warm: true, ..run }), (stop.is_none() && code.is_some()).then_some(self)))
    }
}

fn reply(replies: &mut ChildStdout) -> Option<u8> {
    let mut byte = [0];
    replies.read_exact(&mut byte).ok().map(|()| byte[0])
}
