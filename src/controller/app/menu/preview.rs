//! The game or the duel that the settings give, for the menu to show.

use crate::autopilot::Skill;
use crate::controller::Session;
use crate::controller::modes::{Kind, Mode};
use crate::model::{Duel, Game, Setup, Tally};
use crate::settings::Settings;
use crate::view::{Match, Picture, Window};

pub enum Preview {
    Game(Game),
    Duel(Duel, Option<Skill>),
}

impl Preview {
    /// What `mode` would start with these settings, or `None` if they cannot be played here.
    pub fn new(mode: &dyn Mode, settings: &Settings, window: Window, seed: u64) -> Option<Self> {
        Some(match mode.kind() {
            Kind::Duel { rival, .. } => Self::Duel(settings.duel(window, seed).ok()?, rival),
            _ => Self::Game(settings.game(window, seed).ok()?),
        })
    }

    pub fn setup(&self) -> &Setup {
        match self {
            Self::Game(game) => game.setup(),
            Self::Duel(duel, _) => duel.setup(),
        }
    }

    pub fn picture(&self, session: &Session) -> Picture<'_> {
        match self {
            Self::Game(game) => Picture::of(game, Some(session.best(game.setup()))),
            Self::Duel(duel, rival) => {
                let first_round = Match {
                    duel,
                    tally: Tally::default(),
                    rival: *rival,
                };
                first_round.picture()
            }
        }
    }
}
