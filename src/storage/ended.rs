//! The games that ended lately: `ended.json`.
//!
//! Another terminal may still have such a game open. A save that is missing
//! does not tell it why: the game may have ended, or the player deleted the file.

use serde::{Deserialize, Serialize};

use super::folder::{Folder, Locked};
use super::formats::read_json;
use super::versions::Versioned;
use super::{FileError, StoredGame};
use crate::model::GameId;

const ENDED: &str = "ended.json";
const MOST_GAMES: usize = 100;
/// The most moves that the older games may have in all, since the file is rewritten after every
/// game.
const MOST_MOVES: usize = 2_000_000;

#[derive(Default, Serialize, Deserialize)]
struct Ended {
    /// The newest comes first.
    games: Vec<EndedGame>,
}

#[derive(Serialize, Deserialize)]
struct EndedGame {
    id: GameId,
    moves: String,
}

impl Versioned for Ended {
    const VERSION: u64 = 1;
}

impl Ended {
    fn add(&mut self, game: &StoredGame) {
        let mut total = 0;
        self.games.truncate(MOST_GAMES - 1);
        self.games.retain(|old| {
            total += old.moves.len();
            total <= MOST_MOVES
        });
        let newest = EndedGame {
            id: game.id,
            moves: letters(game),
        };
        self.games.insert(0, newest);
    }
}

fn letters(game: &StoredGame) -> String {
    game.recording
        .moves
        .iter()
        .map(|way| way.letter())
        .collect()
}

impl Folder {
    /// Whether `game` went on from here to its end, in any terminal.
    pub(super) fn has_ended(&self, game: &StoredGame) -> Result<bool, FileError> {
        let ended: Ended = self.read(ENDED, read_json)?.unwrap_or_default();
        let is_its_end =
            |old: &EndedGame| old.id == game.id && old.moves.starts_with(&letters(game));
        Ok(ended.games.iter().any(is_its_end))
    }
}

impl Locked {
    pub fn note_ended(&self, games: &[StoredGame]) -> Result<(), FileError> {
        let mut ended: Ended = self.read(ENDED, read_json)?.unwrap_or_default();
        for game in games {
            ended.add(game);
        }
        self.write(ENDED, &ended)
    }
}
