//! Games played turn by turn in the real binary, beside a model of the same game.

use snake::model::Game;

use super::boards::classic;
use super::home::Home;
use super::pty::{Pty, keys_to_crash, keys_to_score};

pub const FLAGS: &str = "--width 16 --height 12 --step --seed 5";

/// The binary, and a model of the same game, both brought to `score`.
pub fn play_to(home: &Home, score: u32, more_flags: &str) -> (Pty, Game) {
    let mut pty = Pty::play(home, &format!("{FLAGS} {more_flags}"));
    let mut game = classic(16, 12, 5);
    pty.send(keys_to_score(&mut game, score));
    pty.wait_for(&format!("Score {score} "));
    (pty, game)
}

pub fn crash(pty: &mut Pty, game: &mut Game) -> u64 {
    pty.send(keys_to_crash(game));
    pty.wait_for("Game over");
    game.score().into()
}

pub fn finish_a_game(home: &Home, score: u32) -> u64 {
    let (mut pty, mut game) = play_to(home, score, "");
    let score = crash(&mut pty, &mut game);
    pty.quit();
    score
}

pub fn leave_a_game(home: &Home, score: u32) -> Game {
    let (mut pty, game) = play_to(home, score, "");
    pty.quit();
    assert!(pty.text().contains("Saved"));
    game
}
