//! The file that `--record` names.

use std::collections::VecDeque;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::formats::read_json;
use super::{Errors, Fault, FileError, Folder, LockMarker, to_json};
use crate::model::{Outcome, Recording};

#[derive(Debug)]
pub struct RecordingFile {
    pub(super) path: PathBuf,
    holds_finished_game: bool,
    /// The recordings that are still to be written, oldest first.
    queue: VecDeque<Recording>,
}

impl RecordingFile {
    /// Makes sure that `path` can be written with no loss, and leaves it as it
    /// was. The null device needs no writing.
    pub fn check(path: PathBuf, data: &Folder) -> Result<Option<Self>, FileError> {
        let real = real_path(&path);
        if real == Path::new("/dev/null") {
            return Ok(None);
        }
        let folder = data.path().map(real_path).ok();
        if real.parent() == folder.as_deref()
            && real
                .file_name()
                .and_then(|name| name.to_str())
                .is_some_and(is_ours)
        {
            return Err(Fault::NotARecording.at(&path));
        }
        old_score(&path)?;
        Draft::of(&path).check().map_err(FileError::io(&path))?;
        Ok(Some(Self {
            path,
            holds_finished_game: false,
            queue: VecDeque::new(),
        }))
    }

    pub(super) fn enqueue(&mut self, recording: Recording) {
        // A held Enter can end games faster than a slow disk records them.
        while self
            .queue
            .back()
            .is_some_and(|earlier| replaces(&recording, earlier))
        {
            self.queue.pop_back();
        }
        self.queue.push_back(recording);
    }

    pub(super) fn has_queue(&self) -> bool {
        !self.queue.is_empty()
    }

    /// A write that may yet succeed stays in the queue, and holds back the later ones.
    pub(super) fn write_queue(&mut self) -> Errors {
        let mut errors = Errors::default();
        while let Some(recording) = self.queue.pop_front() {
            if let Err(error) = self.write(&recording) {
                errors.0.push(error);
            }
            if errors.first_transient().is_some() {
                self.queue.push_front(recording);
                break;
            }
        }
        errors
    }

    /// Writes the file, unless a false start would replace a finished game or one with points.
    fn write(&mut self, recording: &Recording) -> Result<(), FileError> {
        let is_finished = recording.outcome != Outcome::Unfinished;
        let has_points = old_score(&self.path)? > 0;
        if (self.holds_finished_game && !is_finished) || (has_points && recording.score == 0) {
            return Ok(());
        }
        let written = Draft::of(&self.path).publish(&to_json(recording));
        written.map_err(FileError::io(&self.path))?;
        self.holds_finished_game = is_finished;
        Ok(())
    }
}

/// Whether `later` would take the place of `earlier` in the file, which then need not be written.
fn replaces(later: &Recording, earlier: &Recording) -> bool {
    let loses_end = earlier.outcome != Outcome::Unfinished && later.outcome == Outcome::Unfinished;
    let loses_points = earlier.score > 0 && later.score == 0;
    !loses_end && !loses_points
}

/// The score of the recording at `path`, or 0 if there is nothing there. Any other file is refused.
fn old_score(path: &Path) -> Result<u32, FileError> {
    let found = match path.metadata().map_err(FileError::io(path)) {
        Err(error) if error.is_not_found() => return Ok(0),
        found => found?,
    };
    if !found.is_file() {
        return Err(Fault::NotAFile.at(path));
    }
    // A rename would get past a file's being read-only.
    File::options()
        .append(true)
        .open(path)
        .map_err(FileError::io(path))?;
    if found.len() == 0 {
        return Ok(0);
    }
    match read_json::<Recording>(path) {
        Ok(recording) => Ok(recording.score),
        Err(error) if matches!(error.fault, Fault::Damaged(_)) => {
            Err(Fault::NotARecording.at(path))
        }
        Err(error) => Err(error),
    }
}

/// `path` with its links resolved, as far as it exists.
fn real_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_default();
    let in_real_parent = || Some(real_path(path.parent()?).join(path.file_name()?));
    path.canonicalize()
        .ok()
        .or_else(in_real_parent)
        .unwrap_or_default()
}

/// Whether the data folder has, or may come to have, a file of this name.
fn is_ours(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let stem = name.strip_suffix(".json").unwrap_or(&name);
    let kind = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    ["lock", "scores", "last", "ended", "save", "settings"].contains(&stem)
        || ["save-", "record-"].contains(&kind)
        || name == LockMarker::NAME
}
