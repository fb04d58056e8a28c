//! The real binary in terminals and locales other than xterm's.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::process::Command;

use crate::support::emulator::emulate;
use crate::support::home::{BINARY, Home};
use crate::support::pty::{Pty, UP};
use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use snake::model::Size;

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
fn the_screen_is_never_erased_in_one_go_which_fills_iterm2s_scrollback() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "");
    pty.send("m");
    pty.on_row("Rules", "\r");
    pty.quit();
    let raw = pty.raw();
    let erasures = raw.matches("\x1b[J").count();
    assert!(erasures > 2 && !raw.contains("[2J") && !raw.contains("[0J"));
    assert_eq!(raw.matches("\x1b[2;1H\x1b[J").count(), erasures);
}

/// Runs the game with its input and output non-blocking, and checks that it leaves them blocking.
fn run_game_on_non_blocking_terminal() {
    // Opened afresh, so that the output does not share its flags with the input.
    let output = File::options().write(true).open("/dev/tty").unwrap();
    let input = io::stdin();
    let streams = [input.as_fd(), output.as_fd()];
    for stream in streams {
        fcntl_setfl(stream, OFlags::NONBLOCK).unwrap();
    }
    let mut game = Command::new(BINARY);
    let status = game.stdout(output.try_clone().unwrap()).status().unwrap();
    assert!(status.success());
    for stream in streams {
        assert!(!fcntl_getfl(stream).unwrap().contains(OFlags::NONBLOCK));
    }
}

#[test]
fn a_terminal_that_was_left_non_blocking_is_made_blocking() {
    const NAME: &str = "other_terminals::a_terminal_that_was_left_non_blocking_is_made_blocking";
    // Only a program inside the terminal shares the game's flags, so this test runs itself there.
    if std::env::var_os("INSIDE_THE_TERMINAL").is_some() {
        return run_game_on_non_blocking_terminal();
    }
    let this = std::env::current_exe().unwrap();
    let words = [this.to_str().unwrap(), "--exact", NAME];
    let home = Home::new();
    let mut pty = Pty::spawn(&home, &words, &[("INSIDE_THE_TERMINAL", "1")]);
    pty.wait_for("q quit");
    pty.send("q");
    assert_eq!(pty.exit_code(), 0, "{}", pty.text());
}

#[test]
fn termux_keeps_the_mouse() {
    let home = Home::new();
    let pty = Pty::start(&home, "", &[("TERMUX_VERSION", "0.118.0")]);
    pty.wait_for("quit");
    assert_eq!(pty.mouse_mode(), vt100::MouseProtocolMode::None);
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

#[test]
fn esc_pauses_though_tmux_sends_it_with_the_next_key() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--wrap --speed 30");
    pty.send(UP);
    for next in [
        "a", " ", "\r", "r", "p", "\x1b", "\x1b[D", "\x1bOB", "[1;3C", "ф",
    ] {
        pty.wait_for("p pause");
        pty.send(format!("\x1b{next}"));
        pty.wait_for("Enter choose");
        assert_eq!(pty.selected_row(), "Resume", "{next:?}");
        pty.send("\r");
    }
    pty.send("\x1b\x03");
    assert_eq!(pty.exit_code(), 0);
}

#[test]
fn the_late_half_of_an_arrow_leaves_resume_selected() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--step");
    pty.send(UP);
    for half in ["[A", "[B", "[C", "[D", "OD"] {
        pty.wait_for("Arrows move");
        pty.send("\x1b");
        pty.wait_for("Enter choose");
        pty.send(format!("{half}\r"));
    }
    pty.quit();
    assert_eq!(home.json("data/save.json")["moves"], "U");
}

#[test]
fn the_linux_console_gets_ascii_and_only_its_own_colours() {
    for (flags, snake) in [
        ("", "+ @"),
        ("--zoom small", "▀"),
        ("--theme blocks --zoom large", "Score"),
    ] {
        let home = Home::new();
        let mut pty = Pty::start(&home, flags, &[("TERM", "linux")]);
        pty.wait_for(snake);
        pty.quit();
        let raw = pty.raw();
        assert!(
            raw.contains("\x1b[32m") && !raw.contains(";5;") && !raw.contains('╌'),
            "{flags}"
        );
    }
}

#[test]
fn the_color_flag_overrides_no_color() {
    for (flags, no_color, is_coloured) in [
        ("--color always", "1", true),
        ("--color auto", "1", false),
        ("--color never", "", false),
        ("", "", true),
    ] {
        let home = Home::new();
        let mut pty = Pty::start(&home, flags, &[("NO_COLOR", no_color)]);
        pty.wait_for("quit");
        pty.quit();
        assert_eq!(pty.raw().contains("[38;5;"), is_coloured, "{flags}");
    }
}

#[test]
fn glyph_width_follows_the_character_locale_and_the_language_that_of_messages() {
    let (english, japanese, chinese) = ("en_US.UTF-8", "ja_JP.UTF-8", "zh_CN.UTF-8");
    for (env, has_half_blocks, quit) in [
        (
            [("LANG", japanese), ("LC_MESSAGES", english)],
            false,
            "quit",
        ),
        ([("LANG", english), ("LC_CTYPE", chinese)], false, "quit"),
        ([("LANG", english), ("LC_MESSAGES", chinese)], true, "退出"),
        ([("LC_ALL", english), ("LANGUAGE", "zh:en")], true, "退出"),
        ([("LANG", chinese), ("LANGUAGE", "en:zh")], false, "quit"),
        ([("LANG", chinese), ("LANGUAGE", "")], false, "退出"),
        (
            [("LC_ALL", english), ("LC_MESSAGES", chinese)],
            true,
            "quit",
        ),
    ] {
        let home = Home::new();
        let pty = Pty::start(&home, "--zoom large", &env);
        pty.wait_for(quit);
        assert_eq!(pty.text().contains('▀'), has_half_blocks, "{env:?}");
    }
}

#[test]
fn a_container_that_tells_its_size_late_gets_a_board_that_fits() {
    let home = Home::new();
    let script = "stty rows 0 columns 0; exec \"$SNAKE\" --step";
    let mut pty = Pty::spawn(&home, &["sh", "-c", script], &[]);
    pty.wait_for("quit");
    pty.resize(50, 20);
    let top_wall = ["■"; 23 + 2].join(" ");
    pty.wait_until("a smaller board", || {
        pty.text().lines().any(|line| line.trim() == top_wall)
    });
    pty.send(UP);
    pty.quit();
    assert_eq!(home.json("data/save.json")["setup"]["width"], 23);
}
