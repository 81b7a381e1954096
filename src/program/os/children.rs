//! What all children of this process share, whichever check starts them: the limits that they inherit, and Ctrl-Z.

use std::collections::BTreeSet;
use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use signal_hook::consts::{SIGCONT, SIGSTOP, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::flavour::{self, Resource};

/// Every run folder keeps a few files open.
const OPEN_FILES: u64 = 10_240;

/// The groups whose leaders are not reaped yet.
static GROUPS: Mutex<BTreeSet<libc::pid_t>> = Mutex::new(BTreeSet::new());
/// The stack that a child inherits now. Those who start one share the lock; a change or a pause holds it alone.
static STACK_BYTES: RwLock<u64> = RwLock::new(0);

/// It may be called any number of times.
pub fn prepare_for_children() {
    flavour::adopt_orphans();
    // Core files would make each crash slow.
    set_limit(libc::RLIMIT_CORE, 0);
    set_limit(libc::RLIMIT_NOFILE, OPEN_FILES);
}

/// Passes Ctrl-Z on. The terminal does not reach a child's group, so it would run on with nobody watching it.
pub fn pause_children_with_us() {
    // Without a handler Ctrl-Z still pauses us, only not the children.
    let Ok(mut signals) = Signals::new([SIGTSTP]) else { return };
    std::thread::spawn(move || {
        for _ in signals.forever() {
            let _no_starts = STACK_BYTES.write();
            signal_groups(SIGSTOP);
            // This returns once we are continued.
            let _ = emulate_default_handler(SIGTSTP);
            signal_groups(SIGCONT);
        }
    });
}

/// The stack is set on ourselves, for the child to inherit. Setting it in the child would turn `posix_spawn` into a
/// `fork` that costs many times more.
pub(super) fn spawn(command: &mut Command, stack_bytes: u64) -> io::Result<Child> {
    let present = STACK_BYTES.read().unwrap_or_else(PoisonError::into_inner);
    if *present == stack_bytes {
        return spawn_listed(command);
    }
    drop(present);
    let mut present = STACK_BYTES.write().unwrap_or_else(PoisonError::into_inner);
    set_limit(libc::RLIMIT_STACK, stack_bytes);
    *present = stack_bytes;
    spawn_listed(command)
}

fn spawn_listed(command: &mut Command) -> io::Result<Child> {
    let leader = command.spawn()?;
    groups().insert(leader.id().cast_signed());
    Ok(leader)
}

/// Call it before the leader is reaped, after which its id may pass to a stranger.
pub(super) fn forget(group: libc::pid_t) {
    groups().remove(&group);
}

/// The stack that a child gets if it is started with `wanted` bytes, and was not linked for more.
pub fn granted_stack(wanted: u64) -> Option<u64> {
    Some(wanted.min(limit(libc::RLIMIT_STACK).rlim_max))
}

fn limit(resource: Resource) -> libc::rlimit {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a local that outlives the call.
    unsafe { libc::getrlimit(resource, &mut limit) };
    limit
}

/// As far as the hard limit allows.
fn set_limit(resource: Resource, wanted: u64) {
    let mut limit = limit(resource);
    limit.rlim_cur = wanted.min(limit.rlim_max);
    // SAFETY: the pointer is to a local that outlives the call.
    unsafe { libc::setrlimit(resource, &limit) };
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
