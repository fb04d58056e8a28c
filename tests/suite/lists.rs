//! Finding the way in the menu's lists, however long they are.

use std::fs;

use crossterm::event::KeyCode::{self, End, Home, PageDown, PageUp};
use snake::model::GameId;
use snake::settings::Settings;
use snake::storage::{StoredGame, to_json};
use snake::view::{Appearance, Covers, Hint, MenuPage, Picture, Screen, View, Window};
use snake::words::{Language, Words};

use crate::support::boards::classic;
use crate::support::emulator::{
    Emulator, WINDOW, board, emulate, in_a_match, solo, window, with_points,
};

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

#[test]
fn a_list_that_scrolls_says_where_the_selection_is() {
    let mut game = saved_games(120, window(45, 8));
    for key in [PageDown; 3] {
        game.press_key(key);
    }
    game.assert_lines(&[
        " ╭╌╌╌╌╌╌╌╌╌╌╌╌╌ Saved games ╌╌╌╌╌╌╌╌╌╌╌╌╌╮",
        " │     0  No.29  8x4, walls, speed 8/s   │",
        " │     0  No.30  8x4, walls, speed 8/s   │",
        " │     0  No.31  8x4, walls, speed 8/s   │",
        " │     0  No.32  8x4, walls, speed 8/s   │",
        " │     0  No.33  8x4, walls, speed 8/s   │",
        " ╰╌╌╌╌╌╌╌╌╌╌╌╌╌╌ 31 of 120 ╌╌╌╌╌╌╌╌╌╌╌╌╌╌╯",
        " Enter resume   Del/Ctrl-D remove   Esc back",
    ]);

    let chinese = Window {
        language: Language::Zh,
        ..window(45, 15)
    };
    let mut game = saved_games(120, chinese);
    game.press_key(End);
    game.assert_shows(" 第 120/120 项 ");
}

#[test]
fn a_list_says_its_place_only_while_a_row_is_out_of_sight() {
    let mut game = saved_games(21, WINDOW);
    game.assert_shows("No.21");
    game.assert_lacks("1 of 21");
    game.resize(80, 23);
    game.assert_lacks("No.21");
    game.assert_shows("1 of 21");

    let mut game = Emulator::of(solo, Settings::default(), window(34, 8));
    game.press("mD");
    game.assert_shows("2 of 7");
}

#[test]
fn a_menu_of_one_line_says_its_place_and_keeps_the_way_back() {
    for (page, rows) in [("Levels", 9), ("Rules", 8)] {
        let mut game = Emulator::of(solo, Settings::default(), window(45, 15));
        game.open(page);
        game.press_key(Home);
        for row in 1..=rows {
            game.assert_shows(&format!("{row} of {rows}"));
            game.assert_shows("Esc back");
            game.press("D");
        }
    }
}

#[test]
fn the_place_never_takes_the_room_of_a_remark() {
    let mut game = Emulator::of(solo, board(15, 5), window(45, 9));
    game.open("Rules");
    game.press("x");
    game.assert_shows("That key does nothing.");
}

#[test]
fn a_list_may_have_more_rows_than_any_window() {
    let count = usize::from(u16::MAX) + 1;
    let page = MenuPage {
        title: Words::saved_games,
        rows: vec![(String::new(), None); count],
        selected: count - 1,
        hints: &[Hint::MOVE, Hint::RESUME_SAVE],
        remark: None,
        covers: Covers::Everything,
    };
    let screen = Screen::menu(Words::ENGLISH, page);
    let game = classic(8, 4, 1);
    let appearance = Appearance::classic(WINDOW);
    let view = View::new(&Picture::of(&game, None), &screen, appearance);
    let text = emulate(view.frame(), WINDOW.size).screen().contents();
    assert!(text.contains("╌ 65536 of 65536 ╌"), "{text}");
}
