use std::fs;
use std::time::Duration;

use super::Usage;

pub const MAXRSS_UNIT: u64 = 1024;

/// The present use of a process and its descendants, from proc_pid_stat(5).
pub fn usage(pid: libc::pid_t) -> Usage {
    // SAFETY: system calls with no pointers.
    let [ticks_a_second, page] = unsafe { [libc::sysconf(libc::_SC_CLK_TCK), libc::sysconf(libc::_SC_PAGESIZE)] };
    let (mut ticks, mut pages, mut family) = (0, 0, vec![pid]);
    while let Some(pid) = family.pop() {
        let stat = fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
        // The second field is a name in brackets, which may hold anything.
        let after_name = String::from_utf8_lossy(stat.rsplit(|&byte| byte == b')').next().unwrap_or_default());
        let field = |number: usize| after_name.split_whitespace().nth(number - 3)?.parse::<u32>().ok().map(u64::from);
        ticks += (14..=17).filter_map(field).sum::<u64>();
        pages += field(24).unwrap_or(0);
        family.extend(children(pid));
    }
    Usage { time: Duration::from_millis(ticks * 1000 / ticks_a_second.max(1) as u64), bytes: pages * page as u64 }
}

/// Whether a thread of the process or of a descendant is waiting for a core or for the disk.
pub fn is_runnable(pid: libc::pid_t) -> bool {
    let is_waiting = |stat: String| stat.rsplit(") ").next().is_some_and(|rest| rest.starts_with(['R', 'D']));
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

pub fn kill_orphans() {
    // Killing one orphan may make more.
    while let Some(&orphan) = children(std::process::id().cast_signed()).first() {
        // SAFETY: the status may be null, and an unreaped child's id cannot belong to a stranger.
        if unsafe { libc::kill(orphan, libc::SIGKILL) == -1 || libc::waitpid(orphan, std::ptr::null_mut(), 0) == -1 } {
            return;
        }
    }
}

/// None is needed: the stack follows the limit that a child inherits.
pub fn stack_link_flag() -> Option<&'static str> {
    None
}
