//! The menu on an emulated terminal.

use std::time::Duration;

use crate::support::emulator::{
    Emulator, WINDOW, almost_won, board, solo, window, with, with_points,
};
use crate::support::home::Home;
use crate::support::sized;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use snake::model::{Pace, Size, Speed};
use snake::settings::Settings;
use snake::view::Window;

#[test]
fn each_menu_row_changes_the_next_game_and_shows_at_once() {
    let mut game = Emulator::new(Settings::default());
    game.open("Rules");
    game.on_row("Edges", "R");
    game.assert_shows("▀ ▀ ▀ ▀");
    for label in ["Obstacles", "Board size", "Speed", "Speed-up"] {
        game.on_row(label, "R");
    }
    game.press("~");
    game.on_row("Looks and keys", "\n");
    game.on_row("Theme", "R");
    game.assert_shows("+ + @");
    game.press("m");
    let setup = game.game().setup().clone();
    assert_eq!(
        (setup.wrap, setup.obstacles, setup.size),
        (true, 5, Size::new(38, 20))
    );
    assert_eq!(setup.pace, Pace::SpeedUp(Speed::per_second(10)));

    game.open("Rules");
    game.on_row("Turn by turn", "\n~");
    game.on_row("Levels", "\n");
    game.on_row("cross", "\n");
    let setup = game.game().setup();
    assert_eq!(
        (&setup.level, setup.pace),
        (&snake::levels::named("cross"), Pace::Step)
    );
}

#[test]
fn the_menu_never_costs_the_game_in_progress() {
    let mut game = Emulator::new(Settings::default());
    game.press("R");
    game.tick(3);
    game.press("p");
    let before = game.text();
    game.open("Rules");
    game.on_row("Edges", "R");
    game.assert_shows("Applies to a new game");
    game.press("m");
    assert_eq!(game.text(), before);
    game.press("r");
    assert!(game.game().setup().wrap);
}

#[test]
fn saved_games_is_offered_only_while_there_are_others_and_gives_each_ones_date() {
    let mut game = Emulator::new(Settings::default());
    game.play_to(10);
    game.press("p");
    game.app.session.store.flush();
    game.press("m");
    game.assert_lacks("Saved games");

    let data = Home::from_fixture("v1");
    let date = data.json("data/save.json")["date"]
        .as_str()
        .unwrap()
        .to_owned();
    let mut game = Emulator::with_data(data.copy_of_data(), solo, Settings::default(), WINDOW);
    game.open("Saved games");
    assert!(
        game.selected_row().starts_with(&format!("60  {date}  ")),
        "{}",
        game.text()
    );
}

#[test]
fn the_menu_keeps_a_way_back_to_a_level_from_a_file() {
    let mut game = almost_won();
    game.open("Levels");
    game.on_row("No level", "\n");
    assert_eq!(game.game().setup().level, None);
    game.open("Levels");
    game.on_row("ring", "\n");
    assert_eq!(game.game().size(), Size::new(3, 3));
}

#[test]
fn the_menu_never_cuts_through_the_status_or_the_hints() {
    for height in 4..=20 {
        let mut game = Emulator::new(board(30, height));
        game.press("m");
        game.assert_shows("Score 0   Best 0   Length 3   Speed 8/s");
        game.assert_shows("Arrows change   Enter choose   Esc back");
    }
}

#[test]
fn four_stray_letters_in_a_row_unlock_baby_mode_for_this_run_only() {
    let mut game = Emulator::new(Settings::default());
    // A remark lasts only until the next key.
    for key in "m++++----ppppcccc????xb1Dxb1U".chars() {
        game.press(&key.to_string());
        game.assert_lacks("baby");
    }
    let mut replies = std::collections::HashSet::new();
    for _ in 0..4 {
        game.press("x");
        replies.insert(game.text());
    }
    assert_eq!(replies.len(), 4);
    game.assert_shows("baby mode");
    game.press("\nR");
    assert_eq!(game.app.period(), Some(Duration::from_secs(1)));
    game.relaunch(Settings::default(), WINDOW)
        .assert_shows("Speed 8/s");
}

#[test]
fn no_key_brings_baby_mode_but_a_letter_or_digit_that_gets_its_remark() {
    let mut game = Emulator::new(Settings::default());
    game.open("High scores");
    game.press("xxxxxxxx~");
    let ctrl_x = KeyEvent::new(KeyCode::Char('x'), KeyModifiers::CONTROL);
    for key in [KeyCode::Delete.into(), KeyCode::F(1).into(), ctrl_x] {
        for _ in 0..4 {
            game.press_key(key);
        }
    }
    game.press("~");
    game.assert_shows("Speed 8/s");
}

#[test]
fn backspace_goes_back_a_screen_at_a_time_and_never_starts_the_snake() {
    let ctrl_h = KeyEvent::new(KeyCode::Char('h'), KeyModifiers::CONTROL);
    for backspace in [KeyCode::Backspace.into(), ctrl_h] {
        let mut game = with_points();
        game.press("p");
        let paused = game.text();
        game.open("High scores");
        game.press("\n");
        game.assert_shows("move 0/");
        for shown in ["High scores 1/1", "New game", "Paused"] {
            game.press_key(backspace);
            game.assert_shows(shown);
        }
        for keys in ["", "~", "r"] {
            game.press(keys);
            for _ in 0..4 {
                game.press_key(backspace);
                assert_eq!(game.text(), paused, "{keys:?}");
            }
        }
    }
}

#[test]
fn an_open_score_table_outlasts_a_resize_that_changes_the_default_board() {
    let mut game = Emulator::new(Settings::default());
    game.play_to(10);
    game.crash();
    let mut game = game.relaunch(Settings::default(), window(60, 20));
    game.press("R");
    game.tick(1);
    game.press("pm");
    game.on_row("High scores", "\nR");
    game.resize(80, 24);
    game.assert_shows("30x18, walls");
    game.assert_shows(" 1.      10");
}

#[test]
fn a_level_has_its_own_edges_after_a_resume_or_a_change_that_was_undone() {
    for (saved_level, chosen, wraps) in
        [(None, "portals", true), (Some("portals"), "slalom", false)]
    {
        let mut game = Emulator::new(with(|rules| {
            rules.level = saved_level.and_then(snake::levels::named)
        }));
        game.play_to(10);
        let mut game = game.relaunch(Settings::default(), WINDOW);
        game.press("c");
        game.open("Rules");
        game.on_row("Edges", "RR");
        game.press("~");
        game.on_row("Levels", "\n");
        game.on_row(chosen, "\n");
        assert_eq!(game.game().setup().wrap, wraps, "{chosen}");
    }
}

#[test]
fn board_size_says_when_the_level_sets_it() {
    let mut game = almost_won();
    game.open("Rules");
    game.on_row("Board size", "R");
    game.assert_shows("The level sets the size");
}

#[test]
fn the_menu_hides_none_of_the_board_that_it_changes() {
    let plain = Window {
        colour: false,
        ..WINDOW
    };
    for (settings, window, mark, walls) in [
        (board(12, 10), WINDOW, "■", 48),
        (Settings::default(), plain, "#", 100),
        (board(38, 20), plain, "#", 120),
        (board(15, 5), window(34, 9), "■", 44),
    ] {
        let mut game = Emulator::of(solo, settings, window);
        game.open("Rules");
        for label in ["Edges", "Obstacles", "Board size"] {
            game.assert_shows(label);
            assert_eq!(game.text().matches(mark).count(), walls, "{}", game.text());
            game.press("D");
        }
    }
}

#[test]
fn looks_are_shown_on_a_coiled_snake_at_their_own_zoom() {
    let mut game = Emulator::new(Settings::default());
    game.open("Looks and keys");
    game.on_row("Theme", "L");
    game.assert_shows("┗━━━━━━━━━┓");
    game.on_row("Zoom", "R");
    game.press("R");
    game.assert_shows("Arrows change   Enter next value   Esc back");
    game.press("L");
    assert_eq!(game.text().matches('░').count(), 32 * 8, "{}", game.text());
}

#[test]
fn the_menu_scrolls_in_a_small_terminal() {
    let mut game = Emulator::of(solo, Settings::default(), window(34, 8));
    game.press("m");
    game.assert_lacks("Quit");
    game.on_row("Quit", "\n");
    assert!(game.has_quit);
}

#[test]
fn the_scores_have_no_board_beside_them() {
    let mut game = Emulator::of(solo, Settings::default(), window(50, 9));
    game.open("High scores");
    game.assert_lines(&[
        "",
        "           ╭╌╌╌╌ High scores 1/1 ╌╌╌╌╮",
        "           │ 23x5, walls, speed 8/s  │",
        "           │                         │",
        "           │ No scores yet.          │",
        "           ╰╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╯",
        "                     Esc back",
    ]);
}

#[test]
fn the_scores_hint_at_the_arrows_only_if_there_is_another_table() {
    let mut game = Emulator::new(Settings::default());
    game.play_to(10);
    game.crash();
    game.open("High scores");
    game.assert_shows("Enter watch   Esc back");

    let mut game = game.relaunch(board(16, 12), WINDOW);
    game.open("High scores");
    game.assert_shows("Arrows more   Esc back");
    game.assert_lacks("Enter");
    game.press("R");
    game.assert_shows("Enter watch   Arrows more   Esc back");
}

#[test]
fn neither_the_status_nor_the_hints_touch_the_menus_outline() {
    for (width, height) in (60..=90)
        .step_by(sized(5, 1))
        .flat_map(|width| [(width, 4), (width, 8)])
    {
        let mut game = Emulator::of(solo, board(16, height), window(width, 24));
        game.press("m");
        for line in game.text().lines() {
            let before = line.split(['╭', '│', '╰']).next().unwrap();
            let has_outline = before.len() < line.len();
            assert!(
                !(has_outline && before.ends_with(char::is_alphanumeric)),
                "{line}"
            );
        }
    }
}

#[test]
fn the_hints_say_what_enter_does_on_each_page() {
    for (page, row, hint) in [
        ("Rules", "Edges", "Enter next value"),
        ("Looks and keys", "Steering keys", "Enter set keys"),
        ("Levels", "cross", "Enter play"),
        ("Duel", "Two players", "Enter play"),
    ] {
        let mut game = Emulator::new(Settings::default());
        game.open(page);
        game.on_row(row, "");
        game.assert_shows(&format!("{hint}   Esc back"));
    }
}

#[test]
fn the_prompt_for_steering_keys_hints_only_at_esc() {
    let mut game = Emulator::new(Settings::default());
    game.open("Looks and keys");
    game.on_row("Steering keys", "");
    // The second `i` is refused.
    for key in ["\n", "i", "i", "j", "k"] {
        game.press(key);
        game.assert_shows("Esc back");
        game.assert_lacks("Arrows");
        game.assert_lacks("Enter");
    }
    game.press("l");
    game.assert_shows("Arrows move   Enter set keys   Esc back");
}

#[test]
fn the_board_sizes_suit_the_window_and_leave_the_menu_whole() {
    for (window, wanted) in [
        (window(70, 20), "33x16 10x10 16x12 22x14 30x16"),
        (WINDOW, "38x20 10x10 16x12 22x14 30x18"),
        (
            window(200, 50),
            "40x22 50x28 64x36 80x44 98x46 10x10 16x12 22x14 30x18",
        ),
    ] {
        let mut game = Emulator::of(solo, Settings::default(), window);
        game.open("Rules");
        game.on_row("Board size", "");
        for size in wanted.split(' ') {
            game.press("R");
            game.assert_shows(&format!("< {size} >"));
            game.assert_shows("Turn by turn");
        }
    }
}

#[test]
fn the_classic_game_and_the_defaults_are_offered_only_when_they_would_change_something() {
    let offers = |game: &mut Emulator| {
        game.press("m");
        let offered = ["Classic game", "Back to the defaults"].map(|row| game.text().contains(row));
        game.press("m");
        offered
    };
    let mut game = Emulator::new(Settings::default());
    for (keys, offered) in [
        ("", [false, false]),
        ("+", [true, true]),
        ("-", [false, false]),
        ("t", [false, true]),
        ("ttttttt", [false, false]),
        ("+", [true, true]),
    ] {
        game.press(keys);
        assert_eq!(offers(&mut game), offered, "{keys:?}");
    }

    // A flag hides the remembered speed, which both rows would still forget.
    let mut game = game.relaunch(with(|rules| rules.seed = Some(1)), WINDOW);
    assert_eq!(offers(&mut game), [true, true]);
    game.open("Classic game");
    assert_eq!(offers(&mut game), [false, false]);

    game.open("Duel");
    game.on_row("Two players", "\n");
    assert_eq!(offers(&mut game), [true, false]);
}
