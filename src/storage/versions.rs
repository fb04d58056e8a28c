//! The versions of the stored formats. Each version only adds fields, so one
//! reader serves for all. A new one needs fixtures of its own.

use serde_json::{Map, Value};

use crate::model::{Recording, Scores};
use crate::settings::Settings;

pub trait Versioned {
    /// The version that is written, and the newest that can be read.
    const VERSION: u64;
}

impl Versioned for Recording {
    const VERSION: u64 = 2;
}

/// A table's rules are a recording's setup, so the two formats change together.
impl Versioned for Scores {
    const VERSION: u64 = Recording::VERSION;
}

impl Versioned for Settings {
    const VERSION: u64 = 1;
}

/// The settings are written as a map, so that those that are not set can be left out.
impl Versioned for Map<String, Value> {
    const VERSION: u64 = Settings::VERSION;
}
