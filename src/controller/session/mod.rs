//! What outlasts a game: the settings, the terminal and the player's files.

mod levels;
mod remembering;

use std::time::Instant;

use crate::model::{Game, Recording, Setup, TableKey};
use crate::settings::{Settings, Unplayable};
use crate::storage::Store;
use crate::view::Window;
use crate::words::Words;

pub struct Session {
    pub settings: Settings,
    /// The settings that came from flags or a saved game, for the menu to offer again.
    pub from_flags_or_save: Vec<Settings>,
    /// The settings that the next run will find. Flags may hide them from this one.
    remembered: Settings,
    /// Whether flags set the rules of this run, in place of the remembered ones.
    has_rule_flags: bool,
    pub window: Window,
    pub store: Store,
    /// When the event in hand came.
    pub now: Instant,
    /// Whether the next frame rings the bell.
    pub(super) is_ringing: bool,
    /// Whether the first game of this run has been left behind, and with it the large name.
    pub(super) has_greeted: bool,
    /// The name of a remembered level that could not be read, until the player is told.
    pub(super) missing_level: Option<String>,
    /// Whether the remembered board did not fit, until the player is told.
    has_dropped_board: bool,
}

impl Session {
    pub fn new(settings: Settings, window: Window, store: Store) -> Self {
        Self {
            from_flags_or_save: vec![settings.clone()],
            remembered: Settings::default(),
            has_rule_flags: settings.has_rules(),
            settings,
            window,
            store,
            now: Instant::now(),
            is_ringing: false,
            has_greeted: false,
            missing_level: None,
            has_dropped_board: false,
        }
    }

    pub fn new_game(&self, seed: Option<u64>) -> Result<Game, Unplayable> {
        let seed = seed.unwrap_or_else(|| self.settings.rules.next_seed());
        self.settings.game(self.window, seed)
    }

    /// Takes on the rules of an existing game, if it fits.
    pub fn adopt(&mut self, setup: &Setup) -> Result<(), Unplayable> {
        self.settings.check_fit(setup.size, self.window)?;
        let mut setup = setup.clone();
        if let Some(listed) = setup.level.as_ref().and_then(|level| self.as_listed(level)) {
            setup.level = Some(listed);
        }
        self.settings.rules.adopt(&setup);
        self.missing_level = None;
        self.has_dropped_board = false;
        self.from_flags_or_save.push(self.settings.clone());
        Ok(())
    }

    pub fn best(&self, setup: &Setup) -> u32 {
        self.store.scores().best(&setup.table_key())
    }

    /// Rings the bell if the last move was a meal or the end.
    pub fn ring_for(&mut self, game: &Game, score_before: u32) {
        self.ring_if(game.score() > score_before || game.is_over());
    }

    pub fn ring_if(&mut self, has_cause: bool) {
        if has_cause && self.settings.preferences.bell {
            self.is_ringing = true;
        }
    }

    /// The game at the top of the table for `key`.
    pub fn best_game(&mut self, key: &TableKey) -> Option<Recording> {
        let id = self.store.scores().best_entry(key)?.game;
        match self.store.best_game(id) {
            Ok((stored, _)) => Some(stored.recording),
            Err(error) => {
                self.store.report(error);
                None
            }
        }
    }

    pub fn take_notice(&mut self) -> Option<String> {
        let words = self.words();
        if let Some(name) = self.missing_level.take() {
            Some(words.remembered_level_gone(name))
        } else if std::mem::take(&mut self.has_dropped_board) {
            Some(words.remembered_unplayable())
        } else {
            self.store.notices.take(words)
        }
    }

    pub fn shows_symbols(&self) -> bool {
        let theme = self.settings.preferences.theme_in(self.window);
        theme.shows_symbols(self.window)
    }

    pub fn words(&self) -> Words {
        self.settings.preferences.words_in(self.window)
    }
}
