//! Scores, saves and replays through the real binary: nothing is lost.

use std::fs;

use crate::support::boards::classic;
use crate::support::games::{FLAGS, crash, finish_a_game, leave_a_game, play_to};
use crate::support::home::Home;
use crate::support::pty::{Pty, RIGHT, UP, keys_to_crash, keys_to_score};
use crate::support::sized;
use rustix::process::Signal;
use snake::model::Dice;

#[test]
fn a_score_lasts_and_is_the_best_only_for_its_own_rules() {
    let home = Home::new();
    let score = finish_a_game(&home, 30);
    assert_eq!(home.scores(), [score]);
    Pty::play(&home, FLAGS).wait_for(&format!("Best {score} "));
    Pty::play(&home, &format!("{FLAGS} --wrap")).wait_for("Best 0 ");
}

#[test]
fn the_data_folder_follows_xdg() {
    let home = Home::new();
    let xdg = home.path().join("xdg");
    let env = [
        ("SNAKE_DATA_DIR", ""),
        ("XDG_DATA_HOME", xdg.to_str().unwrap()),
    ];
    let mut pty = Pty::start(&home, "--step", &env);
    pty.wait_for("quit");
    pty.send(UP);
    pty.quit();
    assert_eq!(
        xdg.join("snake/save.json").exists(),
        cfg!(not(target_os = "macos"))
    );
}

#[test]
fn the_last_game_the_best_game_and_a_recorded_one_replay() {
    let home = Home::new();
    finish_a_game(&home, 20);
    let best = finish_a_game(&home, 60);
    let (mut pty, mut game) = play_to(&home, 10, "--record mine.json");
    let last = crash(&mut pty, &mut game);
    // A false start afterwards does not replace the recorded game.
    pty.send(["r", UP].concat());
    pty.quit();
    for (which, score) in [("", last), ("best", best), ("mine.json", last)] {
        let mut pty = Pty::play(&home, &format!("replay {which}"));
        pty.send("++++++");
        pty.wait_for("Game over");
        pty.wait_for(&format!("Score {score} "));
        pty.quit();
    }
    assert_eq!(home.scores().len(), 3);
    let names = fs::read_dir(home.data(""))
        .unwrap()
        .map(|file| file.unwrap().file_name());
    assert_eq!(
        names
            .filter(|name| name.to_string_lossy().starts_with("record"))
            .count(),
        1
    );
}

#[test]
fn a_resumed_game_opens_paused_with_the_same_foods_to_come_and_counts_once() {
    let home = Home::new();
    let mut game = leave_a_game(&home, 20);
    let mut pty = Pty::play(&home, "resume --theme ascii");
    ["Paused", "Score 20 ", "@"]
        .into_iter()
        .for_each(|text| pty.wait_for(text));
    pty.send(keys_to_score(&mut game, 50));
    pty.wait_for("Score 50 ");
    pty.quit();
    assert!(home.scores().is_empty());

    let mut pty = Pty::play(&home, "");
    pty.wait_for("c continue");
    pty.send("c");
    let score = crash(&mut pty, &mut game);
    pty.quit();
    assert_eq!(home.scores(), [score]);
    home.run("resume").assert_failed(1, "no saved game");
}

#[test]
fn a_game_replaced_by_a_newer_save_or_a_restart_is_scored_once() {
    let home = Home::new();
    leave_a_game(&home, 20);
    Pty::play(&home, "").quit();
    assert!(
        home.scores().is_empty(),
        "a game that never began replaces nothing"
    );
    leave_a_game(&home, 30);
    assert_eq!(home.scores(), [20]);

    let mut pty = Pty::play(&home, "resume");
    pty.send("ry");
    pty.wait_for("Score 0 ");
    pty.quit();
    assert_eq!((home.scores(), home.saves()), (vec![30, 20], vec![20]));
}

#[test]
fn a_game_that_is_replaced_while_it_is_being_played_still_counts_once() {
    let home = Home::new();
    let mut game = leave_a_game(&home, 20);
    let mut resumed = Pty::play(&home, "resume");
    leave_a_game(&home, 10);
    resumed.send(keys_to_score(&mut game, 40));
    resumed.wait_until("the autosave", || home.saves() == [40, 10]);
    let score = crash(&mut resumed, &mut game);
    resumed.quit();
    assert_eq!(home.scores(), [score, 10]);
    assert_eq!(home.saves(), [10]);
}

#[test]
fn the_autopilot_touches_none_of_the_players_files() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--autopilot --width 4 --height 4 --speed 5ms");
    let wins = |pty: &Pty| pty.raw().matches("You win").count();
    pty.wait_until("a win", || wins(&pty) > 0);
    pty.send("r");
    pty.wait_until("another", || wins(&pty) > 1);
    pty.quit();
    assert!(!home.data("").exists());
}

#[test]
fn the_menu_sets_up_a_game_shows_the_scores_and_quits() {
    let home = Home::new();
    let score = finish_a_game(&home, 30);
    let mut pty = Pty::play(&home, "");
    pty.send("m");
    pty.on_row("Rules", "\r");
    pty.on_row("Edges", "\r");
    pty.wait_for("< wrap >");
    pty.send("\x1b");
    pty.wait_for("New game");
    pty.on_row("High scores", "\r");
    pty.wait_for("30x18, wrap, speed 8/s");
    pty.send(RIGHT);
    pty.wait_for(&format!(" 1.      {score}"));
    // Paused, the replay cannot end and go back by itself.
    pty.send("\r ");
    pty.wait_for("Left/Right step");
    pty.send("\x1b");
    pty.wait_for("High scores 2");
    pty.send("\x1b");
    pty.on_row("Quit", "\r");
    assert_eq!(pty.exit_code(), 0);
}

#[test]
fn damaged_files_are_set_aside_whole_and_the_player_is_told() {
    let home = Home::new();
    home.write("data/scores.json.damaged-1", "earlier");
    home.write("data/scores.json", "{\"version\": 1, \"tab");
    home.write("data/save.json", "rubbish");
    let mut pty = Pty::play(&home, FLAGS);
    pty.wait_for("scores.json was damaged; set aside as scores.json.damaged-2");
    pty.send(UP);
    pty.quit();
    assert!(pty.raw().contains("save.json was damaged") && pty.text().contains("Saved"));
    let read = |name| fs::read_to_string(home.data(name)).unwrap();
    assert_eq!(read("scores.json.damaged-1"), "earlier");
    assert_eq!(read("scores.json.damaged-2"), "{\"version\": 1, \"tab");
    assert_eq!(read("save.json.damaged-1"), "rubbish");
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let home = Home::new();
    let (names, newer) = (
        ["scores.json", "save.json", "last.json"],
        r#"{"version": 99, "tables": 7}"#,
    );
    names
        .iter()
        .for_each(|name| home.write(&format!("data/{name}"), newer));
    let (mut pty, mut game) = play_to(&home, 10, "");
    crash(&mut pty, &mut game);
    pty.send(["r", UP].concat());
    pty.quit();
    for name in names {
        assert!(
            pty.raw()
                .contains(&format!("{name} is from a newer version"))
        );
        assert_eq!(fs::read_to_string(home.data(name)).unwrap(), newer);
    }
    assert_eq!(
        home.saves(),
        [game.score()],
        "its score has nowhere else to go"
    );
    home.run("scores").assert_failed(1, "newer version");
}

#[test]
fn with_a_disk_that_refuses_the_best_is_kept_in_memory_and_stored_when_it_recovers() {
    let home = Home::new();
    // A file in the folder's place stops even root.
    home.write("data", "");
    let (mut pty, mut game) = play_to(&home, 20, "");
    let score = crash(&mut pty, &mut game);
    pty.send("r");
    pty.wait_for(&format!("Score 0   Best {score} "));
    crash(&mut pty, &mut classic(16, 12, 5));
    fs::remove_file(home.path().join("data")).unwrap();
    pty.quit();
    assert_eq!(pty.raw().matches("cannot be saved").count(), 1);
    assert_eq!(home.scores().first(), Some(&score));
}

#[test]
fn eight_games_that_end_at_once_all_keep_their_scores() {
    let home = Home::new();
    let mut games: Vec<_> = (1..=8)
        .map(|foods| play_to(&home, foods * 10, ""))
        .collect();
    games
        .iter_mut()
        .for_each(|(pty, game)| pty.send(keys_to_crash(game)));
    games.iter().for_each(|(pty, _)| pty.wait_for("Game over"));
    games.iter_mut().for_each(|(pty, _)| pty.quit());
    let mut expected: Vec<u64> = games.iter().map(|(_, game)| game.score().into()).collect();
    expected.sort_by(|a, b| b.cmp(a));
    assert_eq!(home.scores(), expected);
}

#[test]
fn a_kill_while_storing_loses_no_game_or_score_and_harms_no_file() {
    let (home, mut dice) = (Home::new(), Dice::new(8));
    let mut finished = vec![finish_a_game(&home, 10)];
    for round in 2..sized(8, 26) {
        let (mut pty, mut game) = play_to(&home, round * 10, "");
        pty.wait_until("the autosave", || {
            home.saves().first() == Some(&(round * 10))
        });
        let saves = round % 3 == 0;
        pty.send(if saves {
            "q".into()
        } else {
            keys_to_crash(&mut game)
        });
        // Not a wait for the game: this picks the moment of the fault.
        std::thread::sleep(std::time::Duration::from_micros(dice.below(6000) as u64));
        pty.signal(Signal::KILL);
        pty.exit_code();
        let scores = home.scores();
        let mut kept = scores
            .iter()
            .copied()
            .chain(home.saves().into_iter().map(u64::from));
        assert!(
            kept.any(|score| score >= u64::from(round) * 10),
            "the game is gone"
        );
        let is_kept = |score| scores.contains(score) || (scores.len() == 10 && *score <= scores[9]);
        assert!(
            finished.iter().all(is_kept),
            "{finished:?} against {scores:?}"
        );
        finished = scores;
        for which in ["", "best"] {
            assert_eq!(home.run(&format!("replay {which} --check")).err, "");
        }
        assert!(!home.run("resume").err.contains("damaged"));
    }
}

#[test]
fn the_players_own_levels_are_listed_and_play_by_name_whatever_lies_beside_them() {
    let home = Home::new();
    let grid = "......\n++@...\n......\n......";
    home.write("data/levels/den.txt", format!("name: The den\n{grid}"));
    home.write("data/levels/mine.txt", format!("name: cross\n{grid}."));
    home.write("data/levels/bad.txt", "#?#");
    let ran = home.run("levels");
    assert!(
        ran.out.ends_with("The den     6x4\nmine.txt    7x4\n"),
        "{ran:?}"
    );
    ran.assert_failed(1, "bad.txt:1:1");
    let names = [("DEN", "6x4"), ("mine.txt", "7x4"), ("cross", "30x18")];
    for (name, size) in &names[..sized(2, 3)] {
        assert!(
            home.run(&format!("solve --games 1 --level {name}"))
                .out
                .contains(size)
        );
    }
    home.run("--level bad").assert_failed(1, "bad.txt:1:1");

    let mut pty = Pty::play(&home, "");
    pty.send("m");
    pty.wait_for("bad.txt:1:1");
    pty.on_row("Levels", "\r");
    pty.on_row("The den", "\r");
    pty.quit();
    assert_eq!(home.json("data/settings.json")["level"], "The den");
    let mut pty = Pty::play(&home, "");
    pty.send(RIGHT);
    pty.wait_for("Game over");
    pty.quit();
    assert_eq!(home.json("data/last.json")["setup"]["width"], 6);
    if sized(false, true) {
        assert!(home.run("solve --games 1").out.contains("30x18"));
    }
}

#[test]
fn a_file_that_is_set_aside_is_named_however_the_program_ends() {
    for (flags, code) in [("--width 200", 1), ("", 143)] {
        let home = Home::new();
        home.write("data/scores.json", "{\"version\": 1, \"tab");
        let mut pty = Pty::start(&home, flags, &[]);
        if flags.is_empty() {
            pty.wait_for("quit");
            pty.signal(Signal::TERM);
        }
        assert_eq!(pty.exit_code(), code);
        assert!(
            pty.text()
                .starts_with("snake: scores.json was damaged; set aside")
        );
    }
}
