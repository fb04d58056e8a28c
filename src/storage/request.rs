//! What the game sends to the writer.

use super::jobs::Job;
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
