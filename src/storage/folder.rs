//! The data folder, kept sound through crashes and other games running at once.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Fault, FileError, to_json};

/// Reads one kind of file.
pub(super) type Reader<T> = fn(&Path) -> Result<T, FileError>;

/// `None` on a system that has nowhere to keep data.
#[derive(Clone, Debug)]
pub(super) struct Folder(pub Option<PathBuf>);

impl Folder {
    pub fn path(&self) -> Result<&Path, FileError> {
        let homeless = || io::Error::other("not set, and there is no home folder");
        let homeless = || Fault::Io(homeless()).at("SNAKE_DATA_DIR".as_ref());
        self.0.as_deref().ok_or_else(homeless)
    }

    /// Needs no lock for a sound file, since files are only ever replaced whole.
    pub fn read<T>(&self, name: &str, reader: Reader<T>) -> Result<Option<T>, FileError> {
        match if_present(reader(&self.path()?.join(name))) {
            Err(error) if matches!(error.fault, Fault::Damaged(_)) => {
                self.lock().map_err(|_| error)?.read(name, reader)
            }
            result => result,
        }
    }

    /// Locks a file of its own, because a lock on a data file would be lost
    /// when that is replaced.
    pub fn lock(&self) -> Result<Locked<'_>, FileError> {
        let folder = self.path()?;
        let lock = fs::create_dir_all(folder)
            .and_then(|()| File::create(folder.join("lock")))
            .and_then(|file| file.lock().map(|()| file))
            .map_err(FileError::io(folder))?;
        Ok(Locked {
            folder,
            _lock: lock,
        })
    }
}

/// The sole right to change the folder, until dropped.
pub(super) struct Locked<'a> {
    folder: &'a Path,
    _lock: File,
}

impl Locked<'_> {
    /// Sets a damaged file aside and says so; asking again then finds nothing.
    pub fn read<T>(&self, name: &str, reader: Reader<T>) -> Result<Option<T>, FileError> {
        let path = self.folder.join(name);
        match if_present(reader(&path)) {
            Err(error) if matches!(error.fault, Fault::Damaged(_)) => {
                let mut places = (1_u64..).map(|n| self.folder.join(format!("{name}.damaged-{n}")));
                let vacant = places.find(|place| !place.exists()).unwrap_or_default();
                fs::rename(&path, &vacant).map_err(|_| error)?;
                Err(Fault::SetAside(vacant).at(&path))
            }
            result => result,
        }
    }

    /// However the process ends, the file is either the old one or the new.
    pub fn write(&self, name: &str, content: &impl Serialize) -> Result<(), FileError> {
        let (draft, path) = (self.folder.join("draft.tmp"), self.folder.join(name));
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(to_json(content).as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, &path)
        });
        if written.is_err() {
            // On a full disk, half a draft would only add to the trouble.
            let _ = fs::remove_file(&draft);
        }
        written.map_err(FileError::io(&path))
    }

    pub fn remove(&self, name: &str) -> Result<(), FileError> {
        let path = self.folder.join(name);
        if_present(fs::remove_file(&path).map_err(FileError::io(&path))).map(drop)
    }
}

fn if_present<T>(result: Result<T, FileError>) -> Result<Option<T>, FileError> {
    match result {
        Err(error) if error.is_not_found() => Ok(None),
        result => result.map(Some),
    }
}
