//! Replacing a file so that, however the process ends, it is the old one or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[cfg(unix)]
use rustix::io::Errno;

use super::links::follow_links;

/// A new version of a file. It is removed when dropped, unless it has taken its target's place.
pub(super) struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// Starts a draft of `path`. If that is a link, it stays one, and its target is replaced.
    pub fn of(path: &Path) -> io::Result<Self> {
        let target = follow_links(path);
        // Its own name, since not every system or folder has a lock to share one under.
        let path = target.with_file_name(format!(".snake-draft-{}", std::process::id()));
        let _ = fs::remove_file(&path);
        // Unlike `create`, this never follows a link.
        let file = File::create_new(&path)?;
        Ok(Self { file, path, target })
    }

    pub fn publish(mut self, text: &str) -> io::Result<()> {
        if let Ok(old) = self.target.metadata() {
            // Some file systems have none to set.
            let _ = self.file.set_permissions(old.permissions());
        }
        self.file.write_all(text.as_bytes())?;
        match self.file.sync_all() {
            Err(error) if !is_unsupported(&error) => Err(error),
            _ => fs::rename(&self.path, &self.target),
        }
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
