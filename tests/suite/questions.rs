//! Only a yes throws away a game with points, or a match under way.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use snake::controller::Kind;
use snake::controller::play::Phase;
use snake::levels::named;
use snake::model::{Dice, GameId};
use snake::settings::Settings;
use snake::storage::Folder;
use snake::words::Language;

use crate::support::emulator::{Emulator, WINDOW, in_a_match, with, with_points};
use crate::support::sized;

/// `r` in a pause, in Esc's choices and in the menu; then Restart and New game, by Enter and by Space.
const WAYS_TO_RESTART: [&str; 7] = ["pr", "~r", "pmr", "~D\n", "~D ", "pmD\n", "pmD "];

fn control(letter: char) -> KeyEvent {
    KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
}

#[test]
fn every_way_to_restart_a_game_with_points_asks_and_only_y_is_yes() {
    for way in WAYS_TO_RESTART {
        let mut game = with_points();
        for (answer, score, phase) in [
            ("n", 10, Phase::Paused),
            ("~", 10, Phase::Paused),
            ("p", 10, Phase::Paused),
            (" ", 10, Phase::Moving),
            ("y", 0, Phase::Waiting),
        ] {
            game.press(way);
            game.press("r\nULDRmcv");
            game.assert_shows("End this game and restart?");
            game.assert_shows("y yes   n/Esc no   Space resume");
            game.press(answer);
            game.assert_lacks("End this game");
            assert_eq!(game.game().score(), score, "{way:?} {answer:?}");
            assert_eq!(game.app.mode.phase(), phase, "{way:?} {answer:?}");
            if phase == Phase::Paused {
                game.press(" ");
            }
        }
    }
}

#[test]
fn every_way_out_of_a_match_asks_and_a_no_changes_nothing() {
    for (keys, rows, question, after_yes) in [
        ("q", &[][..], "Quit the match?", None),
        ("~L\n", &[], "Quit the match?", None),
        ("pm", &["Quit"], "Quit the match?", None),
        (
            "pr",
            &[],
            "End this match and restart?",
            Some("First to three"),
        ),
        (
            "pm",
            &["New game"],
            "End this match and restart?",
            Some("First to three"),
        ),
        (
            "pm",
            &["Classic game"],
            "End this match?",
            Some("Length 3   Speed 8/s"),
        ),
        (
            "pm",
            &["Duel", "Play alone"],
            "End this match?",
            Some("Length 3   Speed 10/s"),
        ),
        (
            "pm",
            &["Duel", "Against the easy"],
            "End this match?",
            Some("Rival (easy)"),
        ),
    ] {
        let mut game = in_a_match();
        game.app.session.settings.rules.speed = "10".parse().ok();
        let settings = game.app.session.settings.clone();
        let ask = |game: &mut Emulator| {
            game.press(keys);
            for row in rows {
                game.on_row(row, "\n");
            }
            game.press("\n");
            game.assert_shows(question);
        };

        ask(&mut game);
        game.press("n");
        game.assert_shows("Paused");
        assert!(game.app.mode.is_in_progress() && !game.has_quit);
        assert_eq!(game.app.session.settings, settings, "{rows:?}");

        game.press(" ");
        ask(&mut game);
        game.press("y");
        match after_yes {
            Some(text) => game.assert_shows(text),
            None => assert!(game.has_quit),
        }
    }
}

#[test]
fn a_held_key_never_answers_its_own_question() {
    for (mut game, first_keys, held) in [
        (with_points(), "p", "r"),
        (with_points(), "~D", "\n"),
        (in_a_match(), "", "q"),
        (in_a_match(), "pmU", "\n"),
    ] {
        game.press(first_keys);
        for gap in [0, 500, 30, 30, 90, 200] {
            game.now += Duration::from_millis(gap);
            game.press(held);
            game.assert_shows("y yes");
            assert!(!game.has_quit);
        }
    }
}

#[test]
fn nothing_is_asked_where_nothing_is_lost_or_the_question_cannot_be_seen() {
    let mut no_points = Emulator::new(Settings::default());
    no_points.step(snake::model::Direction::Up);
    let mut over = with_points();
    over.crash();
    for mut game in [no_points, over] {
        game.press("pr");
        game.assert_shows("Press an arrow");
    }

    let mut saved = with_points();
    saved.press("prq");
    assert!(saved.has_quit && saved.leave().is_saved);

    let mut unseen = in_a_match();
    unseen.press("pr");
    unseen.resize(20, 5);
    unseen.press("y");
    assert!(unseen.app.mode.is_in_progress());
    unseen.press("q");
    assert!(unseen.has_quit);
}

#[test]
fn whoever_steers_with_y_and_n_answers_with_their_second_keys() {
    let mut settings = Settings::default();
    settings.preferences.keys = "ygnj".parse().ok();
    let mut game = Emulator::new(settings);
    game.play_to(10);
    game.press("pryn");
    game.assert_shows("Ctrl-Y yes   Ctrl-N/Esc no");
    game.press_key(control('n'));
    game.assert_shows("Paused");
    game.press("r");
    game.press_key(control('y'));
    assert_eq!(game.game().score(), 0);
}

#[test]
fn the_question_and_its_answers_come_in_chinese_too() {
    let mut game = with_points();
    game.app.session.settings.preferences.lang = Some(Language::Zh);
    game.press("pr");
    game.assert_shows("结束本局并重来？");
    game.assert_shows("y 是   n/Esc 否   空格 继续");
}

#[test]
fn y_and_n_answer_the_question_about_the_defaults_too_and_leave_the_game_alone() {
    for (answer, snake) in [("nnnnn", "+ @"), ("yyyyy", "● ▶")] {
        let mut game = with_points();
        game.step(snake::model::Direction::Right);
        game.press("pt");
        game.open("Back to the defaults");
        game.press(answer);
        game.assert_lacks("Back to the defaults?");
        game.press("m");
        game.assert_shows(snake);
        game.assert_shows("Score 10 ");
        assert_eq!(game.app.session.settings.rules.speed, None);
    }
}

/// The first level, with a goal that two foods reach.
fn short_level() -> Settings {
    let mut settings = with(|rules| rules.level = named("cross"));
    settings.rules.level.as_mut().unwrap().goal = Some(20);
    settings
}

/// A game whose next tick is the first to clear its level.
fn just_before_a_first_clear() -> Emulator {
    let mut game = Emulator::new(short_level());
    game.play_to(10);
    game.play_up_to_food();
    game
}

fn at_the_gold_bar() -> Emulator {
    let mut game = just_before_a_first_clear();
    game.tick(1);
    game.assert_shows("Level cleared!");
    game
}

/// A game with points on a level that an earlier game has cleared.
fn on_a_cleared_level() -> Emulator {
    let mut first = at_the_gold_bar();
    first.crash();
    let mut game = first.relaunch(short_level(), WINDOW);
    game.play_to(10);
    game
}

/// Presses any key but a yes and Ctrl-C, and now and then lets the snake move.
fn do_something(game: &mut Emulator, dice: &mut Dice) {
    const COMMON: &[u8] = b"UUDDDDLR\n\n\n\n\n~~  pprrmmmnnq";
    game.now += Duration::from_millis([0, 30, 600][dice.below(3)]);
    let letter = char::from(b'a' + dice.below(26) as u8);
    match dice.below(20) {
        0..=2 => game.tick(1),
        3 | 4 if letter != 'y' => game.press_key(KeyCode::Char(letter)),
        5 if !"ycz".contains(letter) => game.press_key(control(letter)),
        6 => game.press_key([KeyCode::Tab, KeyCode::Backspace, KeyCode::End][dice.below(3)]),
        _ => game.press(&char::from(COMMON[dice.below(COMMON.len())]).to_string()),
    }
}

fn id_in_play(game: &Emulator) -> Option<GameId> {
    match game.app.mode.kind() {
        Kind::Solo(id, _) => Some(id),
        _ => None,
    }
}

#[test]
fn no_keys_without_a_yes_lose_a_game_with_points() {
    let mut questions = 0;
    let mut left = 0;
    let mut clears = 0;
    for seed in 0..sized(32, 600) {
        let mut dice = Dice::new(seed);
        let mut game = match seed % 4 {
            0 => with_points(),
            1 => on_a_cleared_level(),
            2 => just_before_a_first_clear(),
            _ => at_the_gold_bar(),
        };
        let id = id_in_play(&game);
        let mut has_crashed = false;
        // The emulator plays on after a `q`, so each run has all its keys, and quits below.
        for _ in 0..100 {
            let was_moving = game.app.period().is_some();
            do_something(&mut game, &mut dice);
            let text = game.text();
            questions += u32::from(text.contains("y yes"));
            clears += u32::from(was_moving && text.contains("Level cleared!"));
            has_crashed = id_in_play(&game) == id && game.game().is_over();
            if has_crashed {
                break;
            }
        }
        left += u32::from(id_in_play(&game) != id);

        let data = game.quit();
        let saves = Folder::at(data.path()).saved_games(&mut Default::default());
        let is_saved = saves.iter().any(|saved| Some(saved.id) == id);
        assert!(is_saved || has_crashed, "seed {seed}");
    }
    assert!(
        questions > 0 && left > 0 && clears > 0,
        "the keys reached too little"
    );
}

#[test]
fn no_keys_without_a_yes_end_a_match() {
    let mut questions = 0;
    for seed in 0..sized(8, 150) {
        let mut dice = Dice::new(seed);
        let mut game = in_a_match();
        for _ in 0..100 {
            do_something(&mut game, &mut dice);
            questions += u32::from(game.text().contains("y yes"));
            let mode = &game.app.mode;
            let goes_on = mode.is_duel() && mode.is_in_progress() && !game.has_quit;
            assert!(goes_on, "seed {seed}:\n{}", game.text());
        }
    }
    assert!(questions > 0, "the keys reached too little");
}
