//! What is shown around and over the board: the status line, the hints and the cards.

mod banner;
pub mod card;
pub mod duel;
pub mod finale;
mod goals;
pub mod hint;
pub mod lines;
pub mod page;
pub mod placing;
pub mod screens;
pub mod status;
pub mod title;
