//! No file is lost: `--record`, links and permissions, through the real binary.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use snake::model::Direction::{Down, Left, Right, Up};

use crate::support::boards::classic;
use crate::support::games::{FLAGS, crash, finish_a_game, leave_a_game, play_to};
use crate::support::home::{Home, finish, recording};
use crate::support::pty::{Pty, UP, key, keys_to_score};

const NEWER: &str = r#"{"version": 99}"#;

#[test]
fn record_refuses_whatever_is_neither_empty_nor_a_recording() {
    let home = Home::from_fixture("v1");
    home.write("notes.txt", "milk");
    home.write("newer.json", NEWER);
    finish(home.command("mkfifo").arg("pipe"));
    symlink("data", home.path().join("link")).unwrap();
    for (file, cause) in [
        ("notes.txt", "not a recording"),
        ("data/scores.json", "not a recording"),
        ("link/last.json", "not a recording"),
        ("data/save-7.json", "not a recording"),
        ("data/Save-07.JSON", "not a recording"),
        ("data/lock-marker", "not a recording"),
        ("newer.json", "newer version"),
        ("pipe", "not a regular file"),
        ("data", "not a regular file"),
    ] {
        home.run(&format!("--record {file}"))
            .assert_failed(1, cause);
    }
    home.write("empty.json", "");
    home.write("old.json", recording("classic"));
    for file in ["empty.json", "old.json", "data/mine.json", "/dev/null"] {
        home.run(&format!("--record {file}"))
            .assert_failed(1, "needs a terminal");
    }
    assert_eq!(fs::read(home.path().join("notes.txt")).unwrap(), b"milk");
}

#[test]
fn a_game_with_no_points_never_replaces_a_recording_that_has_some() {
    let home = Home::new();
    home.write("game.json", recording("classic"));
    let mut pty = Pty::play(&home, &format!("{FLAGS} --record game.json"));
    pty.send(UP.repeat(7));
    pty.wait_for("Game over");
    pty.quit();
    assert_eq!(home.json("game.json")["score"], 450);
}

#[test]
fn a_failed_write_leaves_the_old_file_and_gives_the_systems_reason() {
    let home = Home::new();
    home.write("game.json", recording("classic"));
    let script = format!("ulimit -f 0; exec \"$SNAKE\" {FLAGS} --record game.json");
    let mut pty = Pty::spawn(&home, &["sh", "-c", &script], &[]);
    pty.wait_for("quit");
    pty.send(keys_to_score(&mut classic(16, 12, 5), 10));
    pty.quit();
    pty.wait_for("Not recorded: game.json: File too large");
    pty.wait_for("cannot be saved: File too large");
    pty.wait_for("could not store the recording in game.json: File too large");
    pty.wait_for("could not store the saved game in ");
    assert_eq!(home.json("game.json")["score"], 450);
    assert_eq!(
        fs::read_dir(home.path()).unwrap().count(),
        2,
        "a draft was left"
    );
}

#[test]
fn quitting_names_only_what_was_lost_with_the_folder_and_the_systems_reason() {
    for (foods, crashes, lost) in [
        (0, false, None),
        (1, false, Some("the saved game")),
        (1, true, Some("the last game and the score")),
    ] {
        let home = Home::new();
        let mut game = leave_a_game(&home, 10);
        let script = "ulimit -f 0; exec \"$SNAKE\" resume";
        let mut pty = Pty::spawn(&home, &["sh", "-c", script], &[]);
        pty.wait_for("quit");
        pty.send(keys_to_score(&mut game, 10 + 10 * foods));
        if crashes {
            crash(&mut pty, &mut game);
        }
        pty.quit();
        let (raw, folder) = (pty.raw(), home.path().join("data"));
        let said = raw.split_once("could not store ").map(|(_, rest)| rest);
        let said = said.and_then(|rest| rest.split(" (os error").next());
        let wanted = lost.map(|lost| format!("{lost} in {}: File too large", folder.display()));
        assert_eq!(said, wanted.as_deref());
    }
}

#[test]
fn links_to_data_stay_links_and_nothing_is_written_through_others() {
    let home = Home::new();
    home.write("notes.txt", "milk");
    home.write("data/unrelated", "");
    symlink("../synced.json", home.data("scores.json")).unwrap();
    symlink("../notes.txt", home.data("lock")).unwrap();
    finish_a_game(&home, 10);

    let mut pty = Pty::play(&home, FLAGS);
    let draft = home.data(&format!(".snake-draft-{}", pty.pid().as_raw_nonzero()));
    symlink("../notes.txt", &draft).unwrap();
    let mut game = classic(16, 12, 5);
    pty.send(keys_to_score(&mut game, 40));
    let score = crash(&mut pty, &mut game);
    pty.quit();
    assert!(!draft.is_symlink(), "the game's drafts have another name");
    assert!(home.data("scores.json").is_symlink());
    assert_eq!(
        home.json("synced.json")["tables"][0]["entries"][0]["score"],
        score
    );
    assert_eq!(fs::read(home.path().join("notes.txt")).unwrap(), b"milk");
}

#[test]
fn a_fifo_in_the_data_folder_hangs_nothing() {
    let home = Home::new();
    home.write("data/unrelated", "");
    finish(
        home.command("mkfifo")
            .args(["data/lock", "data/scores.json", "data/save.json"]),
    );
    leave_a_game(&home, 10);
    Pty::play(&home, "resume").wait_for("Score 10 ");
}

#[test]
fn a_record_game_that_is_damaged_or_newer_is_not_deleted_when_beaten() {
    for (content, suffix) in [("rubbish", ".damaged-1"), (NEWER, "")] {
        let home = Home::new();
        finish_a_game(&home, 10);
        let id = &home.json("data/scores.json")["tables"][0]["entries"][0]["game"];
        home.write(&format!("data/record-{id}.json"), content);
        let score = finish_a_game(&home, 50);
        assert_eq!(home.scores()[0], score);
        let kept = home.data(&format!("record-{id}.json{suffix}"));
        assert_eq!(fs::read_to_string(kept).unwrap(), content);
    }
}

#[test]
fn replay_best_sets_a_damaged_record_game_aside() {
    let home = Home::from_fixture("v1");
    home.write("data/record-863502230289193.json", "rubbish");
    home.run("replay best --check")
        .assert_failed(1, "set aside");
    home.run("replay best --check")
        .assert_failed(1, "is missing");
}

#[test]
fn newer_scores_do_not_stop_a_game_from_being_saved() {
    let home = Home::new();
    leave_a_game(&home, 10);
    home.write("data/scores.json", NEWER);
    leave_a_game(&home, 20);
    assert_eq!(home.saves(), [20, 10]);

    fs::remove_file(home.data("scores.json")).unwrap();
    leave_a_game(&home, 30);
    assert_eq!(home.scores(), [20, 10], "the next save makes up for it");
}

#[test]
fn new_folders_are_the_players_alone() {
    let home = Home::new();
    let (mut pty, mut game) = play_to(&home, 10, "");
    crash(&mut pty, &mut game);
    pty.quit();
    let mode = home.data("").metadata().unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o700);
}

#[test]
fn a_recording_that_could_not_be_written_is_tried_again() {
    let home = Home::new();
    home.write("here/other", "");
    let (mut pty, mut game) = play_to(&home, 20, "--record here/game.json");
    let [here, away] = ["here", "away"].map(|name| home.path().join(name));
    fs::rename(&here, &away).unwrap();
    let score = crash(&mut pty, &mut game);
    pty.wait_for("Not recorded");
    fs::rename(&away, &here).unwrap();
    pty.quit();
    assert_eq!(home.json("here/game.json")["score"], score);
}

/// A limit on the size of a file lets the short score table through, and stops the long game.
#[test]
fn the_old_best_game_stays_until_the_new_one_is_stored() {
    let home = Home::new();
    finish_a_game(&home, 10);
    let best_game_file = || {
        let id = &home.json("data/scores.json")["tables"][0]["entries"][0]["game"];
        format!("record-{id}.json")
    };
    let old = best_game_file();

    let script = format!("ulimit -f 2; exec \"$SNAKE\" {FLAGS}");
    let mut pty = Pty::spawn(&home, &["sh", "-c", &script], &[]);
    pty.wait_for("quit");
    let mut game = classic(16, 12, 5);
    for way in [Up, Right, Down, Left].repeat(600) {
        game.step(way);
        pty.send(key(way));
    }
    pty.send(keys_to_score(&mut game, 50));
    let score = crash(&mut pty, &mut game);
    pty.quit();
    assert_eq!(home.scores()[0], score);
    assert!(home.data(&old).exists() && !home.data(&best_game_file()).exists());
    let said = format!("could not store the best game ({})", best_game_file());
    assert!(pty.raw().contains(&said), "{}", pty.text());

    finish_a_game(&home, 100);
    assert!(!home.data(&old).exists() && home.data(&best_game_file()).exists());
}
