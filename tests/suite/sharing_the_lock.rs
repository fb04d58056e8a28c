//! A terminal that is always saving leaves the others their turn with the lock.

use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use snake::settings::SettingChange;
use snake::storage::{LOCK_RETRY, Occasion};

use crate::support::deadline::{Deadline, TIMEOUT};
use crate::support::saves::{open_store, saved_game, saved_scores};

/// How long each job of the busy terminal has the lock, at the least.
const LONG_WORK: Duration = Duration::from_millis(60);

/// A job that stands for long work under the lock, and says when it begins.
fn long_job(beginnings: Sender<Instant>) -> SettingChange {
    SettingChange::new(move |_| {
        let _ = beginnings.send(Instant::now());
        thread::sleep(LONG_WORK);
    })
}

#[test]
fn a_busy_writer_leaves_the_lock_free_for_longer_than_another_waits_between_tries() {
    let data = tempfile::tempdir().unwrap();
    let mut busy = open_store(data.path());
    let mut other = open_store(data.path());
    let (sender, beginnings) = channel();
    busy.remember(long_job(sender.clone()));
    let mut last_beginning = beginnings.recv_timeout(TIMEOUT).unwrap();

    other.save(saved_game(1, 10), Occasion::Leaving);
    let deadline = Deadline::from_now();
    loop {
        deadline.check();
        // Each job is sent while the one before is running, as with a key that is held.
        busy.remember(long_job(sender.clone()));
        let beginning = beginnings.recv_timeout(TIMEOUT).unwrap();
        let interval = beginning - last_beginning;
        assert!(interval > LONG_WORK + LOCK_RETRY, "{interval:?}");
        last_beginning = beginning;
        if saved_scores(data.path()) == [10] {
            break;
        }
    }
    busy.flush();
    other.flush();
}
