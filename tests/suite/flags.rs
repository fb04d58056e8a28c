//! `--width`, `--height` and `--speed`, as people type them.

use clap::Parser;
use snake::cli::Cli;
use snake::model::Size;
use snake::settings::Settings;

use crate::support::emulator::{Emulator, WINDOW, autopilot, solo, window};
use crate::support::home::Home;

fn typed(flags: &str) -> Settings {
    let words = ["snake"].into_iter().chain(flags.split_whitespace());
    Cli::try_parse_from(words).unwrap().settings
}

#[test]
fn the_short_forms_are_the_long_ones_and_h_stays_the_help() {
    assert_eq!(
        typed("-w 20 -H 12 -s 10"),
        typed("--width 20 --height 12 --speed 10")
    );
    let help = Home::new().run("-h").out;
    assert!(help.contains("-H, --height") && help.contains("slow, normal or fast"));
}

#[test]
fn h_with_a_height_after_it_says_that_the_height_is_capital_h() {
    let home = Home::new();
    for arguments in [
        "-w 20 -h 10",
        "-h10",
        "-h=10",
        "-w max -h max",
        "duel -h 1000 -s 9",
    ] {
        let ran = home.run(arguments);
        ran.assert_failed(2, "the height is -H");
        assert_eq!(ran.out, "");
    }
    for arguments in ["-w 20 -h", "-h -w 20", "-h duel", "--help 10"] {
        let ran = home.run(arguments);
        assert!(ran.code == Some(0) && ran.out.contains("Usage:"), "{ran:?}");
    }
}

#[test]
fn a_speed_may_be_a_name_a_rate_as_the_status_line_shows_it_or_seconds() {
    for (form, plain) in [
        ("slow", "4"),
        ("Normal", "8"),
        ("FAST", "12"),
        ("8/s", "8"),
        ("8/秒", "8"),
        ("8.0", "8"),
        ("0.2s", "200ms"),
        (".07S", "70ms"),
        ("2s", "2000ms"),
    ] {
        assert_eq!(typed(&format!("-s {form}")), typed(&format!("-s {plain}")));
    }
}

#[test]
fn a_speed_that_is_refused_is_offered_back_in_milliseconds() {
    let home = Home::new();
    for (refused, offered) in [
        ("7.5", "133ms"),
        ("7.5/s", "133ms"),
        ("0.5", "2000ms"),
        ("100", "100ms"),
        ("100/s", "10ms"),
        ("62.4ms", "62ms"),
    ] {
        let ran = home.run(&format!("--speed {refused}"));
        ran.assert_failed(2, "a whole number of moves");
        ran.assert_failed(2, &format!("write {offered}"));
    }
}

#[test]
fn max_is_the_most_that_the_window_holds_at_the_zoom_on_the_command_line() {
    for (flags, window, width, height) in [
        ("-w max -H MAX", WINDOW, 38, 20),
        ("-w max", WINDOW, 38, 18),
        ("-w max -H max --zoom large", WINDOW, 18, 9),
        ("-w max -H max --zoom small", WINDOW, 78, 42),
        ("-w max -H 40", WINDOW, 78, 40),
        ("-w max -H 4", window(1100, 10), 500, 4),
    ] {
        let game = Emulator::of(solo, typed(flags), window);
        assert_eq!(game.game().size(), Size::new(width, height), "{flags}");
    }

    for keys in ["z", "zz"] {
        let mut game = Emulator::of(solo, Settings::default(), window(160, 50));
        game.press(keys);
        let game = game.relaunch(typed("-w max -H max"), WINDOW);
        assert_eq!(game.game().size(), Size::new(38, 20), "{keys}");
    }
}

#[test]
fn max_follows_the_window_until_the_first_move_but_not_the_zoom() {
    let mut game = Emulator::new(typed("-w max -H max"));
    game.press("zr");
    assert_eq!(game.game().size(), Size::new(38, 20));

    let mut screensaver = Emulator::of(autopilot, typed("-w max -H max"), WINDOW);
    screensaver.resize(100, 30);
    assert_eq!(screensaver.game().size(), Size::new(48, 26));
}

#[test]
fn solve_says_that_it_has_no_window_to_fill() {
    Home::new()
        .run("solve --height max")
        .assert_failed(2, "solve has no window");
}

#[test]
fn a_flag_without_its_value_does_not_pass_its_names_off_as_the_only_values() {
    let home = Home::new();
    for arguments in ["-w", "-H", "-s", "duel --speed", "solve --width"] {
        let ran = home.run(arguments);
        ran.assert_failed(2, "a value is required");
        assert!(!ran.err.contains("possible values"), "{}", ran.err);
    }
}
