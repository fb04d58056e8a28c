//! The real binary without a terminal: flags, subcommands and their exit codes.

use std::fs::{self, File};

use crate::support::deadline::TIMEOUT;
use crate::support::home::{BINARY, Home, exit_code_within, finish};
use crate::support::sized;
use serde_json::Value;

const LEVEL: &str = "name: Den\n\n#######\n#  #  #\n#++@  #\n#     #\n#######\n";

#[test]
fn help_has_examples_and_the_keys() {
    let ran = Home::new().run("--help");
    assert_eq!(ran.code, Some(0));
    assert!(ran.out.contains("Examples:") && ran.out.contains("Arrows, WASD, hjkl"));
}

#[test]
fn a_bad_value_exits_2_and_names_the_flag_and_its_range() {
    let home = Home::new();
    for (arguments, range) in [
        ("--width 3", "4 to 500"),
        ("--width -1", "4 to 500"),
        ("--height 501", "4 to 500"),
        ("--speed 0", "1 to 60"),
        ("--speed 200", "write 200ms"),
        ("--speed 2001ms", "1ms to 2000ms"),
        ("--seed x", "0 to 18446744073709551615"),
        ("--theme neon", "classic, ascii, garden"),
        ("--zoom huge", "small, normal, large"),
        ("--level nowhere", "cross, pillars"),
        ("--obstacles 99999999999", "at most"),
        ("--level cross --width 9", "cannot be used with"),
    ] {
        let ran = home.run(arguments);
        ran.assert_failed(2, range);
        ran.assert_failed(2, arguments.split(' ').next().unwrap());
    }
    home.run("solve --step").assert_failed(2, "--step");
    home.run("--width 9 solve").assert_failed(2, "after it");
    finish(home.command(BINARY).env("SNAKE_THEME", "neon")).assert_failed(2, "SNAKE_THEME");
}

#[test]
fn without_a_terminal_the_game_says_so_and_stores_nothing() {
    let home = Home::new();
    let ran = home.run("--width 400 --record game.json");
    ran.assert_failed(1, "needs a terminal, but");
    assert_eq!((ran.out.as_str(), ran.err.lines().count()), ("", 1));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn the_number_of_obstacles_in_a_refusal_works() {
    let home = Home::new();
    let games = sized(1, 20);
    let solve = |count: &str| {
        home.run(&format!(
            "solve --width 6 --height 6 --games {games} --obstacles {count}"
        ))
    };
    let refusal = solve("30").err;
    assert_eq!(
        solve(refusal.split_whitespace().last().unwrap()).code,
        Some(0)
    );
}

#[test]
fn text_from_arguments_and_files_never_reaches_the_terminal_as_an_escape() {
    let home = Home::new();
    home.write("named.txt", LEVEL.replace("Den", "\x1b[2J"));
    home.write("odd.json", r#"{"version": 1, "outcome": "\u001b[2J"}"#);
    for arguments in [
        "--width \x1b[2J",
        "--\x1b[2J",
        "--level \x1b[2J",
        "levels \x1b[2J",
        "levels named.txt",
        "replay odd.json --check",
    ] {
        let ran = home.run(arguments);
        let said = ran.out + &ran.err;
        assert!(said.contains("?[2J") && !said.contains('\x1b'), "{said:?}");
    }
}

#[test]
fn levels_lists_the_built_in_ones_and_checks_every_file() {
    let home = Home::new();
    let listed = home.run("levels").out;
    assert!(listed.starts_with("cross       30x18\n") && listed.lines().count() == 8);

    home.write("good.txt", LEVEL);
    home.write("bad.txt", LEVEL.replace("++@ ", "++@?"));
    let ran = home.run("levels bad.txt good.txt");
    ran.assert_failed(1, "bad.txt:5:5: unexpected '?'");
    assert_eq!(ran.out, "Den         5x3\n");
}

#[test]
fn a_level_reads_the_same_in_every_encoding() {
    let home = Home::new();
    let windows = format!("\u{feff}{}", LEVEL.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    let latin1 = [b"name: D\xe9n", &LEVEL.as_bytes()[9..]].concat();
    let files = [
        LEVEL.into(),
        windows.clone().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        latin1,
    ];
    let played = files.map(|bytes: Vec<u8>| {
        home.write("level.txt", bytes);
        let games = sized(1, 3);
        home.run(&format!("solve --level level.txt --seed 1 --games {games}"))
            .out
    });
    assert!(played[0].contains("5x3") && played.iter().all(|out| *out == played[0]));
}

#[test]
fn files_past_the_limits_are_refused() {
    let home = Home::new();
    home.write("big.txt", LEVEL.to_owned() + &"\n".repeat(2 << 20));
    home.run("levels big.txt")
        .assert_failed(1, "the limit is 2 MiB");
    if cfg!(unix) {
        home.run("levels /dev/zero")
            .assert_failed(1, "the limit is 2 MiB");
        home.run("replay /dev/zero --check")
            .assert_failed(1, "the limit is 64 MiB");
    }
}

#[test]
fn solve_gives_the_same_figures_on_any_number_of_threads() {
    let home = Home::new();
    let solve = |seed: &str, threads: &str| {
        let mut command = home.command(BINARY);
        command.args("solve --width 6 --height 5 --games 30 --json --seed".split(' '));
        let ran = finish(command.arg(seed).env("RAYON_NUM_THREADS", threads));
        assert_eq!(ran.err, "", "a progress bar, with no terminal");
        serde_json::from_str::<Value>(&ran.out).unwrap()
    };
    let figures = solve("1", "1");
    assert!(figures["games"] == 30 && figures["wins"] == 30 && figures["mean_score"] == 270.0);
    assert_eq!(figures["mean_fill"], 1.0);
    home.write("short.txt", "#...\n++@.\n....\n...#");
    let short = home.run("solve --level short.txt --games 2").out;
    assert!(
        short.contains("0 lost, 2 stalled") && short.contains("Fill    mean 92.86%"),
        "{short}"
    );
    assert_eq!(figures, solve("1", "3"));
    assert_ne!(figures["mean_steps"], solve("100", "1")["mean_steps"]);
}

#[cfg(unix)]
#[test]
fn solve_shows_progress_on_a_terminal_and_clears_it() {
    let home = Home::new();
    let mut pty =
        crate::support::pty::Pty::start(&home, "solve --width 4 --height 4 --games 5", &[]);
    assert_eq!(pty.exit_code(), 0);
    assert!(pty.raw().contains("] 3/5") && !pty.text().contains('['));
}

#[test]
fn completions_and_the_manual_page_come_from_the_flags() {
    let home = Home::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(
            home.run(&format!("completions {shell}"))
                .out
                .contains("speed-up"),
            "{shell}"
        );
    }
    let page = home.run("man").out;
    assert!(page.contains(r"\-\-speed\-up"));
    let header = page.lines().find(|line| line.starts_with(".TH")).unwrap();
    let (date, rest) = header
        .strip_prefix(".TH SNAKE 6 ")
        .unwrap()
        .split_once(' ')
        .unwrap();
    assert!(date.parse::<chrono::NaiveDate>().is_ok(), "{header}");
    assert_eq!(
        rest,
        concat!("\"snake ", env!("CARGO_PKG_VERSION"), "\" Games")
    );
    assert!(
        page.contains(r"\-\-games"),
        "a subcommand's flag is missing"
    );
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let home = Home::new();
    for arguments in [
        "scores",
        "scores --json",
        "levels",
        "man",
        "completions bash",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let errors = home.path().join("errors");
        let mut command = home.command(BINARY);
        command.args(arguments.split(' '));
        command
            .stdout(writer)
            .stderr(File::create(&errors).unwrap());
        let code = exit_code_within(TIMEOUT, &mut command);
        let said = fs::read_to_string(errors).unwrap();
        assert_eq!((code, said.as_str()), (Some(0), ""), "{arguments}");
    }
}

#[test]
fn completions_offer_a_flag_only_to_the_subcommands_that_take_it() {
    let home = Home::new();
    let fish = home.run("completions fish").out;
    for command in ["duel", "solve"] {
        let lines: Vec<_> = fish
            .lines()
            .filter(|line| line.contains(&format!("using_subcommand {command}\"")))
            .collect();
        for (flag, value) in [
            ("level", "cross"),
            ("bonus", ""),
            ("speed", "9"),
            ("speed-up", ""),
            ("step", ""),
            ("wrap", ""),
        ] {
            let is_offered = lines
                .iter()
                .any(|line| line.contains(&format!("-l {flag} ")));
            // Too many obstacles stop a command that has accepted its flags.
            let ran = home.run(&format!("{command} --obstacles 9999 --{flag} {value}"));
            assert_eq!(
                is_offered,
                !ran.err.contains("takes no"),
                "{command} --{flag}"
            );
        }
    }
    for shell in ["bash", "zsh", "powershell", "elvish"] {
        let script = home.run(&format!("completions {shell}")).out;
        let lines = script.lines().filter(|line| line.contains("--step"));
        assert_eq!(lines.count(), 1, "{shell}");
    }
}
