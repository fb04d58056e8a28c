//! Replacing a file so that, however the process ends, it is the old one or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[cfg(unix)]
use rustix::io::Errno;

use super::links::follow_links;

/// A new version of a file. It is removed when dropped, unless it has taken its target's place.
///
/// It keeps no file open, because a shared folder of VirtualBox can neither rename nor remove one
/// that is.
pub(super) struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// A draft of `path`. If that is a link, it stays one, and its target is replaced.
    pub fn of(path: &Path) -> Self {
        let target = follow_links(path);
        // Its own name, since not every system or folder has a lock to share one under.
        let path = target.with_file_name(format!(".snake-draft-{}", std::process::id()));
        Self { path, target }
    }

    /// Finds out whether the draft can be made, and leaves its target alone.
    pub fn check(self) -> io::Result<()> {
        self.create()?;
        Ok(())
    }

    /// Writes `text`, and puts it in the target's place.
    pub fn publish(self, text: &str) -> io::Result<()> {
        self.write(text)?;
        fs::rename(&self.path, &self.target)
    }

    fn write(&self, text: &str) -> io::Result<()> {
        let mut file = self.create()?;
        if let Ok(old) = self.target.metadata() {
            // Some file systems have none to set.
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(text.as_bytes())?;
        sync_with(|| file.sync_all(), || plain_fsync(&file))
    }

    fn create(&self) -> io::Result<File> {
        let _ = fs::remove_file(&self.path);
        // Unlike `File::create`, this never follows a link.
        File::create_new(&self.path)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Syncs with the `full` call, or with the `plain` one where the drive lacks that. It also succeeds
/// where the drive lacks both, because storing with no sync beats not storing.
///
/// On macOS, `File::sync_all` is `F_FULLFSYNC` alone, which an SMB share refuses. Such a share caches
/// writes, so without `fsync` a full disk would go unseen, and an empty draft replace a good file.
pub fn sync_with(
    full: impl FnOnce() -> io::Result<()>,
    plain: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    match full() {
        Err(error) if is_unsupported(&error) => {}
        synced => return synced,
    }
    match plain() {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

#[cfg(unix)]
fn plain_fsync(file: &File) -> io::Result<()> {
    Ok(rustix::io::retry_on_intr(|| rustix::fs::fsync(file))?)
}

/// Windows has no other sync than that of `File::sync_all`.
#[cfg(not(unix))]
fn plain_fsync(_file: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Whether a sync failed because the drive lacks that call. It may still have another.
fn is_unsupported(error: &io::Error) -> bool {
    // On macOS, these are how an SMB share, exFAT and FUSE refuse `F_FULLFSYNC`.
    #[cfg(unix)]
    if let Some(Errno::NOTSUP | Errno::NOTTY | Errno::INVAL) = Errno::from_io_error(error) {
        return true;
    }
    error.kind() == io::ErrorKind::Unsupported
}
