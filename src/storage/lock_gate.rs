//! Keeps a stopped game from holding the data folder's lock, for which every other game would wait.

use std::sync::{Arc, Mutex, TryLockError};

/// A mutex that the writer holds for as long as it may have the folder's lock, and the loop for as
/// long as the process is stopped. So the game never stops itself with the lock.
#[derive(Clone, Default)]
pub(super) struct LockGate(Arc<Mutex<()>>);

impl LockGate {
    /// Waits until the other thread has let go, and keeps it waiting until `action` has ended.
    pub fn hold_during<T>(&self, action: impl FnOnce() -> T) -> T {
        // There is no data that a panic could have spoiled, so a poisoned mutex serves as well.
        let _guard = self.0.lock();
        action()
    }

    pub fn is_held(&self) -> bool {
        matches!(self.0.try_lock(), Err(TryLockError::WouldBlock))
    }
}
