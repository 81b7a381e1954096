//! Process groups, for Linux and macOS.

use std::ffi::OsString;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command};
use std::sync::OnceLock;
use std::time::Duration;

pub use super::children::{granted_stack, pause_children_with_us, prepare_for_children};
pub use super::flavour::{kill_orphans, measure_memory, stack_link_flag};
use super::{Usage, children, flavour};
use crate::runner::{Crash, End};

pub const CAN_FORK: bool = true;
/// The shell's exit code for a command that it cannot find.
pub const NOT_FOUND: i32 = 127;

pub struct Group {
    pub leader: Child,
    is_reaped: bool,
    /// Set when a leader that was started with [`measure_memory`] has ended.
    peak_bytes: OnceLock<u64>,
}

impl Group {
    pub fn spawn(command: &mut Command, stack_bytes: u64) -> io::Result<Self> {
        let leader = children::spawn(command.process_group(0), stack_bytes)?;
        Ok(Self { leader, is_reaped: false, peak_bytes: OnceLock::new() })
    }

    fn id(&self) -> libc::pid_t {
        self.leader.id().cast_signed()
    }

    /// Has the system end a runaway even if we are killed first.
    pub fn set_backstop(&self, time: Duration) {
        flavour::limit_cpu_seconds(self.id(), time.as_secs() + 5);
    }

    pub fn usage(&self) -> Usage {
        flavour::usage(self.id())
    }

    pub fn is_runnable(&self) -> bool {
        flavour::is_runnable(self.id())
    }

    pub fn kill(&self) {
        // SAFETY: system calls with no pointers. The leader is not reaped yet, so its id is still its own.
        unsafe {
            libc::killpg(self.id(), libc::SIGKILL);
            libc::kill(self.id(), libc::SIGKILL);
        }
    }

    /// Blocks until the leader has ended. It is left unreaped, so that its id cannot pass to a stranger.
    pub fn wait(&self) {
        if let Some(bytes) = flavour::wait(self.id(), || self.next_change()) {
            let _ = self.peak_bytes.set(bytes);
        }
    }

    /// The leader's end or, if it is traced, its next stop.
    fn next_change(&self) -> libc::siginfo_t {
        // SAFETY: `siginfo_t` is plain data, for which zero is valid.
        let mut change = unsafe { std::mem::zeroed() };
        let options = libc::WEXITED | libc::WNOWAIT;
        // SAFETY: the pointer is to a local that outlives the call.
        let _ = retry(|| unsafe { libc::waitid(libc::P_PID, self.leader.id(), &mut change, options) });
        change
    }

    /// Kills whatever is left, and tells how the leader ended.
    pub fn finish(&mut self) -> io::Result<(End, Usage)> {
        self.kill();
        self.is_reaped = true;
        children::forget(self.id());
        let mut status = 0;
        let mut theirs = empty_rusage();
        let mut ours = empty_rusage();
        // SAFETY: both pointers are to locals that outlive the call.
        retry(|| unsafe { libc::wait4(self.id(), &mut status, 0, &mut theirs) })?;
        // SAFETY: the status may be null. This reaps the group's orphans, which have just been killed.
        while retry(|| unsafe { libc::waitpid(-self.id(), std::ptr::null_mut(), 0) }).is_ok() {}
        // SAFETY: the pointer is to a local that outlives the call.
        unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut ours) };

        // A child inherits its parent's peak, so only a higher one is its own.
        let peak = if theirs.ru_maxrss > ours.ru_maxrss { theirs.ru_maxrss.unsigned_abs() } else { 0 };
        let time = duration(theirs.ru_utime) + duration(theirs.ru_stime);
        let measured = self.peak_bytes.get().copied().unwrap_or(0);
        Ok((end(status), Usage { time, bytes: measured.max(peak * flavour::MAXRSS_UNIT) }))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.finish();
        }
    }
}

fn end(status: libc::c_int) -> End {
    if libc::WIFEXITED(status) {
        return End::Exited(libc::WEXITSTATUS(status));
    }
    End::Crashed(match libc::WTERMSIG(status) {
        libc::SIGSEGV | libc::SIGBUS => Crash::BadAccess,
        libc::SIGABRT => Crash::Abort,
        libc::SIGFPE => Crash::Arithmetic,
        libc::SIGILL | libc::SIGTRAP => Crash::IllegalInstruction,
        signal => Crash::Signal(signal),
    })
}

/// Waits until a read would not block, but no longer than `time`. Tells whether it came to that.
pub fn becomes_readable(pipe: &ChildStdout, time: Duration) -> bool {
    let mut request = libc::pollfd { fd: pipe.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one local that outlives the call.
    let count = unsafe { libc::poll(&mut request, 1, time.as_millis() as libc::c_int) };
    count == 1 && request.revents & libc::POLLIN != 0
}

fn retry(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

fn empty_rusage() -> libc::rusage {
    // SAFETY: `rusage` is plain data, for which zero is valid.
    unsafe { std::mem::zeroed() }
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs_f64(time.tv_sec as f64 + time.tv_usec as f64 / 1e6)
}

pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// Every program takes any name.
pub fn fits_code_page(_name: &str) -> bool {
    true
}

pub fn plain_path(path: &Path) -> PathBuf {
    path.to_owned()
}

pub fn as_on_linux(output: Vec<u8>) -> Vec<u8> {
    output
}

/// `word` as one word of a command line.
pub fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// The words that start a command line; none if it is empty or has an open quote. A plain command is started
/// directly, which is faster and tells a missing program from a failing one.
pub fn split_command_line(line: &str) -> Vec<String> {
    let words = shlex::split(line).unwrap_or_default();
    let Some(executable) = words.first() else { return words };
    let needs_shell = executable.contains('=') || line.contains(|letter| "|&;<>$*~`\n".contains(letter));
    if needs_shell { ["sh", "-c", line].map(String::from).into() } else { words }
}

/// A command line that runs `command` with a variable set.
pub fn with_variable(name: &str, value: &str, command: &str) -> String {
    format!("{name}={value} {command}")
}

pub fn pass_arguments(command: &mut Command, arguments: &[OsString]) {
    command.args(arguments);
}
