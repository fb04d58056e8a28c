//! What the player changed in the menu: `settings.json`.

use serde_json::{Map, Value};

use super::FileError;
use super::folder::{Folder, Locked};
use super::formats::read_json;
use crate::settings::{SettingChange, Settings};

const SETTINGS: &str = "settings.json";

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
    /// Stores `changes` and nothing else, so that neither flags nor another terminal's older settings
    /// get into the file.
    pub fn change_settings(&self, changes: &[SettingChange]) -> Result<(), FileError> {
        let mut settings = self.settings()?;
        for change in changes {
            settings = change.applied_to(&settings);
        }
        let mut stored = fields(&settings);
        stored.retain(|_, value| !value.is_null());
        self.write(SETTINGS, &stored)
    }
}
