//! The rules that differ from the classic ones only when the player asks.

pub mod bonus;
pub mod duel;
mod fair_food;
pub mod foods;
pub mod pace;
