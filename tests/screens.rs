//! Each screen, and the ways between them, on an emulated terminal.

mod support;

use std::time::Duration;

use snake::model::{Dice, Direction, Pace, Size, Speed};
use snake::settings::Settings;
use snake::view::{Theme, Window};
use support::emulator::{
    Emulator, WINDOW, appearance, autopilot, board, emulate, replay, solo, themed, with,
};

/// A ring that is one food short of full.
fn almost_won() -> Emulator {
    let level = snake::levels::parse("+@.\n+#+\n+++", "ring").ok();
    Emulator::new(with(|rules| rules.level = level))
}

fn window(width: u16, height: u16) -> Window {
    Window {
        size: Size::new(width, height),
        ..WINDOW
    }
}

#[test]
fn the_first_screen_is_the_board_with_the_title_and_the_keys() {
    let game = Emulator::new(Settings::default());
    for text in [
        "SNAKE",
        "Score 0   Best 0   Length 3   Speed 8/s",
        "○ ● ▶",
        "★",
        "q quit",
    ] {
        game.assert_shows(text);
    }
}

#[test]
fn the_lines_fit_the_terminal_and_carry_the_title_where_no_panel_fits() {
    let settings = themed(Theme::Ascii, board(6, 4));
    let mut game = Emulator::of(solo, settings, window(36, 8));
    game.assert_lines(&[
        "    Score 0   Best 0   Length 3",
        "          # # # # # # # #",
        "          #             #",
        "          #             #",
        "          # o + @     * #",
        "          #             #",
        "          # # # # # # # #",
        "   SNAKE    Arrows/WASD/hjkl steer",
    ]);
    game.press("U");
    game.tick(3);
    game.assert_shows("Game over. You hit a wall. Seed 1");
    game.assert_shows("X");
}

#[test]
fn a_pause_hides_nothing_however_long_the_snake() {
    let settings = board(20, 10);
    let mut game = Emulator::new(settings);
    let mut autopilot = snake::autopilot::Autopilot::new(game.game());
    while game.game().snake().length() < 120 {
        game.press(&autopilot.steer(game.game()).letter().to_string());
        game.tick(1);
        if game.game().steps().is_multiple_of(20) {
            for pause in ["p", "~"] {
                game.press(pause);
                game.assert_shows("Paused");
                let count = |glyphs: &str| game.text().matches(|c| glyphs.contains(c)).count();
                assert_eq!(count("○●▲▼◀▶"), game.game().snake().length());
                assert_eq!((count("★"), count("■")), (1, 64));
                game.press("p");
            }
        }
    }
}

#[test]
fn esc_offers_resume_restart_and_quit() {
    let mut game = Emulator::new(Settings::default());
    game.press("R");
    game.tick(2);
    game.press("~");
    ["Resume", "Restart", "Quit"]
        .into_iter()
        .for_each(|way| game.assert_shows(way));
    game.press("\n");
    game.tick(1);
    assert_eq!(game.game().steps(), 3);
    game.press("~");
    game.on_row("Restart", "\n");
    assert_eq!(game.game().steps(), 0);
    game.press("~");
    game.on_row("Quit", "\n");
    assert!(game.has_quit);
}

#[test]
fn the_end_names_its_cause_and_outlasts_steering_keys() {
    let mut game = Emulator::new(with(|rules| rules.seed = Some(7)));
    game.press("U");
    game.tick(10);
    game.press("ULDR ");
    ["Game over", "You hit a wall", "Seed 7", "✘"]
        .into_iter()
        .for_each(|text| game.assert_shows(text));
    game.press("\n");
    game.assert_shows("Press an arrow");
    assert_eq!(game.game().seed(), 7);
}

#[test]
fn a_record_is_celebrated_and_then_stands_as_the_best() {
    let mut game = almost_won();
    game.press("R");
    game.tick(1);
    game.assert_shows("You win");
    game.assert_shows("new record");
    game.press("r");
    game.assert_shows("Score 0   Best 10");
    game.press("R");
    game.tick(1);
    assert!(!game.text().contains("record"), "a tie is no record");
    game.press("m");
    game.on_row("High scores", "\n");
    game.assert_shows("ring, 3x3, walls, speed 8/s");
    game.assert_shows(" 2.      10       8  20");
}

#[test]
fn a_terminal_too_small_says_what_it_needs_and_growing_it_brings_the_game_back() {
    let mut game = Emulator::new(Settings::default());
    game.press("R");
    game.tick(2);
    game.press("p");
    let before = game.text();
    game.press("p");
    game.resize(40, 12);
    game.assert_shows("too small");
    game.assert_shows("needs 64x22");
    game.press("Ur ");
    game.tick(5);
    game.resize(80, 24);
    assert_eq!(game.text(), before);
}

#[test]
fn each_menu_row_changes_the_next_game_and_shows_at_once() {
    let mut game = Emulator::new(Settings::default());
    game.press("m");
    game.on_row("Edges", "R");
    game.assert_shows("· · · ·");
    for label in ["Obstacles", "Board size", "Speed", "Speed-up", "Theme"] {
        game.on_row(label, "R");
    }
    game.assert_shows("o + @");
    game.press("~");
    let setup = game.game().setup().clone();
    assert_eq!(
        (setup.wrap, setup.obstacles, setup.size),
        (true, 5, Size::new(38, 20))
    );
    assert_eq!(setup.pace, Pace::SpeedUp(Speed::per_second(10)));

    game.press("m");
    game.on_row("Level", "R");
    game.on_row("Turn by turn", "\n~");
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
    game.press("m");
    game.on_row("Edges", "R");
    game.on_row("Level", "R");
    game.assert_shows("Applies to a new game");
    game.press("~");
    assert_eq!(game.text(), before);
    game.press("r");
    assert!(game.game().setup().level.is_some());
}

#[test]
fn the_menu_keeps_a_way_back_to_a_level_from_a_file() {
    let mut game = almost_won();
    game.press("m");
    game.on_row("Level", "R~m");
    game.on_row("Level", "L~");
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
fn the_menu_scrolls_in_a_small_terminal() {
    let mut game = Emulator::of(solo, Settings::default(), window(34, 9));
    game.press("m");
    for row in [
        "New game",
        "Edges",
        "Level",
        "Obstacles",
        "Board size",
        "Speed",
        "Speed-up",
    ] {
        game.assert_shows(row);
        game.press("D");
    }
    for row in ["Turn by turn", "Theme", "Zoom", "High scores", "Quit"] {
        game.assert_shows(row);
        game.press("D");
    }
}

#[test]
fn four_meaningless_keys_in_a_row_unlock_baby_mode() {
    let mut game = Emulator::new(Settings::default());
    game.press("m++++----ppppcccc???D???U");
    assert!(!game.text().contains("baby"));
    let mut replies = std::collections::HashSet::new();
    for _ in 0..4 {
        game.press("x");
        replies.insert(game.text());
    }
    assert_eq!(replies.len(), 4);
    game.assert_shows("baby mode");
    game.press("\nR");
    assert_eq!(game.app.period(), Some(Duration::from_secs(1)));
}

#[test]
fn a_replay_pauses_steps_and_changes_pace() {
    let mut game = Emulator::of(
        replay(vec![Direction::Right; 5]),
        Settings::default(),
        WINDOW,
    );
    game.press("++-U");
    assert_eq!(game.app.period(), Some(Duration::from_micros(62_500)));
    game.press(&("+".repeat(50) + "-"));
    assert!(game.app.period() > Some(Duration::from_millis(1)));
    game.tick(1);
    game.press(" RR");
    game.tick(9);
    assert_eq!(game.game().steps(), 3);
    game.press(" ");
    game.tick(9);
    game.assert_shows("End of replay");
    game.press("r");
    assert_eq!(game.game().steps(), 0);
}

#[test]
fn the_autopilot_shows_its_end_then_starts_another_game_and_stores_nothing() {
    let mut settings = board(4, 4);
    settings.rules.seed = Some(1);
    let mut game = Emulator::of(autopilot, settings, WINDOW);
    while !game.game().is_over() {
        game.tick(1);
    }
    game.assert_shows("You win");
    game.assert_lacks("Best");
    game.tick(3);
    assert_eq!((game.game().seed(), game.game().steps()), (2, 2));
    game.app.leave();
    assert_eq!(std::fs::read_dir(game.data.path()).unwrap().count(), 0);
}

#[test]
fn random_keys_ticks_and_sizes_leave_a_right_screen() {
    let mut dice = Dice::new(5);
    let keys = b"UDLRUDLRDDRR\n\n~ prmmc+-?";
    for seed in 0..12 {
        let settings = with(|rules| rules.seed = Some(seed));
        let mut veteran = Emulator::new(Settings::default());
        veteran.play_to(20);
        veteran.crash();
        veteran.press("r");
        veteran.play_to(10);
        veteran.app.leave();
        let data = veteran.data;
        let mut game = match seed % 4 {
            0 => Emulator::with_data(data, autopilot, settings, WINDOW),
            1 => Emulator::with_data(data, replay(vec![Direction::Up; 10]), settings, WINDOW),
            _ => Emulator::with_data(data, solo, settings, WINDOW),
        };
        let mut size = WINDOW.size;
        for _ in 0..400 {
            let size_before = size;
            match dice.below(20) {
                0 => size = Size::new(2 + dice.below(100) as u16, 2 + dice.below(30) as u16),
                1 | 2 => size = WINDOW.size,
                3..=6 => game.tick(1),
                _ => game.press(&char::from(keys[dice.below(keys.len())]).to_string()),
            }
            // Choosing Quit draws nothing, and this game goes on.
            if size != size_before || std::mem::take(&mut game.has_quit) {
                // The emulator cannot be this small, but the game must bear it.
                game.app
                    .resize(Size::new(dice.below(3) as u16, dice.below(3) as u16));
                assert!(game.app.view().frame().len() < 200);
                game.resize(size.width, size.height);
            }
            let fresh = emulate(game.app.view().frame(), size);
            assert!(
                appearance(&game.parser) == appearance(&fresh),
                "{}",
                game.text()
            );
            assert!((0..size.height).all(|row| !fresh.screen().row_wrapped(row)));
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
        game.press("cm");
        game.on_row("Edges", "RR");
        while !game.text().contains(chosen) {
            game.on_row("Level", "R");
        }
        game.press("r");
        assert_eq!(game.game().setup().wrap, wraps, "{chosen}");
    }
}

#[test]
fn esc_after_a_death_offers_nothing_to_resume() {
    let mut game = Emulator::new(Settings::default());
    game.crash();
    game.press("~");
    game.assert_lacks("esume");
    game.assert_lacks("Paused");
    game.on_row("Restart", "\n");
    game.assert_shows("Press an arrow");
}

#[test]
fn space_after_a_death_plays_again_unless_it_was_meant_to_pause() {
    let mut game = Emulator::new(Settings::default());
    game.crash();
    game.now += Duration::from_millis(499);
    game.press(" ");
    game.assert_shows("Game over");
    game.now += Duration::from_millis(1);
    game.press(" ");
    game.assert_shows("Press an arrow");
}

#[test]
fn board_size_says_when_the_level_sets_it() {
    let mut game = almost_won();
    game.press("m");
    game.on_row("Board size", "R");
    game.assert_shows("The level sets the size");
}
