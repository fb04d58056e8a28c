//! How the settings of one run carry over to the next.

use super::Session;
use crate::model::Level;
use crate::settings::{SettingChange, SettingContext, Settings, Unplayable};
use crate::storage::Folder;
use crate::text::printable;

impl Session {
    /// Puts what is remembered under the flags. A remembered board that does not work
    /// here gives way to the default, so that only a flag can be refused.
    pub fn start_as_remembered<T>(
        &mut self,
        start: impl Fn(&mut Self) -> Result<T, Unplayable>,
    ) -> Result<T, Unplayable> {
        let flags = self.settings.clone();
        self.remembered = self.store.attempt(Folder::settings).unwrap_or_default();
        let mut remembered = self.usable_remembered(&flags);
        let start_over = |session: &mut Self, remembered: &Settings| {
            session.settings = flags.over(remembered);
            session.from_flags_or_save = vec![session.settings.clone()];
            start(session)
        };
        start_over(self, &remembered).or_else(|_| {
            remembered.rules.use_default_board();
            self.has_dropped_board = true;
            start_over(self, &remembered)
        })
    }

    /// The remembered settings, with their level read, and without what this terminal cannot show.
    fn usable_remembered(&mut self, flags: &Settings) -> Settings {
        let mut settings = self.remembered.clone();
        if !self.window.shows_any_glyph() {
            settings.preferences.theme = None;
            settings.preferences.lang = None;
        }
        let merged = flags.over(&settings);
        if let Some(name) = &merged.rules.level_name
            && merged.rules.level.is_none()
        {
            let file = merged.rules.level_file.as_deref();
            let level = self
                .store
                .read(|folder, _| folder.remembered_level(name, file));
            self.missing_level = level.is_none().then(|| printable(&name.to_string_lossy()));
            settings.rules.set_level(level);
        }
        settings
    }

    /// Makes a change for this run, and for the next ones.
    pub fn choose(&mut self, change: SettingChange) {
        self.settings = change.applied_to(&self.settings);
        self.remember(change);
    }

    fn remember(&mut self, change: SettingChange) {
        self.remembered = change.applied_to(&self.remembered);
        self.store.remember(change);
    }

    pub fn choose_level(&mut self, level: Option<Level>) {
        self.settings.rules.set_level(level.clone());
        // A level that was brought by its path cannot be found again by its name.
        let listed = level.and_then(|level| self.as_listed(&level));
        self.remember(SettingChange::new(move |settings| {
            settings.rules.set_level(listed.clone())
        }));
    }

    /// Whether `forget_rules` would change this run's game or the next run's.
    pub fn has_own_rules(&self) -> bool {
        !self.settings.is_classic_in(self.window) || !self.remembered.is_classic_in(self.window)
    }

    /// Whether the looks or the keys differ from the defaults, in this run or the next.
    pub fn has_own_preferences(&self) -> bool {
        !self.settings.preferences.are_default_in(self.window)
            || !self.remembered.preferences.are_default_in(self.window)
    }

    /// Sets the rules back to the classic ones. The seed stays, since only a flag can set it.
    pub fn forget_rules(&mut self) {
        self.choose(SettingChange::new(|settings| {
            let old = std::mem::take(&mut settings.rules);
            settings.rules.seed = old.seed;
            settings.sizing_zoom = None;
        }));
    }

    /// Sets all that the menu can change back to its default.
    pub fn forget_settings(&mut self) {
        self.forget_rules();
        self.choose(SettingChange::new(|settings| {
            settings.preferences = Default::default()
        }));
    }

    pub fn setting_context(&self) -> SettingContext<'_> {
        SettingContext {
            now: self.settings.clone(),
            from_flags_or_save: &self.from_flags_or_save,
            window: self.window,
        }
    }
}
