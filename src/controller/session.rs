//! What outlasts a game: the settings, the terminal and the player's files.

use std::time::Instant;

use crate::levels;
use crate::model::{Game, Setup};
use crate::settings::{Settings, Unplayable};
use crate::storage::{Autosave, Opened};
use crate::view::{Window, Words};

pub struct Session {
    pub settings: Settings,
    /// From flags or a saved game, for the menu to offer again.
    pub brought: Vec<Settings>,
    pub window: Window,
    pub autosave: Autosave,
    /// When the event in hand came.
    pub now: Instant,
}

impl Session {
    pub fn new(settings: Settings, window: Window, autosave: Autosave) -> Self {
        Self {
            brought: vec![settings.clone()],
            settings,
            window,
            autosave,
            now: Instant::now(),
        }
    }

    pub fn new_game(&self, seed: Option<u64>) -> Result<Game, Unplayable> {
        let seed = seed.unwrap_or_else(|| self.settings.rules.next_seed());
        self.settings.game(self.window, seed)
    }

    /// Takes on the rules of an existing game, if it fits.
    pub fn adopt(&mut self, setup: &Setup) -> Result<(), Unplayable> {
        self.settings.check_fit(setup.size, self.window)?;
        let level = setup.level.as_ref().map(levels::recognise);
        self.settings.rules.adopt(&Setup {
            level,
            ..setup.clone()
        });
        self.brought.push(self.settings.clone());
        Ok(())
    }

    /// The newest.
    pub fn saved_game(&mut self) -> Option<Opened> {
        self.autosave
            .read(|folder, troubles| folder.saved_games(troubles).next())
    }

    pub fn best(&self, setup: &Setup) -> u32 {
        self.autosave.scores().best(&setup.rules())
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.autosave.take_notice(self.words())
    }

    pub fn words(&self) -> Words {
        Words
    }
}
