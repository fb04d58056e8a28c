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
