//! Goals, the next level, and where a game stands.

use std::time::Duration;

use crate::support::emulator::{Emulator, WINDOW, board, solo, with};
use crate::support::home::Home;
use crossterm::event::KeyCode;
use snake::levels::{named, parse};
use snake::model::Level;
use snake::settings::Settings;

const GRID: &str = "........\n++@.....\n........\n........";

fn on(level: Option<Level>) -> Settings {
    with(|rules| rules.level = level)
}

fn finish_at(game: &mut Emulator, score: u32) {
    game.play_to(score);
    game.crash();
    assert_eq!(game.game().score(), score);
}

#[test]
fn a_goal_reads_as_people_type_it_or_is_refused_with_the_cause() {
    for line in ["goal: 30", "GOAL=30", "Goal：３０", "goal: 30 points"] {
        let level = parse(&format!("{line}\n{GRID}"), "file").unwrap();
        assert_eq!(
            (level.goal, level.name),
            (Some(30), "file".into()),
            "{line}"
        );
    }
    for (line, fault) in [
        ("goal: many", "1:7: goal must be a number"),
        ("goal: 0", "1:7: goal must be"),
        ("goal: -30", "1:7: goal must be"),
        ("goal: 99999999999", "1:7: goal must be"),
        ("goal 300", "1:5: a setting needs a colon"),
        ("goals: 30", "1:1: unknown setting"),
    ] {
        let error = parse(&format!("{line}\n{GRID}"), "file").unwrap_err();
        assert!(error.to_string().starts_with(fault), "{line}: {error}");
    }
    assert!(snake::levels::all().all(|level| level.goal.is_some()));
}

#[test]
fn the_goal_is_shown_and_cheered_and_play_goes_on_even_after_a_resume() {
    let mut game = Emulator::new(on(parse(&format!("goal: 20\n{GRID}"), "den").ok()));
    game.play_to(10);
    game.assert_shows("den goal 20   Length");
    let mut game = game.relaunch(Settings::default(), WINDOW);
    game.press("c");
    game.play_to(30);
    game.assert_shows("den goal 20 reached!");
}

#[test]
fn a_built_in_levels_goal_is_in_no_file_yet_comes_back_with_the_game() {
    let mut game = Emulator::new(on(named("cross")));
    game.play_to(10);
    let mut game = game.relaunch(Settings::default(), WINDOW);
    let save = std::fs::read_to_string(game.data.path().join("save.json")).unwrap();
    assert!(save.contains("cross") && !save.contains("goal"));
    game.press("c");
    game.assert_shows("cross goal 100");
}

#[test]
fn a_reached_goal_earns_a_tick_and_the_next_level() {
    let mut settings = on(named("cross"));
    settings.rules.seed = Some(1);
    let mut game = Emulator::new(settings);
    finish_at(&mut game, 10);
    game.assert_lacks("next level");
    game.press("nr");
    game.play_to(100);
    game.crash();
    game.assert_shows("Next level: pillars");
    game.press("n");
    assert_eq!(game.game().setup().level, named("pillars"));

    let mut game = game.relaunch(Settings::default(), WINDOW);
    assert_eq!(game.game().setup().level, None, "flags set the rules");
    game.open("Levels");
    game.on_row("cross", "");
    assert!(game.selected_row().ends_with("/100  ✓"), "{}", game.text());
    assert_eq!(game.text().matches('✓').count(), 1);
    game.on_row("cross", "\n");
    game.crash();
    game.assert_shows("next level");
}

#[test]
fn the_menu_shows_a_levels_best_from_the_tables_of_version_1_and_previews_it() {
    let data = Home::from_fixture("v1").copy_of_data();
    let mut game = Emulator::with_data(data, solo, Settings::default(), WINDOW);
    game.open("Levels");
    game.assert_shows("cross            70/100");
    game.on_row("spiral", "");
    game.assert_shows("spiral goal 150");
    game.press("~~");
    assert_eq!(game.game().setup().level, None);
}

#[test]
fn game_over_says_where_the_game_stands_even_with_no_room_for_a_box() {
    for mut settings in [Settings::default(), board(12, 4)] {
        settings.rules.seed = Some(3);
        let mut game = Emulator::new(settings);
        for (score, standing) in [
            (40, "record"),
            (40, "2nd best, tied with your best"),
            (10, "3rd best, 30 short of your record"),
            (10, "4th best, 30 short"),
            (0, " 40 short of your record"),
        ] {
            finish_at(&mut game, score);
            game.assert_shows(standing);
            game.press("r");
        }
    }
}

/// A game that has just reached the goal of a level that was chosen in the menu.
fn clearing(level: &str, mut game: Emulator) -> Emulator {
    game.open("Levels");
    game.on_row(level, "\n");
    let goal = named(level).unwrap().goal.unwrap();
    // Some seeds trap the simple steering of `play_to`, and the menu keeps a waiting board's seed.
    assert_eq!(game.game().seed(), 1);
    game.play_to(goal);
    game
}

fn cheering() -> Emulator {
    let game = clearing("cross", Emulator::new(Settings::default()));
    game.assert_shows("Level cleared!");
    game.assert_shows("Next level: pillars");
    game
}

#[test]
fn the_first_clear_pauses_on_a_cheer_that_outlasts_the_keys_meant_for_the_snake() {
    let mut game = cheering();
    let steps = game.game().steps();
    game.now += Duration::from_millis(499);
    game.press("ULDRwn");
    game.press_key(KeyCode::Char(' '));
    game.tick(3);
    game.assert_shows("Level cleared!");
    game.now += Duration::from_millis(1);
    game.press("R");
    game.tick(1);
    game.assert_lacks("Level cleared!");
    assert_eq!(game.game().steps(), steps + 1);
}

#[test]
fn the_cheer_and_the_ending_ignore_n_and_enter_for_their_first_half_second() {
    for key in ["n", "\n"] {
        let ending = clearing("cross", with_all_cleared_but("cross"));
        for mut game in [cheering(), ending] {
            game.now += Duration::from_millis(360);
            game.press(key);
            game.assert_shows("cleared!");
            game.now += Duration::from_millis(140);
            game.press(key);
            game.assert_shows("Level 2 of 8");
        }
    }
}

#[test]
fn enter_that_is_held_from_before_the_goal_stays_at_the_cheer() {
    for gap in [30, 90] {
        let mut game = Emulator::new(on(named("cross")));
        game.play_to(90);
        game.play_up_to_food();
        game.press("p\n");
        game.tick(1);
        // The key begins to repeat half a second after the press, of which the tick took 125 ms.
        game.now += Duration::from_millis(375);
        for _ in 0..40 {
            game.press("\n");
            game.assert_shows("Level cleared!");
            game.now += Duration::from_millis(gap);
        }
        game.now += Duration::from_millis(130);
        game.press("\n");
        game.assert_shows("Level 2 of 8");
    }
}

#[test]
fn every_way_to_the_next_level_saves_the_game_that_is_left() {
    for (keys, is_kept) in [
        ("n", true),
        ("\n", true),
        ("m\n\n", true),
        (" pn", true),
        (" pryn", false),
    ] {
        let mut game = cheering();
        game.now += Duration::from_secs(1);
        game.press(keys);
        assert_eq!(game.game().setup().level, named("pillars"), "{keys:?}");
        assert_eq!(game.leave().is_saved, is_kept, "{keys:?}");

        let game = game.relaunch(Settings::default(), WINDOW);
        assert_eq!(game.game().setup().level, named("pillars"), "{keys:?}");
        let offers_save = game.text().contains("continue, 100 points");
        assert_eq!(offers_save, is_kept, "{keys:?}");
        let scores = game.app.session.store.scores();
        assert_eq!(
            (
                scores.best_on(&named("cross").unwrap()),
                scores.tables[0].entries.len()
            ),
            (100, 1)
        );
    }
}

#[test]
fn a_repeated_no_stays_a_no_until_n_has_rested_for_a_second() {
    let mut game = cheering();
    game.press("rn");
    for gap in [0, 500, 30, 30, 1000, 1000] {
        game.now += Duration::from_millis(gap);
        game.press("n");
        game.assert_shows("Paused");
        assert_eq!(game.app.session.settings.rules.level, named("cross"));
    }
    game.now += Duration::from_millis(1001);
    game.press("n");
    game.assert_shows("Level 2 of 8");
    game.relaunch(Settings::default(), WINDOW)
        .assert_shows("continue, 100 points");
}

#[test]
fn n_answers_a_second_question_at_once_and_is_not_held_back_after_another_kind_of_no() {
    let mut game = cheering();
    game.press("rnrn");
    game.assert_shows("Paused");

    game.now += Duration::from_secs(2);
    game.press("r~n");
    game.assert_shows("Level 2 of 8");
}

#[test]
fn n_leads_to_no_other_level_from_a_question_escs_choices_or_the_menu() {
    for (keys, row) in [
        ("pr", None),
        ("~", None),
        ("pm", None),
        ("pm", Some("Back to the defaults")),
    ] {
        let mut game = cheering();
        game.play_to(110);
        game.press(keys);
        if let Some(row) = row {
            game.on_row(row, "\n");
        }
        game.press("n");
        assert_eq!(game.game().score(), 110, "{keys:?}");
        assert_eq!(game.app.session.settings.rules.level, named("cross"));
        assert_eq!(game.app.period(), None);
    }
}

#[test]
fn n_does_nothing_to_a_moving_snake_or_before_the_goal() {
    let mut game = cheering();
    game.play_to(110);
    game.press("n");
    assert_eq!(game.game().score(), 110);
    game.press("p");
    game.assert_shows("n next level");
    game.press("n");
    game.assert_lacks("next level");
    game.press("n");
    assert_eq!(game.game().setup().level, named("pillars"));
}

#[test]
fn a_level_that_was_cleared_the_day_before_is_not_interrupted_and_the_list_opens_after_it() {
    let mut game = cheering().relaunch(Settings::default(), WINDOW);
    game.play_to(100);
    assert!(game.app.period().is_some(), "{}", game.text());
    game.press("p");
    game.open("Levels");
    assert!(
        game.selected_row().starts_with("pillars"),
        "{}",
        game.text()
    );
}

#[test]
fn the_score_at_the_cheer_gives_way_to_the_same_games_last_one() {
    let mut game = cheering();
    game.play_to(120);
    game.crash();
    game.assert_shows("a new record");
    let scores = snake::storage::Folder::at(game.quit().path())
        .scores()
        .unwrap();
    let entries = scores.tables[0].entries.iter().map(|entry| entry.score);
    assert_eq!(entries.collect::<Vec<_>>(), [120]);
}

#[test]
fn the_best_game_goes_on_to_its_crash_though_it_ate_no_more_after_the_cheer() {
    let mut game = cheering();
    game.crash();
    let (score, steps) = (game.game().score(), game.game().steps());
    let data = game.quit();
    let folder = snake::storage::Folder::at(data.path());
    let id = folder.scores().unwrap().best_of_all().unwrap();
    let (_, best) = folder.best_game(id).unwrap();
    assert_eq!((score, best.steps(), best.is_over()), (100, steps, true));
}

/// One who has scored 500 on every built-in level but this one.
fn with_all_cleared_but(left: &str) -> Emulator {
    use snake::model::{Entry, GameId, Scores, Setup};
    let mut scores = Scores::default();
    for (level, id) in snake::levels::all().zip(1..) {
        let entry = Entry {
            score: 500,
            length: 53,
            date: "2026-12-24".into(),
            game: GameId(id),
        };
        if level.name.to_string() != left {
            scores.enter(&Setup::for_level(level).table_key(), &entry);
        }
    }
    let mut stored = serde_json::to_value(scores).unwrap();
    stored["version"] = 1.into();
    let data = tempfile::tempdir().unwrap();
    std::fs::write(data.path().join("scores.json"), stored.to_string()).unwrap();
    Emulator::with_data(data, solo, Settings::default(), WINDOW)
}

#[test]
fn clearing_the_last_of_the_eight_is_an_ending_with_each_best_and_their_sum() {
    for (last, goal) in [("spiral", 150), ("cross", 100)] {
        let mut game = clearing(last, with_all_cleared_but(last));
        let assert_ending = |game: &Emulator| {
            game.assert_shows("All eight levels cleared!");
            let score = game.game().score();
            game.assert_shows(&format!("{score}/{goal}  ✓"));
            game.assert_shows("portals         500/300  ✓");
            game.assert_shows(&format!("In all         {}", 7 * 500 + score));
        };
        assert_ending(&game);
        game.now += Duration::from_secs(1);
        game.press(" ");
        game.assert_shows("Paused");
        game.crash();
        assert_ending(&game);
    }
}

#[test]
fn the_next_level_saves_the_game_from_the_ending_too() {
    for key in ["n", "\n"] {
        let mut game = clearing("cross", with_all_cleared_but("cross"));
        game.assert_shows("All eight levels cleared!");
        game.now += Duration::from_secs(1);
        game.press(key);
        game.assert_shows("Level 2 of 8");
        game.relaunch(Settings::default(), WINDOW)
            .assert_shows("c continue, 100 points on cross");
    }
}

#[test]
fn the_last_level_alone_is_not_called_all_eight() {
    let game = clearing("spiral", Emulator::new(Settings::default()));
    game.assert_shows("The last level is cleared!");
    game.assert_shows("cross             0/100");
    game.assert_lacks("next level");
}

#[test]
fn enter_does_nothing_at_an_ending_that_has_no_next_level() {
    let mut game = clearing("spiral", Emulator::new(Settings::default()));
    // A press, the repeats of a held key, and more presses.
    for gap in [1000, 500, 30, 30, 90, 1000, 1000] {
        game.now += Duration::from_millis(gap);
        game.press("\n");
        game.assert_shows("The last level is cleared!");
        assert_eq!(game.app.period(), None);
    }
    game.press(" ");
    game.assert_lacks("cleared!");
    game.assert_shows("Paused");
}
