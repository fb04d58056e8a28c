//! The player knows a level as a file, whatever else has the same grid or name.

use std::fs;
use std::time::Duration;

use snake::model::Size;
use snake::settings::Settings;
use snake::words::Words;
use tempfile::TempDir;

use crate::support::emulator::{Emulator, WINDOW, solo};
use crate::support::home::Home;

const GRID: &str = "........\n++@.....\n........\n........";

fn add_level(data: &TempDir, file: &str, header: &str) {
    let folder = data.path().join("levels");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(file), format!("{header}\n{GRID}")).unwrap();
}

fn with_levels(files: &[(&str, &str)]) -> Emulator {
    let data = tempfile::tempdir().unwrap();
    for (file, header) in files {
        add_level(&data, file, header);
    }
    Emulator::with_data(data, solo, Settings::default(), WINDOW)
}

fn file_in_play(game: &Emulator) -> Option<&str> {
    game.game().setup().level.as_ref()?.file.as_deref()
}

#[test]
fn levels_with_one_grid_come_once_each_and_in_order() {
    let mut game = with_levels(&[
        ("a.txt", "goal: 10"),
        ("b.txt", "goal: 10\nwrap: yes"),
        ("c.txt", "goal: 10"),
    ]);
    game.open("Levels");
    game.on_row("a ", "\n");
    game.play_to(10);
    game.crash();
    game.press("n");
    assert_eq!(
        (file_in_play(&game), game.game().setup().wrap),
        (Some("b.txt"), true)
    );
    game.open("Rules");
    game.on_row("Edges", "Rm");
    game.crash();
    game.press("n");
    assert_eq!(file_in_play(&game), Some("c.txt"));
    game.crash();
    game.assert_lacks("next level");
}

#[test]
fn after_the_last_level_enter_does_nothing_and_space_or_an_arrow_plays_on() {
    for plays_on in [" ", "U"] {
        let mut game = with_levels(&[("a.txt", "goal: 10"), ("b.txt", "goal: 20")]);
        game.open("Levels");
        game.on_row("a ", "\n");
        for goal in [10, 20] {
            game.play_to(goal);
            game.now += Duration::from_secs(1);
            game.press("\n");
        }
        assert_eq!(file_in_play(&game), Some("b.txt"));
        game.press("\n\n\n");
        game.assert_shows("Level cleared!");
        game.assert_lacks("Enter");
        assert_eq!(game.app.period(), None);

        game.press(plays_on);
        assert!(game.app.period().is_some(), "{}", game.text());
    }
}

#[test]
fn levels_are_listed_with_numbers_by_their_value_and_letters_in_either_case_together() {
    let names = [
        "2",
        "10",
        "attic",
        "Barn",
        "den",
        "Den copy",
        "level1",
        "Level2",
        "level03",
        "level10",
        "level99999999999999999999999",
        "да",
        "Дом",
        "第2关",
        "第10关",
    ];
    let home = Home::new();
    for name in names {
        home.write(&format!("data/levels/{name}.txt"), GRID);
    }
    let ran = home.run("levels");
    let own = ran.out.lines().skip(snake::levels::names().len());
    let listed: Vec<&str> = own
        .map(|line| line.trim_end_matches("8x4").trim())
        .collect();
    assert_eq!(listed, names);
}

#[test]
fn the_next_level_and_the_menu_go_by_the_value_of_a_number() {
    let files = ["level1.txt", "level2.txt", "level10.txt"];
    let mut game = with_levels(&files.map(|file| (file, "goal: 10")));
    game.open("Levels");
    game.on_row("level1 ", "D");
    assert!(game.selected_row().starts_with("level2 "));
    game.press("U\n");
    game.play_to(10);
    for next in &files[1..] {
        game.crash();
        game.press("n");
        assert_eq!(file_in_play(&game), Some(*next));
    }
}

#[test]
fn backups_and_system_files_are_passed_over_in_silence() {
    let home = Home::new();
    for name in ["a.txt", "a.txt~", "a.txt.BAK", "#a.txt#", "a.txt.orig"] {
        home.write(&format!("data/levels/{name}"), GRID);
    }
    for name in [
        "Thumbs.db",
        "desktop.ini",
        ".DS_Store",
        ".a.txt.swp",
        "~$a.txt",
    ] {
        home.write(&format!("data/levels/{name}"), [0xff, 0, 1]);
    }
    let ran = home.run("levels");
    assert_eq!(
        (ran.code, ran.out.lines().count(), ran.err.as_str()),
        (Some(0), 9, "")
    );
}

#[test]
fn the_remembered_level_is_the_same_file_whatever_takes_its_name() {
    let mut game = with_levels(&[("den.txt", "name: The den")]);
    game.open("Levels");
    game.on_row("The den", "\n");
    for copy in ["den copy.txt", "a copy.txt"] {
        add_level(&game.data, copy, "name: The den\n.......#");
        game = game.relaunch(Settings::default(), WINDOW);
        assert_eq!(file_in_play(&game), Some("den.txt"));
    }
    fs::remove_file(game.data.path().join("levels/den.txt")).unwrap();
    let game = game.relaunch(Settings::default(), WINDOW);
    game.assert_shows("The den cannot be read");
}

#[test]
fn settings_that_hold_only_a_name_still_find_their_level() {
    let game = with_levels(&[
        ("den.txt", "name: The den"),
        ("den copy.txt", "name: The den"),
    ]);
    let settings = r#"{"version": 1, "level": "The den"}"#;
    fs::write(game.data.path().join("settings.json"), settings).unwrap();
    assert_eq!(
        file_in_play(&game.relaunch(Settings::default(), WINDOW)),
        Some("den.txt")
    );
}

#[test]
fn the_levels_are_read_once_for_each_opening_of_the_menu() {
    let mut game = with_levels(&[("a.txt", "")]);
    game.press("m");
    add_level(&game.data, "bad.txt", "#?#");
    add_level(&game.data, "later.txt", "");
    game.on_row("Levels", "\n");
    game.assert_lacks("later");
    game.on_row("a ", "\n");
    game.assert_lacks("bad.txt");
    game.open("Levels");
    game.assert_shows("later");
}

#[test]
fn the_stored_file_of_a_level_and_the_list_of_ended_games_are_still_read() {
    let data = Home::from_fixture("v1-additions").copy_of_data();
    for file in ["a den.txt", "den copy.txt"] {
        add_level(&data, file, "name: den");
    }
    let mut game = Emulator::with_data(data, solo, Settings::default(), WINDOW);
    assert_eq!(file_in_play(&game), Some("den copy.txt"));

    // The fixture's save is the start of the game that it lists as ended.
    game.press("c");
    assert_eq!(game.game().steps(), 1);
    fs::remove_file(game.data.path().join("save.json")).unwrap();
    assert!(!game.quit().path().join("save.json").exists());
}

#[test]
fn a_long_name_keeps_its_start_and_its_end_wherever_it_is_shortened() {
    let mut game = with_levels(&[("z.txt", "name: The very, very secret garden 11")]);
    game.open("Levels");
    game.on_row("The very, ve..et garden 11  0", "\n");
    game.assert_shows(" The very,..garden 11 ");

    game.play_to(10);
    game.press("p");
    game.open("Classic game");
    let game = game.relaunch(Settings::default(), WINDOW);
    game.assert_shows("10 points on The ve..en 11");
}

#[test]
fn a_long_name_takes_all_that_its_row_of_levels_does_not_need() {
    for (name, goal, best, has_tick, wanted) in [
        ("den", "", 0, true, "den               0"),
        ("den", "100", 120, true, "den             120/100  ✓"),
        (
            "Secret garden",
            "100",
            120,
            false,
            "Secret garden   120/100  done",
        ),
        (
            "Level 1 (easy)",
            "100",
            120,
            true,
            "Level 1 (easy)  120/100  ✓",
        ),
        (
            "Level 1 (easy)",
            "100",
            1200,
            true,
            "Level 1 (easy)  1200/100 ✓",
        ),
        (
            "World 1 - The Forest",
            "",
            0,
            true,
            "World 1 - The Forest  0",
        ),
        (
            "World 1 - The Forest",
            "100",
            90,
            true,
            "World 1 - The Forest  90/100",
        ),
        (
            "World 1 - The Forest",
            "100",
            120,
            true,
            "World 1 ..e Forest  120/100 ✓",
        ),
        (
            "World 1 - The Forest",
            "100",
            120,
            false,
            "World 1..Forest  120/100 done",
        ),
        (
            "河边那座很旧很旧的磨坊第12关",
            "",
            0,
            true,
            "河边那座很旧..的磨坊第12关  0",
        ),
    ] {
        let mut level = snake::levels::parse(GRID, name).unwrap();
        level.goal = goal.parse().ok();
        assert_eq!(Words::ENGLISH.level_result(&level, best, has_tick), wanted);
    }
}

#[test]
fn a_long_name_leaves_the_card_of_levels_as_wide_as_it_was() {
    let top_of_card = |header| {
        let mut game = with_levels(&[("a.txt", header)]);
        game.open("Levels");
        let text = game.text();
        text.lines()
            .find(|line| line.contains('╭'))
            .unwrap()
            .to_owned()
    };
    for header in [
        "name: The old mill by the river 12",
        "name: The old mill by the river 12\ngoal: 100",
    ] {
        assert_eq!(top_of_card(header), top_of_card("name: den"));
    }
}

#[test]
fn in_a_menu_of_one_line_the_title_gives_way_to_a_long_name() {
    let mut game = with_levels(&[("a.txt", "name: The old mill by the river 12")]);
    game.open("Levels");
    game.on_row("The old", "");
    for (width, height, places) in [(41, 5, 0), (41, 24, 1), (36, 24, 1)] {
        game.resize(width, height);
        game.assert_shows("The old mill..the river 12 0");
        game.assert_shows("Esc back");
        assert_eq!(game.text().matches("10 of 10").count(), places);
    }
}

#[test]
fn in_a_menu_of_one_line_a_cut_row_ends_in_two_dots_and_never_in_part_of_a_number() {
    const ROW: &str = "The old mil..he river 12 120";
    let mut game = with_levels(&[("a.txt", "name: The old mill by the river 12")]);
    game.open("Levels");
    game.on_row("The old", "\n");
    game.play_to(120);
    game.press("p");
    game.open("Levels");
    game.on_row("The old", "");
    for size in Size::new(10, 12).positions() {
        game.resize(20 + size.x, 8 + size.y);
        let text = game.text();
        let line = text.lines().find(|line| line.contains("The old"));
        let shown = line.expect(&text).trim();
        let is_right = match shown.strip_suffix("..") {
            Some(start) => {
                let rest = ROW.strip_prefix(start).expect(&text);
                let splits_number =
                    start.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric);
                !splits_number && usize::from(20 + size.x) < ROW.len()
            }
            None => shown == ROW,
        };
        assert!(is_right, "{text}");
    }
}

#[test]
fn the_printed_list_lines_up_by_the_longest_name_and_at_least_ten_columns() {
    let home = Home::new();
    home.write("data/levels/den.txt", GRID);
    let out = home.run("levels").out;
    assert!(out.starts_with("cross       30x18\n"), "{out}");
    assert!(out.ends_with("den         8x4\n"), "{out}");

    home.write(
        "data/levels/long.txt",
        format!("name: 秘密花园第10关\n{GRID}"),
    );
    let out = home.run("levels").out;
    assert!(out.starts_with("cross           30x18\n"), "{out}");
    assert!(
        out.ends_with("den             8x4\n秘密花园第10关  8x4\n"),
        "{out}"
    );
}
