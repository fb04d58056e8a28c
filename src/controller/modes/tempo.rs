//! The pace of the modes in which the player only watches.

use std::time::Duration;

use crate::controller::input::keys::Action;
use crate::controller::play::Phase;
use crate::model::{Game, Speed};
use crate::view::Picture;

/// How long the end of a game is shown, where something follows it.
pub const TIME_AT_END: Duration = Duration::from_secs(2);

/// Whether the watcher has paused, and how they have changed the pace.
#[derive(Clone, Copy, Default)]
pub struct Tempo {
    pub is_paused: bool,
    /// How often the pace has been doubled, less how often it has been halved.
    pub doublings: i32,
}

impl Tempo {
    /// Pauses, resumes or changes the pace, and gives whether `action` did any of those.
    pub fn handle(&mut self, action: Action, phase: Phase, game: &Game) -> bool {
        use Phase::{Moving, Paused};
        match (phase, action) {
            (Moving | Paused, Action::Space | Action::Pause) | (Paused, Action::Enter) => {
                self.is_paused = !self.is_paused
            }
            (_, Action::Faster) if self.period(game) > Speed::FASTEST.period() => {
                self.doublings += 1
            }
            (_, Action::Slower) if self.period(game) < Speed::SLOWEST.period() => {
                self.doublings -= 1
            }
            _ => return false,
        }
        true
    }

    pub fn period(self, game: &Game) -> Duration {
        let period = game.period().unwrap_or(Speed::DEFAULT.period());
        let period = period.mul_f64(0.5_f64.powi(self.doublings));
        period.clamp(Speed::FASTEST.period(), Speed::SLOWEST.period())
    }

    pub fn phase(self, has_ended: bool) -> Phase {
        match (has_ended, self.is_paused) {
            (true, _) => Phase::Over,
            (false, true) => Phase::Paused,
            (false, false) => Phase::Moving,
        }
    }

    pub fn picture(self, game: &Game) -> Picture<'_> {
        let mut picture = Picture::of(game, None);
        picture.period = Some(self.period(game));
        picture
    }
}
