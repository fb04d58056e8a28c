//! What is kept of a game: its moves and its score.

pub mod playback;
pub mod recording;
pub mod scores;
