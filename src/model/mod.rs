//! The rules of the game. They read no clock, key or file, and draw nothing.
//!
//! The files in this folder are the classic game. The subfolders hold its floor and
//! speed, what a [`Setup`] can add to it, and what is kept of a game afterwards.

mod board;
mod dice;
mod game;
mod geometry;
mod setup;
mod snake;

mod history;
mod terrain;
mod variants;

pub use board::{Board, Cell, Changes};
pub use dice::Dice;
pub use game::{Game, Outcome};
pub use geometry::{Direction, Grid, Position, Size};
pub use setup::{Setup, SetupError, TableKey};
pub use snake::Snake;

pub use history::playback::Playback;
pub use history::recording::{Recording, RecordingError};
pub use history::scores::{Entry, GameId, Scores, Standing, Table};
pub use terrain::level::{Level, LevelId};
pub use variants::bonus::Bonus;
pub use variants::duel::{Crash, Duel, Side, Tally};
pub use variants::foods::FoodCount;
pub use variants::pace::{Pace, Speed};
