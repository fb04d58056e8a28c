//! A way of playing, and how it asks for another.

mod duel;
mod replay;
mod screensaver;
mod solo;
mod tempo;

use std::time::Duration;

use crossterm::event::KeyEvent;

use super::input::keys::Action;
use super::play::Phase;
use super::{Effect, Session};
use crate::model::{Game, GameId, Setup};
use crate::settings::Unplayable;
use crate::view::{Picture, Screen};

pub use duel::Duelling;
pub use replay::Replay;
pub use screensaver::Screensaver;
pub use solo::Solo;

/// A Space this soon after the end was meant to pause.
pub const REFLEX: Duration = Duration::from_millis(500);

/// All modes share the one loop, and nobody asks which is running.
pub trait Mode {
    fn handle(&mut self, action: Action, session: &mut Session) -> Reply;
    fn tick(&mut self, session: &mut Session) -> Reply;
    /// The time until the next tick; `None` while nothing happens by itself.
    fn period(&self) -> Option<Duration>;
    fn phase(&self) -> Phase;

    fn setup(&self) -> &Setup;
    /// If it is one snake's.
    fn game(&self) -> Option<&Game>;
    fn picture(&self) -> Picture<'_>;
    fn screen(&self, session: &Session) -> Screen;

    /// The same way of playing, from the start.
    fn again(&self, session: &mut Session, seed: Option<u64>) -> Started;
    /// Another game takes its place.
    fn abandon(&mut self, _: &mut Session) {}

    /// For a mode that cares which key it was.
    fn press(&mut self, _: KeyEvent, action: Action, session: &mut Session) -> Reply {
        self.handle(action, session)
    }

    /// The player quits, or turns to a saved game.
    fn leave(&mut self, session: &mut Session) {
        self.abandon(session);
    }

    /// What it is known by in the player's files, if it goes into them.
    fn id(&self) -> Option<GameId> {
        None
    }

    /// Whether it would go wrong while nobody is looking.
    fn needs_attention(&self) -> bool {
        true
    }

    fn has_menu(&self) -> bool {
        true
    }

    fn has_begun(&self) -> bool {
        self.game().is_some_and(|game| game.steps() > 0)
    }

    fn is_in_progress(&self) -> bool {
        self.has_begun() && self.phase() != Phase::Over
    }

    /// The line that stays in the shell.
    fn result(&self, session: &Session) -> String {
        let Some(game) = self.game() else {
            return String::new();
        };
        let own = self.id().map_or(0, |_| game.score());
        let best = session.best(game.setup()).max(own);
        let (score, length, seed) = (game.score(), game.snake().length(), game.seed());
        format!("Score {score}, best {best}, length {length}, seed {seed}.")
    }
}

pub type Started = Result<Box<dyn Mode>, Unplayable>;

/// How a mode or an overlay answers a key or a tick.
pub enum Reply {
    Draw(Effect),
    OpenMenu,
    CloseOverlay,
    /// Close the overlay, and go on.
    Resume,
    /// With this seed, or else the next.
    Restart(Option<u64>),
    /// Keep the game in progress for later, and turn to this.
    Start(Started),
    /// Leave everything as it is, and turn to this for a while.
    Visit(Started),
    /// From a visit.
    Return,
}

impl Reply {
    pub const REPAINT: Self = Self::Draw(Effect::Repaint);
}
