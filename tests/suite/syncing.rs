//! Which sync a draft gets, by the drive's answers to the full one and to the plain one.

use rustix::io::Errno;
use snake::storage::sync_with;

/// The answers that mean only that a call is missing.
const REFUSALS: [Errno; 5] = [
    Errno::NOSYS,
    Errno::OPNOTSUPP,
    Errno::NOTSUP,
    Errno::NOTTY,
    Errno::INVAL,
];

const FAILURES: [Errno; 5] = [
    Errno::ACCESS,
    Errno::BADF,
    Errno::IO,
    Errno::NOSPC,
    Errno::DQUOT,
];

type Answer = Result<(), Errno>;

#[derive(Debug, PartialEq)]
enum Asked {
    OnlyFull,
    Both,
}

/// Syncs on a drive that gives these answers.
fn sync_on_drive(full: Answer, plain: Answer) -> (Asked, Answer) {
    let mut asked = Asked::OnlyFull;
    let result = sync_with(
        || Ok(full?),
        || {
            asked = Asked::Both;
            Ok(plain?)
        },
    );
    let answer = result.map_err(|error| Errno::from_io_error(&error).unwrap());
    (asked, answer)
}

#[test]
fn the_plain_sync_is_not_asked_for_after_a_success_or_a_failure() {
    assert_eq!(sync_on_drive(Ok(()), Ok(())), (Asked::OnlyFull, Ok(())));
    for failure in FAILURES {
        assert_eq!(
            sync_on_drive(Err(failure), Ok(())),
            (Asked::OnlyFull, Err(failure))
        );
    }
}

#[test]
fn after_a_refusal_the_plain_sync_decides_so_a_full_disk_fails_the_write() {
    for refusal in REFUSALS {
        assert_eq!(sync_on_drive(Err(refusal), Ok(())), (Asked::Both, Ok(())));
        for failure in FAILURES {
            assert_eq!(
                sync_on_drive(Err(refusal), Err(failure)),
                (Asked::Both, Err(failure))
            );
        }
    }
}

#[test]
fn a_drive_that_refuses_both_is_written_to_with_no_sync() {
    for first in REFUSALS {
        for second in REFUSALS {
            assert_eq!(
                sync_on_drive(Err(first), Err(second)),
                (Asked::Both, Ok(()))
            );
        }
    }
}
