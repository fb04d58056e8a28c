//! No key starts the snake or ends a game by surprise.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use snake::controller::Duelling;
use snake::controller::play::Phase;
use snake::settings::Settings;

use crate::support::emulator::{Emulator, WINDOW};

fn with_points() -> Emulator {
    let mut game = Emulator::new(Settings::default());
    game.play_to(10);
    game
}

fn in_a_match() -> Emulator {
    let start = |session: &mut _| Duelling::start(session, Some(1), None);
    let mut game = Emulator::of(start, Settings::default(), WINDOW);
    game.press(" ");
    game.tick(5);
    game
}

#[test]
fn r_asks_before_it_ends_a_game_with_points_and_only_r_or_enter_restarts() {
    for stop in ["p", "~", "~R", "pm"] {
        for (answer, score, phase) in [
            ("r", 0, Phase::Waiting),
            ("\n", 0, Phase::Waiting),
            (" ", 10, Phase::Moving),
            ("~", 10, Phase::Paused),
            ("p", 10, Phase::Paused),
            ("ULDR", 10, Phase::Paused),
        ] {
            let mut game = with_points();
            game.press(stop);
            game.press("r");
            game.assert_shows("End this game and restart?");
            game.assert_shows("r/Enter restart   Space resume   Esc back");
            game.press(answer);
            assert_eq!(game.game().score(), score, "{stop:?} {answer:?}");
            assert_eq!(game.app.mode.phase(), phase, "{stop:?} {answer:?}");
        }
    }
}

#[test]
fn cancelling_a_question_leaves_a_match_paused() {
    for keys in ["q~", "q\n", "qp", "pr~"] {
        let mut game = in_a_match();
        game.press(keys);
        game.assert_shows("Paused");
        assert!(game.app.period().is_none() && !game.has_quit, "{keys:?}");
    }
}

#[test]
fn among_escs_choices_space_asks_before_it_ends_a_game() {
    let mut game = with_points();
    game.press("~R ");
    game.assert_shows("End this game and restart?");

    let mut game = in_a_match();
    game.press("~L ");
    game.assert_shows("Quit the match?");
    assert!(!game.has_quit);
}

#[test]
fn esc_twice_resumes() {
    let mut game = with_points();
    game.press("~~");
    assert_eq!(game.app.mode.phase(), Phase::Moving);
}

#[test]
fn a_held_pause_key_leaves_the_game_paused_however_often_it_repeats() {
    for key in [KeyCode::Char(' '), KeyCode::Char('p'), KeyCode::Esc] {
        for (mut game, gap) in [
            (with_points(), 30),
            (with_points(), 100),
            (in_a_match(), 90),
        ] {
            game.press_key(key);
            // The first repeat comes so late that it cannot be told from a new press.
            game.now += Duration::from_millis(500);
            game.press_key(key);
            for _ in 0..5 {
                game.now += Duration::from_millis(gap);
                game.press_key(key);
                assert_eq!(game.app.period(), None, "{key:?} after {gap} ms");
            }
            game.now += Duration::from_millis(101);
            game.press_key(key);
            assert!(game.app.period().is_some(), "{key:?}");
        }
    }
}

#[test]
fn ctrl_l_repaints_without_stopping_or_starting_the_snake_and_after_a_game_replays() {
    let ctrl_l = KeyEvent::new(KeyCode::Char('l'), KeyModifiers::CONTROL);
    let mut game = with_points();
    for keys in ["", "p", "r", "~m"] {
        game.press(keys);
        let text = game.text();
        let period = game.app.period();
        game.parser.process(b"\x1b[9;1HYou have new mail.");
        game.press_key(ctrl_l);
        let trimmed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(trimmed(&game.text()), trimmed(&text));
        assert_eq!(game.app.period(), period);
    }
    game.press("m");
    game.crash();
    game.press_key(ctrl_l);
    game.assert_shows("Replay");
}
