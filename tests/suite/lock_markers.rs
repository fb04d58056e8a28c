//! The marker that stands for the lock where a folder has no locks.

use std::fs::{self, TryLockError};
use std::path::Path;
use std::time::{Duration, SystemTime};

use snake::storage::{LockMarker, Occasion};

use crate::support::saves::{open_store, saved_game, saved_scores};
use crate::support::slow_disk::stall_the_writer;

fn has_marker(data: &Path) -> bool {
    data.join(LockMarker::NAME).is_dir()
}

/// Leaves a marker as a game that is killed does, and gives its time.
fn leave_a_marker(data: &Path) -> SystemTime {
    let marker = data.join(LockMarker::NAME);
    fs::create_dir(&marker).unwrap();
    marker.metadata().unwrap().modified().unwrap()
}

#[track_caller]
fn assert_must_wait(data: &Path, now: SystemTime) {
    let answer = LockMarker::try_make(data, now);
    assert!(
        matches!(answer, Err(TryLockError::WouldBlock)),
        "{answer:?}"
    );
}

#[track_caller]
fn assert_is_no_use_waiting(data: &Path, now: SystemTime) {
    let answer = LockMarker::try_make(data, now);
    assert!(matches!(answer, Err(TryLockError::Error(_))), "{answer:?}");
}

#[test]
fn a_marker_holds_the_lock_until_it_is_dropped() {
    let data = tempfile::tempdir().unwrap();
    let now = SystemTime::now();
    let marker = LockMarker::try_make(data.path(), now).unwrap();
    assert_must_wait(data.path(), now);
    assert!(has_marker(data.path()));

    drop(marker);
    assert!(!has_marker(data.path()));
    assert!(LockMarker::try_make(data.path(), now).is_ok());
}

#[test]
fn a_marker_is_removed_once_it_is_30_seconds_old_or_as_far_in_the_future() {
    for (milliseconds, is_removed) in [(29_999, false), (30_000, true), (86_400_000, true)] {
        for is_old in [true, false] {
            let data = tempfile::tempdir().unwrap();
            let made = leave_a_marker(data.path());
            let distance = Duration::from_millis(milliseconds);
            let now = if is_old {
                made + distance
            } else {
                made - distance
            };

            assert_must_wait(data.path(), now);
            let is_free = LockMarker::try_make(data.path(), now).is_ok();
            assert_eq!(is_free, is_removed, "{distance:?}, old: {is_old}");
        }
    }
}

#[test]
fn a_marker_that_cannot_be_made_is_not_waited_for() {
    let data = tempfile::tempdir().unwrap();
    assert_is_no_use_waiting(&data.path().join("missing"), SystemTime::now());
}

#[test]
fn an_old_marker_that_cannot_be_removed_is_not_waited_for() {
    let data = tempfile::tempdir().unwrap();
    let made = leave_a_marker(data.path());
    let stranger = data.path().join(LockMarker::NAME).join("notes.txt");
    fs::write(&stranger, "milk").unwrap();
    assert_is_no_use_waiting(data.path(), made + Duration::from_secs(3600));
    assert!(stranger.exists());
}

#[test]
fn a_folder_whose_locks_work_neither_makes_a_marker_nor_heeds_one() {
    let data = tempfile::tempdir().unwrap();
    let mut store = open_store(data.path());
    let stall = stall_the_writer(&mut store);
    assert!(!has_marker(data.path()));
    drop(stall);
    store.flush();

    leave_a_marker(data.path());
    store.save(saved_game(1, 10), Occasion::Playing);
    store.flush();
    assert_eq!(saved_scores(data.path()), [10]);
    assert!(has_marker(data.path()));
}
