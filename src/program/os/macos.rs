use std::path::Path;
use std::time::Duration;

use super::Usage;

pub const MAXRSS_UNIT: u64 = 1;

pub type Resource = libc::c_int;

/// The present use of one process. Its descendants are not counted.
#[allow(deprecated, reason = "libc points to another crate for the one Mach call that is needed")]
pub fn usage(pid: libc::pid_t) -> Usage {
    let mut clock = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: `rusage_info_v0` is plain data, is what this flavour writes, and like `clock` outlives the call.
    let info = unsafe {
        let mut info: libc::rusage_info_v0 = std::mem::zeroed();
        libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V0, (&raw mut info).cast());
        libc::mach_timebase_info(&mut clock);
        info
    };
    let nanoseconds =
        (info.ri_user_time + info.ri_system_time) * u64::from(clock.numer) / u64::from(clock.denom.max(1));
    Usage { time: Duration::from_nanos(nanoseconds), bytes: info.ri_phys_footprint }
}

/// Only a debugger may see another process's threads.
pub fn is_runnable(_pid: libc::pid_t) -> bool {
    false
}

/// macOS cannot limit another process.
pub fn limit_cpu_seconds(_pid: libc::pid_t, _seconds: u64) {}

/// macOS has no subreapers, so a process that leaves its group is out of reach.
pub fn adopt_orphans() {}

pub fn kill_orphans(_scratch: &Path) {}

/// The inherited limit stops at 64 MB; this asks for 512.
pub fn stack_link_flag() -> Option<&'static str> {
    Some("-Wl,-stack_size,0x20000000")
}

/// macOS has no way to stop a process as it ends.
pub fn measure_memory(_command: &mut std::process::Command) {}

pub fn wait(_pid: libc::pid_t, next_change: impl Fn() -> libc::siginfo_t) -> Option<u64> {
    next_change();
    None
}
