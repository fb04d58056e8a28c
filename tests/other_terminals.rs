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

#[test]
fn a_locale_with_no_suffix_is_what_the_system_says_it_is() {
    use std::os::unix::fs::PermissionsExt;
    for (locale, charmap, snake) in [
        ("en_IN", "UTF-8", "▶"),
        ("de_DE", "ISO-8859-1", "@"),
        ("en_IN.ISO-8859-1", "UTF-8", "@"),
        ("POSIX", "ANSI_X3.4-1968", "@"),
    ] {
        let home = Home::new();
        home.write("locale", format!("#!/bin/sh\necho {charmap}"));
        std::fs::set_permissions(home.path().join("locale"), PermissionsExt::from_mode(0o700))
            .unwrap();
        let env = [("LANG", locale), ("PATH", home.path().to_str().unwrap())];
        Pty::start(&home, "", &env).wait_for(snake);
    }
}
