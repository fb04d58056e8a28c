//! What the writer sends back to the game.

use super::loss::Loss;
use super::notices::Notice;
use super::{FileError, StoredGame};
use crate::model::Scores;

/// What came of a batch of requests.
#[derive(Default)]
pub(super) struct Report {
    pub requests_taken: usize,
    /// What has failed, and will be tried again.
    pub undone: Vec<Loss>,
    pub is_locked_out: bool,
    pub notices: Vec<Notice>,
    pub scores: Option<Scores>,
    /// The saved games, if one has been left, has ended or has been removed.
    pub saves: Option<Vec<StoredGame>>,
    pub removal: Option<RemovalAnswer>,
}

impl Report {
    /// Whether it tells of more than one more try for a lock that is still held.
    pub fn is_worth_sending(&self) -> bool {
        !self.is_locked_out || self.requests_taken > 0 || self.removal.is_some()
    }

    /// Whether it may change the screen.
    pub fn is_news(&self) -> bool {
        !self.notices.is_empty() || self.saves.is_some() || self.removal.is_some()
    }
}

/// What came of a removal.
pub struct RemovalAnswer {
    /// The saved games as they now stand, or `None` if an error stopped the removal.
    pub saves: Option<Vec<StoredGame>>,
    /// Why the game is still saved, or `None` if it is gone.
    pub refusal: Option<Notice>,
}

impl RemovalAnswer {
    pub(super) fn failure(error: FileError) -> Self {
        Self {
            saves: None,
            refusal: Some(Notice::Removal(error)),
        }
    }
}
