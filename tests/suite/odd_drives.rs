//! The real binary on drives that lack something. `support/odd_drive.c` imitates them.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use snake::storage::LockMarker;
use tempfile::TempDir;

use crate::support::boards::classic;
use crate::support::games::{FLAGS, leave_a_game};
use crate::support::home::{Home, finish};
use crate::support::pty::{Pty, keys_to_score};

/// The library's name in the home folder. `LD_PRELOAD` takes no path with a space in it.
const LIBRARY: &str = "./odd_drive.so";

struct OddDrive {
    home: Home,
    /// The folder that holds the library. The system's temporary one may not allow code to run.
    _build: TempDir,
}

impl OddDrive {
    /// `habits` are the library's macros.
    fn with(habits: &[&str]) -> Self {
        let home = Home::new();
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/suite/support/odd_drive.c");
        let build = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let library = build.path().join(LIBRARY);
        let mut compiler = Command::new("cc");
        compiler
            .args(["-shared", "-fPIC", "-o"])
            .arg(&library)
            .arg(source);
        compiler.args(habits.iter().map(|habit| format!("-D{habit}")));
        compiler.arg(format!("-DMARKER={:?}", home.data(LockMarker::NAME)));
        let compiled = finish(&mut compiler);
        assert_eq!(compiled.code, Some(0), "{}", compiled.err);

        symlink(library, home.path().join(LIBRARY)).unwrap();
        Self {
            home,
            _build: build,
        }
    }

    /// Starts a game on the drive, and scores 10 points.
    fn score(&self, more_flags: &str, more_env: &[(&str, &str)]) -> Pty {
        let env = [&[("LD_PRELOAD", LIBRARY)], more_env].concat();
        let mut pty = Pty::start(&self.home, &format!("{FLAGS} {more_flags}"), &env);
        pty.wait_for("quit");
        pty.send(keys_to_score(&mut classic(16, 12, 5), 10));
        pty
    }

    fn score_and_quit(&self, more_flags: &str) -> Pty {
        let mut pty = self.score(more_flags, &[]);
        pty.send("q");
        pty
    }

    #[track_caller]
    fn assert_has_no_draft(&self) {
        for folder in [self.home.path(), &self.home.data("")] {
            for file in fs::read_dir(folder).unwrap() {
                let name = file.unwrap().file_name();
                assert!(!name.to_string_lossy().contains("draft"), "{name:?}");
            }
        }
    }
}

#[test]
fn a_drive_that_renames_no_open_file_takes_a_save_and_a_recording() {
    let drive = OddDrive::with(&["OPEN_FILES_ARE_BUSY"]);
    assert_eq!(drive.score_and_quit("--record game.json").exit_code(), 0);
    assert_eq!(drive.home.saves(), [10]);
    assert_eq!(drive.home.json("game.json")["score"], 10);
    drive.assert_has_no_draft();
}

#[test]
fn a_failed_write_leaves_no_draft_on_a_drive_that_removes_no_open_file() {
    let drive = OddDrive::with(&["OPEN_FILES_ARE_BUSY", "SYNC_ERROR=EIO"]);
    let mut pty = drive.score_and_quit("--record game.json");
    assert_eq!(pty.exit_code(), 0);
    pty.wait_for("could not store the recording in game.json: Input/output error");
    assert_eq!(drive.home.saves(), [0; 0]);
    drive.assert_has_no_draft();
}

#[test]
fn a_drive_that_refuses_the_full_sync_takes_a_save() {
    let drive = OddDrive::with(&["SYNC_ERROR=ENOTTY"]);
    assert_eq!(drive.score_and_quit("").exit_code(), 0);
    assert_eq!(drive.home.saves(), [10]);
}

/// The library refuses to rename a draft while there is no marker.
#[test]
fn with_no_locks_the_marker_is_held_during_a_write() {
    let drive = OddDrive::with(&["NO_LOCKS"]);
    let mut pty = drive.score_and_quit("");
    assert_eq!(pty.exit_code(), 0);
    assert_eq!(drive.home.saves(), [10], "{}", pty.text());
}

#[test]
fn with_no_locks_quitting_waits_for_another_games_marker_and_leaves_none() {
    let drive = OddDrive::with(&["NO_LOCKS"]);
    let data = drive.home.data("");
    leave_a_game(&drive.home, 20);
    let marker = LockMarker::try_make(&data, SystemTime::now()).unwrap();
    let mut pty = drive.score("", &[("SNAKE_TEST_DISK_TIMEOUT", "0")]);
    // A refused removal shows that the writer has met the marker, so quitting needs no short wait.
    pty.send("m");
    pty.on_row("Saved games", "\r");
    pty.send("\x1b[3~y");
    pty.wait_for("Not removed: lock is held by another program");
    pty.send("q");
    pty.wait_for("still saving, as another program holds the lock");
    assert_eq!(drive.home.saves(), [20]);

    drop(marker);
    assert_eq!(pty.exit_code(), 0);
    assert_eq!(drive.home.saves(), [10, 20]);
    assert!(!data.join(LockMarker::NAME).exists());
}

#[test]
fn with_no_locks_a_game_is_saved_whether_or_not_an_old_marker_can_be_removed() {
    for can_be_removed in [true, false] {
        let drive = OddDrive::with(&["NO_LOCKS"]);
        let marker = drive.home.data(LockMarker::NAME);
        fs::create_dir_all(&marker).unwrap();
        if !can_be_removed {
            fs::write(marker.join("notes.txt"), "milk").unwrap();
        }
        let opened = File::open(&marker).unwrap();
        opened.set_modified(SystemTime::UNIX_EPOCH).unwrap();

        assert_eq!(drive.score_and_quit("").exit_code(), 0);
        assert_eq!(drive.home.saves(), [10]);
        assert_eq!(marker.exists(), !can_be_removed);
    }
}
