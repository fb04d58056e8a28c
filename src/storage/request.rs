//! What the game sends to the writer.

use std::time::Duration;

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
    /// The last request of a run. It is a `Retry` that waits only this long for a lock that is held.
    Finish(Duration),
}
