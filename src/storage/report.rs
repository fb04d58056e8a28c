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
    /// What the writer still waits for, if it has not finished. Another report then follows.
    pub holdup: Option<Holdup>,
    pub notices: Vec<Notice>,
    pub scores: Option<Scores>,
    /// The saved games, if one has been left, has ended or has been removed.
    pub saves: Option<Vec<StoredGame>>,
    pub removal: Option<RemovalAnswer>,
}

impl Report {
    /// Whether it tells of more than one more try for a lock that is still held.
    pub fn is_worth_sending(&self) -> bool {
        self.holdup != Some(Holdup::Lock) || self.requests_taken > 0 || self.removal.is_some()
    }

    /// Whether it may change the screen.
    pub fn is_news(&self) -> bool {
        !self.notices.is_empty() || self.saves.is_some() || self.removal.is_some()
    }
}

/// What keeps the writer from finishing its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holdup {
    Disk,
    /// Another program holds the data folder's lock.
    Lock,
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
