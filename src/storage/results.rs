//! What is kept of finished games: the score tables, each table's best game, and the last game.
//!
//! Each change can be repeated without harm, and writes its files in an order
//! that loses nothing if the process is killed between them.

use super::error::Errors;
use super::folder::{Folder, Locked};
use super::formats::read_json;
use super::{Fault, FileError, Opened, StoredGame};
use crate::model::{GameId, Scores};

const SCORES: &str = "scores.json";
pub(super) const LAST: &str = "last.json";

/// The file of the game that holds a table's record.
pub(super) fn best_game_file(GameId(id): GameId) -> String {
    format!("record-{id}.json")
}

impl Folder {
    pub fn scores(&self) -> Result<Scores, FileError> {
        Ok(self.read(SCORES, read_json)?.unwrap_or_default())
    }

    pub fn last_game(&self) -> Result<Option<Opened>, FileError> {
        self.read(LAST, StoredGame::open)
    }

    /// Whether the file of a table's best game holds `game`.
    pub(super) fn has_as_best(&self, game: &StoredGame) -> bool {
        let stored = self.read(&best_game_file(game.id), StoredGame::read);
        stored.is_ok_and(|stored| stored.is_some_and(|stored| stored.continues(game)))
    }

    /// The game at the top of a table.
    pub fn best_game(&self, id: GameId) -> Result<Opened, FileError> {
        let name = best_game_file(id);
        self.read(&name, StoredGame::open)?
            .ok_or_else(|| Fault::Missing.at(name.as_ref()))
    }
}

impl Locked {
    /// Enters the scores of `games`, and gives the tables as they now stand. If one is the best
    /// game of its table and cannot be stored as such, `errors` says so.
    pub fn enter_scores(&self, games: &[&StoredGame], errors: &mut Errors) -> Option<Scores> {
        let before = errors.attempt(|| self.scores())?;
        let mut scores = before.clone();
        for game in games {
            game.enter_in(&mut scores);
        }
        let mut stored_as_best = Vec::new();
        for game in games.iter().filter(|game| game.is_best_in(&scores)) {
            let is_new = game.has_place_in(&before);
            if self.keep_as_best(game, is_new, errors).is_some() {
                stored_as_best.push(game);
            }
        }
        if scores != before {
            errors.attempt(|| self.write(SCORES, &scores))?;
        }
        for game in stored_as_best {
            // All the others, since a file that could not be replaced at the time is still there.
            let entries = before.entries(&game.recording.setup.table_key());
            for beaten in entries.iter().filter(|entry| entry.game != game.id) {
                errors.attempt(|| self.remove_game(&best_game_file(beaten.game)));
            }
        }
        Some(scores)
    }

    /// Sees to it that a file holds `game` as the best of its table. A game may go on after its
    /// score was entered, and eat no more, so the file may need more moves though the score is old.
    fn keep_as_best(&self, game: &StoredGame, is_new: bool, errors: &mut Errors) -> Option<()> {
        let name = best_game_file(game.id);
        let is_up_to_date = match errors.attempt(|| self.read(&name, StoredGame::read))? {
            Some(old) => !is_new && (old.continues(game) || !game.continues(&old)),
            None => false,
        };
        if is_up_to_date {
            return Some(());
        }
        game.checked_length()?;
        errors.attempt(|| self.write(&name, game))
    }

    /// Removes a game's file. It is read first, so that a damaged one or a newer version's is kept.
    fn remove_game(&self, name: &str) -> Result<(), FileError> {
        match self.read(name, StoredGame::read)? {
            Some(_) => self.remove(name),
            None => Ok(()),
        }
    }

    /// Writes a game's file. It is read first, so that a damaged one or a newer version's is kept.
    pub fn replace_game(&self, name: &str, game: &StoredGame) -> Result<(), FileError> {
        self.read(name, StoredGame::read)?;
        self.write(name, game)
    }
}
