//! The real binary in terminals and locales other than xterm's.
#![cfg(unix)]

mod support;

use snake::model::Size;
use support::emulator::emulate;
use support::home::Home;
use support::pty::{Pty, UP};

#[test]
fn with_no_alternate_screen_quitting_leaves_only_the_result() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--seed 1");
    pty.quit();
    let ignored = pty
        .raw()
        .replace("\x1b[?1049h", "")
        .replace("\x1b[?1049l", "");
    let text = emulate(&ignored, Size::new(80, 24)).screen().contents();
    assert_eq!(text.trim_end(), "Score 0, best 0, length 3, seed 1.");
}
