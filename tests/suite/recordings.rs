//! Recordings: the committed ones pin the rules, the dice and the file formats.

use crate::support::emulator::{Emulator, WINDOW, solo};
use crate::support::home::{Home, fixture, fixture_text, recording};
use serde_json::{Value, json};
use snake::model::{Outcome, Pace, Setup};

#[test]
fn a_recording_of_each_variant_still_plays_out_as_it_did() {
    let home = Home::new();
    for (name, outcome, score, steps) in [
        ("classic", "won", 450, 231),
        ("combined", "unfinished", 200, 324),
        ("level", "hit a wall", 70, 173),
        ("obstacles", "unfinished", 350, 1004),
        ("speed-up", "won", 330, 189),
        ("step", "hit a wall", 80, 75),
        ("traps", "unfinished", 30, 393),
        ("wrap", "won", 320, 272),
    ] {
        home.write("game.json", recording(name));
        let ran = home.run("replay game.json --check");
        let expected = format!("outcome: {outcome}\nscore: {score}\nsteps: {steps}\n");
        assert_eq!(
            (ran.code, ran.out),
            (Some(0), expected),
            "{name}: {}",
            ran.err
        );
    }
}

/// A fixture's data folder with only its finished games, which are what its `scores.txt` lists.
fn without_its_save(version: &str) -> Home {
    let home = Home::from_fixture(version);
    std::fs::remove_file(home.data("save.json")).unwrap();
    home
}

#[test]
fn a_data_folder_of_version_1_opens_whole() {
    let home = Home::from_fixture("v1");
    assert_eq!(home.printed_scores(), [70, 80, 30, 60]);
    let finished = without_its_save("v1");
    assert_eq!(finished.run("scores").out, fixture_text("v1/scores.txt"));
    let printed: Value = serde_json::from_str(&finished.run("scores --json").out).unwrap();
    assert_eq!(printed["tables"], home.json("data/scores.json")["tables"]);
    assert!(home.run("replay best --check").out.contains("score: 80\n"));
    assert!(home.run("replay --check").out.contains("score: 30\n"));

    let store = snake::storage::Folder::at(home.path().join("data"));
    let (_, saved) = store.open_save(|_| true, &mut Default::default()).unwrap();
    assert_eq!((saved.score(), saved.steps()), (60, 40));
    // A level's fingerprint must still lead to its table.
    let cross = Setup {
        pace: Pace::Step,
        ..Setup::for_level(snake::levels::named("cross").unwrap())
    };
    assert_eq!(store.scores().unwrap().best(&cross.table_key()), 70);
}

#[test]
fn a_recording_of_each_rule_of_version_2_still_plays_out_and_is_written_as_it_was() {
    for (name, ending) in [
        ("bonus", (Outcome::Won, 559, 304)),
        ("combined", (Outcome::Unfinished, 990, 900)),
        ("foods", (Outcome::Won, 450, 123)),
        ("goal", (Outcome::HitWall, 130, 82)),
    ] {
        let file = format!("v2/recordings/{name}.json");
        let (recording, game) = snake::storage::read_recording(&fixture(&file)).unwrap();
        assert_eq!((game.outcome(), game.score(), game.steps()), ending);
        assert_eq!(snake::storage::to_json(&recording), fixture_text(&file));
    }
}

#[test]
fn a_data_folder_of_version_2_opens_whole() {
    let home = Home::from_fixture("v2");
    assert_eq!(home.printed_scores(), [home.scores(), vec![50]].concat());
    let finished = without_its_save("v2");
    assert_eq!(finished.run("scores").out, fixture_text("v2/scores.txt"));
    assert!(home.run("replay best --check").out.contains("score: 234\n"));

    let data = home.copy_of_data();
    let mut game = Emulator::with_data(data, solo, Default::default(), WINDOW);
    assert_eq!(
        (game.game().foods().len(), game.game().size().width),
        (2, 16)
    );
    game.press("c");
    game.assert_shows("Score 50   Best 234   Bonus 28");
    game.assert_shows("◀━┓");
}

#[test]
fn a_recording_that_is_not_what_it_claims_is_refused_with_the_cause() {
    let home = Home::new();
    let sound: Value = serde_json::from_str(&recording("level")).unwrap();
    let extra_move = format!("{}U", sound["moves"].as_str().unwrap());
    for (field, value, cause) in [
        ("/version", json!(99), "newer version"),
        ("/score", json!(9990), "and score 9990, but its moves give"),
        ("/outcome", json!("won"), "claims outcome 'won'"),
        ("/moves", json!("RRX"), "move 3 is 'X'"),
        ("/moves", json!("RL"), "move 2 turns the snake back"),
        ("/moves", json!(extra_move), "after the game's end"),
        ("/setup/width", json!(60000), "cannot be 60000x18"),
        ("/setup/obstacles", json!(4_000_000_000_u32), "at most"),
        (
            "/setup/pace",
            json!({"mode": "steady", "period_us": 0}),
            "1ms to 2000ms",
        ),
        (
            "/setup/level/snake",
            json!([[0, 0], [99, 99]]),
            "snake is not one line",
        ),
        ("/setup/level/rows/1", json!("é"), "rows are not equal"),
    ] {
        let mut altered = sound.clone();
        *altered.pointer_mut(field).unwrap() = value;
        home.write("game.json", altered.to_string());
        home.run("replay game.json --check").assert_failed(1, cause);
    }
}

#[test]
fn a_recording_reads_the_same_after_an_editor_has_saved_it() {
    let home = Home::new();
    let mut edited: Value = serde_json::from_str(&recording("classic")).unwrap();
    edited["moves"] = edited["moves"].as_str().unwrap().to_lowercase().into();
    home.write("edited.json", format!("\u{feff}\r\n{edited:#}\r\n\r\n"));
    home.write("clean.json", recording("classic"));
    assert_eq!(
        home.run("replay edited.json --check").out,
        home.run("replay clean.json --check").out
    );
}

#[test]
fn with_nothing_kept_each_command_says_so() {
    let home = Home::new();
    home.run("replay").assert_failed(1, "no finished game");
    home.run("replay best").assert_failed(1, "no high score");
    home.run("resume").assert_failed(1, "no saved game");
    assert_eq!(home.run("scores").out, "No scores yet.\n");
}
