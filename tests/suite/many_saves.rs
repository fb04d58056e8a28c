//! A folder may hold any number of saves, so the store reads them as seldom as it can.

use snake::model::{Dice, Direction, GameId};
use snake::storage::{Folder, Occasion, StoredGame};

use crate::support::boards::{classic, wander};
use crate::support::saves::open_store;
use crate::support::sized;

/// The game with this `id`, some moves on from `moves`.
fn played_on(id: GameId, moves: &[Direction], dice: &mut Dice) -> StoredGame {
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

fn ids_and_moves(saves: &[StoredGame]) -> Vec<(GameId, &[Direction])> {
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
            let listed = store.finish();
            let read = folder.saved_games(&mut Default::default());
            assert_eq!(
                ids_and_moves(&listed),
                ids_and_moves(&read),
                "seed {seed}, run {run}"
            );
        }
    }
}
