//! A folder may hold any number of saves. A move reads few of them, and the list that a run ends
//! with is right without a second reading.

use std::fs;
use std::path::PathBuf;

use snake::model::{Dice, Direction, GameId};
use snake::storage::{Folder, Occasion, StoredGame};

use crate::support::boards::{classic, wander};
use crate::support::emulator::{Emulator, WINDOW, solo, with};
use crate::support::saves::{open_store, saved_game, saved_scores, write_save};
use crate::support::sized;

/// The game with this `id`, some moves on from `moves`.
pub fn played_on(id: GameId, moves: &[Direction], dice: &mut Dice) -> StoredGame {
    let mut moves = moves.to_vec();
    let mut game = classic(8, 8, id.0);
    for &way in &moves {
        game.step(way);
    }
    for _ in 0..dice.below(12) {
        let way = wander(&game, dice);
        let mut ahead = game.clone();
        ahead.step(way);
        if ahead.is_over() {
            break;
        }
        game = ahead;
        moves.push(way);
    }
    StoredGame::new(id, &game, &moves)
}

pub fn ids_and_moves(saves: &[StoredGame]) -> Vec<(GameId, &[Direction])> {
    saves
        .iter()
        .map(|saved| (saved.id, saved.recording.moves.as_slice()))
        .collect()
}

/// Each run goes on from any earlier state of a game, as another terminal could.
#[test]
fn the_saves_that_a_run_ends_with_are_those_that_the_next_run_reads() {
    for seed in 0..sized(3, 30) {
        let mut dice = Dice::new(seed);
        let data = tempfile::tempdir().unwrap();
        let folder = Folder::at(data.path());
        let mut states: Vec<StoredGame> = Vec::new();
        for run in 0..30 {
            let game = match states.get(dice.below(states.len() + 1)) {
                Some(earlier) => played_on(earlier.id, &earlier.recording.moves, &mut dice),
                None => played_on(GameId(run), &[], &mut dice),
            };
            states.push(game.clone());

            let mut store = open_store(data.path());
            match dice.below(5) {
                0 => store.close(game),
                _ => store.save(game, Occasion::Leaving),
            }
            let listed = store.finish(|_| {});
            let read = folder.saved_games(&mut Default::default());
            assert_eq!(
                ids_and_moves(&listed),
                ids_and_moves(&read),
                "seed {seed}, run {run}"
            );
        }
    }
}

/// A new turn-by-turn game beside these saves.
fn beside(saves: &[(&str, StoredGame)]) -> Emulator {
    let data = tempfile::tempdir().unwrap();
    for (file, game) in saves {
        write_save(data.path(), file, game);
    }
    Emulator::with_data(data, solo, with(|rules| rules.step = true), WINDOW)
}

/// Adds an oldest save that is damaged. Whatever reads it sets it aside, so it is there only for as
/// long as it has not been read.
fn add_tripwire(game: &Emulator) -> PathBuf {
    let path = game.data.path().join("save-0.json");
    fs::write(&path, "rubbish").unwrap();
    path
}

/// Presses each key, and waits for what it stores.
fn play(game: &mut Emulator, keys: &str) {
    for key in keys.chars() {
        game.press(&key.to_string());
        game.app.session.store.flush();
    }
}

#[test]
fn a_move_with_no_points_reads_no_further_than_one_other_save() {
    for file in ["save.json", "save-1.json"] {
        let mut game = beside(&[(file, saved_game(1, 30))]);
        let tripwire = add_tripwire(&game);
        play(&mut game, "ULD");
        assert_eq!((game.game().steps(), game.game().score()), (3, 0));
        assert!(tripwire.exists(), "{file}");

        assert_eq!(saved_scores(game.data.path()), [30]);
        assert!(!tripwire.exists(), "reading them all must show");
    }
}

#[test]
fn a_game_that_is_the_newest_save_reads_no_other_as_it_moves() {
    let mut game = beside(&[("save.json", saved_game(1, 30))]);
    game.play_to(10);
    game.app.session.store.flush();
    let tripwire = add_tripwire(&game);
    game.play_to(20);
    game.app.session.store.flush();
    assert!(tripwire.exists());
    assert_eq!(saved_scores(game.data.path()), [20, 30]);
}

#[test]
fn a_game_with_no_points_is_saved_as_it_moves_if_it_is_alone_or_was_resumed() {
    let moves_in_newest_save = |game: &Emulator| {
        let saves = Folder::at(game.data.path()).saved_games(&mut Default::default());
        saves[0].recording.moves.len()
    };
    let mut game = beside(&[]);
    play(&mut game, "UL");
    assert_eq!(moves_in_newest_save(&game), 2);

    let mut game = game.relaunch(with(|rules| rules.step = true), WINDOW);
    game.play_to(10);
    game.app.session.store.flush();
    game.open("Saved games");
    play(&mut game, "\nD");
    assert_eq!(moves_in_newest_save(&game), 3);
    assert_eq!(saved_scores(game.data.path()), [0, 10]);
}
