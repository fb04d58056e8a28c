//! The system may refuse the writer its thread. Nothing then waits for it.

use std::fs;

use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

use crate::support::boards::classic;
use crate::support::games::{FLAGS, leave_a_game};
use crate::support::home::Home;
use crate::support::pty::{Pty, keys_to_score};

/// The size of each thread's stack. A limit on memory can then stop a new thread and nothing else.
const STACK_BYTES: u64 = 512 << 20;

fn bytes_in_use(pty: &Pty) -> u64 {
    let pid = pty.pid().as_raw_nonzero();
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmSize:"));
    let kib: u64 = line
        .unwrap()
        .split_whitespace()
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    kib * 1024
}

fn limit_memory(pty: &Pty, bytes: Option<u64>) {
    let limit = Rlimit {
        current: bytes,
        ..getrlimit(Resource::As)
    };
    prlimit(Some(pty.pid()), Resource::As, limit).unwrap();
}

#[test]
fn a_removal_is_refused_and_the_game_is_saved_once_the_thread_can_start() {
    let home = Home::new();
    leave_a_game(&home, 30);
    let mut pty = Pty::start(
        &home,
        FLAGS,
        &[("RUST_MIN_STACK", &STACK_BYTES.to_string())],
    );
    pty.wait_for("quit");
    // Once a key has been heard, every thread but the writer is running.
    pty.send("m");
    pty.wait_for("Esc back");
    limit_memory(&pty, Some(bytes_in_use(&pty) + STACK_BYTES / 2));

    pty.send("m");
    pty.send(keys_to_score(&mut classic(16, 12, 5), 10) + "m");
    pty.wait_for("Back to the game");
    pty.on_row("Saved games", "\r");
    pty.send("\x1b[3~y");
    pty.wait_for("Not removed: ");
    assert_eq!(home.saves(), [30]);

    limit_memory(&pty, getrlimit(Resource::As).current);
    pty.quit();
    assert!(!pty.text().contains("could not store"), "{}", pty.text());
    assert_eq!(home.saves(), [10, 30]);
}
