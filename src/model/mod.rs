//! The rules of the game, with no clock, terminal or file.
//!
//! The classic game is `geometry`, `snake`, `board` and `game`. Variants are
//! data in a [`Setup`], and all go through the one [`Game::step`]. A [`Duel`] is
//! a type of its own, on the same board and snake.

mod board;
mod bonus;
mod dice;
mod duel;
mod floor;
mod foods;
mod game;
mod geometry;
mod level;
mod obstacles;
mod pace;
mod playback;
mod recording;
mod scores;
mod setup;
mod snake;
mod text;

pub use board::{Board, Cell, Changes};
pub use bonus::Bonus;
pub use dice::Dice;
pub use duel::{Crash, Duel, Side, Tally};
pub use foods::FoodCount;
pub use game::{Game, Outcome};
pub use geometry::{Direction, Grid, Position, Size};
pub use level::{Level, LevelId};
pub use pace::{Pace, Speed};
pub use playback::Playback;
pub use recording::{Recording, RecordingError};
pub use scores::{Entry, GameId, Scores, Standing, Table};
pub use setup::{Rules, Setup, SetupError};
pub use snake::Snake;
pub use text::{Label, narrow, printable};
