//! What is shown around and over the board: the status line, the hints and the cards.

pub mod alone;
mod banner;
pub mod card;
pub mod duel;
pub mod finale;
mod game_over;
mod goals;
pub mod hint;
pub mod lines;
pub mod menu;
pub mod placing;
pub mod screens;
pub mod status;
pub mod title;
mod tone;
pub mod watching;
