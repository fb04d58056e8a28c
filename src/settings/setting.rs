//! One setting, and the values that the menu can step through for it.

use super::Settings;
use crate::model::Setup;
use crate::view::Window;
use crate::words::{Phrase, Words};

/// One row of the menu.
#[derive(Debug)]
pub struct Setting {
    /// The flag that sets the same thing.
    pub flag: &'static str,
    pub label: Phrase,
    /// The present value in words. The setup is the one that the present settings give.
    pub value: fn(&SettingContext, &Setup, Words) -> String,
    pub next_values: fn(&SettingContext) -> NextValues,
}

/// Each other value of a setting, starting from the next, or else why there are none.
pub type NextValues = Result<Vec<SettingChange>, Phrase>;

/// A change that the player makes. It is applied both to this run's settings and to the
/// stored ones, so it is remembered whatever a flag or a resumed game had set.
pub struct SettingChange(Box<dyn Fn(&mut Settings) + Send>);

impl SettingChange {
    pub fn new(change: impl Fn(&mut Settings) + Send + 'static) -> Self {
        Self(Box::new(change))
    }

    pub fn applied_to(&self, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        (self.0)(&mut settings);
        settings
    }
}

/// What a setting's present value and its other values are worked out from.
pub struct SettingContext<'a> {
    pub now: Settings,
    /// The settings from flags or a saved game. There is always a way back to these.
    pub from_flags_or_save: &'a [Settings],
    pub window: Window,
}

impl SettingContext<'_> {
    /// The `usual` values and those from flags or a save, in order.
    pub(super) fn values<T: Ord>(
        &self,
        usual: impl IntoIterator<Item = T>,
        get: impl Fn(&Settings) -> T,
    ) -> Vec<T> {
        let mut values: Vec<T> = self
            .from_flags_or_save
            .iter()
            .map(get)
            .chain(usual)
            .collect();
        values.sort();
        values.dedup();
        values
    }

    pub(super) fn among<T: Ord + Copy + Send + 'static>(
        &self,
        usual: impl IntoIterator<Item = T>,
        get: impl Fn(&Settings) -> T,
        set: impl Fn(&mut Settings, T) + Copy + Send + 'static,
    ) -> NextValues {
        let current = get(&self.now);
        let mut values = self.values(usual, get);
        values.retain(|value| *value != current);
        let earlier = values.partition_point(|value| *value < current);
        values.rotate_left(earlier);
        let change = |value| SettingChange::new(move |settings| set(settings, value));
        Ok(values.into_iter().map(change).collect())
    }

    pub(super) fn switch(&self, field: fn(&mut Settings) -> &mut bool) -> NextValues {
        let was_on = *field(&mut self.now.clone());
        Ok(vec![SettingChange::new(move |settings| {
            *field(settings) = !was_on
        })])
    }
}
