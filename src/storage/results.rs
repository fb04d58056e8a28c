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

fn best_game_file(GameId(id): GameId) -> String {
    format!("record-{id}.json")
}

impl Folder {
    pub fn scores(&self) -> Result<Scores, FileError> {
        Ok(self.read(SCORES, read_json)?.unwrap_or_default())
    }

    pub fn last_game(&self) -> Result<Option<Opened>, FileError> {
        self.read(LAST, StoredGame::open)
    }

    /// The game at the top of a table.
    pub fn best_game(&self, id: GameId) -> Result<Opened, FileError> {
        let name = best_game_file(id);
        self.read(&name, StoredGame::open)?
            .ok_or_else(|| Fault::Missing.at(name.as_ref()))
    }
}

impl Locked {
    /// Enters the score of `game`, and gives the tables as they now stand.
    pub fn enter_score(&self, game: &StoredGame, errors: &mut Errors) -> Option<Scores> {
        let mut scores = errors.attempt(|| self.scores())?;
        let rules = game.recording.setup.rules();
        let old_holder = scores.best_entry(&rules).map(|entry| entry.game);
        let has_entered = game.enter_in(&mut scores);
        let is_record = game.is_best_in(&scores);
        let name = best_game_file(game.id);
        if is_record
            && (has_entered || self.lacks_moves_of(game, &name, errors))
            && game.checked_length().is_some()
        {
            errors.attempt(|| self.replace_game(&name, game));
        }
        if has_entered {
            errors.attempt(|| self.write(SCORES, &scores))?;
        }
        if let Some(beaten) = old_holder.filter(|&old| is_record && old != game.id) {
            let name = best_game_file(beaten);
            errors.attempt(|| {
                self.read(&name, StoredGame::read)?
                    .map_or(Ok(()), |_| self.remove(&name))
            });
        }
        Some(scores)
    }

    /// Whether the file is missing, or stops short of `game`. A game may go on after its score was
    /// entered, and eat no more.
    fn lacks_moves_of(&self, game: &StoredGame, name: &str, errors: &mut Errors) -> bool {
        match errors.attempt(|| self.read(name, StoredGame::read)) {
            Some(Some(old)) => game.continues(&old) && !old.continues(game),
            Some(None) => true,
            None => false,
        }
    }

    /// Reads first, so as not to write over a damaged file or a newer version's.
    pub fn replace_game(&self, name: &str, game: &StoredGame) -> Result<(), FileError> {
        self.read(name, StoredGame::read)?;
        self.write(name, game)
    }
}
