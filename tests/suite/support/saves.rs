//! Saved games, put straight into a data folder.

use std::fs;
use std::path::Path;

use snake::autopilot::Autopilot;
use snake::model::GameId;
use snake::storage::{Folder, Store, StoredGame, to_json};

use super::boards::classic;
use super::deadline::{Deadline, TIMEOUT};

/// The game with this `id` on a board of 16x12, played up to `score`. The same game with a higher
/// score goes on from it.
pub fn saved_game(id: u64, score: u32) -> StoredGame {
    let mut game = classic(16, 12, id);
    let mut autopilot = Autopilot::new(&game);
    let mut moves = Vec::new();
    let deadline = Deadline::from_now();
    while game.score() < score || moves.is_empty() {
        deadline.check();
        let way = autopilot.steer(&game);
        game.step(way);
        moves.push(way);
    }
    StoredGame::new(GameId(id), &game, &moves)
}

pub fn write_save(data: &Path, file: &str, game: &StoredGame) {
    fs::create_dir_all(data).unwrap();
    fs::write(data.join(file), to_json(game)).unwrap();
}

/// The score of each saved game, newest first.
pub fn saved_scores(data: &Path) -> Vec<u32> {
    let saves = Folder::at(data).saved_games(&mut Default::default());
    saves.iter().map(|saved| saved.recording.score).collect()
}

/// The store of a new run, with patience for a slow disk.
pub fn open_store(data: &Path) -> Store {
    let mut store = Store::new(Folder::at(data), None);
    store.timeout = TIMEOUT;
    store
}
