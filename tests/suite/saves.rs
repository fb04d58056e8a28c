//! No game is lost: saves through the real binary.

use std::fs;
use std::time::Duration;

use crate::support::boards::classic;
use crate::support::deadline::TIMEOUT;
use crate::support::emulator::{Emulator, WINDOW, with};
use crate::support::games::{FLAGS, crash, finish_a_game, leave_a_game, play_to};
use crate::support::home::Home;
use crate::support::pty::{DOWN, Pty, UP, keys_to_score};
use crate::support::slow_disk::hold_the_lock;
use rustix::process::Signal;
use snake::model::Direction;
use snake::settings::Settings;
use snake::storage::Folder;

/// The number of files in the data folder whose names start with `start`.
fn count_files(home: &Home, start: &str) -> usize {
    let files = fs::read_dir(home.data("")).unwrap().flatten();
    let wanted = files.filter(|file| file.file_name().to_string_lossy().starts_with(start));
    wanted.count()
}

#[test]
fn a_game_with_no_points_is_saved_only_if_there_is_no_other_save() {
    let home = Home::new();
    let false_start = || {
        let mut pty = Pty::play(&home, FLAGS);
        pty.send(UP);
        pty.quit();
        pty.text().contains("Saved")
    };
    assert!(false_start());
    leave_a_game(&home, 30);
    assert!(!false_start());
    assert_eq!(home.saves(), [30, 0]);
    Pty::play(&home, "").wait_for("c continue, 30 points");
}

#[test]
fn every_game_is_kept_and_the_menu_offers_each() {
    let home = Home::new();
    for foods in 1..=12 {
        leave_a_game(&home, foods * 10);
    }
    let all = [120, 110, 100, 90, 80, 70, 60, 50, 40, 30, 20, 10];
    assert_eq!(home.saves(), all);
    assert_eq!(home.scores(), [110, 100, 90, 80, 70, 60, 50, 40, 30, 20]);

    // A game that is saved as it goes, and then ends, takes only its own save with it.
    let (mut pty, mut game) = play_to(&home, 20, "");
    pty.wait_until("the autosave", || home.saves()[0] == 20);
    crash(&mut pty, &mut game);
    pty.send("m");
    pty.wait_until("its removal", || home.saves() == all);
    pty.on_row("Saved games", "\r");
    pty.wait_for("16x12, walls, turn by turn");
    pty.on_row("10  20", "\r");
    pty.wait_for("Score 10 ");
    pty.quit();
    assert_eq!(
        home.saves(),
        [10, 120, 110, 100, 90, 80, 70, 60, 50, 40, 30, 20]
    );
}

#[test]
fn old_saves_with_few_points_outlast_a_run_through_the_levels() {
    let mut game = Emulator::new(Settings::default());
    for score in [10, 20, 30, 40] {
        game.play_to(score);
        // Without a seed, the way to the food on a level now and then leads into a trap.
        game = game.relaunch(with(|rules| rules.seed = Some(1)), WINDOW);
    }
    for name in snake::levels::names() {
        game.open("Levels");
        game.on_row(name, "\n");
        game.play_to(50);
        game.press("p");
    }
    let data = game.quit();
    let saves = Folder::at(data.path()).saved_games(&mut Default::default());
    let scores: Vec<u32> = saves.iter().map(|saved| saved.recording.score).collect();
    assert_eq!(scores, [50, 50, 50, 50, 50, 50, 50, 50, 40, 30, 20, 10]);
}

#[test]
fn deleting_old_saves_by_hand_keeps_their_scores_and_the_best_game() {
    let home = Home::new();
    for score in [30, 20, 10] {
        leave_a_game(&home, score);
    }
    for file in ["save-1.json", "save-2.json"] {
        fs::remove_file(home.data(file)).unwrap();
    }
    assert_eq!(home.printed_scores(), [30, 20, 10]);
    assert!(home.run("replay best --check").out.contains("score: 30\n"));
}

#[test]
fn scores_that_are_entered_together_keep_their_order_and_one_best_game() {
    let home = Home::new();
    finish_a_game(&home, 10);
    let tables = fs::read(home.data("scores.json")).unwrap();
    // While the tables are a newer version's, no score can be entered.
    home.write("data/scores.json", r#"{"version": 99}"#);
    for _ in 0..11 {
        leave_a_game(&home, 40);
    }
    home.write("data/scores.json", tables);
    leave_a_game(&home, 20);

    assert_eq!(home.scores(), [40; 10]);
    let earliest = &home.json("data/save-1.json")["id"];
    let best = &home.json("data/scores.json")["tables"][0]["entries"][0];
    assert_eq!(best["game"], *earliest);
    assert!(home.data(&format!("record-{earliest}.json")).exists());
    assert_eq!(count_files(&home, "record"), 1);
}

#[test]
fn the_commands_count_a_saved_game_as_the_menu_does_and_store_nothing() {
    let home = Home::new();
    let game = leave_a_game(&home, 50);
    assert!(home.run("scores").out.contains(" 1.      50       8"));
    assert_eq!(home.printed_scores(), [50]);
    let checked = format!("outcome: unfinished\nscore: 50\nsteps: {}\n", game.steps());
    assert_eq!(home.run("replay best --check").out, checked);
    Pty::play(&home, "replay best").wait_for(&format!("/{}", game.steps()));
    assert!(!home.data("scores.json").exists());

    let mut false_claim = home.json("data/save.json");
    false_claim["score"] = 600.into();
    home.write("data/save.json", false_claim.to_string());
    assert_eq!(home.run("scores").out, "No scores yet.\n");
    home.run("replay best").assert_failed(1, "no high score");

    home.write("data/save.json", "rubbish");
    home.run("scores").assert_failed(0, "save.json was damaged");
}

#[test]
fn turning_to_a_saved_game_keeps_the_one_in_progress() {
    let home = Home::new();
    leave_a_game(&home, 30);
    let (mut pty, _) = play_to(&home, 20, "");
    pty.send("m");
    pty.on_row("Saved games", "\r");
    pty.on_row("30  20", "\r");
    pty.wait_for("Score 30 ");
    pty.quit();
    assert_eq!(home.saves(), [30, 20]);
}

#[test]
fn a_save_never_goes_back() {
    let home = Home::new();
    let mut game = leave_a_game(&home, 10);
    let [mut ahead, mut untouched, mut astray] = [(); 3].map(|()| Pty::play(&home, "resume"));
    let mut other_way = game.clone();
    ahead.send(keys_to_score(&mut game, 50));
    ahead.quit();
    untouched.quit();
    assert_eq!(home.saves(), [50]);

    // One of these turns is not the one that led to 50.
    let before = other_way.steps();
    for turn in Direction::ALL {
        if other_way.steps() == before
            && other_way.snake().can_turn(turn, other_way.board())
            && home.json("data/save.json")["moves"]
                .as_str()
                .unwrap()
                .chars()
                .nth(before as usize)
                != Some(turn.letter())
        {
            other_way.step(turn);
            astray.send(crate::support::pty::key(turn));
        }
    }
    astray.quit();
    assert_eq!(home.saves(), [50, 10]);

    let mut resumed = Pty::play(&home, "resume");
    resumed.send("m");
    resumed.on_row("Saved games", "\r");
    resumed.wait_for(" 10  20");
    assert!(!resumed.text().contains(" 50  20"));
}

#[test]
fn a_killed_game_is_there_to_resume() {
    let home = Home::new();
    let (mut pty, game) = play_to(&home, 30, "");
    pty.wait_until("the autosave", || home.saves() == [30]);
    pty.signal(Signal::KILL);
    pty.exit_code();
    let resumed = Pty::play(&home, "resume");
    resumed.wait_for(&format!("Length {}", game.snake().length()));
}

#[test]
fn a_moving_game_is_never_five_seconds_ahead_of_its_save() {
    for speed in ["2000ms", "700ms", "8"] {
        let settings = with(|rules| (rules.wrap, rules.speed) = (Some(true), speed.parse().ok()));
        let mut game = Emulator::new(settings);
        game.press("R");
        let period = game.app.period().unwrap();
        let folder = Folder::at(game.data.path());
        while period * game.game().steps() as u32 <= Duration::from_secs(12) {
            game.step(Direction::Right);
            // As after a kill: the jobs that were sent are done, and no more.
            game.app.session.store.flush();
            let saved = folder
                .saved_games(&mut Default::default())
                .into_iter()
                .next();
            let ahead =
                game.game().steps() - saved.map_or(0, |saved| saved.recording.moves.len() as u64);
            assert!(period * (ahead as u32) < Duration::from_secs(5), "{speed}");
        }
    }
}

#[test]
fn suspending_waits_for_a_save_that_is_held_up() {
    let mut game = Emulator::new(Settings::default());
    let lock = hold_the_lock(game.data.path());
    game.play_to(10);
    game.press("p");
    game.app.session.store.timeout = Duration::from_millis(50);
    game.app.session.store.flush();

    game.app.session.store.timeout = TIMEOUT;
    drop(lock);
    game.app.suspend();
    assert!(game.data.path().join("save.json").exists());
}

#[test]
fn a_held_lock_does_not_stop_play_and_quitting_waits_for_it() {
    for by_signal in [false, true] {
        let home = Home::new();
        let lock = hold_the_lock(&home.data(""));
        let flags = format!("{FLAGS} --record mine.json");
        let mut pty = Pty::start(&home, &flags, &[("SNAKE_TEST_DISK_TIMEOUT", "0")]);
        pty.wait_for("quit");
        let mut game = classic(16, 12, 5);
        pty.send(keys_to_score(&mut game, 20));
        let score = crash(&mut pty, &mut game);
        pty.wait_until("the recording", || home.path().join("mine.json").exists());
        pty.send(["r", DOWN].concat());
        pty.wait_for(&format!("Score 0   Best {score} "));
        pty.wait_for("▼");
        if by_signal {
            pty.signal(Signal::TERM)
        } else {
            pty.send("q")
        }
        pty.wait_for("still saving");
        drop(lock);
        assert_eq!(pty.exit_code(), if by_signal { 143 } else { 0 });
        assert!(pty.text().contains("Saved"), "{}", pty.text());
        assert_eq!((home.scores(), home.saves()), (vec![score], vec![0]));
        assert_eq!(home.json("data/last.json")["score"], score);
        assert_eq!(home.json("mine.json")["score"], score);
    }
}

#[test]
fn what_waited_for_the_lock_is_stored_once_it_is_free() {
    let home = Home::new();
    let lock = hold_the_lock(&home.data(""));
    let (mut pty, mut game) = play_to(&home, 20, "");
    let score = crash(&mut pty, &mut game);
    drop(lock);
    pty.wait_until("the score", || home.scores() == [score]);
    pty.quit();
    assert_eq!(home.saves(), [0; 0]);
}

#[test]
fn a_version_1_save_outlasts_a_newer_one_and_all_are_written_in_version_2() {
    let home = Home::from_fixture("v1");
    leave_a_game(&home, 20);
    assert_eq!(home.saves(), [20, 60]);
    assert!(home.scores().contains(&60));
    for file in ["save", "save-1", "scores"] {
        assert_eq!(home.json(&format!("data/{file}.json"))["version"], 2);
    }
}

/// Only running a save shows that its score is false.
#[test]
fn a_false_save_is_listed_without_a_run_and_set_aside_when_it_is_resumed() {
    let home = Home::new();
    leave_a_game(&home, 30);
    let mut false_claim = home.json("data/save.json");
    false_claim["moves"] = "U".into();
    home.write("data/save.json", false_claim.to_string());

    leave_a_game(&home, 20);
    assert_eq!(home.scores(), [0; 0]);
    let mut pty = Pty::play(&home, "");
    pty.send("m");
    pty.on_row("Saved games", "\r");
    pty.on_row("30  20", "");
    assert_eq!(home.saves(), [20, 30]);
    pty.send("\r");
    pty.wait_for("save-1.json was damaged");
    assert_eq!(home.saves(), [20]);
}

#[test]
fn a_false_save_enters_no_table_and_leaves_the_record_alone() {
    let home = Home::from_fixture("v1");
    let mut save = home.json("data/save.json");
    save["score"] = 600.into();
    save["setup"]["wrap"] = false.into();
    save["setup"]["obstacles"] = 0.into();
    home.write("data/save.json", save.to_string());

    Pty::play(&home, "--width 12 --height 10 --step").wait_for("Best 80 ");
    leave_a_game(&home, 10);
    assert_eq!(home.scores(), [70, 80, 30]);
    assert_eq!(home.printed_scores(), [70, 80, 30, 10]);
    assert!(home.run("replay best --check").out.contains("score: 80\n"));
}

#[test]
fn a_save_with_false_moves_does_not_replace_its_own_best_game() {
    let home = Home::new();
    leave_a_game(&home, 30);
    leave_a_game(&home, 10);
    let mut save = home.json("data/save-1.json");
    let into_the_wall = format!("{}{}", save["moves"].as_str().unwrap(), "U".repeat(20));
    save["moves"] = into_the_wall.into();
    home.write("data/save-1.json", save.to_string());

    leave_a_game(&home, 20);
    assert!(home.run("replay best --check").out.contains("score: 30\n"));
}

#[test]
fn a_save_stays_until_its_score_is_stored() {
    for refuses_writes in [true, false] {
        let home = Home::new();
        leave_a_game(&home, 50);
        let limit = if refuses_writes {
            "ulimit -f 0;"
        } else {
            home.write("data/scores.json", r#"{"version": 99}"#);
            ""
        };
        let script = format!("{limit} exec \"$SNAKE\" resume");
        let mut pty = Pty::spawn(&home, &["sh", "-c", &script], &[]);
        pty.wait_for("Paused");
        pty.send("ry");
        pty.wait_for("c continue, 50 points");
        pty.quit();
        assert_eq!(home.saves(), [50]);

        let _ = fs::remove_file(home.data("scores.json"));
        let mut pty = Pty::play(&home, "resume");
        pty.send("ry");
        pty.quit();
        assert_eq!((home.scores(), home.saves()), (vec![50], vec![]));
    }
}

#[test]
fn an_open_game_is_saved_again_though_its_file_was_deleted() {
    let home = Home::new();
    leave_a_game(&home, 20);
    let mut open = Pty::play(&home, "resume");
    leave_a_game(&home, 30);
    fs::remove_file(home.data("save-1.json")).unwrap();
    open.quit();
    assert!(open.text().contains("Saved"));
    assert_eq!(home.saves(), [20, 30]);
}

#[test]
fn a_game_that_ended_in_another_terminal_stays_finished() {
    let home = Home::new();
    let mut game = leave_a_game(&home, 10);
    let [mut first, mut behind, mut untouched] = [(); 3].map(|()| Pty::play(&home, "resume"));
    let keys = keys_to_score(&mut game, 30);
    first.send(&keys);
    crash(&mut first, &mut game);
    first.quit();
    finish_a_game(&home, 10);

    behind.send(&keys[..2 * UP.len()]);
    for pty in [&mut behind, &mut untouched] {
        pty.quit();
        assert!(!pty.text().contains("Saved"));
    }
    home.run("resume").assert_failed(1, "no saved game");
}

#[test]
fn a_game_that_is_left_for_a_level_is_offered_at_once() {
    let home = Home::new();
    let (mut pty, _) = play_to(&home, 10, "");
    pty.send("m");
    pty.on_row("Levels", "\r");
    pty.on_row("cross", "\r");
    pty.wait_for("c continue");
    pty.send("c");
    pty.wait_for("Score 10 ");
}

#[test]
fn the_last_line_says_saved_of_a_game_that_was_left_for_a_level_but_not_of_a_restarted_one() {
    let home = Home::new();
    let (mut left, _) = play_to(&home, 10, "");
    left.send("m");
    left.on_row("Levels", "\r");
    left.on_row("cross", "\r");
    left.quit();
    assert_eq!(
        left.text().trim(),
        "Score 10, best 10, length 4, seed 5. Saved: `snake resume` goes on."
    );

    let (mut restarted, _) = play_to(&home, 20, "");
    restarted.send("ry");
    restarted.quit();
    assert_eq!(
        restarted.text().trim(),
        "Score 20, best 20, length 5, seed 5."
    );
}

#[test]
fn on_a_disk_that_refuses_the_last_line_says_saved_only_if_the_old_save_has_every_move() {
    for (score, is_saved) in [(10, true), (20, false)] {
        let home = Home::new();
        let mut game = leave_a_game(&home, 10);
        let script = "ulimit -f 0; exec \"$SNAKE\" resume";
        let mut pty = Pty::spawn(&home, &["sh", "-c", script], &[]);
        pty.wait_for("quit");
        pty.send(keys_to_score(&mut game, score));
        pty.quit();
        assert_eq!(pty.text().contains("Saved"), is_saved, "{}", pty.text());
    }
}

#[test]
fn a_game_counts_once_however_many_files_hold_it_and_its_copies_go_first() {
    let home = Home::new();
    leave_a_game(&home, 10);
    let mut game = leave_a_game(&home, 20);
    let earlier = fs::read(home.data("save.json")).unwrap();
    let mut pty = Pty::play(&home, "resume");
    pty.send(keys_to_score(&mut game, 30));
    pty.quit();
    // What kills between two writes leave: the same game again, at an earlier move or the same one.
    home.write("data/save-20.json", earlier);
    for number in 21..32 {
        fs::copy(
            home.data("save.json"),
            home.data(&format!("save-{number}.json")),
        )
        .unwrap();
    }
    assert_eq!(home.saves(), [30, 10]);

    leave_a_game(&home, 40);
    assert_eq!(home.saves(), [40, 30, 10]);
    assert_eq!(count_files(&home, "save"), 3);
}

#[test]
fn a_newer_file_that_is_behind_gives_way_to_the_older_one_that_is_ahead() {
    let home = Home::new();
    let mut game = leave_a_game(&home, 10);
    let behind = fs::read(home.data("save.json")).unwrap();
    let mut pty = Pty::play(&home, "resume");
    pty.send(keys_to_score(&mut game, 20));
    pty.quit();
    fs::rename(home.data("save.json"), home.data("save-1.json")).unwrap();
    home.write("data/save.json", behind);
    assert_eq!(home.saves(), [20]);
}
