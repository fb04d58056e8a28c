//! Walls inside the board, from a level or at random.

pub mod floor;
pub mod level;
pub mod obstacles;
