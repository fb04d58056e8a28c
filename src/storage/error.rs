//! What can go wrong with a file, in words for the player.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::levels::LevelError;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(|path| path))]
pub struct FileError {
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Debug)]
pub enum Fault {
    Io(io::Error),
    LargerThanMib(u64),
    Level(LevelError),
    Damaged(String),
    /// It was damaged, and has been moved to this path.
    SetAside(PathBuf),
    NewerVersion(u64),
}

impl Fault {
    pub(super) fn damaged(cause: impl fmt::Display) -> Self {
        // A parser may quote any amount of the file.
        Self::Damaged(cause.to_string().chars().take(200).collect())
    }

    pub(super) fn at(self, path: &Path) -> FileError {
        FileError {
            path: path.into(),
            fault: self,
        }
    }
}

impl FileError {
    pub(super) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Fault::Io(error).at(path)
    }

    pub fn is_not_found(&self) -> bool {
        matches!(&self.fault, Fault::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }

    /// The same message without folders, to fit on one line of the game.
    pub fn brief(&self) -> String {
        self.describe(|path| path.file_name().map_or(path, Path::new))
    }

    fn describe(&self, shorten: fn(&Path) -> &Path) -> String {
        let path = shorten(&self.path).display();
        match &self.fault {
            Fault::Io(error) => format!("{path}: {error}"),
            Fault::LargerThanMib(limit) => format!("{path} is too large: the limit is {limit} MiB"),
            Fault::Level(error) => format!("{path}:{error}"),
            Fault::Damaged(cause) => format!("{path} is damaged: {cause}"),
            Fault::SetAside(to) => {
                format!("{path} was damaged; set aside as {}", shorten(to).display())
            }
            Fault::NewerVersion(version) => {
                format!("{path} is from a newer version of snake (format {version}); left as it is")
            }
        }
    }
}
