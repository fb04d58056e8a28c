//! What each answer to a try for the lock means.

use std::fs::TryLockError;
use std::io;

use snake::storage::LockAnswer;

fn meaning_of(error: impl Into<io::Error>) -> LockAnswer {
    LockAnswer::of(Err(TryLockError::Error(error.into())))
}

#[test]
fn an_ordinary_disk_gives_the_lock_or_says_that_it_is_held() {
    assert_eq!(LockAnswer::of(Ok(())), LockAnswer::Acquired);
    assert_eq!(
        LockAnswer::of(Err(TryLockError::WouldBlock)),
        LockAnswer::HeldByAnother
    );
}

#[cfg(unix)]
#[test]
fn eacces_means_that_the_lock_is_held_as_on_an_smb_mount() {
    assert_eq!(
        meaning_of(rustix::io::Errno::ACCESS),
        LockAnswer::HeldByAnother
    );
}

#[test]
fn every_other_error_means_that_there_are_no_locks() {
    assert_eq!(
        meaning_of(io::ErrorKind::Unsupported),
        LockAnswer::NoLocksHere
    );
    // Windows gives 1 in a folder of WSL. On Unix that is EPERM, which std puts in one kind with EACCES.
    for number in 1..200 {
        #[cfg(unix)]
        if number == rustix::io::Errno::ACCESS.raw_os_error() {
            continue;
        }
        let error = io::Error::from_raw_os_error(number);
        assert_eq!(meaning_of(error), LockAnswer::NoLocksHere, "{number}");
    }
}
