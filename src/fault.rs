//! Why a command could not do its job. How a user's program ended is never one of these: see `runner::End`.

use std::io;
use std::path::Path;

use serde::Serialize;

use crate::input::InputError;
use crate::text::{Text, text};

#[derive(Clone, Debug)]
pub enum Fault {
    /// The command line asks for something impossible.
    Usage(Text),
    Input {
        file: String,
        error: InputError,
    },
    /// The machine or the problem folder is at fault. `detail` is some tool's own output.
    Setup {
        message: Text,
        detail: String,
    },
    Interrupted,
    /// Nobody reads our output any more.
    OutputClosed,
}

impl Fault {
    pub fn setup(message: Text) -> Self {
        Self::Setup { message, detail: String::new() }
    }

    /// For `map_err`, on a file that the user named.
    pub fn unreadable(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| {
            let path = path.display();
            Self::Usage(match error.kind() {
                io::ErrorKind::NotFound => text!("there is no file {path}", "파일이 없습니다: {path}"),
                _ => text!("cannot read {path}: {error}", "{path} 파일을 읽을 수 없습니다: {error}"),
            })
        }
    }

    /// For `map_err`, on a file that the user named.
    pub fn unwritable(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| {
            let path = path.display();
            let message = text!("cannot write {path}: {error}", "{path} 파일을 쓸 수 없습니다: {error}");
            match error.kind() {
                io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::setup(message),
                _ => Self::Usage(message),
            }
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::setup(text!("the system refused: {error}", "시스템 오류: {error}")),
        }
    }
}

/// Something that the user should know, whatever the verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Warning {
    pub id: &'static str,
    pub message: Text,
}
