//! Finding the way in the menu's lists, however long they are.

use std::fs;

use crossterm::event::KeyCode::{self, End, Home, PageDown, PageUp};
use snake::model::GameId;
use snake::settings::Settings;
use snake::storage::{StoredGame, to_json};
use snake::view::Window;

use crate::support::boards::classic;
use crate::support::emulator::{Emulator, WINDOW, in_a_match, solo, with_points};

const JUMP_KEYS: [KeyCode; 4] = [Home, End, PageUp, PageDown];

/// The page of `count` saved games. The game in row N has the seed N, and "No.N" for a date.
fn saved_games(count: u64, window: Window) -> Emulator {
    let data = tempfile::tempdir().unwrap();
    for row in 1..=count {
        let mut saved = StoredGame::new(GameId(row), &classic(8, 4, row), &[]);
        saved.date = format!("No.{row}").into();
        let file = format!("save-{}.json", count + 1 - row);
        fs::write(data.path().join(file), to_json(&saved)).unwrap();
    }
    let mut game = Emulator::with_data(data, solo, Settings::default(), window);
    game.press("mD\n");
    game
}

#[test]
fn home_and_end_go_to_the_ends_and_the_page_keys_move_by_ten_and_stop_there() {
    let mut game = saved_games(25, WINDOW);
    for (key, row) in [
        (PageUp, 1),
        (PageDown, 11),
        (PageDown, 21),
        (PageDown, 25),
        (PageDown, 25),
        (PageUp, 15),
        (Home, 1),
        (Home, 1),
        (End, 25),
        (End, 25),
        (PageUp, 15),
        (PageUp, 5),
        (PageUp, 1),
        (End, 25),
    ] {
        game.press_key(key);
        let selected = game.selected_row();
        assert!(selected.contains(&format!("No.{row} ")), "{selected}");
    }
    game.press("\n");
    assert_eq!(game.game().seed(), 25);
}

#[test]
fn a_jump_shows_what_the_arrows_would_on_every_page_and_changes_no_setting() {
    for page in [
        "Levels",
        "Duel",
        "Rules",
        "Looks and keys",
        "High scores",
        "Back to the defaults",
    ] {
        let mut game = with_points();
        game.crash();
        // A new speed brings a second table of scores, and the way back to the defaults.
        game.press("+r");
        game.open(page);
        game.press_key(Home);
        let first = (game.text(), game.selected_row());
        game.press("U");
        let last = (game.text(), game.selected_row());
        assert_ne!(first, last, "{page}");

        for (key, wanted) in [
            (Home, &first),
            (End, &last),
            (PageUp, &first),
            (PageDown, &last),
        ] {
            game.press_key(key);
            assert_eq!((game.text(), game.selected_row()), *wanted, "{page}");
        }
    }
}

#[test]
fn the_jump_keys_do_nothing_to_a_game_a_pause_or_a_question() {
    for start in [with_points, in_a_match] {
        for keys in ["", "p", "~D", "pr"] {
            let mut game = start();
            game.press(keys);
            let before = (game.text(), game.selected_row(), game.app.period());
            for key in JUMP_KEYS {
                game.press_key(key);
                let after = (game.text(), game.selected_row(), game.app.period());
                assert_eq!(after, before, "{key} after {keys:?}");
            }
        }
    }
}
