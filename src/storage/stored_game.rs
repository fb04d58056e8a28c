//! A game as it lies in the data folder.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::FileError;
use super::formats::{check, read_json};
use super::versions::Versioned;
use crate::model::{Direction, Entry, Game, GameId, Recording, Scores};
use crate::text::Label;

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

/// A stored game, and the game as its moves leave it.
pub type Opened = (StoredGame, Game);

impl Versioned for StoredGame {
    const NEWEST: u64 = Recording::NEWEST;

    fn version(&self) -> u64 {
        self.recording.version()
    }
}

impl StoredGame {
    /// The game has no date yet: finding the time zone reads the disk, and a tick must not wait for
    /// that.
    pub fn new(id: GameId, game: &Game, moves: &[Direction]) -> Self {
        Self {
            recording: Recording::of(game, moves),
            id,
            date: "".into(),
            length: game.snake().length(),
        }
    }

    pub(super) fn dated_today(self) -> Self {
        let date = chrono::Local::now().date_naive().to_string().into();
        Self { date, ..self }
    }

    /// Whether it is `other`, at the same move or a later one.
    pub(super) fn continues(&self, other: &Self) -> bool {
        self.id == other.id && self.recording.moves.starts_with(&other.recording.moves)
    }

    /// Enters the score, and gives whether it made the table.
    pub(super) fn enter_in(&self, scores: &mut Scores) -> bool {
        let entry = Entry {
            score: self.recording.score,
            length: self.length,
            date: self.date.clone(),
            game: self.id,
        };
        scores.enter(&self.recording.setup.rules(), &entry)
    }

    pub(super) fn is_best_in(&self, scores: &Scores) -> bool {
        let best = scores.best_entry(&self.recording.setup.rules());
        best.is_some_and(|best| best.game == self.id && best.score == self.recording.score)
    }

    pub(super) fn read(path: &Path) -> Result<Opened, FileError> {
        let mut stored: Self = read_json(path)?;
        let game = check(&mut stored.recording, path)?;
        let length = game.snake().length();
        Ok((Self { length, ..stored }, game))
    }
}
