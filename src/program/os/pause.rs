//! Passes Ctrl-Z on. Each child has a process group of its own, which the terminal does not reach, so it would run
//! on with nobody watching its limits.

use std::collections::BTreeSet;
use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use signal_hook::consts::{SIGCONT, SIGSTOP, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// The groups whose leaders are not reaped yet.
static GROUPS: Mutex<BTreeSet<libc::pid_t>> = Mutex::new(BTreeSet::new());
/// Shared by those who start a child, and held alone during a pause, so that none starts unlisted.
static GATE: RwLock<()> = RwLock::new(());

pub fn pause_children_with_us() {
    // Without a handler Ctrl-Z still pauses us, only not the children.
    let Ok(mut signals) = Signals::new([SIGTSTP]) else { return };
    std::thread::spawn(move || {
        for _ in signals.forever() {
            let _closed = GATE.write();
            signal_groups(SIGSTOP);
            // This returns once we are continued.
            let _ = emulate_default_handler(SIGTSTP);
            signal_groups(SIGCONT);
        }
    });
}

pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    let _open = GATE.read();
    let leader = command.spawn()?;
    groups().insert(leader.id().cast_signed());
    Ok(leader)
}

/// Call it before the leader is reaped, after which its id may pass to a stranger.
pub(super) fn forget(group: libc::pid_t) {
    groups().remove(&group);
}

fn signal_groups(signal: libc::c_int) {
    for &group in groups().iter() {
        // SAFETY: a system call with no pointers, on a group that is still ours.
        unsafe { libc::killpg(group, signal) };
    }
}

fn groups() -> MutexGuard<'static, BTreeSet<libc::pid_t>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}
