//! Turns wait here for their tick, so that none is lost to quick fingers.

use std::collections::VecDeque;

use crate::model::{Direction, Game};

/// Enough for any deliberate manoeuvre; more would steer long after the keys.
const CAPACITY: usize = 3;

#[derive(Debug, Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// Drops a turn that repeats or reverses the one before it, so that a held
    /// key takes no room.
    pub fn push(&mut self, turn: Direction, game: &Game) {
        let last = self.0.back().copied().unwrap_or(game.snake().heading());
        // A level's snake may start bent, with its neck to one side.
        let into_neck = self.0.is_empty() && !game.snake().can_turn(turn, game.board());
        if turn != last && turn != last.opposite() && !into_neck && self.0.len() < CAPACITY {
            self.0.push_back(turn);
        }
    }

    /// The direction for this tick.
    pub fn pop(&mut self, game: &Game) -> Direction {
        self.0.pop_front().unwrap_or(game.snake().heading())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// Whether the snake can go this way on its very next move.
pub fn is_legal(direction: Direction, game: &Game) -> bool {
    direction != game.snake().heading().opposite() && game.snake().can_turn(direction, game.board())
}
