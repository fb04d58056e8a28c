//! The player's scores, saved game, last game and record games.
//!
//! Each change can be repeated without harm, and writes its files in an order
//! that loses nothing if the process is killed between them.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folder::{Folder, Locked};
use super::formats::{check, read_json};
use super::{Fault, FileError};
use crate::model::{Direction, Entry, Game, GameId, Label, Outcome, Recording, Scores};

const SCORES: &str = "scores.json";
const SAVE: &str = "save.json";
const LAST: &str = "last.json";

fn best_game_file(GameId(id): GameId) -> String {
    format!("record-{id}.json")
}

/// A recording of the player's own, with what a score table needs besides.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredGame {
    #[serde(flatten)]
    pub recording: Recording,
    pub id: GameId,
    date: Label,
    #[serde(skip)]
    length: usize,
}

impl StoredGame {
    pub fn today(id: GameId, game: &Game, moves: &[Direction]) -> Self {
        Self {
            recording: Recording::of(game, moves),
            id,
            date: jiff::ZonedDateTime::now().date().to_string().into(),
            length: game.snake().length(),
        }
    }

    /// Whether it made the table.
    pub fn enter_in(&self, scores: &mut Scores) -> bool {
        let entry = Entry {
            score: self.recording.score,
            length: self.length,
            date: self.date.clone(),
            game: self.id,
        };
        scores.enter(&self.recording.setup.rules(), &entry)
    }

    fn read(path: &Path) -> Result<(Self, Game), FileError> {
        let stored: Self = read_json(path)?;
        let game = check(&stored.recording, path)?;
        let length = game.snake().length();
        Ok((Self { length, ..stored }, game))
    }

    fn read_unfinished(path: &Path) -> Result<(Self, Game), FileError> {
        let (stored, game) = Self::read(path)?;
        if stored.recording.outcome != Outcome::Unfinished {
            return Err(Fault::damaged("the game in it is over").at(path));
        }
        Ok((stored, game))
    }
}

#[derive(Clone, Debug)]
pub struct Store(Folder);

impl Store {
    /// In `SNAKE_DATA_DIR`, or else the platform's data directory.
    pub fn locate() -> Self {
        let chosen = std::env::var_os("SNAKE_DATA_DIR").filter(|path| !path.is_empty());
        let usual = || Some(dirs::data_dir()?.join("snake"));
        Self(Folder(chosen.map(PathBuf::from).or_else(usual)))
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(Folder(Some(folder.into())))
    }

    pub fn scores(&self) -> Result<Scores, FileError> {
        Ok(self.0.read(SCORES, read_json)?.unwrap_or_default())
    }

    pub fn has_saved_game(&self) -> bool {
        self.0.path().is_ok_and(|folder| folder.join(SAVE).exists())
    }

    pub fn saved_game(&self) -> Result<Option<(StoredGame, Game)>, FileError> {
        self.0.read(SAVE, StoredGame::read_unfinished)
    }

    pub fn last_game(&self) -> Result<Option<(StoredGame, Game)>, FileError> {
        self.0.read(LAST, StoredGame::read)
    }

    /// The highest-scoring game under any rules.
    pub fn best_game(&self) -> Result<Option<(StoredGame, Game)>, FileError> {
        let scores = self.scores()?;
        let records = scores
            .tables
            .iter()
            .filter_map(|table| table.entries.first());
        let best = records.max_by_key(|entry| entry.score);
        let path = |entry: &Entry| Ok(self.0.path()?.join(best_game_file(entry.game)));
        best.map(|entry| StoredGame::read(&path(entry)?))
            .transpose()
    }

    /// Gives the tables as they now stand.
    pub fn enter_score(&self, stored: &StoredGame) -> Result<Scores, FileError> {
        enter_score(&self.0.lock()?, stored)
    }

    pub fn keep_as_last(&self, stored: &StoredGame) -> Result<(), FileError> {
        let folder = self.0.lock()?;
        // Read first, so as not to write over a newer version's file.
        folder.read(LAST, StoredGame::read)?;
        folder.write(LAST, stored)
    }

    /// Another game that was saved gives way, but its score goes into the table.
    pub fn save(&self, stored: &StoredGame) -> Result<(), FileError> {
        let folder = self.0.lock()?;
        if let Some((replaced, _)) = folder.read(SAVE, StoredGame::read_unfinished)? {
            // Two terminals can resume one save, and the later need not be further on.
            let continues = replaced.id == stored.id
                && stored
                    .recording
                    .moves
                    .starts_with(&replaced.recording.moves);
            if !continues && replaced.recording.score > 0 {
                enter_score(&folder, &replaced)?;
            }
        }
        folder.write(SAVE, stored)
    }

    /// Removes the saved game if it is this one.
    pub fn forget_save(&self, id: GameId) -> Result<(), FileError> {
        let folder = self.0.lock()?;
        match folder.read(SAVE, StoredGame::read_unfinished)? {
            Some((saved, _)) if saved.id == id => folder.remove(SAVE),
            _ => Ok(()),
        }
    }
}

fn enter_score(folder: &Locked, stored: &StoredGame) -> Result<Scores, FileError> {
    let mut scores: Scores = folder.read(SCORES, read_json)?.unwrap_or_default();
    let rules = stored.recording.setup.rules();
    let holder = |scores: &Scores| scores.best_entry(&rules).map(|entry| entry.game);
    let old_holder = holder(&scores);
    if !stored.enter_in(&mut scores) {
        return Ok(scores);
    }
    let is_record = holder(&scores) == Some(stored.id);
    if is_record {
        folder.write(&best_game_file(stored.id), stored)?;
    }
    folder.write(SCORES, &scores)?;
    if let Some(beaten) = old_holder.filter(|&old| is_record && old != stored.id) {
        folder.remove(&best_game_file(beaten))?;
    }
    Ok(scores)
}
