//! The lock of a data folder whose file system has no locks.

use std::fs::{self, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// The age at which a marker is taken to be from a game that was killed. A write is far quicker.
const ABANDONED_AFTER: Duration = Duration::from_secs(30);

/// An empty folder that exists for as long as the lock is held. Of several processes that make one
/// at once, only one succeeds. It is removed when dropped.
#[derive(Debug)]
pub struct LockMarker {
    path: PathBuf,
}

impl LockMarker {
    pub const NAME: &str = "lock-marker";

    /// Makes the marker in `folder`, without waiting. As with `File::try_lock`, `WouldBlock` means
    /// that a later try may succeed.
    pub fn try_make(folder: &Path, now: SystemTime) -> Result<Self, TryLockError> {
        let path = folder.join(Self::NAME);
        match fs::create_dir(&path) {
            Ok(()) => return Ok(Self { path }),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(TryLockError::Error(error)),
        }
        match remove_if_abandoned(&path, now) {
            // A new marker waits for the next try. Made at once, it could be removed by another
            // game that has just seen the abandoned one too.
            Ok(()) => Err(TryLockError::WouldBlock),
            // Another game has just removed it.
            Err(error) if error.kind() == ErrorKind::NotFound => Err(TryLockError::WouldBlock),
            Err(error) => Err(TryLockError::Error(error)),
        }
    }
}

impl Drop for LockMarker {
    fn drop(&mut self) {
        // If this fails, the marker is soon taken for an abandoned one.
        let _ = fs::remove_dir(&self.path);
    }
}

fn remove_if_abandoned(marker: &Path, now: SystemTime) -> io::Result<()> {
    let made = marker.symlink_metadata()?.modified()?;
    let distance = match now.duration_since(made) {
        Ok(age) => age,
        // After the clock has been put back, a marker could otherwise stay for hours.
        Err(in_the_future) => in_the_future.duration(),
    };
    if distance >= ABANDONED_AFTER {
        fs::remove_dir(marker)?;
    }
    Ok(())
}
