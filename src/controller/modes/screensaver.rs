//! Watching the autopilot, game after game.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::tempo::{TIME_AT_END, Tempo};
use super::{Kind, Mode, Parting, Reply, Started, Summary};
use crate::autopilot::Autopilot;
use crate::controller::input::keys::Action;
use crate::controller::play::Phase;
use crate::controller::{Effect, Session};
use crate::model::{Direction, Game, Recording, Setup};
use crate::view::{Picture, Screen, Watched};

/// The time between looks at whether the streets have been laid.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub struct Screensaver {
    game: Game,
    moves: Vec<Direction>,
    /// The autopilot is `None` while a thread lays its streets, so that keys are heard meanwhile.
    autopilot: Option<Autopilot>,
    laying: Option<JoinHandle<Autopilot>>,
    tempo: Tempo,
}

impl Screensaver {
    pub fn start(session: &Session, seed: Option<u64>) -> Started {
        Self::start_at(Tempo::default(), session, seed)
    }

    fn start_at(tempo: Tempo, session: &Session, seed: Option<u64>) -> Started {
        let game = session.new_game(seed)?;
        let laying = if Autopilot::is_quick_to_make(&game) {
            None
        } else {
            let game = game.clone();
            thread::Builder::new()
                .spawn(move || Autopilot::new(&game))
                .ok()
        };
        Ok(Box::new(Self {
            autopilot: laying.is_none().then(|| Autopilot::new(&game)),
            laying,
            tempo: Tempo {
                is_paused: game.period().is_none(),
                ..tempo
            },
            moves: Vec::new(),
            game,
        }))
    }

    fn step(&mut self, session: &mut Session) -> Effect {
        let Some(autopilot) = &mut self.autopilot else {
            return Effect::None;
        };
        let direction = autopilot.steer(&self.game);
        let score = self.game.score();
        let changes = self.game.step(direction);
        self.moves.push(direction);
        session.ring_for(&self.game, score);
        if self.phase() != Phase::Over {
            return Effect::Moved(changes);
        }
        self.write_recording(session);
        Effect::Repaint
    }

    fn write_recording(&self, session: &mut Session) {
        let recording = Recording::of(&self.game, &self.moves);
        session.store.write_recording(&recording);
    }
}

impl Mode for Screensaver {
    fn handle(&mut self, action: Action, session: &mut Session) -> Reply {
        match (self.phase(), action) {
            (Phase::Paused, Action::Steer(Direction::Right, _)) => Reply::Draw(self.step(session)),
            (Phase::Moving, Action::Steer(Direction::Right, _)) => {
                self.tempo.is_paused = true;
                self.step(session);
                Reply::REPAINT
            }
            (Phase::Over, Action::Enter | Action::Space) => Reply::RESTART,
            (phase, _) => {
                if self.tempo.handle(action, phase, &self.game) {
                    Reply::REPAINT
                } else {
                    Reply::NOTHING
                }
            }
        }
    }

    fn tick(&mut self, session: &mut Session) -> Reply {
        if let Some(laid) = self.laying.take_if(|laying| laying.is_finished()) {
            self.autopilot = laid.join().ok();
            return Reply::REPAINT;
        }
        match self.phase() {
            Phase::Over => Reply::RESTART,
            _ => Reply::Draw(self.step(session)),
        }
    }

    fn period(&self) -> Option<Duration> {
        match self.phase() {
            _ if self.laying.is_some() => Some(POLL_INTERVAL),
            Phase::Moving => Some(self.tempo.period(&self.game)),
            Phase::Over => Some(TIME_AT_END),
            _ => None,
        }
    }

    fn phase(&self) -> Phase {
        let has_stalled = |autopilot: &Autopilot| autopilot.has_stalled(&self.game);
        self.tempo
            .phase(self.game.is_over() || self.autopilot.as_ref().is_some_and(has_stalled))
    }

    fn setup(&self) -> &Setup {
        self.game.setup()
    }

    fn set_paused(&mut self, paused: bool, _: &mut Session) {
        if self.phase() != Phase::Over {
            self.tempo.is_paused = paused;
        }
    }

    fn kind(&self) -> Kind<'_> {
        Kind::Screensaver(&self.game)
    }

    fn summary(&self, session: &Session) -> Summary {
        Summary::of(&self.game, session.best(self.setup()))
    }

    fn picture(&self, _: &Session) -> Picture<'_> {
        self.tempo.picture(&self.game)
    }

    fn screen(&self, session: &Session) -> Screen {
        match self.phase() {
            Phase::Over => Screen::end_of_watching(session.words(), &self.game, Watched::Autopilot),
            _ if self.laying.is_some() => {
                Screen::laying_streets(session.words(), self.tempo.is_paused)
            }
            _ => Screen::watching(session.words(), Watched::Autopilot, self.tempo.is_paused),
        }
    }

    fn again(&self, session: &mut Session, seed: Option<u64>) -> Started {
        // A screensaver should not show the same game for ever.
        let chosen = &mut session.settings.rules.seed;
        *chosen = chosen.map(|seed| seed.wrapping_add(1));
        Self::start_at(self.tempo, session, seed)
    }

    fn leave(&mut self, _: Parting, session: &mut Session) {
        self.write_recording(session);
    }
}
