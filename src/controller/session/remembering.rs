//! How the settings of one run carry over to the next.

use super::Session;
use crate::settings::{Settings, Unplayable};
use crate::storage::Folder;
use crate::text::printable;

impl Session {
    /// Puts what is remembered under the flags. What does not work here gives
    /// way to the default, so that only a flag can be refused.
    pub fn start_as_remembered<T>(
        &mut self,
        start: impl Fn(&mut Self) -> Result<T, Unplayable>,
    ) -> Result<T, Unplayable> {
        let flags = self.settings.clone();
        let mut remembered = self.remembered(&flags);
        for (keeps_board, keeps_zoom) in [(true, true), (true, false), (false, true)] {
            let mut kept = remembered.clone();
            kept.preferences.zoom.take_if(|_| !keeps_zoom);
            if !keeps_board {
                kept.rules.use_default_board();
            }
            self.settings = flags.over(&kept);
            self.brought = vec![self.settings.clone()];
            if let Ok(mode) = start(self) {
                return Ok(mode);
            }
            self.notice = Some(self.words().remembered_unplayable());
        }
        remembered.preferences.zoom = None;
        remembered.rules.use_default_board();
        self.settings = flags.over(&remembered);
        start(self)
    }

    fn remembered(&mut self, flags: &Settings) -> Settings {
        let stored = self.store.attempt(Folder::settings);
        let mut settings = stored.unwrap_or_default();
        if !self.window.shows_any_glyph() {
            (settings.preferences.theme, settings.preferences.lang) = (None, None);
        }
        let merged = flags.over(&settings);
        if let (Some(name), None) = (&merged.rules.level_name, &merged.rules.level) {
            let level = self.store.read(|folder, _| folder.level_named(name)?.ok());
            let words = merged.preferences.words_in(self.window);
            self.notice = level
                .is_none()
                .then(|| printable(&words.remembered_level_gone(name.display())));
            settings.rules.set_level(level);
        }
        settings
    }

    pub fn change_settings(&mut self, new: Settings) {
        let mut to_remember = new.clone();
        // A level that was brought by its path cannot be found again by its name.
        if new.rules.level != self.settings.rules.level
            && new
                .rules
                .level
                .as_ref()
                .is_some_and(|level| !self.store.levels().contains(level))
        {
            to_remember.rules.set_level(None);
        }
        self.store.remember(&self.settings, &to_remember);
        self.settings = new;
    }

    /// All that the menu can change goes back to its default.
    pub fn forget_settings(&mut self) {
        let old = std::mem::take(&mut self.settings);
        self.settings.rules.seed = old.rules.seed;
        self.store.forget_settings();
    }
}
