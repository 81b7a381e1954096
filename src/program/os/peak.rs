//! The true peak of a small program's memory, on Linux.
//!
//! The peak that `wait4` reports is never below that of the parent, and `/proc` forgets a process's own as it ends.
//! So the process is traced, which stops it just before that.

use std::os::unix::process::CommandExt;
use std::process::Command;

const AT_EXIT: libc::c_int = libc::SIGTRAP | libc::PTRACE_EVENT_EXIT << 8;
const AT_EXEC: libc::c_int = libc::SIGTRAP | libc::PTRACE_EVENT_EXEC << 8;
const NO_SIGNAL: usize = 0;

/// Has the command stop for [`wait`], which the thread that starts it must call. It makes the start a little slower.
pub fn measure_memory(command: &mut Command) {
    let ask_to_be_traced = || {
        // SAFETY: a system call with no pointers. Where it is forbidden, the program runs all the same.
        unsafe { libc::ptrace(libc::PTRACE_TRACEME, 0, 0_usize, 0_usize) };
        Ok(())
    };
    // SAFETY: the closure makes one system call, and takes no lock.
    unsafe { command.pre_exec(ask_to_be_traced) };
}

/// Sees a process through its stops, each of which `next_change` waits for. Gives its peak in bytes, if it was traced.
pub fn wait(pid: libc::pid_t, next_change: impl Fn() -> libc::siginfo_t) -> Option<u64> {
    let mut peak = None;
    let mut has_started = false;
    loop {
        let change = next_change();
        if change.si_code != libc::CLD_TRAPPED {
            return peak;
        }
        // SAFETY: every change of a child has a status.
        let signal = match unsafe { change.si_status() } {
            libc::SIGTRAP if !has_started => {
                has_started = true;
                let options = libc::PTRACE_O_TRACEEXIT | libc::PTRACE_O_TRACEEXEC;
                // SAFETY: a system call with no pointers.
                unsafe { libc::ptrace(libc::PTRACE_SETOPTIONS, pid, 0_usize, options as usize) };
                NO_SIGNAL
            }
            AT_EXIT => {
                peak = high_water_mark(pid);
                NO_SIGNAL
            }
            AT_EXEC => NO_SIGNAL,
            libc::SIGSTOP => {
                // A traced process would be sent on from its pause, so it is let go, and its peak with it.
                // SAFETY: a system call with no pointers.
                unsafe { libc::ptrace(libc::PTRACE_DETACH, pid, 0_usize, libc::SIGSTOP as usize) };
                continue;
            }
            its_own => its_own as usize,
        };
        // SAFETY: a system call with no pointers.
        unsafe { libc::ptrace(libc::PTRACE_CONT, pid, 0_usize, signal) };
    }
}

fn high_water_mark(pid: libc::pid_t) -> Option<u64> {
    let status = std::fs::read(format!("/proc/{pid}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kilobytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes << 10)
}
