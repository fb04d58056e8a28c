//! A removal that must wait for the disk or the lock. Each yes gets one answer, and that is true.

use std::fs;
use std::time::Duration;

use crossterm::event::KeyCode;
use snake::settings::Settings;

use crate::removing_saves::{beside, listing, on_disk, selected_score};
use crate::support::deadline::TIMEOUT;
use crate::support::emulator::Emulator;
use crate::support::saves::saved_scores;
use crate::support::slow_disk::{hold_the_lock, stall_the_writer};

const REMOVING: &str = "Removing this save...";

pub fn say_yes(game: &mut Emulator) {
    game.press_key(KeyCode::Delete);
    game.press("y");
}

#[test]
fn a_removal_that_outlasts_the_wait_is_shown_as_under_way_and_then_as_done() {
    let mut game = listing(&[30, 20, 10]);
    let stall = stall_the_writer(&mut game.app.session.store);
    game.app.session.store.timeout = Duration::ZERO;
    say_yes(&mut game);
    game.app.session.store.flush();
    game.app.session.store.timeout = TIMEOUT;
    game.assert_shows(REMOVING);
    game.assert_shows("q quit");
    game.assert_lacks("Esc");
    assert_eq!(selected_score(&game), 30);

    drop(stall);
    game.wait_for_removal();
    game.assert_lacks(REMOVING);
    game.assert_lacks("Not removed");
    assert_eq!(selected_score(&game), 20);
    assert_eq!(on_disk(&mut game), [20, 10]);
    game.press("~~");
    game.assert_shows("c continue, 20 points");
}

#[test]
fn until_the_answer_no_key_acts_on_the_list_and_none_is_kept_for_later() {
    use KeyCode::{Backspace, Char, Delete, Down, End, Enter, Esc, Left, Right, Tab};
    let mut game = listing(&[30, 20, 10]);
    let stall = stall_the_writer(&mut game.app.session.store);
    say_yes(&mut game);
    let waiting = game.text();
    let named = [Enter, Esc, Backspace, Left, Right, Tab, Down, End, Delete];
    for key in named.into_iter().chain("y nmrcpxxxx".chars().map(Char)) {
        game.now += Duration::from_secs(1);
        game.press_key(key);
        assert_eq!(game.text(), waiting, "{key}");
    }
    game.press("我");
    game.assert_shows("Switch the input method off.");
    game.resize(45, 15);
    game.assert_shows(REMOVING);

    drop(stall);
    game.wait_for_removal();
    game.assert_shows("Saved games");
    assert_eq!(selected_score(&game), 20);
    assert_eq!(on_disk(&mut game), [20, 10]);
}

#[test]
fn a_key_brings_an_answer_of_which_the_loop_has_not_heard_and_does_nothing_else() {
    let mut game = listing(&[30, 20, 10]);
    let stall = stall_the_writer(&mut game.app.session.store);
    say_yes(&mut game);
    drop(stall);
    game.app.session.store.flush();
    game.press("\n");
    game.assert_shows("Saved games");
    assert_eq!(selected_score(&game), 20);
}

#[test]
fn the_writer_gives_up_by_itself_if_it_cannot_get_the_lock_and_never_tries_again() {
    let mut game = listing(&[20, 10]);
    let lock = hold_the_lock(game.data.path());
    game.app.session.store.timeout = Duration::from_millis(200);
    say_yes(&mut game);
    game.wait_for_removal();
    game.assert_shows("Not removed: lock is held by another program");

    drop(lock);
    game.app.session.store.timeout = TIMEOUT;
    assert_eq!(on_disk(&mut game), [20, 10]);
    game.press("D");
    say_yes(&mut game);
    game.wait_for_removal();
    game.assert_lacks("Not removed");
    assert_eq!(saved_scores(game.quit().path()), [20]);
}

#[test]
fn a_save_that_waits_for_the_lock_outlasts_a_removal_that_is_given_up() {
    let mut game = beside(&[20], Settings::default());
    let lock = hold_the_lock(game.data.path());
    game.play_to(10);
    game.press("p");
    game.open("Saved games");
    game.app.session.store.timeout = Duration::from_millis(200);
    say_yes(&mut game);
    game.wait_for_removal();
    game.assert_shows("Not removed: lock is held");
    let newest = game.app.session.store.saved_games().remove(0);
    assert_eq!(newest.recording.score, 10);

    drop(lock);
    game.app.session.store.timeout = TIMEOUT;
    assert_eq!(on_disk(&mut game), [10, 20]);
}

#[test]
fn quitting_waits_for_a_removal_and_names_one_that_failed() {
    for (can_be_removed, left) in [(true, &[10][..]), (false, &[20, 10])] {
        let mut game = listing(&[20, 10]);
        if !can_be_removed {
            fs::write(game.data.path().join("scores.json"), r#"{"version": 99}"#).unwrap();
        }
        let stall = stall_the_writer(&mut game.app.session.store);
        say_yes(&mut game);
        game.press("q");
        assert!(game.has_quit);

        assert_eq!(game.leave_held_up_by(stall).losses, [""; 0]);
        let last_words: String = game.app.session.store.notices.last_words().collect();
        let is_refused = last_words.contains("Not removed: scores.json is from a newer version");
        assert_eq!(is_refused, !can_be_removed, "{last_words}");
        assert_eq!(saved_scores(game.data.path()), left);
    }
}

#[test]
fn quitting_before_the_answer_saves_the_game_in_play_too() {
    let mut game = beside(&[30], Settings::default());
    game.play_to(10);
    game.press("p");
    let stall = stall_the_writer(&mut game.app.session.store);
    game.play_to(20);
    game.press("p");
    game.open("Saved games");
    say_yes(&mut game);
    let farewell = game.leave_held_up_by(stall);
    assert_eq!(farewell.losses, [""; 0]);
    assert!(farewell.is_saved);
    assert_eq!(saved_scores(game.data.path()), [20]);
}

#[cfg(unix)]
mod real_binary {
    use std::fs::File;

    use super::*;
    use crate::support::games::leave_a_game;
    use crate::support::home::Home;
    use crate::support::pty::Pty;

    /// The binary, just after a yes to removing the newer of two saves, and the lock that it needs.
    fn locked_out(home: &Home, env: &[(&str, &str)]) -> (Pty, File) {
        leave_a_game(home, 10);
        leave_a_game(home, 20);
        let lock = hold_the_lock(&home.data(""));
        let mut pty = Pty::start(home, "", env);
        pty.wait_for("quit");
        pty.send("m");
        pty.on_row("Saved games", "\r");
        pty.send("\x1b[3~y");
        (pty, lock)
    }

    #[test]
    fn the_loop_goes_on_during_a_removal_and_the_answer_needs_no_key() {
        let home = Home::new();
        let (mut pty, lock) = locked_out(&home, &[]);
        pty.wait_for(REMOVING);
        pty.send("\r\x1b[3~y我");
        pty.wait_for("Switch the input method off.");

        drop(lock);
        pty.wait_for("Enter resume");
        assert!(pty.selected_row().starts_with("10 "), "{}", pty.text());
        pty.quit();
        assert_eq!(home.saves(), [10]);
    }

    #[test]
    fn a_refusal_needs_no_key_either() {
        let home = Home::new();
        let (mut pty, lock) = locked_out(&home, &[("SNAKE_TEST_DISK_TIMEOUT", "1")]);
        pty.wait_for("Not removed: lock is held by another program");
        drop(lock);
        pty.quit();
        assert_eq!(home.saves(), [20, 10]);
    }
}
