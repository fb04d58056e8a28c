//! The one-page game in `docs/classic.rs`, in a pseudo-terminal.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::deadline::LONG_TIMEOUT;
use crate::support::home::{BINARY, Home, finish_within};
use crate::support::pty::{Pty, UP};

/// Gives the example's path. `cargo test` has built it already, unless it was given a filter.
fn build_example() -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--example", "classic", "--message-format=json"]);
    // Any other profile than the tests' own would build every crate again.
    let folder = Path::new(BINARY).parent().and_then(Path::file_name);
    if let Some(profile) = folder.filter(|&name| name != "debug") {
        cargo.arg("--profile").arg(profile);
    }
    let ran = finish_within(LONG_TIMEOUT, cargo.current_dir(env!("CARGO_MANIFEST_DIR")));
    let path = ran.out.lines().find_map(|line| {
        let message: Value = serde_json::from_str(line).ok()?;
        Some(message["executable"].as_str()?.to_owned())
    });
    path.expect(&ran.err)
}

#[test]
fn the_example_plays_pauses_ends_and_gives_the_terminal_back() {
    let home = Home::new();
    let mut pty = Pty::spawn(&home, &[&build_example()], &[]);
    pty.wait_for("Press an arrow");
    // The keys go in one piece, so that none of them races the snake to the wall.
    pty.send([UP, " ", " "].concat());
    pty.wait_for("Game over");
    let shown = pty.raw();
    let (_, after_pause) = shown.split_once("Paused").expect("no pause");
    assert!(after_pause.contains('▲'));
    pty.quit();
    assert!(!home.data("").exists());
}

#[test]
fn the_example_fits_on_one_page() {
    assert!(include_str!("../../docs/classic.rs").lines().count() <= 80);
}
