//! The values that the menu can step through for a setting.

use super::Settings;
use crate::model::Setup;
use crate::view::Window;
use crate::words::{Phrase, Words};

/// One row of the menu.
#[derive(Debug)]
pub struct Setting {
    pub label: Phrase,
    /// The setup is the one that the present settings give.
    pub value: fn(&Choices, &Setup, Words) -> String,
    pub others: fn(&Choices) -> Others,
}

/// The settings with each other value, starting from the next; or why there are none.
pub type Others = Result<Vec<Settings>, Phrase>;

/// What the values are drawn from.
pub struct Choices<'a> {
    pub now: &'a Settings,
    /// The settings from flags or a saved game. There is always a way back to these.
    pub brought: &'a [Settings],
    pub window: Window,
}

impl Choices<'_> {
    pub(super) fn among<T: Ord>(
        &self,
        usual: impl IntoIterator<Item = T>,
        get: impl Fn(&Settings) -> T,
        set: impl Fn(&mut Settings, T),
    ) -> Others {
        let current = get(self.now);
        let mut values: Vec<T> = self.brought.iter().map(get).chain(usual).collect();
        values.retain(|value| *value != current);
        values.sort();
        values.dedup();
        let earlier = values.partition_point(|value| *value < current);
        values.rotate_left(earlier);
        let with = |value| {
            let mut settings = self.now.clone();
            set(&mut settings, value);
            settings
        };
        Ok(values.into_iter().map(with).collect())
    }

    pub(super) fn switch(&self, field: fn(&mut Settings) -> &mut bool) -> Others {
        let mut settings = self.now.clone();
        *field(&mut settings) ^= true;
        Ok(vec![settings])
    }
}
