//! A recording that can be wound to any move.

use crate::model::{Changes, Direction, Game, Recording, SetupError};

/// How many copies of the game are kept. More would take memory, and fewer would leave more moves
/// to run again.
const MOST_BOOKMARKS: usize = 64;

#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    moves: Vec<Direction>,
    /// The game after every `stride` moves, as far as it has been played.
    bookmarks: Vec<Game>,
    stride: usize,
}

impl Playback {
    pub fn new(recording: Recording) -> Result<Self, SetupError> {
        let game = recording.start()?;
        Ok(Self {
            // Re-running fewer moves than there are cells costs less than the copy.
            stride: (recording.moves.len() / MOST_BOOKMARKS).max(game.size().area()),
            bookmarks: vec![game.clone()],
            moves: recording.moves,
            game,
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves made so far.
    pub fn position(&self) -> usize {
        self.game.steps() as usize
    }

    pub fn length(&self) -> usize {
        self.moves.len()
    }

    pub fn has_ended(&self) -> bool {
        self.position() == self.length() || self.game.is_over()
    }

    pub fn step(&mut self) -> Changes {
        let next = self.moves.get(self.position());
        let changes = next.map(|&direction| self.game.step(direction));
        if self.position() == self.bookmarks.len() * self.stride {
            self.bookmarks.push(self.game.clone());
        }
        changes.unwrap_or_default()
    }

    /// Winds to the move at `position`. A game cannot be run backwards, so this runs on from a
    /// bookmark.
    pub fn seek(&mut self, position: usize) {
        let bookmark = &self.bookmarks[(position / self.stride).min(self.bookmarks.len() - 1)];
        if position < self.position() || bookmark.steps() > self.game.steps() {
            self.game = bookmark.clone();
        }
        while self.position() < position && !self.has_ended() {
            self.step();
        }
    }
}
