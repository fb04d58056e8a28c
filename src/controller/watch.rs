//! Watching a recording or the autopilot.

use std::time::Duration;

use super::keys::Action;
use super::mode::{Mode, Reply, Started};
use super::play::Phase;
use super::{Effect, Session};
use crate::autopilot::Autopilot;
use crate::model::{Direction, Game, Recording, Speed};
use crate::view::{Picture, Screen, Show};

/// How long the autopilot shows the end of a game before it starts the next.
const TIME_AT_END: Duration = Duration::from_secs(2);

pub struct Watch {
    game: Game,
    /// All of a recording's, or the autopilot's so far.
    moves: Vec<Direction>,
    autopilot: Option<Autopilot>,
    is_paused: bool,
    /// How often the pace has been doubled, less how often it has been halved.
    doublings: i32,
}

impl Watch {
    pub fn replay(recording: Recording) -> Started {
        let (game, moves) = (recording.start()?, recording.moves);
        Ok(Box::new(Self {
            game,
            moves,
            autopilot: None,
            is_paused: false,
            doublings: 0,
        }))
    }

    pub fn autopilot(session: &Session, seed: Option<u64>, doublings: i32) -> Started {
        let game = session.new_game(seed)?;
        let (autopilot, is_paused) = (Some(Autopilot::new(&game)), game.period().is_none());
        Ok(Box::new(Self {
            game,
            moves: Vec::new(),
            autopilot,
            is_paused,
            doublings,
        }))
    }

    fn step(&mut self, session: &mut Session) -> Effect {
        if let Some(autopilot) = &mut self.autopilot {
            self.moves.push(autopilot.steer(&self.game));
        }
        let changes = self.game.step(self.moves[self.game.steps() as usize]);
        if self.phase() != Phase::Over {
            return Effect::Moved(changes);
        }
        self.abandon(session);
        Effect::Repaint
    }

    fn move_period(&self) -> Duration {
        let period = self.game.period().unwrap_or(Speed::DEFAULT.period());
        let period = period.mul_f64(0.5_f64.powi(self.doublings));
        period.clamp(Speed::FASTEST.period(), Speed::SLOWEST.period())
    }

    fn show(&self) -> Show {
        if self.autopilot.is_some() {
            Show::Autopilot
        } else {
            Show::Replay
        }
    }
}

impl Mode for Watch {
    fn handle(&mut self, action: Action, session: &mut Session) -> Reply {
        use Phase::{Moving, Over, Paused};
        match (self.phase(), action) {
            (Moving | Paused, Action::Space | Action::Pause) | (Paused, Action::Enter) => {
                self.is_paused ^= true
            }
            (Paused, Action::Steer(Direction::Right)) => return Reply::Draw(self.step(session)),
            (Moving, Action::Steer(Direction::Right)) => {
                self.is_paused = true;
                self.step(session);
            }
            (Over, Action::Enter | Action::Space) => return Reply::Restart(None),
            (_, Action::Faster) if self.move_period() > Speed::FASTEST.period() => {
                self.doublings += 1
            }
            (_, Action::Slower) if self.move_period() < Speed::SLOWEST.period() => {
                self.doublings -= 1
            }
            _ => return Reply::Draw(Effect::None),
        }
        Reply::REPAINT
    }

    fn tick(&mut self, session: &mut Session) -> Reply {
        match self.phase() {
            Phase::Over => Reply::Restart(None),
            _ => Reply::Draw(self.step(session)),
        }
    }

    fn period(&self) -> Option<Duration> {
        match (self.phase(), self.show()) {
            (Phase::Moving, _) => Some(self.move_period()),
            (Phase::Over, Show::Autopilot) => Some(TIME_AT_END),
            _ => None,
        }
    }

    fn phase(&self) -> Phase {
        let has_ended = match &self.autopilot {
            Some(autopilot) => self.game.is_over() || autopilot.has_stalled(),
            None => self.game.steps() == self.moves.len() as u64,
        };
        match (has_ended, self.is_paused) {
            (true, _) => Phase::Over,
            (false, true) => Phase::Paused,
            (false, false) => Phase::Moving,
        }
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn picture(&self) -> Picture<'_> {
        let mut picture = Picture::of(&self.game, None);
        picture.status.period = Some(self.move_period());
        picture
    }

    fn screen(&self, session: &Session) -> Screen {
        match self.phase() {
            Phase::Over => Screen::end_of_show(session.words(), &self.game, self.show()),
            _ => Screen::watching(session.words(), self.show(), self.is_paused),
        }
    }

    fn again(&self, session: &mut Session, seed: Option<u64>) -> Started {
        if self.autopilot.is_some() {
            // A screensaver should not show the same game for ever.
            let chosen = &mut session.settings.rules.seed;
            *chosen = chosen.map(|seed| seed.wrapping_add(1));
            return Self::autopilot(session, seed, self.doublings);
        }
        let game = Game::new(self.game.setup().clone(), self.game.seed())?;
        let moves = self.moves.clone();
        Ok(Box::new(Self {
            game,
            moves,
            autopilot: None,
            is_paused: false,
            ..*self
        }))
    }

    fn abandon(&mut self, session: &mut Session) {
        if self.autopilot.is_some() {
            session
                .autosave
                .write_recording(&Recording::of(&self.game, &self.moves));
        }
    }

    fn needs_attention(&self) -> bool {
        false
    }

    fn has_menu(&self) -> bool {
        self.autopilot.is_some()
    }
}
