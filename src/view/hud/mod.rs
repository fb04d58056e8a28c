//! What is shown round the board: the status line above it, the bar and the hints below it, and
//! the cards.

pub mod alone;
mod bar;
pub mod card;
pub mod duel;
pub mod finale;
mod game_over;
mod goals;
pub mod hint;
pub mod lines;
mod list;
pub mod menu;
mod notes;
pub mod painter;
mod placed;
pub mod placing;
mod question;
pub mod screens;
pub mod status;
pub mod title;
mod tone;
pub mod watching;
