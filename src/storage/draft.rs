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
        match file.sync_all() {
            Err(error) if is_unsupported(&error) => Ok(()),
            synced => synced,
        }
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

/// Whether a sync failed because the file system has none.
pub fn is_unsupported(error: &io::Error) -> bool {
    // On macOS, these are the answers of an SMB share, of exFAT and of FUSE.
    #[cfg(unix)]
    if let Some(Errno::NOTSUP | Errno::NOTTY | Errno::INVAL) = Errno::from_io_error(error) {
        return true;
    }
    error.kind() == io::ErrorKind::Unsupported
}
