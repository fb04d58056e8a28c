//! What is kept of a game, and when. Trouble with files never stops play: it
//! becomes a notice, given once.

use std::collections::{HashSet, VecDeque};

use super::round::Round;
use crate::model::{Game, Scores, printable};
use crate::storage::{Fault, FileError, Played, RecordFile, Store};

#[derive(Debug)]
pub struct Keeper {
    store: Store,
    record_file: Option<RecordFile>,
    scores: Scores,
    /// Scores that the disk has refused so far.
    unstored: Vec<Played>,
    told: HashSet<String>,
    notices: VecDeque<String>,
}

impl Keeper {
    pub fn new(store: Store, record_file: Option<RecordFile>) -> Self {
        let mut keeper = Self {
            store,
            record_file,
            scores: Scores::default(),
            unstored: Vec::new(),
            told: HashSet::new(),
            notices: VecDeque::new(),
        };
        keeper.scores = keeper.attempt(Store::scores).unwrap_or_default();
        keeper
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn has_saved_game(&self) -> bool {
        self.store.has_saved_game()
    }

    pub fn saved_game(&mut self) -> Option<(Played, Game)> {
        self.attempt(Store::saved_game).flatten()
    }

    /// The round has ended, or a restart replaces it.
    pub fn close(&mut self, round: &Round) {
        self.write_record_file(round);
        if !round.is_players() {
            return;
        }
        let played = round.played();
        self.unstored.push(played.clone());
        self.store_scores();
        if round.game.is_over() {
            self.attempt(|store| store.keep_as_last(&played));
        }
        self.attempt(|store| store.forget_save(played.id));
    }

    /// The player is leaving. Gives whether a game was saved.
    pub fn leave(&mut self, round: &Round) -> bool {
        self.store_scores();
        if !round.is_in_progress() {
            return false;
        }
        self.write_record_file(round);
        round.is_players() && self.attempt(|store| store.save(&round.played())).is_some()
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.pop_front()
    }

    fn store_scores(&mut self) {
        for played in std::mem::take(&mut self.unstored) {
            match self.attempt(|store| store.enter_score(&played)) {
                Some(scores) => self.scores = scores,
                None => self.unstored.push(played),
            }
        }
        for played in &self.unstored {
            played.enter_in(&mut self.scores);
        }
    }

    fn write_record_file(&mut self, round: &Round) {
        let file = self.record_file.as_mut();
        if let Some(Err(error)) = file.map(|file| file.write(&round.recording())) {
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
