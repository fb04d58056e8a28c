//! The classic controller: steer, tick, pause, end.

use std::time::Duration;

use super::Effect;
use super::input::keys::Action;
use super::turns::TurnQueue;
use crate::model::{Direction, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Moving,
    Paused,
    Over,
}

/// A game in the player's hands: it turns keys and ticks into steps.
#[derive(Debug)]
pub struct Play {
    pub game: Game,
    /// Every move so far. With the seed, they make a recording.
    pub moves: Vec<Direction>,
    pub phase: Phase,
    turns: TurnQueue,
}

impl Phase {
    /// Pauses a game that is moving, or resumes one that is paused. Any other phase stays.
    pub fn set_paused(&mut self, paused: bool) {
        if matches!(self, Self::Moving | Self::Paused) {
            *self = if paused { Self::Paused } else { Self::Moving };
        }
    }
}

impl Play {
    /// Takes on `game`, which has already made `moves`. A resumed game starts paused.
    pub fn new(game: Game, moves: Vec<Direction>) -> Self {
        let phase = if moves.is_empty() {
            Phase::Waiting
        } else {
            Phase::Paused
        };
        Self {
            game,
            moves,
            phase,
            turns: TurnQueue::default(),
        }
    }

    pub fn handle(&mut self, action: Action) -> Effect {
        match (self.phase, action) {
            (Phase::Over, _) => Effect::None,
            (_, Action::Steer(way, _)) => self.steer(way),
            (Phase::Moving, Action::Space | Action::Pause) => {
                self.phase = Phase::Paused;
                Effect::Repaint
            }
            (Phase::Waiting, Action::Space | Action::Enter)
            | (Phase::Paused, Action::Space | Action::Enter | Action::Pause) => {
                self.phase = Phase::Moving;
                Effect::Repaint
            }
            _ => Effect::None,
        }
    }

    pub fn tick(&mut self) -> Effect {
        let direction = self.turns.pop(self.game.snake());
        let changes = self.game.step(direction);
        self.moves.push(direction);
        if self.game.is_over() {
            self.phase = Phase::Over;
            return Effect::Repaint;
        }
        Effect::Moved(changes)
    }

    /// The time between ticks; `None` while nothing moves by itself.
    pub fn period(&self) -> Option<Duration> {
        if self.phase == Phase::Moving {
            self.game.period()
        } else {
            None
        }
    }

    fn steer(&mut self, way: Direction) -> Effect {
        let stood_still = self.phase != Phase::Moving;
        self.phase = Phase::Moving;
        let snake = self.game.snake();
        let board = self.game.board();
        let is_legal = if stood_still {
            self.turns.start_afresh(way, snake, board)
        } else {
            self.turns.push(way, snake, board)
        };
        // Turn by turn there is no clock, so the key is the tick.
        let moves_now = is_legal && self.game.period().is_none();
        let effect = if moves_now { self.tick() } else { Effect::None };
        if stood_still { Effect::Repaint } else { effect }
    }
}
