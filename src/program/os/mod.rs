//! All that is particular to an operating system. Each has a [`Group`]: a process and all that it starts.

#[cfg(unix)]
mod children;
#[cfg(windows)]
mod cmd;
#[cfg(windows)]
mod code_page;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod peak;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
use linux as flavour;
#[cfg(target_os = "macos")]
use macos as flavour;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Whether this is the judge's system.
pub const IS_LINUX: bool = cfg!(target_os = "linux");

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// CPU time.
    pub time: std::time::Duration,
    /// Memory.
    pub bytes: u64,
}
