//! What the system means by its answer to a try for the lock.

use std::fs::TryLockError;

#[cfg(unix)]
use rustix::io::Errno;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockAnswer {
    Acquired,
    HeldByAnother,
    /// The file system cannot lock, as on Android or on NFS with no lock service.
    NoLocksHere,
}

impl LockAnswer {
    /// The meaning of a result of `File::try_lock`.
    pub fn of(result: Result<(), TryLockError>) -> Self {
        match result {
            Ok(()) => Self::Acquired,
            Err(TryLockError::WouldBlock) => Self::HeldByAnother,
            // This is how Linux reports a held lock on an SMB mount.
            #[cfg(unix)]
            Err(TryLockError::Error(error))
                if Errno::from_io_error(&error) == Some(Errno::ACCESS) =>
            {
                Self::HeldByAnother
            }
            // Each file system that has no locks says so with a number of its own.
            Err(TryLockError::Error(_)) => Self::NoLocksHere,
        }
    }
}
