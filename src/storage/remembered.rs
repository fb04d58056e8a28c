//! What the player changed in the menu: `settings.json`.

use serde_json::{Map, Value};

use super::FileError;
use super::folder::{Folder, Locked};
use super::formats::read_json;
use crate::settings::Settings;

const SETTINGS: &str = "settings.json";

/// Only what was changed is written, so that neither flags nor another
/// terminal's older settings get into the file.
pub(super) enum Change {
    Fields(Map<String, Value>),
    BackToDefaults,
}

impl Change {
    pub fn between(old: &Settings, new: &Settings) -> Self {
        let (old, mut new) = (fields(old), fields(new));
        let differs = |name: &str| old.get(name) != new.get(name);
        // A size is chosen whole, though one side may be as a flag had it.
        let is_resized = differs("width") || differs("height");
        new.retain(|name, value| match name.as_str() {
            "width" | "height" => is_resized,
            _ => old.get(name) != Some(value),
        });
        Self::Fields(new)
    }
}

fn fields(settings: &Settings) -> Map<String, Value> {
    match serde_json::to_value(settings) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}

impl Folder {
    pub fn settings(&self) -> Result<Settings, FileError> {
        Ok(self.read(SETTINGS, read_json)?.unwrap_or_default())
    }
}

impl Locked {
    pub fn change_settings(&self, change: &Change) -> Result<(), FileError> {
        let mut stored = fields(&self.settings()?);
        match change {
            Change::Fields(changed) => stored.extend(changed.clone()),
            Change::BackToDefaults => stored.clear(),
        }
        stored.retain(|_, value| !value.is_null());
        self.write(SETTINGS, &stored)
    }
}
