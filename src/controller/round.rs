//! One game, and whoever gives it directions.

use super::turns::TurnQueue;
use crate::autopilot::Autopilot;
use crate::model::{Changes, Direction, Game, GameId, Recording};
use crate::options::random_bits;
use crate::storage::Played;

#[derive(Debug)]
pub enum Pilot {
    Player(TurnQueue),
    Auto(Autopilot),
    Playback(Vec<Direction>),
}

#[derive(Debug)]
pub struct Round {
    pub game: Game,
    pub pilot: Pilot,
    id: GameId,
    moves: Vec<Direction>,
}

impl Round {
    pub fn for_player(game: Game) -> Self {
        Self::new(game, Pilot::Player(TurnQueue::default()))
    }

    pub fn for_autopilot(game: Game) -> Self {
        let autopilot = Autopilot::new(&game);
        Self::new(game, Pilot::Auto(autopilot))
    }

    /// `start` is the recorded game before its first move.
    pub fn for_playback(start: Game, moves: Vec<Direction>) -> Self {
        Self::new(start, Pilot::Playback(moves))
    }

    /// `game` is as the saved moves leave it.
    pub fn resumed(saved: Played, game: Game) -> Self {
        Self {
            id: saved.id,
            moves: saved.recording.moves,
            ..Self::for_player(game)
        }
    }

    fn new(game: Game, pilot: Pilot) -> Self {
        Self {
            game,
            pilot,
            // As many bits as every JSON reader keeps exact.
            id: GameId(random_bits(53)),
            moves: Vec::new(),
        }
    }

    /// Asks the pilot for a direction, and moves.
    pub fn step(&mut self) -> Changes {
        let direction = match &mut self.pilot {
            Pilot::Player(turns) => Some(turns.pop(&self.game)),
            Pilot::Auto(autopilot) => Some(autopilot.steer(&self.game)),
            Pilot::Playback(moves) => moves.get(self.moves.len()).copied(),
        };
        self.moves.extend(direction);
        direction.map_or_else(Changes::default, |direction| self.game.step(direction))
    }

    /// The game has ended, or its pilot has nothing more to give.
    pub fn is_over(&self) -> bool {
        self.game.is_over()
            || match &self.pilot {
                Pilot::Player(_) => false,
                Pilot::Auto(autopilot) => autopilot.has_stalled(),
                Pilot::Playback(moves) => self.moves.len() == moves.len(),
            }
    }

    pub fn is_in_progress(&self) -> bool {
        !self.moves.is_empty() && !self.is_over()
    }

    pub fn is_players(&self) -> bool {
        matches!(self.pilot, Pilot::Player(_))
    }

    pub fn is_playback(&self) -> bool {
        matches!(self.pilot, Pilot::Playback(_))
    }

    pub fn recording(&self) -> Recording {
        Recording::of(&self.game, &self.moves)
    }

    pub fn played(&self) -> Played {
        Played::today(self.id, &self.game, &self.moves)
    }
}
