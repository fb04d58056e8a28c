//! The score tables as this terminal knows them.

use super::Store;
use crate::model::{GameId, Scores};
use crate::storage::{FileError, Folder, Opened, StoredGame};

impl Store {
    /// The stored tables, with the saved games and all of this run's games entered too. Every best
    /// score comes from here, so it never waits for the writer.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The game at the top of a table. A save that fails its run gives way to the table's own file.
    pub fn best_game(&self, id: GameId) -> Result<Opened, FileError> {
        if let Some(fresh) = self.best_games.iter().find(|game| game.id == id)
            && let Ok(game) = fresh.recording.run()
        {
            return Ok((fresh.clone(), game));
        }
        self.folder.best_game(id)
    }

    pub(super) fn note_score(&mut self, game: &StoredGame) {
        game.enter_in(&mut self.scores);
        let is_known = self.best_games.iter().any(|old| old.continues(game));
        if game.is_best_in(&self.scores) && !is_known {
            self.best_games
                .retain(|old| old.id != game.id && old.is_best_in(&self.scores));
            self.best_games.push(game.clone());
        }
    }

    /// Enters the oldest of `saves` first, since of equal scores the earlier stands higher.
    pub(super) fn note_scores(&mut self, saves: &[StoredGame]) {
        for saved in saves.iter().rev() {
            self.note_score(saved);
        }
    }

    pub(super) fn reload_tables(&mut self) {
        if let Some(stored) = self.attempt(Folder::scores) {
            self.merge_scores(stored);
        }
    }

    /// Goes by the `stored` tables, with ours added: some may not have reached the disk.
    pub(super) fn merge_scores(&mut self, mut stored: Scores) {
        for table in &self.scores.tables {
            for entry in &table.entries {
                stored.enter(&table.key, entry);
            }
        }
        self.scores = stored;
    }
}
