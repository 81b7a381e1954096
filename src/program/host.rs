//! A host runs a program again and again, without starting its runtime each time.
//!
//! It finds the paths of a run folder's streams in `BANRYE_STDIN`, `BANRYE_STDOUT` and `BANRYE_STDERR`. It writes one
//! byte when it is ready; then, for each order that it reads, it runs the program and writes the exit code as one byte.
//! An order is one byte, and then that many bytes of arguments with a space between them.
//!
//! A host that cannot serve an order ends, and the program runs cold from then on.

use std::io::{Read, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::os::{self, Group};
use super::watchdog::TICK;
use super::{Caps, Launch, RunDir, Workspace};
use crate::fault::Fault;
use crate::runner::{End, Run};

const START_TIME: Duration = Duration::from_secs(20);

type Prepare = dyn Fn(&Workspace) -> Option<Launch> + Send + Sync;

/// How to start a host. One that must be compiled is compiled when it is first needed, and once.
#[derive(Clone)]
pub struct HostRecipe {
    prepare: Arc<Prepare>,
    launch: OnceLock<Option<Launch>>,
}

impl HostRecipe {
    pub fn new(prepare: impl Fn(&Workspace) -> Option<Launch> + Send + Sync + 'static) -> Self {
        Self { prepare: Arc::new(prepare), launch: OnceLock::new() }
    }

    pub fn ready(launch: Launch) -> Self {
        Self::new(move |_| Some(launch.clone()))
    }

    pub(super) fn launch(&self, workspace: &Workspace) -> Option<&Launch> {
        self.launch.get_or_init(|| (self.prepare)(workspace)).as_ref()
    }
}

pub struct Host {
    group: Group,
    orders: ChildStdin,
    replies: ChildStdout,
    was_stopped: bool,
}

impl Host {
    /// `None` if it would not start; the program then runs cold.
    pub fn start(launch: &Launch, run_dir: &RunDir) -> Option<Self> {
        let mut command = launch.command(run_dir.folder());
        command.envs(["BANRYE_STDIN", "BANRYE_STDOUT", "BANRYE_STDERR"].into_iter().zip(run_dir.stream_paths()));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut group = run_dir.spawn(&mut command).ok()?;
        let orders = group.leader.stdin.take()?;
        let mut replies = group.leader.stdout.take()?;

        let caps = Caps::new(START_TIME, u64::MAX, usize::MAX);
        let (greeting, _) = run_dir.watch(&group, caps, || reply(&mut replies)).ok()?;
        if greeting != Some(0) {
            return None;
        }
        Some(Self { group, orders, replies, was_stopped: false })
    }

    /// A run that breaks a cap costs the host its life.
    pub fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    /// Runs one input. A host that dies of itself gives no run.
    pub fn run(&mut self, run_dir: &mut RunDir, input: &[u8], caps: Caps) -> Result<Option<Run>, Fault> {
        self.run_with(&[], run_dir, input, caps)
    }

    /// The same with `arguments`, which are a few short words.
    pub fn run_with(
        &mut self,
        arguments: &[&str],
        run_dir: &mut RunDir,
        input: &[u8],
        caps: Caps,
    ) -> Result<Option<Run>, Fault> {
        let arguments = arguments.join(" ");
        let Ok(length) = u8::try_from(arguments.len()) else { return Ok(None) };
        let order = [&[length], arguments.as_bytes()].concat();
        run_dir.set_input(input)?;
        let caps = Caps { is_reused: true, ..caps };
        let started = Instant::now();
        run_dir.cancel.check()?;
        if self.orders.write_all(&order).is_err() {
            return Ok(None);
        }
        // Most runs end before a watchdog's first look, and its thread would cost a tenth of one.
        let (code, stop) = if os::becomes_readable(&self.replies, TICK) {
            (reply(&mut self.replies), None)
        } else {
            run_dir.watch(&self.group, caps, || reply(&mut self.replies))?
        };
        self.was_stopped = stop.is_some();
        let own_end = code.map(|code| End::Exited(code.into()));
        let Some(end) = stop.or(own_end) else { return Ok(None) };
        Ok(Some(Run { is_warm: true, ..run_dir.collect(end, started.elapsed(), caps)? }))
    }
}

fn reply(replies: &mut ChildStdout) -> Option<u8> {
    let mut byte = [0];
    replies.read_exact(&mut byte).ok()?;
    Some(byte[0])
}
