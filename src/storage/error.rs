//! What can go wrong with a file, in words for the player.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::levels::LevelError;
use crate::words::Words;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Words::ENGLISH, |path| path))]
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
    /// The file was damaged, and has been moved to this path.
    SetAside(PathBuf),
    NewerVersion(u64),
    Missing,
    NotAFile,
    NotARecording,
    Locked,
    /// A folder has more files than this.
    PastTheLast(usize),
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

    /// Whether the system refused something, as it may not do the next time.
    fn is_transient(&self) -> bool {
        matches!(self.fault, Fault::Io(_))
    }

    pub fn is_not_found(&self) -> bool {
        matches!(&self.fault, Fault::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }

    pub(super) fn describe(&self, words: Words, shorten: fn(&Path) -> &Path) -> String {
        let file = shorten(&self.path).display();
        match &self.fault {
            Fault::Io(error) => format!("{file}: {error}"),
            Fault::Level(error) => format!("{file}:{error}"),
            Fault::LargerThanMib(limit) => words.too_large(file, *limit),
            Fault::Damaged(cause) => words.damaged(file, cause),
            Fault::SetAside(to) => words.set_aside(file, shorten(to).display()),
            Fault::NewerVersion(version) => words.newer_version(file, *version),
            Fault::Missing => words.missing(file),
            Fault::NotAFile => words.not_a_file(file),
            Fault::NotARecording => words.not_a_recording(file),
            Fault::Locked => words.locked(file),
            Fault::PastTheLast(most) => words.past_the_last(file, *most),
        }
    }
}

/// The errors met by work that goes on in spite of them.
#[derive(Debug, Default)]
pub struct Errors(pub Vec<FileError>);

impl Errors {
    pub(super) fn first_transient(&self) -> Option<&FileError> {
        self.0.iter().find(|error| error.is_transient())
    }

    /// Runs `action`, notes its error, and runs it again if that set a damaged file aside.
    pub fn attempt<T>(&mut self, action: impl Fn() -> Result<T, FileError>) -> Option<T> {
        loop {
            let error = match action() {
                Ok(value) => return Some(value),
                Err(error) => error,
            };
            let is_out_of_the_way = matches!(error.fault, Fault::SetAside(_));
            self.0.push(error);
            if !is_out_of_the_way {
                return None;
            }
        }
    }
}
