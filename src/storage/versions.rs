//! Which version of its format a file needs. Each version only adds fields,
//! so one reader serves for all. A new one needs fixtures of its own.

use serde_json::{Map, Value};

use crate::model::{Level, Recording, Scores, Setup};
use crate::settings::Settings;

pub trait Versioned {
    /// The newest version that this release can read.
    const NEWEST: u64;

    /// The lowest version that holds this content, so that older releases can read what they know.
    fn version(&self) -> u64 {
        Self::NEWEST
    }
}

impl Versioned for Recording {
    const NEWEST: u64 = Setup::NEWEST_VERSION;

    fn version(&self) -> u64 {
        let goal = self.setup.level.as_ref().and_then(Level::own_goal);
        self.setup.version().max(goal.map_or(1, |_| 2))
    }
}

impl Versioned for Scores {
    const NEWEST: u64 = Setup::NEWEST_VERSION;

    fn version(&self) -> u64 {
        let versions = self.tables.iter().map(|table| table.rules.version());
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
