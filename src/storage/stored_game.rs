//! A game as it lies in the data folder.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::FileError;
use super::formats::{read_json, recognise_level, run};
use super::versions::Versioned;
use crate::model::{Direction, Entry, Game, GameId, Recording, Scores};
use crate::text::Label;

/// A recording of the player's own, with what a score table needs besides.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredGame {
    #[serde(flatten)]
    pub recording: Recording,
    pub id: GameId,
    /// The day on which the game was last played.
    pub date: Label,
    /// The snake's length, if the game was played in this run. No file holds it.
    #[serde(skip)]
    length: Option<usize>,
}

/// A stored game, and the game as its moves leave it.
pub type Opened = (StoredGame, Game);

impl Versioned for StoredGame {
    const VERSION: u64 = Recording::VERSION;
}

impl StoredGame {
    /// `game` as it stands, with today's date.
    pub fn new(id: GameId, game: &Game, moves: &[Direction]) -> Self {
        Self {
            recording: Recording::of(game, moves),
            id,
            date: chrono::Local::now().date_naive().to_string().into(),
            length: Some(game.snake().length()),
        }
    }

    /// Whether it is `other`, at the same move or a later one.
    pub fn continues(&self, other: &Self) -> bool {
        self.id == other.id && self.recording.moves.starts_with(&other.recording.moves)
    }

    /// Whether it began as the same game as `other`, and has more points.
    pub(super) fn outscores(&self, other: &Self) -> bool {
        self.id == other.id && self.recording.score > other.recording.score
    }

    /// Whether entering the score would change its table.
    pub(super) fn has_place_in(&self, scores: &Scores) -> bool {
        scores.has_place_for(
            &self.recording.setup.table_key(),
            self.id,
            self.recording.score,
        )
    }

    /// The snake's length, or `None` if the moves do not give what the file claims. A game that was
    /// read from a file is run for this, which takes time if it is long.
    pub(super) fn checked_length(&self) -> Option<usize> {
        self.length
            .or_else(|| Some(self.recording.run().ok()?.snake().length()))
    }

    /// Enters the score, if it makes the table. A false score never does.
    pub(super) fn enter_in(&self, scores: &mut Scores) {
        // This comes first, so that a game that is in its table already is not run again.
        if !self.has_place_in(scores) {
            return;
        }
        let Some(length) = self.checked_length() else {
            return;
        };
        let entry = Entry {
            score: self.recording.score,
            length,
            date: self.date.clone(),
            game: self.id,
        };
        scores.enter(&self.recording.setup.table_key(), &entry);
    }

    pub(super) fn is_best_in(&self, scores: &Scores) -> bool {
        let best = scores.best_entry(&self.recording.setup.table_key());
        best.is_some_and(|best| best.game == self.id && best.score == self.recording.score)
    }

    /// Reads a game, and takes its score on trust. Running a long game takes far longer.
    pub(super) fn read(path: &Path) -> Result<Self, FileError> {
        let mut stored: Self = read_json(path)?;
        recognise_level(&mut stored.recording);
        Ok(stored)
    }

    /// Reads a game, and runs it.
    pub(super) fn open(path: &Path) -> Result<Opened, FileError> {
        let stored = Self::read(path)?;
        let game = run(&stored.recording, path)?;
        Ok((stored, game))
    }
}
