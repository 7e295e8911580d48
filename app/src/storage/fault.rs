//! Why the disk refused, in terms that the page can word in any language.

use std::io::{self, ErrorKind};

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DiskFault {
    Denied,
    Full,
    ReadOnly,
    Missing,
    /// A folder stands where a file should, or the other way round.
    NotAFile,
    /// Another program has it.
    InUse,
    Other,
}

impl From<ErrorKind> for DiskFault {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::PermissionDenied => Self::Denied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::IsADirectory | ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
                Self::NotAFile
            }
            ErrorKind::ResourceBusy | ErrorKind::WouldBlock => Self::InUse,
            _ => Self::Other,
        }
    }
}

impl From<io::Error> for DiskFault {
    fn from(error: io::Error) -> Self {
        // Windows refuses a file that is open or locked elsewhere, and Rust has no kind for either.
        const SHARING_VIOLATION: i32 = 32;
        const LOCK_VIOLATION: i32 = 33;
        match error.raw_os_error() {
            Some(SHARING_VIOLATION | LOCK_VIOLATION) if cfg!(windows) => Self::InUse,
            _ => error.kind().into(),
        }
    }
}
