//! The game never stops itself while it holds the lock. A closure stands for the stop.

use std::fs::File;
use std::path::Path;
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use snake::storage::Occasion;

use crate::support::deadline::{TIMEOUT, within};
use crate::support::saves::{open_store, saved_game, saved_scores};
use crate::support::slow_disk::{hold_the_lock, queue_a_stall, stall_the_writer};

/// How long a test listens for what must not happen. A slow machine cannot make that fail.
const CHANCE_TO_GO_WRONG: Duration = Duration::from_millis(200);

fn is_lock_free(data: &Path) -> bool {
    let lock = File::open(data.join("lock")).unwrap();
    lock.try_lock().is_ok()
}

#[test]
fn a_stop_waits_until_the_writer_has_let_go_of_the_lock() {
    let data = tempfile::tempdir().unwrap();
    let mut store = open_store(data.path());
    assert!(!store.is_using_lock());
    let stall = stall_the_writer(&mut store);
    assert!(store.is_using_lock());

    let (stop, has_stopped) = channel();
    let path = data.path().to_owned();
    thread::spawn(move || store.without_lock(|| stop.send(is_lock_free(&path))));
    assert!(has_stopped.recv_timeout(CHANCE_TO_GO_WRONG).is_err());
    drop(stall);
    assert_eq!(has_stopped.recv_timeout(TIMEOUT), Ok(true));
}

#[test]
fn a_stop_does_not_wait_for_another_program_and_the_writer_takes_no_lock_until_it_is_over() {
    let data = tempfile::tempdir().unwrap();
    let lock = hold_the_lock(data.path());
    let mut store = open_store(data.path());
    store.save(saved_game(1, 10), Occasion::Playing);
    let (stall, has_begun) = queue_a_stall(&mut store);
    drop(stall);

    let stopped = within(TIMEOUT, move || {
        let has_taken_lock = store.without_lock(|| {
            drop(lock);
            has_begun.recv_timeout(CHANCE_TO_GO_WRONG).is_ok()
        });
        (store, has_taken_lock)
    });
    let (mut store, has_taken_lock) = stopped.expect("the stop waits for the other program");
    assert!(!has_taken_lock);
    store.flush();
    assert_eq!(saved_scores(data.path()), [10]);
}
