//! Ctrl-Z, `fg`, `bg` and `kill`, with the real binary under a shell.

use rustix::process::Signal;

use crate::support::games::leave_a_game;
use crate::support::home::Home;
use crate::support::pty::{Pty, UP};
use crate::support::slow_disk::hold_the_lock;

/// bash can miss the end of a job that `kill` has just woken, until another program ends.
const KILL_JOB: &str = "kill %1; env true\n";

fn shell(home: &Home) -> Pty {
    let pty = Pty::spawn(home, &["bash", "--norc", "-ib"], &[("PS1", "ready> ")]);
    pty.wait_for("ready>");
    pty
}

#[test]
fn suspend_gives_the_shell_back_and_fg_returns_paused_even_under_a_wrapper() {
    let home = Home::new();
    let mut pty = shell(&home);
    pty.send("sh -c '\"$SNAKE\" --wrap; echo ended $?'\n");
    pty.wait_for("Press an arrow");
    pty.send(" \x1a");
    pty.wait_for("Stopped");
    assert!(!pty.is_on_game_screen());
    assert_eq!(pty.mouse_mode(), vt100::MouseProtocolMode::None);
    pty.send("bg\n");
    pty.wait_until("a second stop", || {
        pty.text().matches("Stopped").count() == 2
    });
    pty.send("fg\n");
    pty.wait_for("Paused");
    assert!(pty.is_raw());
    assert_eq!(pty.mouse_mode(), vt100::MouseProtocolMode::PressRelease);
    pty.send("q");
    pty.wait_for("ended 0");
}

#[test]
fn no_key_from_before_the_waking_is_played() {
    let many = "ry".repeat(200);
    for after_ctrl_z in ["ry", "\x1a", "\x1b", &many] {
        let home = Home::new();
        leave_a_game(&home, 10);
        let mut pty = shell(&home);
        pty.send("\"$SNAKE\" resume\n");
        pty.wait_for("Paused");
        pty.send(format!("\x1a{after_ctrl_z}"));
        pty.wait_for("Stopped");
        pty.send("fg; echo ended $?\n");
        pty.wait_for("Press Space or an arrow");
        pty.send("q");
        pty.wait_for("ended 0");
        assert_eq!(home.saves(), [10]);
        assert!(pty.has_shown("r restart"), "no hint can be found");
        assert!(!pty.has_shown("Enter choose"), "Esc was played");
    }
}

#[test]
fn a_suspended_game_has_saved_its_last_move_and_let_go_of_the_lock() {
    let home = Home::new();
    let mut pty = shell(&home);
    pty.send("\"$SNAKE\" --step --wrap\n");
    pty.wait_for("Press an arrow");
    // Each move is saved, so the writer is at work when Ctrl-Z comes.
    pty.send(UP.repeat(40) + "\x1a");
    pty.wait_for("Stopped");
    assert_eq!(home.json("data/save.json")["moves"], "U".repeat(40));
    let lock = std::fs::File::open(home.data("lock")).unwrap();
    lock.try_lock().unwrap();
    drop(lock);
    pty.send(KILL_JOB);
    pty.wait_for("Exit 143");
}

#[test]
fn a_suspended_game_can_be_killed_and_is_saved() {
    let home = Home::new();
    let mut pty = shell(&home);
    pty.send("\"$SNAKE\" --step\n");
    pty.wait_for("Press an arrow");
    pty.send([UP, "\x1a"].concat());
    pty.wait_for("Stopped");
    pty.send(KILL_JOB);
    pty.wait_for("Exit 143");
    assert_eq!(home.json("data/save.json")["moves"], "U");
    assert!(!pty.is_on_game_screen());
}

#[test]
fn a_game_that_is_told_to_end_while_ctrl_z_waits_for_the_save_does_not_stop() {
    let home = Home::new();
    let lock = hold_the_lock(&home.data(""));
    let mut pty = shell(&home);
    pty.send("SNAKE_TEST_DISK_TIMEOUT=3 \"$SNAKE\" --step; echo ended $?\n");
    pty.wait_for("Press an arrow");
    // The keys come together, so Ctrl-Z has been read by the time that the move shows.
    pty.send([UP, "\x1a"].concat());
    pty.wait_for("▲");
    pty.signal_foreground_job(Signal::HUP);
    pty.wait_until("the shell's screen", || !pty.is_on_game_screen());

    drop(lock);
    pty.wait_for("ended 129");
    assert_eq!(home.json("data/save.json")["moves"], "U");
}

/// A signal finds the game waiting for input, where Ctrl-Z finds it between two keys.
#[test]
fn a_game_in_the_background_leaves_the_shells_input_alone_and_can_be_killed() {
    for by_signal in [false, true] {
        let home = Home::new();
        let mut pty = shell(&home);
        pty.send("\"$SNAKE\" --step\n");
        pty.wait_for("Press an arrow");
        pty.send(UP);
        pty.wait_for("▲");
        if by_signal {
            pty.signal_foreground_job(Signal::TSTP);
        } else {
            pty.send("\x1a");
        }
        pty.wait_for("Stopped");
        // While the shell waits for the file, the second line lies unread in the terminal.
        pty.send("bg; sh -c 'until [ -e go ]; do sleep 0.05; done'\necho typ''ed\n");
        pty.wait_until("a second stop", || {
            pty.text().matches("Stopped").count() == 2
        });
        home.write("go", "");
        pty.wait_for("typed");
        pty.send(KILL_JOB);
        pty.wait_for("Exit 143");
    }
}

/// A shell with a game that was started in the background, and has stopped there.
fn started_in_the_background(home: &Home) -> Pty {
    let mut pty = shell(home);
    pty.send("\"$SNAKE\" --step &\n");
    pty.wait_for("Stopped");
    pty
}

#[test]
fn a_game_that_was_started_in_the_background_can_be_killed() {
    let home = Home::new();
    let mut pty = started_in_the_background(&home);
    pty.send(KILL_JOB);
    pty.wait_for("Terminated");
}

#[test]
fn a_game_that_was_started_in_the_background_waits_for_fg_and_then_catches_signals() {
    let home = Home::new();
    let mut pty = started_in_the_background(&home);
    pty.send("bg\n");
    pty.wait_until("a second stop", || {
        pty.text().matches("Stopped").count() == 2
    });
    pty.send("fg; echo ended $?\n");
    pty.wait_for("Press an arrow");
    pty.send(UP);
    pty.wait_for("▲");
    pty.signal_foreground_job(Signal::TERM);
    pty.wait_for("ended 143");
    assert_eq!(home.json("data/save.json")["moves"], "U");
}
