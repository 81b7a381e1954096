use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

use super::Usage;
pub use super::peak::{measure_memory, wait};

pub const MAXRSS_UNIT: u64 = 1024;

#[cfg(target_env = "gnu")]
pub type Resource = libc::__rlimit_resource_t;
#[cfg(not(target_env = "gnu"))]
pub type Resource = libc::c_int;

/// Fields of proc_pid_stat(5): the user and system time of a process and of its reaped children, and its pages.
const TIME_FIELDS: [usize; 4] = [14, 15, 16, 17];
const PAGES_FIELD: usize = 24;

/// The present use of a process and its descendants.
pub fn usage(pid: libc::pid_t) -> Usage {
    let mut ticks = 0;
    let mut pages = 0;
    let mut family = vec![pid];
    while let Some(pid) = family.pop() {
        let stat = fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
        let stat = String::from_utf8_lossy(&stat);
        let number =
            |field: usize| stat_field(&stat, field).and_then(|text| text.parse::<u32>().ok()).map_or(0, u64::from);
        ticks += TIME_FIELDS.map(number).iter().sum::<u64>();
        pages += number(PAGES_FIELD);
        family.extend(children(pid));
    }
    let milliseconds = ticks * 1000 / setting(libc::_SC_CLK_TCK);
    Usage { time: Duration::from_millis(milliseconds), bytes: pages * setting(libc::_SC_PAGESIZE) }
}

/// A field from the third on. The second is a name in brackets, which may hold anything.
fn stat_field(stat: &str, field: usize) -> Option<&str> {
    stat.rsplit_once(')')?.1.split_whitespace().nth(field - 3)
}

fn setting(name: libc::c_int) -> u64 {
    // SAFETY: a system call with no pointers.
    unsafe { libc::sysconf(name) }.max(1) as u64
}

/// Whether a thread of the process or of a descendant is waiting for a core or for the disk.
pub fn is_runnable(pid: libc::pid_t) -> bool {
    let is_waiting = |stat: String| matches!(stat_field(&stat, 3), Some("R" | "D"));
    thread_files(pid, "stat").any(is_waiting) || children(pid).into_iter().any(is_runnable)
}

fn children(pid: libc::pid_t) -> Vec<libc::pid_t> {
    let lists: String = thread_files(pid, "children").collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

/// The text of the file `name` for each thread of a process.
fn thread_files(pid: libc::pid_t, name: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let files = threads.filter_map(move |thread| fs::read(thread.path().join(name)).ok());
    files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

pub fn limit_cpu_seconds(pid: libc::pid_t, seconds: u64) {
    let limit = libc::rlimit { rlim_cur: seconds, rlim_max: seconds };
    // SAFETY: the new limit outlives the call, and the old one may be null.
    unsafe { libc::prlimit(pid, libc::RLIMIT_CPU, &limit, std::ptr::null_mut()) };
}

/// Makes us the parent of any descendant whose own has ended, even of one that has left its group.
pub fn adopt_orphans() {
    // SAFETY: a system call with no pointers.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

/// Kills the adopted processes that came from one scratch folder, and leaves other checks' alone.
pub fn kill_orphans(scratch: &Path) {
    let us = std::process::id().cast_signed();
    // Killing one orphan may make more.
    while let Some(orphan) = children(us).into_iter().find(|&child| came_from(child, scratch)) {
        // SAFETY: the status may be null, and an unreaped child's id cannot belong to a stranger.
        if unsafe { libc::kill(orphan, libc::SIGKILL) == -1 || libc::waitpid(orphan, std::ptr::null_mut(), 0) == -1 } {
            return;
        }
    }
}

/// Every child starts with its temporary folder in there, and most with their working folder too.
fn came_from(pid: libc::pid_t, scratch: &Path) -> bool {
    let variables = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
    let working_folder = fs::read_link(format!("/proc/{pid}/cwd")).unwrap_or_default();
    memchr::memmem::find(&variables, scratch.as_os_str().as_bytes()).is_some() || working_folder.starts_with(scratch)
}

/// None is needed: the stack follows the limit that a child inherits.
pub fn stack_link_flag() -> Option<&'static str> {
    None
}
