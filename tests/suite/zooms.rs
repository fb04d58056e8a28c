//! The zoom is only a look: it changes neither the board nor its table of scores.

use snake::model::Size;
use snake::settings::Settings;
use snake::view::{Window, Zoom};
use snake::words::Language;

use crate::support::emulator::{Emulator, WINDOW, autopilot, board, solo, window};

/// The zoom of the classic theme, by its walls.
fn zoom(game: &Emulator) -> &'static str {
    let walls = [("░░░░", "large"), ("■ ■", "normal"), ("▄▄▄▄", "small")];
    let shown = walls
        .into_iter()
        .find(|(wall, _)| game.text().contains(wall));
    shown
        .unwrap_or_else(|| panic!("no board in:\n{}", game.text()))
        .1
}

#[test]
fn z_goes_through_the_zooms_that_fit_and_never_cuts_the_board_down() {
    for (window, zooms, size) in [
        (
            window(160, 50),
            ["large", "small", "normal"],
            Size::new(30, 18),
        ),
        (WINDOW, ["small", "normal", "small"], Size::new(30, 18)),
        (
            window(50, 20),
            ["small", "normal", "small"],
            Size::new(23, 16),
        ),
    ] {
        let mut game = Emulator::of(solo, Settings::default(), window);
        for wanted in zooms {
            game.press("z");
            assert_eq!(zoom(&game), wanted);
            assert!(game.game().size() == size);
        }
    }
}

#[test]
fn z_works_only_while_the_snake_stands_still_and_is_remembered() {
    let big = window(160, 50);
    let mut game = Emulator::of(solo, Settings::default(), big);
    game.press("Rz");
    game.tick(1);
    assert_eq!(zoom(&game), "normal");
    game.press("pz");
    assert_eq!((zoom(&game), game.game().steps()), ("large", 1));
    game.resize(80, 24);
    assert_eq!(zoom(&game), "normal");
    assert_eq!(zoom(&game.relaunch(Settings::default(), big)), "large");
}

#[test]
fn the_title_offers_z_where_the_large_zoom_would_fit_unless_z_steers() {
    Emulator::new(Settings::default()).assert_lacks("z");
    let mut game = Emulator::of(solo, Settings::default(), window(128, 42));
    game.assert_shows("z make it bigger");
    game.press("z");
    game.assert_lacks("z");

    let mut settings = Settings::default();
    settings.preferences.keys = "zqsd".parse().ok();
    let mut game = Emulator::of(solo, settings, window(128, 42));
    game.assert_lacks("z");
    game.press("z");
    game.tick(1);
    game.assert_shows("▲");
}

#[test]
fn a_small_zoom_of_the_players_own_shows_the_way_back_whenever_the_snake_waits() {
    let mut game = Emulator::new(Settings::default());
    game.play_to(10);
    game.press("pz");
    game.assert_shows("z make it bigger");
    game.press(" ");
    game.assert_lacks("bigger");

    let mut game = game.relaunch(Settings::default(), WINDOW);
    game.assert_shows("Arrows/WASD/hjkl steer   m menu   q quit   +/- speed   z make it bigger");
    let mut chinese = Settings::default();
    chinese.preferences.lang = Some(Language::Zh);
    game = game.relaunch(chinese, WINDOW);
    game.assert_shows("z 放大棋盘");
    game = game.relaunch(board(40, 20), WINDOW);
    game.assert_lacks("bigger");

    game = game.relaunch(Settings::default(), WINDOW);
    game.press("z");
    assert_eq!(zoom(&game), "normal");
    game.assert_lacks("bigger");
}

#[test]
fn a_chosen_zoom_keeps_the_board_and_the_best_and_waits_for_a_larger_window() {
    let big = window(160, 50);
    for choose in ["z", "the menu"] {
        let mut game = Emulator::of(solo, Settings::default(), big);
        game.play_to(10);
        game.crash();
        game.press("r");
        match choose {
            "z" => game.press("z"),
            _ => {
                game.open("Looks and keys");
                game.on_row("Zoom", "Rm");
            }
        }
        for (window, wanted) in [
            (WINDOW, "normal"),
            (window(120, 30), "normal"),
            (big, "large"),
        ] {
            game = game.relaunch(Settings::default(), window);
            assert_eq!(zoom(&game), wanted);
            assert_eq!(game.game().size(), Size::new(30, 18));
            game.assert_shows("Best 10");
        }
    }
}

#[test]
fn only_the_flag_picks_a_board_to_suit_it_and_the_classic_game_undoes_that() {
    let mut flags = Settings::default();
    flags.preferences.zoom = Some(Zoom::Large);
    let mut game = Emulator::new(flags);
    for keys in ["", "z", "r"] {
        game.press(keys);
        assert_eq!(game.game().size(), Size::new(18, 9), "{keys:?}");
    }
    game.open("Classic game");
    assert_eq!(game.game().size(), Size::new(30, 18));
}

#[test]
fn a_menu_that_is_drawn_takes_keys_however_the_window_has_shrunk() {
    let mut drawn = 0;
    for colour in [true, false] {
        for (width, height) in [(80, 18), (78, 24), (40, 13), (30, 10)] {
            let window = Window { colour, ..WINDOW };
            let mut game = Emulator::of(solo, board(38, 20), window);
            game.play_to(10);
            game.press("pm");
            game.resize(width, height);
            if !game.text().contains("too small") {
                drawn += 1;
                game.press("D");
                assert_eq!(game.selected_row(), "New game", "{}", game.text());
            }
        }
    }
    assert_eq!(drawn, 3);
}

#[test]
fn a_board_that_is_drawn_small_unasked_says_which_window_would_show_it_in_full() {
    let mut game = Emulator::new(board(40, 20));
    game.assert_shows("Drawn small: a window of 84x24 would show it in full");
    game.press("U");
    game.assert_lacks("Drawn small");
    game.resize(84, 24);
    assert_eq!(zoom(&game), "normal");
    game.press("z");
    game.assert_lacks("Drawn small");

    let with_no_row_to_spare = Emulator::new(board(78, 42));
    with_no_row_to_spare.assert_shows("Score 0   Best 0   Drawn small: a window of 160x46");
}

#[test]
fn a_note_beside_the_status_line_stays_while_that_changes() {
    let mut game = Emulator::of(autopilot, board(30, 18), window(80, 12));
    game.assert_shows("Drawn small");
    game.tick_until("Score 10");
    game.assert_shows("Drawn small");
}
