//! Watching a recording, and winding it to and fro.

use std::time::Duration;

use super::tempo::{TIME_AT_END, Tempo};
use super::{Kind, Mode, Reply, Started, Summary};
use crate::controller::input::keys::{Action, Jump};
use crate::controller::play::Phase;
use crate::controller::{Effect, Session};
use crate::model::{Direction, Game, Playback, Recording, Setup};
use crate::view::{Picture, Screen, Watched};

/// The End key stops this early, so that the crash is still to come.
const MOVES_BEFORE_END: usize = 20;
const LAST_MOMENTS: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Replay {
    playback: Playback,
    tempo: Tempo,
    /// Whether the replay was opened from another mode, which waits for its end.
    is_visit: bool,
}

impl Replay {
    pub fn start(recording: Recording) -> Started {
        Ok(Box::new(Self {
            playback: Playback::new(recording)?,
            tempo: Tempo::default(),
            is_visit: false,
        }))
    }

    /// Opens a whole replay from inside the game.
    pub fn visit(recording: Recording, session: &Session) -> Started {
        Self::visit_at(0, recording, session)
    }

    /// Opens the last seconds of `game`, which `moves` brought to its end.
    pub fn last_moments(game: &Game, moves: &[Direction], session: &Session) -> Started {
        let shown = LAST_MOMENTS.div_duration_f64(Tempo::default().period(game)) as usize;
        Self::visit_at(
            moves.len().saturating_sub(shown),
            Recording::of(game, moves),
            session,
        )
    }

    fn visit_at(position: usize, recording: Recording, session: &Session) -> Started {
        session
            .settings
            .check_fit(recording.setup.size, session.window)?;
        let mut playback = Playback::new(recording)?;
        playback.seek(position);
        Ok(Box::new(Self {
            playback,
            tempo: Tempo::default(),
            is_visit: true,
        }))
    }

    /// Where `action` winds to, and whether it stops there.
    fn destination(&self, action: Action) -> Option<(usize, bool)> {
        let now = self.playback.position();
        let length = self.playback.length();
        let tenth = length.div_ceil(10);
        Some(match action {
            Action::Steer(Direction::Left, _) => (now.saturating_sub(1), true),
            Action::Steer(Direction::Right, _) => (now + 1, true),
            Action::Jump(Jump::Back) => (now.saturating_sub(tenth), false),
            Action::Jump(Jump::On) => (now + tenth, false),
            Action::Jump(Jump::ToStart) => (0, false),
            Action::Jump(Jump::ToEnd) => (length.saturating_sub(MOVES_BEFORE_END), true),
            _ => return None,
        })
    }
}

impl Mode for Replay {
    fn handle(&mut self, action: Action, session: &mut Session) -> Reply {
        let phase = self.phase();
        if phase == Phase::Paused && matches!(action, Action::Steer(Direction::Right, _)) {
            return self.tick(session);
        }
        if let Some((position, stops)) = self.destination(action) {
            self.playback.seek(position);
            if stops {
                self.tempo.is_paused = true;
            }
            return Reply::REPAINT;
        }
        if phase == Phase::Over && matches!(action, Action::Enter | Action::Space) {
            return if self.is_visit {
                Reply::Return
            } else {
                Reply::RESTART
            };
        }
        if self.tempo.handle(action, phase, self.playback.game()) {
            Reply::REPAINT
        } else {
            Reply::NOTHING
        }
    }

    fn tick(&mut self, session: &mut Session) -> Reply {
        if self.playback.has_ended() {
            return Reply::Return;
        }
        let score = self.playback.game().score();
        let changes = self.playback.step();
        session.ring_for(self.playback.game(), score);
        if self.playback.has_ended() {
            Reply::REPAINT
        } else {
            Reply::Draw(Effect::Moved(changes))
        }
    }

    fn period(&self) -> Option<Duration> {
        match self.phase() {
            Phase::Moving => Some(self.tempo.period(self.playback.game())),
            // One who has stepped to the end is still looking.
            _ => (self.is_visit && !self.tempo.is_paused).then_some(TIME_AT_END),
        }
    }

    fn phase(&self) -> Phase {
        self.tempo.phase(self.playback.has_ended())
    }

    fn setup(&self) -> &Setup {
        self.playback.game().setup()
    }

    fn set_paused(&mut self, paused: bool, _: &mut Session) {
        if self.phase() != Phase::Over {
            self.tempo.is_paused = paused;
        }
    }

    fn kind(&self) -> Kind<'_> {
        Kind::Replay(self.playback.game())
    }

    fn summary(&self, session: &Session) -> Summary {
        Summary::of(self.playback.game(), session.best(self.setup()))
    }

    fn picture(&self, _: &Session) -> Picture<'_> {
        let mut picture = self.tempo.picture(self.playback.game());
        picture.replayed = Some((self.playback.position(), self.playback.length()));
        picture
    }

    fn screen(&self, session: &Session) -> Screen {
        let watched = if self.is_visit {
            Watched::Visit
        } else {
            Watched::Replay
        };
        match self.phase() {
            Phase::Over => Screen::end_of_watching(session.words(), self.playback.game(), watched),
            _ => Screen::watching(session.words(), watched, self.tempo.is_paused),
        }
    }

    fn again(&self, _: &mut Session, _: Option<u64>) -> Started {
        let mut replay = self.clone();
        replay.playback.seek(0);
        replay.tempo.is_paused = false;
        Ok(Box::new(replay))
    }
}
