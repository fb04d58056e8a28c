//! What the game sends to the writer.

use super::jobs::Job;
use super::loss::Subject;
use super::removal::Removal;
use crate::model::Recording;

/// What the game asks of the writer.
pub(super) enum Request {
    Change(Job),
    Remove(Box<Removal>),
    WriteRecording(Recording),
    /// Adds nothing, but what has failed is tried again.
    Retry,
}

impl Request {
    pub fn subject(&self) -> Option<Subject> {
        match self {
            Self::Change(job) => job.subject(),
            Self::WriteRecording(_) => Some(Subject::Recording),
            Self::Remove(_) | Self::Retry => None,
        }
    }
}
