//! A test may fail, but never hang. So all that waits, blocks or repeats has a deadline.

use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(30);
/// The timeout for work that is slow even when all is well, such as a build or a whole game.
pub const LONG_TIMEOUT: Duration = Duration::from_secs(300);

/// Fails a loop that a fault in the game would keep going for ever.
pub struct Deadline(Instant);

impl Deadline {
    pub fn from_now() -> Self {
        Self(Instant::now() + TIMEOUT)
    }

    #[track_caller]
    pub fn check(&self) {
        assert!(Instant::now() < self.0, "the loop does not end");
    }
}

/// Asks `holds` again and again, and gives whether it came true within `timeout`.
pub fn comes_true(timeout: Duration, mut holds: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !holds() {
        if start.elapsed() > timeout {
            return false;
        }
        thread::sleep(Duration::from_millis(1));
    }
    true
}

/// Does `work`, which may block, on a thread of its own. Gives `None` if it has not finished within
/// `timeout`, and leaves that thread to end with the process.
pub fn within<T: Send + 'static>(
    timeout: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let _ = sender.send(work());
    });
    receiver.recv_timeout(timeout).ok()
}
