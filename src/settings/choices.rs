//! The values that the menu can step through for a setting.

use super::Settings;
use crate::model::{Level, Setup};
use crate::view::{Phrase, Window, Words};

/// One row of the menu.
#[derive(Debug)]
pub struct Setting {
    pub label: Phrase,
    /// The setup is the one that the present settings give.
    pub value: fn(&Choices, &Setup, Words) -> String,
    /// The settings with each other value, starting from the next.
    pub others: fn(&Choices) -> Vec<Settings>,
}

/// What the values are drawn from.
pub struct Choices<'a> {
    pub now: &'a Settings,
    /// From flags or a saved game. There is always a way back to these.
    pub brought: &'a [Settings],
    pub levels: &'a [Level],
    pub window: Window,
}

impl Choices<'_> {
    pub(super) fn among<T: Ord>(
        &self,
        usual: impl IntoIterator<Item = T>,
        get: impl Fn(&Settings) -> T,
        set: impl Fn(&mut Settings, T),
    ) -> Vec<Settings> {
        let current = get(self.now);
        let mut values: Vec<T> = self.brought.iter().map(get).chain(usual).collect();
        values.retain(|value| *value != current);
        values.sort_unstable();
        values.dedup();
        let earlier = values.partition_point(|value| *value < current);
        values.rotate_left(earlier);
        let with = |value| {
            let mut settings = self.now.clone();
            set(&mut settings, value);
            settings
        };
        values.into_iter().map(with).collect()
    }

    pub(super) fn switch(&self, field: fn(&mut Settings) -> &mut bool) -> Vec<Settings> {
        let mut settings = self.now.clone();
        *field(&mut settings) ^= true;
        vec![settings]
    }
}
