//! No key starts the snake by surprise.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use snake::controller::play::Phase;

use crate::support::emulator::{in_a_match, with_points};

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
            (with_points(), 130),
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
            game.now += Duration::from_millis(131);
            game.press_key(key);
            assert!(game.app.period().is_some(), "{key:?}");
        }
    }
}

#[test]
fn ctrl_l_repaints_without_stopping_or_starting_the_snake_and_at_game_over_too() {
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
    game.parser.process(b"\x1b[9;1HYou have new mail.");
    game.press_key(ctrl_l);
    game.assert_shows("Game over");
    game.assert_lacks("mail");
}
