//! Goals, the next level, and where a game stands.

use crate::support::emulator::{Emulator, WINDOW, board, solo, with};
use crate::support::home::Home;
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
    assert!(save.contains(r#""version": 1"#) && !save.contains("goal"));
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
    game.assert_shows("n: next level, pillars");
    game.press("n");
    assert_eq!(game.game().setup().level, named("pillars"));

    let mut game = game.relaunch(Settings::default(), WINDOW);
    assert_eq!(
        game.game().setup().level,
        None,
        "only the menu is remembered"
    );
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
