//! The ways of playing. All of them share the one loop.

mod cheer;
mod duel;
mod goal;
mod replay;
mod screensaver;
mod solo;
mod tempo;
mod wish;

use std::time::Duration;

use super::Effect;
use super::input::keys::Action;
use super::play::{Phase, Play};
use super::session::Session;
use crate::autopilot::Skill;
use crate::model::{Game, GameId, Setup};
use crate::settings::Unplayable;
use crate::view::{Picture, Screen};

pub use duel::Duelling;
pub use replay::Replay;
pub use screensaver::Screensaver;
pub use solo::Solo;
pub use wish::{Parting, Wish};

/// A key this soon after the game stopped was meant for the moving snake.
const REFLEX: Duration = Duration::from_millis(500);

/// A way of playing. The `App` gives it keys and ticks, and shows what it answers.
pub trait Mode {
    fn handle(&mut self, action: Action, session: &mut Session) -> Reply;
    fn tick(&mut self, session: &mut Session) -> Reply;
    /// The time until the next tick, or `None` while nothing happens by itself.
    fn period(&self) -> Option<Duration>;
    fn phase(&self) -> Phase;
    /// Whether the arrows play just now. They do not once there is nothing left to steer.
    fn heeds_arrows(&self) -> bool {
        self.phase() != Phase::Over
    }
    /// Pauses a game that is moving, or resumes one that is paused.
    fn set_paused(&mut self, paused: bool, session: &mut Session);

    fn picture(&self, session: &Session) -> Picture<'_>;
    fn screen(&self, session: &Session) -> Screen;
    fn summary(&self, session: &Session) -> Summary;

    fn kind(&self) -> Kind<'_>;
    fn setup(&self) -> &Setup;
    /// Starts the same way of playing afresh, with `seed` or else the next one.
    fn again(&self, session: &mut Session, seed: Option<u64>) -> Started;
    /// Stores what is to be kept of a game that the player leaves unfinished.
    fn leave(&mut self, _how: Parting, _session: &mut Session) {}
}

/// Which mode is running, and what it plays.
#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Solo(GameId, &'a Play),
    Duel {
        has_begun: bool,
        rival: Option<Skill>,
    },
    Screensaver(&'a Game),
    Replay(&'a Game),
}

impl dyn Mode + '_ {
    pub fn has_begun(&self) -> bool {
        match self.kind() {
            Kind::Solo(_, play) => play.game.steps() > 0,
            Kind::Screensaver(game) | Kind::Replay(game) => game.steps() > 0,
            Kind::Duel { has_begun, .. } => has_begun,
        }
    }

    pub fn is_in_progress(&self) -> bool {
        self.has_begun() && self.phase() != Phase::Over
    }

    /// Whether the board is still waiting for its first key.
    pub fn is_untouched(&self) -> bool {
        self.phase() == Phase::Waiting && !self.has_begun()
    }

    pub fn is_duel(&self) -> bool {
        matches!(self.kind(), Kind::Duel { .. })
    }

    /// Whether the player only watches, so that nothing is lost while they look away.
    pub fn is_watched(&self) -> bool {
        matches!(self.kind(), Kind::Screensaver(_) | Kind::Replay(_))
    }
}

/// How a game or a match stands, for the line that is left in the shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub seed: u64,
    pub result: Achieved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achieved {
    Score {
        score: u32,
        best: u32,
        length: usize,
    },
    Rounds {
        wins: [u32; 2],
        has_rival: bool,
    },
}

impl Summary {
    fn of(game: &Game, best: u32) -> Self {
        let result = Achieved::Score {
            score: game.score(),
            best,
            length: game.snake().length(),
        };
        Self {
            seed: game.seed(),
            result,
        }
    }
}

pub type Started = Result<Box<dyn Mode>, Unplayable>;

/// How a mode or an overlay answers a key or a tick.
pub enum Reply {
    Draw(Effect),
    /// Show this notice, and change nothing.
    Notify(String),
    OpenMenu,
    CloseOverlay,
    /// Close the overlay, and resume the game.
    Resume,
    /// Leave the game in play for something else. The `App` decides whether to ask first.
    Leave(Wish),
    /// The player has said yes to throwing the game away for this.
    Confirm(Wish),
    /// Leave everything as it is, and turn to this mode for a while.
    Visit(Started),
    /// End a visit.
    Return,
    /// Close the overlay, and say why what was asked for cannot be played.
    Refuse(Unplayable),
}

impl Reply {
    pub const NOTHING: Self = Self::Draw(Effect::None);
    pub const REPAINT: Self = Self::Draw(Effect::Repaint);
    pub const RESTART: Self = Self::Leave(Wish::Restart(None));
    pub const QUIT: Self = Self::Leave(Wish::Quit);
}
