//! A game as its setup, seed and moves. Running the moves gives the rest.

use serde::{Deserialize, Serialize};

use crate::model::{Direction, Game, Outcome, Setup, SetupError};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub setup: Setup,
    pub seed: u64,
    #[serde(with = "letters")]
    pub moves: Vec<Direction>,
    pub score: u32,
    pub outcome: Outcome,
}

impl Recording {
    /// The recording of `game`, which `moves` have brought to where it is.
    pub fn of(game: &Game, moves: &[Direction]) -> Self {
        Self {
            setup: game.setup().clone(),
            seed: game.seed(),
            moves: moves.to_vec(),
            score: game.score(),
            outcome: game.outcome(),
        }
    }

    /// The game before its first move.
    pub fn start(&self) -> Result<Game, SetupError> {
        Game::new(self.setup.clone(), self.seed)
    }

    /// The game after its last move, provided that it ends as the recording claims.
    pub fn run(&self) -> Result<Game, RecordingError> {
        let mut game = self.start()?;
        for (&direction, number) in self.moves.iter().zip(1..) {
            if game.is_over() {
                return Err(RecordingError::MoveAfterEnd(number));
            }
            if !game.snake().can_turn(direction, game.board()) {
                return Err(RecordingError::Reversal(number));
            }
            game.step(direction);
        }
        let claimed = (self.outcome, self.score);
        let found = (game.outcome(), game.score());
        if claimed != found {
            return Err(RecordingError::FalseClaim { claimed, found });
        }
        Ok(game)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordingError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("move {0} comes after the game's end")]
    MoveAfterEnd(u64),
    #[error("move {0} turns the snake back on itself")]
    Reversal(u64),
    #[error("it claims outcome '{}' and score {}, but its moves give '{}' and {}",
        .claimed.0, .claimed.1, .found.0, .found.1)]
    FalseClaim {
        claimed: (Outcome, u32),
        found: (Outcome, u32),
    },
}

/// Moves as a string of `U`, `D`, `L` and `R`.
mod letters {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::Direction;

    pub fn serialize<S: Serializer>(moves: &[Direction], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&moves.iter().map(|way| way.letter()).collect::<String>())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Direction>, D::Error> {
        let letters = String::deserialize(from)?;
        let mut moves = Vec::with_capacity(letters.len());
        for letter in letters.chars() {
            match Direction::from_letter(letter) {
                Some(direction) => moves.push(direction),
                None if letter.is_whitespace() => {}
                None => {
                    let number = moves.len() + 1;
                    return Err(Error::custom(format!(
                        "move {number} is {letter:?}, not U, D, L or R"
                    )));
                }
            }
        }
        Ok(moves)
    }
}
