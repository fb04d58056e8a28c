//! The saved games as this terminal knows them: those in the folder, with its own changes applied.

use super::Store;
use crate::model::TableKey;
use crate::storage::{Errors, Folder, Opened, StoredGame};

impl Store {
    /// The rules and the score of the newest saved game.
    pub fn newest_save(&self) -> Option<(TableKey, u32)> {
        self.newest_save.clone()
    }

    /// The saved games, newest first, with what this terminal has left or ended but not yet stored.
    /// Reading them also renews the `scores` and the `newest_save`.
    pub fn saved_games(&mut self) -> Vec<StoredGame> {
        self.catch_up();
        let stored = self.read(Folder::saved_games);
        self.with_unwritten(stored)
    }

    /// Whether any of the `saved_games` is `wanted`.
    pub fn has_save(&mut self, wanted: impl Fn(&StoredGame) -> bool) -> bool {
        // The first such file that is up to date settles it, and the others need not be read.
        let mut errors = Errors::default();
        let is_enough = |stored: &StoredGame| wanted(stored) && !self.unwritten.outdates(stored);
        let is_stored = self.folder.has_save(is_enough, &mut errors);
        self.report_all(errors);
        is_stored || self.saved_games().iter().any(wanted)
    }

    /// Runs the newest of the `saved_games` that is `wanted`.
    pub fn open_save(&mut self, wanted: impl Fn(&StoredGame) -> bool) -> Option<Opened> {
        let newest = self.saved_games().into_iter().find(&wanted)?;
        if let Ok(game) = newest.recording.run() {
            return Some((newest, game));
        }
        // Its file is damaged. The folder sets that aside, and goes on to the next.
        let mut errors = Errors::default();
        let is_next = |stored: &StoredGame| wanted(stored) && !self.unwritten.outdates(stored);
        let next = self.folder.open_save(is_next, &mut errors);
        self.report_all(errors);
        next
    }

    /// Brings the `stored` saves up to date with this terminal, takes them in and gives them.
    pub(super) fn with_unwritten(&mut self, stored: Vec<StoredGame>) -> Vec<StoredGame> {
        let mut errors = Errors::default();
        let saves = self.unwritten.applied_to(stored, &self.folder, &mut errors);
        self.report_all(errors);
        self.note_saves(&saves);
        saves
    }

    /// Takes in the saved games, of which the newest comes first.
    pub(super) fn note_saves(&mut self, saves: &[StoredGame]) {
        self.newest_save = saves.first().map(|saved| {
            let recording = &saved.recording;
            (recording.setup.table_key(), recording.score)
        });
        self.note_scores(saves);
    }
}
