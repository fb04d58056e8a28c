//! The keys that change the speed and the theme without the menu.

use snake::controller::Duelling;
use snake::settings::Settings;

use crate::support::emulator::{Emulator, WINDOW, with};

#[test]
fn plus_and_minus_change_the_speed_of_a_waiting_board_and_stop_at_each_end() {
    let mut game = Emulator::new(with(|rules| rules.obstacles = Some(10)));
    game.assert_shows("m menu   q quit   +/- speed   t theme");
    game.assert_lacks("p pause");
    let (seed, foods) = (game.game().seed(), game.game().foods().to_vec());
    for (keys, speed) in [
        ("+", 10),
        ("++++++++", 60),
        ("-", 30),
        ("----------", 2),
        ("=", 4),
    ] {
        game.press(keys);
        game.assert_shows(&format!("Speed {speed}/s"));
        assert_eq!(
            (game.game().seed(), game.game().foods()),
            (seed, &foods[..])
        );
    }
    game.relaunch(Settings::default(), WINDOW)
        .assert_shows("Speed 4/s");
}

#[test]
fn at_game_over_plus_and_minus_set_the_speed_of_the_next_game() {
    let mut game = Emulator::new(Settings::default());
    game.play_to(10);
    game.crash();
    game.press("--+");
    for text in [
        "Game over",
        "Score 10   Best 10",
        "Speed 8/s",
        "Next game: 6/s",
        "+/- speed",
    ] {
        game.assert_shows(text);
    }
    game.press("\n");
    assert_eq!(game.game().setup().pace.speed(), "6".parse().ok());

    let start = |session: &mut _| Duelling::start(session, Some(1), None);
    let mut game = Emulator::of(start, Settings::default(), WINDOW);
    for _ in 0..3 {
        game.press("\nw");
        game.tick_until(" wins the ");
    }
    game.press("+");
    game.assert_shows("wins the match");
    game.assert_shows("Speed 8/s");
    game.assert_shows("Next game: 10/s");
    game.press("-");
    game.assert_lacks("Next game");
}

#[test]
fn the_speed_stays_once_play_has_begun_and_where_there_is_none() {
    let mut game = Emulator::new(Settings::default());
    game.press("R");
    game.tick(2);
    game.press("+p+r");
    game.assert_shows("Speed 8/s");

    let mut game = game.relaunch(with(|rules| rules.step = true), WINDOW);
    game.assert_lacks("+/-");
    game.press("+");
    game.relaunch(Settings::default(), WINDOW)
        .assert_shows("Speed 8/s");
}

#[test]
fn a_duel_takes_a_new_speed_before_its_first_round_and_not_between_rounds() {
    let start = |session: &mut _| Duelling::start(session, Some(1), None);
    let mut game = Emulator::of(start, Settings::default(), WINDOW);
    game.press("+w");
    game.tick_until("wins the round");
    game.press("\n+");
    game.assert_shows("0:1");
    assert_eq!(game.app.mode.setup().pace.speed(), "10".parse().ok());
}

#[test]
fn t_changes_the_theme_only_while_the_snake_stands_still_and_is_remembered() {
    let mut game = Emulator::new(Settings::default());
    game.press("t");
    game.assert_shows("o + @");
    game.press("Rt");
    game.tick(1);
    game.assert_shows("o + @");
    game.press("pt");
    game.assert_shows("☆ ★ ▶");
    assert_eq!(game.game().steps(), 1);
    game.relaunch(Settings::default(), WINDOW)
        .assert_shows("☆ ★ ▶");
}

#[test]
fn where_t_steers_the_hints_give_its_second_key() {
    use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
    let mut settings = Settings::default();
    settings.preferences.keys = "tfgh".parse().ok();
    let mut game = Emulator::new(settings);
    game.assert_shows("Ctrl-T theme");
    game.press_key(KeyEvent::new(KeyCode::Char('t'), KeyModifiers::CONTROL));
    game.assert_shows("o + @");
}
