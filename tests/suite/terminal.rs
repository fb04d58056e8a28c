//! The real binary in a pseudo-terminal: play, interruptions and every way out.

use std::time::{Duration, Instant};

use crate::support::boards::classic;
use crate::support::home::Home;
use crate::support::pty::{LEFT, Pty, RIGHT, UP, keys_to_score};
use crate::support::sized;
use crate::support::slow_disk::hold_the_lock;
use rustix::process::Signal;
use rustix::termios::{Action, tcflow};
use snake::model::Dice;

#[track_caller]
fn wait_for_last_game(pty: &Pty, home: &Home, has_moves: fn(&str) -> bool) {
    pty.wait_until("the last game's moves", || {
        home.data("last.json").exists()
            && has_moves(home.json("data/last.json")["moves"].as_str().unwrap())
    });
}

/// A game that is under way, and cannot end by itself.
fn moving(home: &Home) -> Pty {
    let mut pty = Pty::play(home, "--wrap --speed 30 --seed 1");
    pty.send(UP);
    pty.wait_for("▲");
    pty
}

#[test]
fn a_game_is_played_to_a_win_and_its_score_stays_in_the_shell() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--width 4 --height 4 --step --seed 3");
    pty.send(keys_to_score(&mut classic(4, 4, 3), u32::MAX));
    pty.wait_for("You win");
    pty.quit();
    assert_eq!(pty.text().trim(), "Score 130, best 130, length 16, seed 3.");
}

/// `steering.rs` tests on which tick each turn lands. Here that depends on the machine.
#[test]
fn both_turns_of_a_fast_u_turn_land_then_the_snake_dies_and_starts_again() {
    let home = Home::new();
    // Up and down there is no wall to race to.
    home.write("lane.txt", "#.......#\n#++@....#\n#.......#\n#.......#");
    let mut pty = Pty::play(&home, "--level lane.txt --wrap --speed 30 --seed 1");
    pty.send([UP, LEFT].concat());
    pty.wait_for("You hit a wall");
    wait_for_last_game(&pty, &home, |moves| {
        moves.starts_with('U') && moves.trim_start_matches('U') == "LLL"
    });
    pty.send("r ");
    wait_for_last_game(&pty, &home, |moves| moves == "RRRRR");
    pty.wait_for("Game over");
    pty.quit();
}

#[test]
fn a_resize_lost_focus_and_a_stop_each_pause_until_a_key() {
    let home = Home::new();
    let mut pty = moving(&home);
    let interruptions: [fn(&mut Pty); 4] = [
        |pty| pty.resize(90, 30),
        |pty| pty.send("\x1b[O\x1b[I"),
        |pty| {
            [Signal::STOP, Signal::CONT]
                .into_iter()
                .for_each(|signal| pty.signal(signal))
        },
        // With no shell to return to, Ctrl-Z must not stop the process.
        |pty| pty.send("\x1a"),
    ];
    for interrupt in interruptions {
        interrupt(&mut pty);
        pty.wait_for("Paused");
        pty.send("\r");
        pty.wait_for("p pause");
    }
    pty.resize(30, 10);
    pty.wait_for("too small");
    pty.resize(80, 24);
    pty.wait_for("Paused");
    pty.wait_for("★");
    pty.quit();
}

#[test]
fn half_an_escape_sequence_holds_up_neither_ticks_nor_a_resize() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--speed 60");
    pty.send(" \x1b[");
    pty.wait_for("Game over");
    pty.resize(20, 5);
    pty.wait_for("too small");
}

#[test]
fn a_limit_on_the_size_of_files_is_a_failed_write_like_any_other() {
    let home = Home::new();
    let script = "ulimit -f 0; exec \"$SNAKE\" --step";
    let mut pty = Pty::spawn(&home, &["sh", "-c", script], &[]);
    pty.wait_for("quit");
    pty.send(UP);
    pty.wait_for("▲");
    pty.quit();
    assert!(pty.text().contains("could not store the saved game"));
}

#[test]
fn every_way_out_restores_the_terminal_and_saves_the_game() {
    type Way = fn(&mut Pty);
    let ways: [(Way, u32); 6] = [
        (|pty| pty.send("Q"), 0),
        (|pty| pty.send("\x03"), 0),
        (|pty| pty.signal(Signal::HUP), 129),
        (|pty| pty.signal(Signal::INT), 130),
        (|pty| pty.signal(Signal::QUIT), 131),
        (|pty| pty.signal(Signal::TERM), 143),
    ];
    for (leave, code) in ways {
        let home = Home::new();
        let mut pty = moving(&home);
        assert!(pty.is_raw() && pty.is_on_game_screen());
        leave(&mut pty);
        assert_eq!(pty.exit_code(), code);
        pty.assert_restored();
        assert!(pty.text().starts_with("Score ") && pty.text().trim().lines().count() == 1);
        assert_eq!(home.json("data/save.json")["outcome"], "unfinished");
    }
}

#[test]
#[cfg_attr(
    not(target_os = "linux"),
    ignore = "only Linux reports a hang-up to `poll`"
)]
fn a_closed_terminal_ends_the_game_and_saves_it_even_without_sighup() {
    let home = Home::new();
    let script = "trap '' HUP; \"$SNAKE\" --step; echo $? > code";
    let mut pty = Pty::spawn(&home, &["sh", "-c", script], &[]);
    pty.wait_for("Press an arrow");
    pty.send(UP);
    pty.wait_for("▲");
    pty.hang_up();
    pty.exit_code();
    assert_eq!(home.json("code"), 129);
    assert_eq!(home.json("data/save.json")["moves"], "U");
}

#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    const NAME: &str = "terminal::a_panic_restores_the_terminal_before_its_message";
    // The game has no way to panic on request, so this test runs itself to do so.
    if std::env::var_os("PANIC_IN_RAW_MODE").is_some() {
        let _terminal = snake::terminal::Terminal::enter().unwrap();
        panic!("on purpose");
    }
    let this = std::env::current_exe().unwrap();
    let words = [this.to_str().unwrap(), "--exact", NAME, "--nocapture"];
    let home = Home::new();
    let mut pty = Pty::spawn(&home, &words, &[("PANIC_IN_RAW_MODE", "1")]);
    assert_eq!(pty.exit_code(), 101);
    pty.assert_restored();
    assert!(pty.raw().contains("\x1b[?1049h") && pty.text().contains("on purpose"));
}

#[test]
fn a_refusal_is_one_sentence_and_leaves_the_terminal_untouched() {
    let too_big = "snake: the largest board that fits this 80x24 terminal is 38x20 \
        (a cell is two columns wide), or 78x42 at the small zoom; \
        a board of 80x24 needs a terminal of 164x28, or 82x15 at the small zoom";
    for (arguments, env, cause) in [
        ("--width 80 --height 24", &[][..], too_big),
        ("--width 88 --height 20", &[], "or 90x13 at the small zoom"),
        (
            "--width 88 --height 20",
            &[("NO_COLOR", "1")],
            "90x13 would do, but the small zoom needs colour, which NO_COLOR",
        ),
        (
            "--width 88 --height 20",
            &[("LANG", "C")],
            "needs a UTF-8 locale",
        ),
        (
            "--width 88 --height 20 --zoom normal",
            &[],
            "a terminal of 180x24",
        ),
        ("", &[("TERM", "dumb")], "TERM is 'dumb'"),
        ("--zoom small", &[("NO_COLOR", "1")], "needs colour"),
        ("--record nowhere/game.json", &[], "nowhere/game.json"),
    ] {
        let home = Home::new();
        let mut pty = Pty::start(&home, arguments, env);
        assert_eq!(pty.exit_code(), 1);
        let said = pty.raw();
        assert!(
            said.contains(cause) && !said.contains('\x1b') && said.lines().count() == 1,
            "{said}"
        );
    }
}

#[test]
fn the_theme_comes_from_the_flag_the_environment_or_the_locale() {
    for (arguments, env, snake) in [
        ("", &[("LC_ALL", "C")], "o + @"),
        ("", &[("SNAKE_THEME", "Garden")], "☆ ★ ▶"),
        ("--theme ASCII", &[("SNAKE_THEME", "garden")], "o + @"),
        ("--theme classic", &[("LC_ALL", "C")], "• ● ▶"),
    ] {
        let home = Home::new();
        let mut pty = Pty::start(&home, arguments, env);
        pty.wait_for(snake);
        pty.quit();
        assert_eq!(pty.raw().is_ascii(), snake.is_ascii());
    }
}

#[test]
fn a_pasted_megabyte_plays_no_key() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--step");
    pty.send(
        [
            "\x1b[200~",
            &"wasd quit\n".repeat(100_000),
            "\x1b[201~",
            RIGHT,
        ]
        .concat(),
    );
    pty.quit();
    assert_eq!(home.json("data/save.json")["moves"], "R");
}

#[test]
fn random_bytes_and_tiny_sizes_on_every_screen_leave_the_game_alive() {
    let mut dice = Dice::new(6);
    let screens = [
        ("", "Press an arrow"),
        ("m", "Esc back"),
        (" ", "Arrows move"),
        (" p", "Paused"),
        ("\x1b\x1b", "Enter choose"),
        ("mww\r", "keep my settings"),
        ("wwwwwwwwww", "Game over"),
    ];
    for (first_keys, text) in &screens[..sized(2, screens.len())] {
        let home = Home::new();
        let mut pty = Pty::play(&home, "--step --seed 1");
        pty.send(first_keys);
        // A resize can overtake these keys, and a window that is too small drops some of them.
        pty.wait_for(text);
        for (columns, rows) in [(1, 1), (0, 0), (200, 1), (1, 60), (0, 5), (13, 9), (80, 24)] {
            pty.resize(columns, rows);
            // All but the bytes that quit, as й does too, or choose Quit from a list.
            let noise = (0..400).map(|_| dice.below(256) as u8);
            pty.send(
                noise
                    .filter(|byte| !b"qQ\xd0\x03\r\n ".contains(byte))
                    .collect::<Vec<_>>(),
            );
            pty.send("\x1b[0;0R\x1b[<0;0;0M");
        }
        // Ends any sequence left open, then closes a score table or a menu.
        pty.send("uuuuuuuu");
        pty.resize(19, 3);
        pty.wait_for("has 19x3");
        pty.resize(200, 60);
        pty.wait_for("Score ");
        pty.quit();
    }
}

/// The game is fast, so that a burst would be far more moves than a stopped terminal takes in.
#[test]
fn stalled_output_is_not_followed_by_a_burst_of_moves() {
    const PERIOD_MS: usize = 5;
    const STALL: Duration = Duration::from_millis(400);
    // A stopped terminal on macOS takes 1,024 more bytes, and a move is more than 80.
    const MOVES_TAKEN_IN: usize = 1024 / 80;

    let home = Home::new();
    let mut pty = Pty::play(&home, &format!("--wrap --speed {PERIOD_MS}ms --seed 1"));
    let started = Instant::now();
    pty.send(UP);
    pty.wait_for("▲");
    tcflow(&pty.tty, Action::OOff).unwrap();
    // The stall is the fault under test, not a wait for the game.
    std::thread::sleep(STALL);
    tcflow(&pty.tty, Action::OOn).unwrap();
    pty.send("p");
    pty.wait_for("Paused");
    let ticks_outside_the_stall = (started.elapsed() - STALL).as_millis() as usize / PERIOD_MS;
    pty.quit();
    let moves = home.json("data/save.json")["moves"].as_str().unwrap().len();
    let most = ticks_outside_the_stall + MOVES_TAKEN_IN + 2;
    assert!(moves <= most, "{moves} moves, but at most {most} were due");
}

#[test]
fn the_mouse_reports_only_its_buttons_and_they_do_nothing() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--step");
    assert_eq!(pty.mouse_mode(), vt100::MouseProtocolMode::PressRelease);
    pty.send([UP, "p", "\x1b[<64;24;8M\x1b[<65;24;8M\x1b[<0;2;4m\x1b[M`wd"].concat());
    for rest in ["[M q*", "[M`dd", "[<64;4;6M"] {
        pty.send("\x1b");
        pty.wait_for("Enter choose");
        pty.send(format!("{rest}\r"));
        pty.wait_for("Arrows move");
    }
    pty.quit();
    assert_eq!(home.json("data/save.json")["moves"], "U");
}

#[test]
fn mouse_reports_that_are_on_their_way_at_the_end_do_not_reach_the_shell() {
    let home = Home::new();
    let script = "\"$SNAKE\"; echo prompt; head -n 1 > typed";
    let mut pty = Pty::spawn(&home, &["sh", "-c", script], &[]);
    pty.wait_for("quit");
    let round_trip = Duration::from_millis(80);
    let start = Instant::now();
    // The wheel is turning as the player quits.
    pty.send("\x1b[<64;9;7Mq");
    // The link's delay is the fault under test. A report that a slow machine sends later does not count.
    let mut on_their_way = Vec::new();
    for column in 10.. {
        let report = format!("[<64;{column};7M");
        pty.send(format!("\x1b{report}"));
        if start.elapsed() > round_trip {
            break;
        }
        on_their_way.push(report);
        std::thread::sleep(Duration::from_millis(5));
    }
    pty.wait_for("prompt");
    pty.send("ls\n");
    pty.exit_code();
    let typed = std::fs::read_to_string(home.path().join("typed")).unwrap();
    assert!(typed.ends_with("ls\n"), "{typed:?}");
    assert!(
        !on_their_way.iter().any(|report| typed.contains(report)),
        "{typed:?}"
    );
}

/// The lock is held, so the game is still there, waiting for its disk, when the line is typed.
#[test]
fn what_is_typed_after_quitting_reaches_the_shell_whole() {
    let home = Home::new();
    let lock = hold_the_lock(&home.data(""));
    let script = "\"$SNAKE\" --step; head -n 1 > typed";
    let mut pty = Pty::spawn(&home, &["sh", "-c", script], &[]);
    pty.wait_for("quit");
    pty.send(UP);
    pty.wait_for("▲");
    pty.send("q");
    pty.wait_until("the shell's screen", || !pty.is_on_game_screen());
    pty.send("echo hello");
    pty.wait_until("the shell's modes", || !pty.is_raw());
    pty.send(" again\n");
    pty.wait_for("again");
    drop(lock);
    pty.exit_code();
    let typed = std::fs::read_to_string(home.path().join("typed")).unwrap();
    assert_eq!(typed, "echo hello again\n");
}

/// With its output stopped, the game cannot give the terminal back, as when it waits for the mouse.
#[test]
fn the_game_is_saved_before_the_terminal_is_given_back() {
    let home = Home::new();
    // Turn by turn each move is saved anyway, but only the last save writes the recording too.
    let mut pty = Pty::play(&home, "--step --record mine.json");
    pty.send(UP);
    pty.wait_for("▲");
    // Stopped in the middle of a frame, the game would never get as far as the signal.
    pty.wait_for_whole_frame();
    tcflow(&pty.tty, Action::OOff).unwrap();
    pty.signal(Signal::HUP);
    pty.wait_until("the last save", || home.path().join("mine.json").exists());
    pty.signal(Signal::KILL);
    assert_eq!(home.json("mine.json")["moves"], "U");
}
