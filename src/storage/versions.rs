//! Which version of its format a file needs. Each version only adds fields,
//! so one reader serves for all. A new one needs fixtures of its own.

use serde_json::{Map, Value};

use super::StoredGame;
use crate::model::{Level, Recording, Scores, Setup};
use crate::settings::Settings;

pub trait Versioned {
    /// The last that can be read.
    const NEWEST: u64;

    /// The lowest that holds all of it, so that older releases can read what they know.
    fn version(&self) -> u64 {
        Self::NEWEST
    }
}

fn version_of<L>(setup: &Setup<L>) -> u64 {
    if setup.foods.is_one() && !setup.bonus {
        1
    } else {
        2
    }
}

impl Versioned for Recording {
    const NEWEST: u64 = 2;

    fn version(&self) -> u64 {
        match self.setup.level.as_ref().and_then(Level::own_goal) {
            Some(_) => 2,
            None => version_of(&self.setup),
        }
    }
}

impl Versioned for StoredGame {
    const NEWEST: u64 = Recording::NEWEST;

    fn version(&self) -> u64 {
        self.recording.version()
    }
}

impl Versioned for Scores {
    const NEWEST: u64 = 2;

    fn version(&self) -> u64 {
        let versions = self.tables.iter().map(|table| version_of(&table.rules));
        versions.max().unwrap_or(1)
    }
}

impl Versioned for Settings {
    const NEWEST: u64 = 1;
}

/// Some of the fields of `Settings`.
impl Versioned for Map<String, Value> {
    const NEWEST: u64 = Settings::NEWEST;
}
