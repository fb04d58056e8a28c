//! The file that `--record` names.

use std::fs::{self, OpenOptions};
use std::path::PathBuf;

use super::{FileError, to_json};
use crate::model::{Outcome, Recording};

#[derive(Debug)]
pub struct RecordingFile {
    path: PathBuf,
    holds_finished_game: bool,
}

impl RecordingFile {
    /// Makes sure that `path` can be written, and leaves it as it was.
    pub fn check(path: PathBuf) -> Result<Self, FileError> {
        let is_new = path.symlink_metadata().is_err();
        let opened = OpenOptions::new().append(true).create(true).open(&path);
        drop(opened.map_err(FileError::io(&path))?);
        if is_new {
            fs::remove_file(&path).map_err(FileError::io(&path))?;
        }
        Ok(Self {
            path,
            holds_finished_game: false,
        })
    }

    /// A false start after a finished game does not replace that game.
    pub fn write(&mut self, recording: &Recording) -> Result<(), FileError> {
        let is_finished = recording.outcome != Outcome::Unfinished;
        if is_finished || !self.holds_finished_game {
            fs::write(&self.path, to_json(recording)).map_err(FileError::io(&self.path))?;
            self.holds_finished_game = is_finished;
        }
        Ok(())
    }
}
