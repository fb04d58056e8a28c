//! What is kept of a game, and when. Trouble with files never stops play: it
//! becomes a notice, given once.

use std::collections::{HashSet, VecDeque};

use super::{Fault, FileError, RecordingFile, Store, StoredGame};
use crate::model::{Game, Outcome, Recording, Scores, printable};

#[derive(Debug)]
pub struct Autosave {
    store: Store,
    recording_file: Option<RecordingFile>,
    scores: Scores,
    /// Scores that the disk has refused so far.
    unstored: Vec<StoredGame>,
    told: HashSet<String>,
    notices: VecDeque<String>,
}

impl Autosave {
    pub fn new(store: Store, recording_file: Option<RecordingFile>) -> Self {
        let mut autosave = Self {
            store,
            recording_file,
            scores: Scores::default(),
            unstored: Vec::new(),
            told: HashSet::new(),
            notices: VecDeque::new(),
        };
        autosave.scores = autosave.attempt(Store::scores).unwrap_or_default();
        autosave
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn has_saved_game(&self) -> bool {
        self.store.has_saved_game()
    }

    pub fn saved_game(&mut self) -> Option<(StoredGame, Game)> {
        self.attempt(Store::saved_game).flatten()
    }

    /// The game has ended, or a restart replaces it.
    pub fn close(&mut self, stored: StoredGame) {
        self.write_recording(&stored.recording);
        self.unstored.push(stored.clone());
        self.store_scores();
        if stored.recording.outcome != Outcome::Unfinished {
            self.attempt(|store| store.keep_as_last(&stored));
        }
        self.attempt(|store| store.forget_save(stored.id));
    }

    /// Gives whether it could.
    pub fn save(&mut self, stored: &StoredGame) -> bool {
        self.write_recording(&stored.recording);
        self.attempt(|store| store.save(stored)).is_some()
    }

    /// Gives the notices that have not been taken.
    pub fn finish(mut self) -> Vec<String> {
        self.store_scores();
        self.notices.into()
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.pop_front()
    }

    fn store_scores(&mut self) {
        for stored in std::mem::take(&mut self.unstored) {
            match self.attempt(|store| store.enter_score(&stored)) {
                Some(scores) => self.scores = scores,
                None => self.unstored.push(stored),
            }
        }
        for stored in &self.unstored {
            stored.enter_in(&mut self.scores);
        }
    }

    pub fn write_recording(&mut self, recording: &Recording) {
        let file = self.recording_file.as_mut();
        if let Some(Err(error)) = file.map(|file| file.write(recording)) {
            self.tell(format!("Not recorded: {}", error.brief()), None);
        }
    }

    /// Goes again once a damaged file is out of the way.
    fn attempt<T>(&mut self, action: impl Fn(&Store) -> Result<T, FileError>) -> Option<T> {
        loop {
            let error = match action(&self.store) {
                Ok(value) => return Some(value),
                Err(error) => error,
            };
            match &error.fault {
                // One bad disk fails for every file, and once is enough to say so.
                Fault::Io(cause) => {
                    let notice = format!("Scores and games cannot be saved: {}", cause.kind());
                    self.tell(notice, Some("disk"));
                }
                _ => self.tell(error.brief(), None),
            }
            if !matches!(error.fault, Fault::SetAside(_)) {
                return None;
            }
        }
    }

    fn tell(&mut self, notice: String, topic: Option<&str>) {
        if self.told.insert(topic.unwrap_or(&notice).into()) {
            self.notices.push_back(printable(&notice));
        }
    }
}
