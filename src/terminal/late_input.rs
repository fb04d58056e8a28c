//! Keeps the mouse's last reports from being typed at the shell's prompt.
//!
//! Over a slow link, reports are still on their way when the game turns them off. Asking the
//! terminal for an answer would tell when the last has come, but a late answer would itself be
//! typed at the prompt. So the game only waits, while the thread that reads keys drops the reports.
//! That drops what is typed too, so there is no wait unless the mouse has just been in use.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// A wheel that has been silent for this long has stopped.
const SILENCE: Duration = Duration::from_millis(400);
const LONGEST_WAIT: Duration = Duration::from_secs(1);

static LAST_REPORT: Mutex<Option<Instant>> = Mutex::new(None);

pub fn note_mouse_report() {
    if let Ok(mut last) = LAST_REPORT.lock() {
        *last = Some(Instant::now());
    }
}

/// Whether the mouse has reported so lately that more reports may be on their way.
pub fn is_mouse_in_use() -> bool {
    let last = LAST_REPORT.lock().map_or(None, |last| *last);
    last.is_some_and(|report| report.elapsed() < SILENCE)
}

/// Waits until no more reports are likely to come.
pub(super) fn wait_out() {
    let start = Instant::now();
    while is_mouse_in_use() && start.elapsed() < LONGEST_WAIT {
        thread::sleep(Duration::from_millis(10));
    }
}
