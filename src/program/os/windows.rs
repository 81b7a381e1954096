//! Job objects.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation as win;
use windows_sys::Win32::System::Diagnostics::ToolHelp as toolhelp;
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus as status;
use windows_sys::Win32::System::Threading as threads;

use super::Usage;
pub use super::cmd::{NOT_FOUND, pass_arguments, quoted, split_command_line, with_variable};
pub use super::code_page::{as_on_linux, fits_code_page, plain_path};
use crate::runner::{Crash, End};

pub const CAN_FORK: bool = false;

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
#[derive(Default)]
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

pub struct Group {
    pub leader: Child,
    /// Closing it kills the whole job, also when we are killed.
    job: OwnedHandle,
}

impl Group {
    /// The leader starts suspended, so that it can start nothing before it is in the job.
    /// Its stack was fixed when it was linked: see [`stack_link_flag`].
    pub fn spawn(command: &mut Command, _stack_bytes: u64) -> io::Result<Self> {
        let job = new_job()?;
        let mut leader =
            command.creation_flags(threads::CREATE_SUSPENDED | threads::CREATE_NEW_PROCESS_GROUP).spawn()?;
        // SAFETY: both handles are open.
        let joined = checked(unsafe { jobs::AssignProcessToJobObject(job.as_raw_handle(), leader.as_raw_handle()) });
        if let Err(error) = joined.and_then(|()| resume(leader.id())) {
            return leader.kill().and(Err(error));
        }
        Ok(Self { leader, job })
    }

    /// The job is its own backstop.
    pub fn set_backstop(&self, _time: Duration) {}

    pub fn usage(&self) -> Usage {
        let times: jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION = self.query(jobs::JobObjectBasicAccountingInformation);
        let time = Duration::from_nanos((times.TotalUserTime + times.TotalKernelTime).unsigned_abs() * 100);
        Usage { time, bytes: self.peak_bytes() }
    }

    /// The job's own peak is of committed memory, which counts a large array even if it is never touched.
    fn peak_bytes(&self) -> u64 {
        let members: Members = self.query(jobs::JobObjectBasicProcessIdList);
        let ids = members.ids.into_iter().take(members.listed as usize).map(|id| id as u32);
        let rights = threads::PROCESS_QUERY_LIMITED_INFORMATION | threads::PROCESS_VM_READ;
        // SAFETY: a system call with no pointers, and the new handle is ours alone.
        let open = |id| unsafe { owned(threads::OpenProcess(rights, 0, id)) }.ok();
        let others = ids.filter(|&id| id != self.leader.id()).filter_map(open);
        peak_working_set(&self.leader) + others.map(|process| peak_working_set(&process)).sum::<u64>()
    }

    /// Windows does not tell.
    pub fn is_runnable(&self) -> bool {
        false
    }

    fn query<T: Default>(&self, class: jobs::JOBOBJECTINFOCLASS) -> T {
        let mut value = T::default();
        let job = self.job.as_raw_handle();
        // SAFETY: the handle is open, and the call writes at most the size given into plain data.
        unsafe { jobs::QueryInformationJobObject(job, class, (&raw mut value).cast(), size::<T>(), null_mut()) };
        value
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// Blocks until the leader has ended.
    pub fn wait(&self) {
        // SAFETY: the handle is open.
        unsafe { threads::WaitForSingleObject(self.leader.as_raw_handle(), threads::INFINITE) };
    }

    /// Kills whatever is left, and tells how the leader ended.
    pub fn finish(&mut self) -> io::Result<(End, Usage)> {
        self.kill();
        let end = match self.leader.wait()?.code().unwrap_or(1) {
            win::STATUS_ACCESS_VIOLATION | win::STATUS_STACK_OVERFLOW => End::Crashed(Crash::BadAccess),
            win::STATUS_STACK_BUFFER_OVERRUN | win::STATUS_HEAP_CORRUPTION => End::Crashed(Crash::Abort),
            win::STATUS_INTEGER_DIVIDE_BY_ZERO => End::Crashed(Crash::Arithmetic),
            win::STATUS_ILLEGAL_INSTRUCTION => End::Crashed(Crash::IllegalInstruction),
            code => End::Exited(code),
        };
        Ok((end, self.usage()))
    }
}

impl Drop for Group {
    /// Waits too, since the scratch folder cannot be removed while a process has it open.
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

fn peak_working_set(process: &impl AsRawHandle) -> u64 {
    let mut counters = status::PROCESS_MEMORY_COUNTERS::default();
    let size = size::<status::PROCESS_MEMORY_COUNTERS>();
    // SAFETY: the handle is open, and the call writes at most the size given into plain data.
    unsafe { status::K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

fn new_job() -> io::Result<OwnedHandle> {
    let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // The second flag keeps a crash from opening a dialogue.
    limits.BasicLimitInformation.LimitFlags =
        jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // SAFETY: both arguments may be null, and the new handle is ours alone.
    let job = unsafe { owned(jobs::CreateJobObjectW(null(), null())) }?;
    let class = jobs::JobObjectExtendedLimitInformation;
    let size = size::<jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION>();
    // SAFETY: the handle is open, and `limits` is of the class and size given.
    checked(unsafe { jobs::SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size) })?;
    Ok(job)
}

/// The standard library keeps a child's thread to itself, so it is looked up among all threads.
fn resume(process: u32) -> io::Result<()> {
    let mut entry = toolhelp::THREADENTRY32 { dwSize: size::<toolhelp::THREADENTRY32>(), ..Default::default() };
    // SAFETY: each new handle is ours alone and open while in use; `entry` states its size and outlives the calls.
    unsafe {
        let snapshot = owned(toolhelp::CreateToolhelp32Snapshot(toolhelp::TH32CS_SNAPTHREAD, 0))?;
        checked(toolhelp::Thread32First(snapshot.as_raw_handle(), &mut entry))?;
        while entry.th32OwnerProcessID != process {
            checked(toolhelp::Thread32Next(snapshot.as_raw_handle(), &mut entry))?;
        }
        let thread = owned(threads::OpenThread(threads::THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))?;
        checked((threads::ResumeThread(thread.as_raw_handle()) != u32::MAX).into())
    }
}

/// # Safety
/// `handle` is what a call has just returned, and nothing else will close it.
unsafe fn owned(handle: win::HANDLE) -> io::Result<OwnedHandle> {
    checked((!handle.is_null() && handle != win::INVALID_HANDLE_VALUE).into())?;
    // SAFETY: it is valid, and the caller hands it over.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn checked(success: i32) -> io::Result<()> {
    if success == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn size<T>() -> u32 {
    size_of::<T>() as u32
}

/// A job needs no preparing.
pub fn prepare_for_children() {}

/// Windows always knows the peak.
pub fn measure_memory(_command: &mut Command) {}

/// Windows cannot wait on a pipe for a limited time.
pub fn becomes_readable(_pipe: &ChildStdout, _time: Duration) -> bool {
    false
}

/// Nothing leaves a job, so there are no orphans.
pub fn kill_orphans(_scratch: &Path) {}

/// A program's own header says, and we do not know.
pub fn granted_stack(_wanted: u64) -> Option<u64> {
    None
}

/// 256 MB, in the words of MinGW's linker.
pub fn stack_link_flag() -> Option<&'static str> {
    Some("-Wl,--stack,268435456")
}

/// Not `canonicalize`, whose `\\?\` paths confuse compilers.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    Ok(plain_path(&std::path::absolute(path)?))
}

/// Windows has no Ctrl-Z.
pub fn pause_children_with_us() {}
