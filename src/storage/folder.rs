//! The data folder, kept sound through crashes and other games running at once.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::Serialize;

use super::draft::Draft;
use super::links::follow_links;
use super::versions::Versioned;
use super::{Fault, FileError, LockAnswer, LockMarker, to_json};

/// Reads one kind of file.
pub(super) type Reader<T> = fn(&Path) -> Result<T, FileError>;

#[derive(Clone, Debug)]
pub struct Folder {
    /// The folder, or `None` on a system that has nowhere to keep data.
    path: Option<PathBuf>,
    is_locked: bool,
}

impl Folder {
    /// The folder that `SNAKE_DATA_DIR` names, or else `snake` in the platform's data directory.
    pub fn locate() -> Self {
        let chosen = std::env::var_os("SNAKE_DATA_DIR").filter(|path| !path.is_empty());
        let usual = || Some(dirs::data_dir()?.join("snake"));
        Self {
            path: chosen.map(PathBuf::from).or_else(usual),
            is_locked: false,
        }
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self {
            path: Some(path.into()),
            is_locked: false,
        }
    }

    pub(super) fn path(&self) -> Result<&Path, FileError> {
        let homeless = || io::Error::other("not set, and there is no home folder");
        let homeless = || Fault::Io(homeless()).at(self.shown_path());
        self.path.as_deref().ok_or_else(homeless)
    }

    /// What a message calls the folder: its path, or else the variable that would give it one.
    pub(super) fn shown_path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("SNAKE_DATA_DIR"))
    }

    /// Where the file of this name is, with its links followed.
    pub(super) fn real_path(&self, name: &str) -> Result<PathBuf, FileError> {
        Ok(follow_links(&self.path()?.join(name)))
    }

    /// The paths of all that is in a `subfolder`, or in the folder itself if that is "".
    pub(super) fn list(&self, subfolder: &str) -> Vec<PathBuf> {
        let Ok(Ok(entries)) = self.path().map(|path| path.join(subfolder).read_dir()) else {
            return Vec::new();
        };
        entries.flatten().map(|entry| entry.path()).collect()
    }

    /// Reads a file. A sound one needs no lock, since files are only ever replaced whole.
    /// A damaged one is set aside, with an error that says so; asking again finds nothing.
    pub(super) fn read<T>(&self, name: &str, reader: Reader<T>) -> Result<Option<T>, FileError> {
        let path = self.path()?.join(name);
        let result = match path.metadata() {
            // Opening a FIFO would wait for ever.
            Ok(found) if !found.is_file() => Err(Fault::NotAFile.at(&path)),
            _ => reader(&path),
        };
        match result {
            Err(error) if error.is_not_found() => Ok(None),
            Err(error) if !matches!(error.fault, Fault::Damaged(_)) => Err(error),
            Err(error) if !self.is_locked => self.lock().map_err(|_| error)?.read(name, reader),
            Err(error) => Err(set_aside(&path).map_or(error, |to| Fault::SetAside(to).at(&path))),
            Ok(content) => Ok(Some(content)),
        }
    }

    /// Takes the lock without waiting. It is on a file of its own, because a lock on a data file
    /// would be lost when that is replaced.
    pub(super) fn lock(&self) -> Result<Locked, FileError> {
        let folder = self.path()?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder
            .recursive(true)
            .create(folder)
            .map_err(FileError::io(folder))?;

        let path = folder.join("lock");
        if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
            fs::remove_file(&path).map_err(FileError::io(&path))?;
        }
        // Windows cannot lock a file that is open only to append.
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(&path);
        let file = file.map_err(FileError::io(&path))?;
        let marker = match LockAnswer::of(file.try_lock()) {
            LockAnswer::Acquired => None,
            LockAnswer::HeldByAnother => return Err(Fault::Locked.at(&path)),
            LockAnswer::NoLocksHere => match LockMarker::try_make(folder, SystemTime::now()) {
                Ok(marker) => Some(marker),
                Err(TryLockError::WouldBlock) => return Err(Fault::Locked.at(&path)),
                // Storing with no lock at all beats not storing.
                Err(TryLockError::Error(_)) => None,
            },
        };
        Ok(Locked {
            folder: Self {
                is_locked: true,
                ..self.clone()
            },
            lock_file: file,
            _marker: marker,
        })
    }
}

/// Renames a damaged file. A link stays as it is, and its target moves.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let real = follow_links(path);
    let mut places = (1_u64..).map(|number| {
        let mut name = real.clone().into_os_string();
        name.push(format!(".damaged-{number}"));
        PathBuf::from(name)
    });
    let vacant = places
        .find(|place| place.symlink_metadata().is_err())
        .unwrap_or_default();
    fs::rename(real, &vacant).map(|()| vacant)
}

/// The sole right to change the folder, until dropped.
pub(super) struct Locked {
    folder: Folder,
    lock_file: File,
    /// The lock, where `lock_file` cannot be locked. It is kept only to be dropped with the rest.
    _marker: Option<LockMarker>,
}

impl Drop for Locked {
    fn drop(&mut self) {
        // Closing the file would not unlock it while a forked child has it open too.
        let _ = self.lock_file.unlock();
    }
}

impl Deref for Locked {
    type Target = Folder;

    fn deref(&self) -> &Folder {
        &self.folder
    }
}

impl Locked {
    pub fn write(
        &self,
        name: &str,
        content: &(impl Serialize + Versioned),
    ) -> Result<(), FileError> {
        let path = self.path()?.join(name);
        let written = Draft::of(&path).publish(&to_json(content));
        written.map_err(FileError::io(&path))
    }

    /// Removes a file. A link's target goes, so that the link serves for the next file of that
    /// name.
    pub fn remove(&self, name: &str) -> Result<(), FileError> {
        let path = self.real_path(name)?;
        fs::remove_file(&path).map_err(FileError::io(&path))
    }
}
