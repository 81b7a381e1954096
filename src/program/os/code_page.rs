//! Text on Windows, where many programs know only the system's code page, such as 949 for Korean.

use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use windows_sys::Win32::Globalization::{CP_ACP, CP_UTF8, GetACP, MultiByteToWideChar};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

const KOREAN: u32 = 949;
const LONGEST_PATH: u32 = 32_768;

/// Whether GCC and Java's launcher can be given this name. One beyond ASCII is taken to be Hangul.
pub fn fits_code_page(name: &str) -> bool {
    // SAFETY: a system call with no pointers.
    name.is_ascii() || matches!(unsafe { GetACP() }, KOREAN | CP_UTF8)
}

/// A spelling of an existing path that fits the code page, where the disk keeps short names.
pub fn plain_path(path: &Path) -> PathBuf {
    if fits_code_page(&path.to_string_lossy()) {
        return path.to_owned();
    }
    let long: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = vec![0; LONGEST_PATH as usize];
    // SAFETY: the first ends in a zero, the second has the length given, and both outlive the call.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), LONGEST_PATH) };
    match short.get(..length as usize) {
        Some(short) if !short.is_empty() => OsString::from_wide(short).into(),
        _ => path.to_owned(),
    }
}

/// A program's output in UTF-8, and with the line ends of Linux. A compiler mixes encodings, so each line is its own.
pub fn as_on_linux(output: Vec<u8>) -> Vec<u8> {
    let mut converted = Vec::with_capacity(output.len());
    for line in output.split_inclusive(|&byte| byte == b'\n') {
        let text = line.strip_suffix(b"\r\n").unwrap_or(line);
        if str::from_utf8(text).is_ok() {
            converted.extend(text);
        } else {
            converted.extend(decoded(text).as_bytes());
        }
        if text.len() < line.len() {
            converted.push(b'\n');
        }
    }
    converted
}

fn decoded(text: &[u8]) -> String {
    let length = i32::try_from(text.len()).unwrap_or(i32::MAX);
    // No code page has more letters than bytes.
    let mut wide = vec![0; text.len()];
    // SAFETY: both have at least the length given, and outlive the call.
    let count = unsafe { MultiByteToWideChar(CP_ACP, 0, text.as_ptr(), length, wide.as_mut_ptr(), length) };
    wide.truncate(count.unsigned_abs() as usize);
    String::from_utf16_lossy(&wide)
}
