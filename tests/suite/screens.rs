//! Each screen, and the ways between them, on an emulated terminal.

use std::time::Duration;

use crate::support::emulator::{
    Emulator, WINDOW, almost_won, appearance, autopilot, board, emulate, replay, solo, themed,
    window, with,
};
use crate::support::sized;
use snake::controller::Duelling;
use snake::model::{Dice, Direction, Size};
use snake::settings::Settings;
use snake::view::Theme;
use snake::words::Language;

#[test]
fn the_first_screen_is_the_board_with_the_title_and_the_keys() {
    let game = Emulator::new(Settings::default());
    for text in [
        "Press an arrow to start",
        "Score 0   Best 0   Length 3   Speed 8/s",
        "• ● ▶",
        "★",
        "q quit",
    ] {
        game.assert_shows(text);
    }
}

#[test]
fn the_offer_of_a_save_says_how_it_differs_from_the_board() {
    let on = |name| with(|rules| rules.level = snake::levels::named(name));
    let plain = Settings::default;
    let mut wrapped_rooms = on("rooms");
    wrapped_rooms.rules.wrap = Some(true);
    for (saved, shown, english, chinese) in [
        (plain(), plain(), "", ""),
        (on("rooms"), on("rooms"), "", ""),
        (on("rooms"), on("spiral"), " on rooms", "（rooms）"),
        (on("rooms"), plain(), " on rooms", "（rooms）"),
        (board(20, 12), plain(), " on 20x12", "（20x12）"),
        (plain(), on("spiral"), " on 30x18", "（30x18）"),
        (plain(), on("rooms"), ", other rules", "（其他规则）"),
        (on("rooms"), wrapped_rooms, ", other rules", "（其他规则）"),
    ] {
        let mut game = Emulator::new(saved);
        game.play_to(10);
        for (language, offer) in [
            (Language::En, format!("c continue, 10 points{english}")),
            (Language::Zh, format!("c 继续上局，10 分{chinese}")),
        ] {
            let mut settings = shown.clone();
            settings.preferences.lang = Some(language);
            game = game.relaunch(settings, WINDOW);
            let text = game.text();
            assert!(
                text.lines().any(|line| line.trim_end().ends_with(&offer)),
                "{text}"
            );
        }
    }
}

#[test]
fn the_lines_fit_the_terminal_and_share_a_row_where_there_is_none_to_spare() {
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
        "  Press an arrow to start    q quit",
    ]);
    game.press("U");
    game.tick(3);
    game.assert_shows("Game over    r/Enter play again");
    game.resize(36, 9);
    game.assert_shows("Game over   You hit a wall");
    game.assert_shows("X");
}

#[test]
fn esc_offers_resume_restart_the_menu_and_quit() {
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
    game.on_row("Menu", "\n");
    game.assert_shows("High scores");
    game.press("~~");
    game.on_row("Quit", "\n");
    assert!(game.has_quit);
}

#[test]
fn the_end_names_its_cause_and_outlasts_steering_keys() {
    let mut game = Emulator::new(with(|rules| rules.seed = Some(7)));
    game.press("U");
    game.tick(10);
    game.press("ULDR ");
    ["Game over", "You hit a wall", "✘"]
        .into_iter()
        .for_each(|text| game.assert_shows(text));
    game.assert_lacks(&game.game().seed().to_string());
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
    game.resize(40, 11);
    game.assert_shows("too small");
    game.assert_shows("needs 64x22");
    game.press("Ur ");
    game.tick(5);
    game.resize(80, 24);
    assert_eq!(game.text(), before);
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
    game.tick_until("You win");
    game.assert_lacks("Best");
    game.tick(3);
    assert_eq!((game.game().seed(), game.game().steps()), (2, 2));
    game.leave();
    assert_eq!(std::fs::read_dir(game.data.path()).unwrap().count(), 0);
}

#[test]
fn random_keys_ticks_and_sizes_leave_a_right_screen() {
    let mut dice = Dice::new(5);
    let keys = b"UDLRUDLRDDRR\n\n~ prmmcvn+-?";
    for seed in 0..sized(4, 15) {
        let settings = with(|rules| rules.seed = Some(seed));
        let mut veteran = Emulator::new(Settings::default());
        veteran.play_to(20);
        veteran.crash();
        veteran.press("r");
        veteran.play_to(10);
        let data = veteran.quit();
        let mut game = match seed % 5 {
            0 => Emulator::with_data(data, autopilot, settings, WINDOW),
            1 => Emulator::with_data(data, replay(vec![Direction::Up; 10]), settings, WINDOW),
            2 => Emulator::with_data(
                data,
                |session| Duelling::start(session, Some(1), None),
                settings,
                WINDOW,
            ),
            _ => Emulator::with_data(data, solo, settings, WINDOW),
        };
        let mut size = WINDOW.size;
        for _ in 0..sized(80, 400) {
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

    let mut game = Emulator::new(Settings::default());
    game.crash();
    game.now += Duration::from_millis(500);
    game.press(" ");
    game.assert_shows("Press an arrow");
}

#[test]
fn a_long_notice_wraps_and_keeps_its_remedy() {
    let wide =
        snake::levels::parse(&format!("++@{0}\n...{0}\n...{0}", ".".repeat(90)), "wide").ok();
    let mut game = Emulator::of(solo, with(|rules| rules.level = wide), window(100, 24));
    game.open("Levels");
    game.on_row("No level", "\n");
    game.resize(80, 24);
    game.open("Levels");
    game.on_row("wide", "\n");
    let words = game.text().split_whitespace().collect::<Vec<_>>().join(" ");
    let start = "Cannot start: the largest board that fits this 80x24 terminal is 38x20";
    assert!(
        words.starts_with(start) && words.contains("95x5 at the small zoom"),
        "{words}"
    );
}

#[test]
fn a_doubled_pace_reads_as_a_whole_number() {
    let settings = with(|rules| rules.speed = "60".parse().ok());
    let mut game = Emulator::of(autopilot, settings, WINDOW);
    for (keys, pace) in [("++++", "960/s"), ("-----", "30/s"), ("--", "7.5/s")] {
        game.press(keys);
        game.assert_shows(&format!("Speed {pace}"));
    }
}

#[test]
fn until_the_first_move_a_board_that_nobody_chose_follows_the_window() {
    let duel = |session: &mut _| Duelling::start(session, Some(1), None);
    let only_width = with(|rules| rules.width = Some(12.into()));
    for (mut game, width) in [
        (Emulator::new(Settings::default()), 23),
        (Emulator::new(only_width), 12),
        (Emulator::of(duel, Settings::default(), WINDOW), 23),
        (Emulator::of(autopilot, Settings::default(), WINDOW), 23),
    ] {
        let first_size = game.app.mode.setup().size;
        game.resize(50, 20);
        assert_eq!(game.app.mode.setup().size, Size::new(width, 16));
        game.assert_lacks("too small");
        game.resize(200, 50);
        assert_eq!(game.app.mode.setup().size, first_size);
        assert_eq!(game.app.mode.summary(&game.app.session).seed, 1);

        game.press("R");
        game.tick(4);
        game.resize(50, 20);
        assert_eq!(game.app.mode.setup().size, first_size);
        game.assert_shows("▀▀▀");
    }
}

#[test]
fn a_chosen_board_keeps_its_size_and_takes_the_zoom_that_fits() {
    let mut game = Emulator::new(board(30, 18));
    game.resize(50, 20);
    game.assert_shows("▀▀▀");
    game.resize(20, 10);
    game.assert_shows("too small");
    assert_eq!(game.game().size(), Size::new(30, 18));
}
