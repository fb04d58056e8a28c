//! What is shown around and over the board: the status line, the hints and the panels.

mod banner;
pub mod duel;
pub mod finale;
mod goals;
pub mod lines;
pub mod page;
pub mod panel;
pub mod placing;
pub mod screens;
pub mod status;
pub mod title;

use super::Appearance;
use duel::DuelStatus;
use lines::Item;
use status::GameStatus;

/// What the line above the board says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Game(GameStatus),
    Duel(DuelStatus),
}

impl Status {
    /// The line's items, most important first: a narrow terminal drops the last.
    pub fn items(&self, appearance: Appearance) -> Vec<Item> {
        match self {
            Self::Game(status) => status.items(appearance),
            Self::Duel(status) => status.items(appearance),
        }
    }
}
