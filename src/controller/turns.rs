//! Turns wait here for their tick, so that none is lost to quick fingers.

use std::collections::VecDeque;

use crate::model::{Board, Direction, Snake};

/// How many turns may wait. Three are enough for any deliberate manoeuvre, and more would steer
/// long after the keys.
const CAPACITY: usize = 3;

#[derive(Debug, Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    /// Queues a turn, or gives false if it doubles back. One that repeats the turn before it
    /// is not queued, so that a held key takes no room.
    pub fn push(&mut self, turn: Direction, snake: &Snake, board: &Board) -> bool {
        let last = self.0.back().copied().unwrap_or(snake.heading());
        if turn == last.opposite() || (self.0.is_empty() && !snake.can_turn(turn, board)) {
            return false;
        }
        if turn != last && self.0.len() < CAPACITY {
            self.0.push_back(turn);
        }
        true
    }

    /// Like `push`, but a legal turn replaces those that wait. After a pause the player steers the
    /// snake that is on the screen, not the queue.
    pub fn start_afresh(&mut self, turn: Direction, snake: &Snake, board: &Board) -> bool {
        let mut fresh = Self::default();
        if fresh.push(turn, snake, board) {
            *self = fresh;
            return true;
        }
        self.push(turn, snake, board)
    }

    /// The direction for this tick.
    pub fn pop(&mut self, snake: &Snake) -> Direction {
        self.0.pop_front().unwrap_or(snake.heading())
    }
}
